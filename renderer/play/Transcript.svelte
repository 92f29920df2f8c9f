<!-- @component The story so far. Only the latest part is in the page, and only new output is announced. -->
<script lang="ts">
  import ChevronsDown from '@lucide/svelte/icons/chevrons-down';
  import { tick } from 'svelte';
  import { plainText } from '../../engine/language/paragraph';
  import type { Play } from './play.svelte';

  const { play }: { play: Play } = $props();
  const PAGE = 40;
  /** This many pixels under the last line are only its margin. */
  const SLACK = 14;
  let scroller: HTMLElement;
  let page: HTMLElement;
  let extraPages = $derived(play.latest && 0);
  const shown = $derived(play.latest && play.exchanges.slice(-PAGE * (1 + extraPages)));

  let hasMore = $state(false);

  function measure(): void {
    // A scroll may be reported after the view has been closed.
    if (!scroller?.isConnected) return;
    const last = scroller.querySelector<HTMLElement>('.exchange:last-child');
    hasMore = last !== null && last.offsetTop + last.offsetHeight - scroller.scrollTop - scroller.clientHeight > SLACK;
  }

  /** Scrolls by the view's height less two lines, which are read twice. At the top it brings in what came earlier. */
  export async function turnPage(direction: 1 | -1): Promise<void> {
    if (direction < 0 && scroller.scrollTop < scroller.clientHeight) await showEarlier();
    const overlap = parseFloat(getComputedStyle(page).lineHeight) * 2;
    scroller.scrollBy(0, direction * Math.max(scroller.clientHeight / 2, scroller.clientHeight - overlap));
  }

  async function showEarlier(): Promise<void> {
    if (shown.length === play.exchanges.length) return;
    const below = scroller.scrollHeight - scroller.scrollTop;
    extraPages++;
    await tick();
    scroller.scrollTop = scroller.scrollHeight - below;
  }

  // A reply taller than the view is read from its start.
  $effect(() => {
    const reply = play.latest && scroller.querySelector<HTMLElement>('.exchange:last-child');
    scroller.scrollTop = play.exchanges.length > 1 && reply ? reply.offsetTop - 12 : 0;
    measure();
  });

  $effect(() => {
    const observer = new ResizeObserver(measure);
    for (const element of [scroller, page]) observer.observe(element);
    return () => observer.disconnect();
  });
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex -->
<section class="transcript" aria-label="Transcript" tabindex="0" bind:this={scroller} onscroll={measure}>
  <div class="page" bind:this={page}>
    {#if shown.length < play.exchanges.length}<button onclick={showEarlier}>Show earlier</button>{/if}
    {#each shown as exchange (exchange)}
      <div class="exchange">
        {#each exchange as { tone, parts }, index (index)}
          <p class={tone} dir="auto">
            {#each parts as part, index (index)}{#if tone === 'table'}<span>
                  {part}
                </span>{:else if typeof part === 'string'}{part}{:else}<button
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
{#if hasMore}
  <button class="quiet cue" tabindex="-1" onmousedown={(event) => event.preventDefault()} onclick={() => turnPage(1)}>
    <ChevronsDown />More <kbd>PageDown</kbd>
  </button>
{/if}
<div class="unseen" aria-live="polite" data-testid="announcer">
  {#key play.latest}<p>{plainText(play.latest.filter(({ tone }) => tone !== 'command'))}</p>{/key}
</div>

<style>
  .transcript {
    position: relative;
    flex: 1;
    padding: 0 1.75rem;
    overflow-y: auto;
    overflow-anchor: none;
    outline-color: var(--edge);
    contain: strict;
  }
  .page {
    max-width: 36em;
    margin: auto;
    padding: 1.75rem 0 0.75rem;
    font: var(--story-size) / 1.55 var(--serif);
    overflow-wrap: anywhere;
  }
  .page > button {
    font: 0.8125rem var(--sans);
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
  /* Two columns where there is room, and otherwise the second under the first. */
  .table {
    display: flex;
    flex-wrap: wrap;
    margin-bottom: 0.25em;
    font: 0.72em/1.4 var(--mono);
  }
  .table span:first-child {
    min-width: min(22ch, 100%);
  }
  .table span + span {
    flex: 1 1 30ch;
    padding-left: 2ch;
  }
  button.cue {
    align-self: center;
    padding-block: 1px;
    color: var(--accent);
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
