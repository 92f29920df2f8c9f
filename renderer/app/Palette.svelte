<!-- @component The command palette: every command that can run now, with its shortcut, and then the dungeon's own things. -->
<script lang="ts">
  import { SINGULAR } from '../../engine/dungeon/model';
  import { nameOf } from '../../engine/dungeon/names';
  import type { Editor } from '../editor/editor.svelte';
  import { search } from '../editor/search';
  import { ofPath } from '../editor/selection';
  import Combobox, { type Choice } from '../ui/Combobox.svelte';
  import { showShortcut, type Command } from '../ui/command';
  import Modal from '../ui/Modal.svelte';

  const {
    commands,
    editor,
    onclose,
  }: { commands: Record<string, Command>; editor: Editor | undefined; onclose: () => void } = $props();

  /** The palette closes first, so that what it runs finds the focus where it was. */
  function afterClosing(action: () => unknown): () => void {
    return () => {
      onclose();
      setTimeout(action);
    };
  }

  function choices(query: string): Choice[] {
    const words = query.toLowerCase().split(/\s+/);
    const fitting = Object.values(commands).filter(
      ({ label, isEnabled }) => isEnabled?.() !== false && words.every((word) => label.toLowerCase().includes(word)),
    );
    const shown = editor;
    const things =
      shown && query.trim()
        ? search(shown.dungeon, query)
            .slice(0, 30)
            .map(({ section, id }): Choice => ({
              text: section === 'notes' ? shown.dungeon.notes[Number(id)].text : nameOf(shown.dungeon, section, id),
              detail: section === 'notes' ? 'note' : SINGULAR[section],
              pick: afterClosing(() => shown.show(ofPath([section, id]))),
            }))
        : [];
    return [
      ...fitting.map(({ label, shortcuts, run }) => ({
        text: label,
        shortcut: shortcuts && showShortcut(shortcuts[0]),
        pick: afterClosing(run),
      })),
      ...things,
    ];
  }
</script>

<Modal title="Commands" {onclose}>
  <Combobox
    label="Find a command"
    placeholder={editor ? 'A command, room, item or monster' : 'A command'}
    inline
    search={choices}
  />
</Modal>
