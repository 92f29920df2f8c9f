<!-- @component Stands in for a value that no form can edit, with a button that goes to its line in the text. -->
<script lang="ts">
  import FileText from '@lucide/svelte/icons/file-text';
  import type { Path } from '../../../engine/dungeon/model';
  import type { Editor } from '../editor.svelte';

  interface Props {
    editor: Editor;
    label: string;
    summary?: string;
    path: Path;
  }
  const { editor, label, summary = 'Depends on a condition', path }: Props = $props();
</script>

<div class="field" role="group" aria-label={label}>
  <span>{label}</span>
  <div class="row value">
    <p class="fill">{summary}</p>
    <button title="Edit in the text" aria-label="Edit in the text" onclick={() => editor.showInText(path)}>
      <FileText />Edit
    </button>
  </div>
</div>

<style>
  .value {
    padding: 0.1875rem 0.1875rem 0.1875rem 0.5rem;
    border: 1px dashed var(--edge);
    border-radius: var(--radius);
  }
  p {
    display: -webkit-box;
    overflow: hidden;
    overflow-wrap: anywhere;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 3;
    line-clamp: 3;
  }
  button {
    padding: 2px 0.5rem;
    font-size: 0.75rem;
  }
</style>
