<!-- @component The file's text beside the map, in step with it both ways. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { findEntry } from '../../../engine/file/reread';
  import { textOf } from '../../../engine/file/revision';
  import type { Editor } from '../editor.svelte';
  import { TextView } from './text-view';

  const { editor }: { editor: Editor } = $props();
  let view = $state.raw<TextView>();
  const revision = $derived(editor.document.revision);
  const selected = $derived(
    editor.selection.entry ?? { section: 'rooms' as const, id: editor.room ?? editor.selection.exit?.room ?? '' },
  );
  const selectedKey = $derived(`${selected.section} ${selected.id}`);

  function mount(parent: HTMLElement): () => void {
    const { document } = untrack(() => editor);
    const made = (view = new TextView(parent, (text) => document.type(text)));
    return () => {
      queueMicrotask(() => document.settle());
      made.destroy();
    };
  }

  $effect(() => view?.mirror(textOf(revision)));

  $effect(() => {
    const { report } = editor.analysis;
    if (!editor.document.isTyping)
      view?.underline(
        revision.refused?.diagnostics ?? (report.revision === revision ? (report.value?.findings ?? []) : []),
      );
  });

  $effect(() => {
    const position = selectedKey && view && untrack(() => findEntry(textOf(revision), selected.section, selected.id));
    if (position && !document.activeElement?.matches('.text')) view?.goTo(position);
  });

  $effect(() => {
    if (!editor.textTarget || !view) return;
    view.goTo(editor.textTarget);
    view.focus();
    editor.textTarget = undefined;
  });
</script>

<div class="text" data-text {@attach mount}></div>

<style>
  .text {
    border-left: 1px solid var(--rule);
    contain: strict;
  }
</style>
