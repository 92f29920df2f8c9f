<!-- @component A box over a room for typing its name. Enter or leaving it keeps the name, and Escape does not. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { nameOf } from '../../../engine/dungeon/names';
  import { toScreen } from '../../map/camera';
  import { nameRoom } from '../building';
  import type { Editor } from '../editor.svelte';

  const props: { editor: Editor; naming: NonNullable<Editor['naming']> } = $props();
  // Kept as they were, because the box still needs them as it is being taken away.
  const { editor, naming } = untrack(() => ({ ...props }));
  const at = $derived(toScreen(editor.viewport.camera, editor.atlas.spotOf(naming.id)?.at ?? [0, 0]));
  let name = $state(nameOf(editor.dungeon, 'rooms', naming.id));

  function finish(keep: boolean): void {
    if (editor.naming !== naming) return;
    editor.naming = undefined;
    if (keep) nameRoom(editor, naming, name);
  }

  function onkeydown({ key, isComposing }: KeyboardEvent): void {
    if (isComposing || (key !== 'Enter' && key !== 'Escape')) return;
    finish(key === 'Enter');
    editor.viewport.element?.focus();
  }

  $effect(() => {
    input.focus({ preventScroll: true });
    input.select();
  });
  let input: HTMLInputElement;
</script>

<input
  aria-label="Room name"
  bind:this={input}
  bind:value={name}
  style:left="{at[0]}px"
  style:top="{at[1]}px"
  data-own-undo
  {onkeydown}
  onblur={() => queueMicrotask(() => finish(true))}
/>

<style>
  input[aria-label] {
    position: absolute;
    width: 160px;
    box-shadow: var(--shadow);
    font-size: 14px;
    text-align: center;
    transform: translate(-50%, -50%);
  }
</style>
