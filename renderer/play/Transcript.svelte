<!-- @component The story so far. Only the latest part is in the page, and only new output is announced. -->
<script lang="ts">
  import { plainText } from '../../engine/language/paragraph';
  import type { Play } from './play.svelte';

  const { play }: { play: Play } = $props();
  const PAGE = 40;
  let scroller: HTMLElement;
  let extraPages = $derived(play.latest && 0);
  const shown = $derived(play.latest && play.exchanges.slice(-PAGE * (1 + extraPages)));

  // A reply taller than the view is read from its start.
  $effect(() => {
    const reply = play.latest && scroller.querySelector<HTMLElement>('.exchange:last-child');
    scroller.scrollTop = play.exchanges.length > 1 && reply ? reply.offsetTop - 12 : 0;
  });
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex -->
<section class="transcript" aria-label="Transcript" tabindex="0" bind:this={scroller}>
  <div class="page">
    {#if shown.length < play.exchanges.length}<button onclick={() => extraPages++}>Show earlier</button>{/if}
    {#each shown as exchange (exchange)}
      <div class="exchange">
        {#each exchange as { tone, parts }, index (index)}
          <p class={tone} dir="auto">
            {#each parts as part, index (index)}{#if typeof part === 'string'}{part}{:else}<button
                  class="link"
                  tabindex="-1"
                  title={part.command}
                  onclick={() => play.submit(part.command)}
                >
                  {part.text}
                </button>{/if}{/each}
          </p>
        {/each}
      </div>
    {/each}
  </div>
</section>
<div class="unseen" aria-live="polite" data-testid="announcer">
  {#key play.latest}<p>{plainText(play.latest.filter(({ tone }) => tone !== 'command'))}</p>{/key}
</div>

<style>
  .transcript {
    position: relative;
    flex: 1;
    padding: 0 28px;
    overflow-y: auto;
    outline-color: var(--edge);
    contain: strict;
  }
  .page {
    max-width: 36em;
    margin: auto;
    padding: 28px 0 12px;
    font: var(--story-size) / 1.55 var(--serif);
    overflow-wrap: anywhere;
  }
  .page > button {
    font: 13px var(--sans);
  }
  .exchange {
    contain: layout paint;
  }
  p {
    margin-bottom: 0.4em;
  }
  .title {
    margin: 0.2em 0 0.1em;
    color: var(--accent);
    font-size: 1.9em;
    font-weight: 600;
    line-height: 1.2;
  }
  .room {
    margin: 0.7em 0 0.2em;
    font-size: 1.15em;
    font-weight: 650;
  }
  .command + .room {
    margin-top: 0;
  }
  .aside {
    color: var(--soft);
    font-style: italic;
  }
  .dice {
    margin-top: -0.3em;
    color: var(--soft);
    font: 0.7em var(--sans);
  }
  .table {
    margin-bottom: 0.25em;
    padding-left: 23ch;
    font: 0.72em/1.4 var(--mono);
    text-indent: -23ch;
    white-space: pre-wrap;
  }
  .command {
    margin: 1.2em 0 0.45em;
    color: var(--accent);
    font: 600 0.8em var(--sans);
  }
  .command::before {
    content: '› ' / '';
  }
</style>
