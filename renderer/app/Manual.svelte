<!-- @component The user's pages of the manual, as they stand under docs. -->
<script lang="ts">
  import { Marked } from 'marked';
  import Modal from '../ui/Modal.svelte';

  const { onclose }: { onclose: () => void } = $props();
  const sources = import.meta.glob<string>(
    '../../docs/{playing,editing,puzzles,checking,export-and-import,file-format,command-line}.md',
    { query: '?raw', import: 'default', eager: true },
  );
  const ORDER = ['playing', 'editing', 'puzzles', 'checking', 'export-and-import', 'file-format', 'command-line'];
  // The window cannot navigate and has no pictures of itself, so links keep only their words.
  const markdown = new Marked({ renderer: { link: ({ text }) => text.replaceAll('`', ''), image: () => '' } });
  const pages = ORDER.map((name) => sources[`../../docs/${name}.md`]).map((text) => ({
    title: /^# (.*)/.exec(text)?.[1],
    text,
  }));
  let shown = $state.raw(pages[0]);
</script>

<Modal title="Manual" size="full" {onclose}>
  <div class="manual">
    <nav class="stack" aria-label="Pages">
      {#each pages as page (page.title)}<button
          class="quiet"
          aria-current={page === shown}
          onclick={() => (shown = page)}
        >
          {page.title}
        </button>{/each}
    </nav>
    {#key shown}
      <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
      <article tabindex="0">
        <!-- eslint-disable-next-line svelte/no-at-html-tags -- The project's own pages, bundled at build time. -->
        {@html markdown.parse(shown.text, { async: false })}
      </article>
    {/key}
  </div>
</Modal>

<style>
  .manual {
    display: grid;
    grid-template: 100% / 10.625rem 1fr;
    gap: 1.25rem;
    height: 100%;
  }
  nav {
    gap: 2px;
  }
  nav button {
    justify-content: start;
  }
  article {
    padding-right: max(1rem, 100% - 51.25rem);
    overflow: auto;
    font-size: 0.875rem;
    line-height: 1.6;
  }
  article :global {
    h1,
    h2 {
      margin: 1.1em 0 0.3em;
      font-family: var(--serif);
    }
    h1 {
      margin-top: 0;
    }
    p,
    ul,
    ol,
    table {
      margin-bottom: 0.7em;
    }
    ul,
    ol {
      padding-left: 1.4em;
      list-style: revert;
    }
    code {
      font: 0.9em var(--mono);
    }
    pre {
      padding: 0.625rem;
      border-radius: var(--radius);
      background: var(--field);
      white-space: pre-wrap;
    }
    table {
      border-collapse: collapse;
    }
    th,
    td {
      padding: 0.25rem 0.875rem 0.25rem 0;
      border-bottom: 1px solid var(--rule);
      text-align: left;
      vertical-align: top;
    }
  }
</style>
