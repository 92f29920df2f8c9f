<!-- @component The panel under the map. -->
<script lang="ts">
  import type { Editor } from './editor.svelte';
  import Problems from './Problems.svelte';

  const { editor }: { editor: Editor } = $props();
</script>

<section aria-label="Findings"><Problems {editor} /></section>

<style>
  section {
    height: 110px;
    padding: 8px 12px;
    overflow: auto;
    border-top: 1px solid var(--rule);
    background: var(--panel);
  }
</style>
