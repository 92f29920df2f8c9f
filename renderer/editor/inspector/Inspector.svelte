<!-- @component The form for whatever is selected. It is locked while the text cannot be read. -->
<script lang="ts">
  import { findExit } from '../../../engine/edits/exits';
  import type { Command } from '../../ui/command';
  import TextField from '../../ui/TextField.svelte';
  import type { Editor } from '../editor.svelte';
  import { NOTHING } from '../selection';
  import DungeonForm from './DungeonForm.svelte';
  import EntryForm from './EntryForm.svelte';
  import EventForm from './EventForm.svelte';
  import ExitForm from './ExitForm.svelte';
  import FormHead from './FormHead.svelte';
  import RoomForm from './RoomForm.svelte';
  import { keepTypingWithItsOwner } from './typing-owner.svelte';

  const { editor, commands }: { editor: Editor; commands: Record<string, Command> } = $props();
  const { rooms, notes, exit: ref, entry } = $derived(editor.selection);
  const exit = $derived(ref && findExit(editor.dungeon, ref));

  keepTypingWithItsOwner(() => editor);

  function writeNotes(text = ''): void {
    const rewritten = editor.dungeon.notes.map((note, index) => (notes.has(index) ? { ...note, text } : note));
    editor.edit((dungeon) => ({ ...dungeon, notes: rewritten }), { gesture: `note ${[...notes].join()}` });
  }
</script>

<aside class="inspector" aria-label="Inspector">
  {#if editor.document.revision.refused}<p class="bad">The forms are locked until the text can be read.</p>{/if}
  <fieldset class="stack" disabled={editor.document.revision.refused !== undefined}>
    {#if ref && exit}
      <ExitForm {editor} {commands} {ref} {exit} />
    {:else if entry?.section === 'events'}
      <EventForm {editor} id={entry.id} />
    {:else if entry}
      <EntryForm {editor} section={entry.section} id={entry.id} />
    {:else if rooms.size > 0}
      <RoomForm {editor} />
    {:else if notes.size > 0}
      <FormHead {editor} title="Note" />
      <TextField label="Text" rows={5} value={editor.dungeon.notes[[...notes][0]].text} onchange={writeNotes} />
    {:else}
      <DungeonForm {editor} />
    {/if}
    {#if ref || entry || rooms.size + notes.size > 0}
      <button class="link soft" onclick={() => editor.document.select(NOTHING)}>Title, goal, player and rules</button>
    {/if}
  </fieldset>
</aside>

<style>
  fieldset:disabled {
    margin-top: 0.5rem;
    opacity: 0.45;
  }
  aside {
    padding: 0.625rem 0.875rem 1.5rem;
    overflow-y: auto;
    border-left: 1px solid var(--rule);
    background: var(--panel);
    contain: strict;
  }
  fieldset > :global(h2:not(:first-child)) {
    margin-top: 0.375rem;
    padding-top: 0.75rem;
    border-top: 1px solid var(--rule);
  }
  fieldset > :global(.link) {
    flex: none;
  }
</style>
