<!-- @component The panel under the map: problems, whether the dungeon can be won, and how hard it is. -->
<script lang="ts">
  import ChevronDown from '@lucide/svelte/icons/chevron-down';
  import type { Command } from '../../ui/command';
  import Tool from '../../ui/Tool.svelte';
  import type { Editor } from '../editor.svelte';
  import Balance from './Balance.svelte';
  import Problems from './Problems.svelte';
  import { headlineOf } from './verdict';

  const { editor, commands }: { editor: Editor; commands: Record<string, Command> } = $props();
  const MOST_COMMANDS = 400;
  const MOST_COUNTED = 99;
  let tab = $state<'Problems' | 'Solution' | 'Balance' | undefined>('Problems');
  const refused = $derived(editor.document.revision.refused);
  const report = $derived(refused ? undefined : editor.analysis.report.value);
  const count = $derived(refused?.diagnostics.length ?? report?.count);
  const verdict = $derived(report && headlineOf(report));

  /** Commands on one line, with a repeated one written once. */
  function folded(lines: readonly string[]): string {
    const runs: { line: string; times: number }[] = [];
    for (const line of lines) {
      if (runs.at(-1)?.line === line) runs[runs.length - 1].times++;
      else runs.push({ line, times: 1 });
    }
    return runs.map(({ line, times }) => (times > 1 ? `${line} × ${times}` : line)).join(' · ');
  }

  $effect(() => void (refused && (tab = 'Problems')));
</script>

<section aria-label="Findings">
  <div class="row wrap bar">
    {#each ['Problems', 'Solution', 'Balance'] as const as name (name)}
      <button
        class={['quiet', { counted: name === 'Problems' }]}
        aria-pressed={tab === name}
        onclick={() => (tab = name)}
      >
        {name}{name === 'Problems' && count ? ` · ${count > MOST_COUNTED ? `${MOST_COUNTED}+` : count}` : ''}
      </button>
    {/each}
    <p class={['fill clipped', verdict?.tone]} title={report?.summary} data-testid="verdict">{verdict?.words}</p>
    <span class="row overlays">
      <Tool command={commands.route} text="Route" /><Tool command={commands.heat} text="Danger" />
    </span>
    {#if tab}<button class="quiet" title="Fold away" aria-label="Fold away" onclick={() => (tab = undefined)}>
        <ChevronDown />
      </button>{/if}
  </div>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
  <div class={['body', tab]} hidden={!tab} tabindex="0">
    {#if tab === 'Problems'}
      <Problems {editor} />
    {:else if tab === 'Balance'}
      <Balance {editor} />
    {:else if report}
      {const lines = $derived(report.walkthrough?.commands ?? [])}
      <div class="row">
        <p class="fill">{report.summary}</p>
        {#if lines.length > 0}<Tool command={commands.replay} text="Replay" />{/if}
      </div>
      <p class="soft">{folded(lines.slice(0, MOST_COMMANDS))}{lines.length > MOST_COMMANDS ? ' …' : ''}</p>
    {/if}
  </div>
</section>

<style>
  section {
    container-type: inline-size;
    border-top: 1px solid var(--rule);
    background: var(--panel);
  }
  .bar {
    gap: 2px;
    padding: 0.1875rem 0.375rem;
  }
  /* The count arrives late, and must not move the tabs beside it. */
  .counted {
    width: 8.8em;
  }
  .bar p {
    flex-basis: 6rem;
    padding: 0 0.625rem;
  }
  .body {
    height: clamp(2.5rem, 11vh, 13.75rem);
    padding: 2px 0.8125rem 0.5rem;
    overflow: auto;
    contain: strict;
  }
  .overlays {
    flex: none;
    gap: 2px;
  }
  @container (max-width: 38.75rem) {
    .overlays :global(button) {
      gap: 0;
      font-size: 0;
    }
  }
  @container (max-width: 31rem) {
    .bar p {
      order: 1;
      flex-basis: 100%;
    }
    .bar > button {
      padding-inline: 0.25rem;
    }
    .overlays {
      margin-left: auto;
    }
  }
  @container (max-width: 22rem) {
    .bar p {
      order: 0;
      flex-basis: 8rem;
    }
  }
  .Solution,
  .Balance {
    height: clamp(8.125rem, 21vh, 18.75rem);
  }
</style>
