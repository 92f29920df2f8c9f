<!-- @component A labelled text box that reports each keystroke. An empty box gives no value. -->
<script lang="ts">
  interface Props {
    label: string;
    value: string | undefined;
    placeholder?: string;
    rows?: number;
    onchange: (value: string | undefined) => void;
  }
  const { label, value, placeholder, rows, onchange }: Props = $props();
  const id = $props.id();
  const set = (text: string): void => onchange(text || undefined);
</script>

<div class="field">
  <label for={id}>{label}</label>
  {#if rows}
    <textarea {id} {rows} {placeholder} bind:value={() => value ?? '', set}></textarea>
  {:else}
    <input {id} {placeholder} bind:value={() => value ?? '', set} />
  {/if}
</div>

<style>
  textarea {
    font: 14px/1.45 var(--serif);
    resize: vertical;
  }
</style>
