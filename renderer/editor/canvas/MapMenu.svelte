<!-- @component The context menu for whatever is selected on the map. -->
<script lang="ts">
  import { DropdownMenu } from 'bits-ui';
  import type { Point } from '../../../engine/dungeon/model';
  import { showShortcut, type Command } from '../../ui/command';
  import { paste } from '../arranging';
  import { addNote, addRoom } from '../building';
  import type { Editor } from '../editor.svelte';

  interface Props {
    editor: Editor;
    commands: Record<string, Command>;
    /** Where the menu was asked for, in the window and in the drawing. */
    place: { client: Point; point: Point };
    /** What was last copied here. The system's clipboard can be read only when the user pastes. */
    copied: string | undefined;
    onclose: () => void;
  }
  const { editor, commands, place, copied, onclose }: Props = $props();

  const entries = $derived.by((): Command[] => {
    const { rooms, notes, exit } = editor.selection;
    const { point } = place;
    const named = (...ids: string[]): Command[] =>
      ids.map((id) => commands[id]).filter((command) => command.isEnabled?.() !== false);
    const clipboard = ['Cut', 'Copy'].map((label): Command => ({
      label,
      shortcuts: [`Mod+${label === 'Cut' ? 'X' : 'C'}`],
      run: () => document.execCommand(label),
    }));
    if (exit) return named('reverse', 'two-way', 'delete');
    if (rooms.size + notes.size > 0) {
      const own = named(
        'rename',
        'play-here',
        'make-start',
        'make-goal',
        'dig-up',
        'dig-down',
        'dig-in',
        'dig-out',
        ...(rooms.size > 1 ? ['tidy'] : []),
      );
      return [...own, ...clipboard, ...named('duplicate', 'delete')];
    }
    const pasting =
      copied === undefined ? [] : [{ label: 'Paste here', run: (): void => paste(editor, copied, point) }];
    return [
      { label: 'New room here', run: () => addRoom(editor, point) },
      { label: 'New note here', run: () => addNote(editor, point) },
      ...pasting,
      ...named('select-all', 'tidy', 'fit'),
    ];
  });

  /** Runs once the menu has gone, so that the command finds the focus on the map and may move it. */
  function close(command?: Command): void {
    onclose();
    setTimeout(() => {
      editor.viewport.element?.focus();
      command?.run();
    });
  }
</script>

<DropdownMenu.Root open onOpenChange={(isOpen) => isOpen || onclose()}>
  <DropdownMenu.Portal>
    <DropdownMenu.Content
      class="popup"
      aria-label="Map"
      align="start"
      preventScroll={false}
      collisionPadding={8}
      customAnchor={{ getBoundingClientRect: () => new DOMRect(...place.client) }}
      onEscapeKeydown={() => close()}
      onCloseAutoFocus={(event) => event.preventDefault()}
    >
      {#each entries as command (command.label)}
        <DropdownMenu.Item class="option" onSelect={() => close(command)}>
          <span class="fill">{command.label}</span>
          {#if command.shortcuts}<kbd aria-hidden="true">{showShortcut(command.shortcuts[0])}</kbd>{/if}
        </DropdownMenu.Item>
      {/each}
    </DropdownMenu.Content>
  </DropdownMenu.Portal>
</DropdownMenu.Root>
