import { idForName, renameId } from '../../../engine/edits/entries';
import { SINGULAR, type Section } from '../../../engine/dungeon/model';
import { fold } from '../../../engine/dungeon/names';
import type { Editor } from '../editor.svelte';
import { ofEntry } from '../selection';

/** For each document, whether an id was made by the editor or typed by the author. Old ids stay, since undo revives them. */
const origins = new WeakMap<Editor, Map<string, 'automatic' | 'typed'>>();

function noteOrigin(editor: Editor, section: Section, id: string, origin: 'automatic' | 'typed'): void {
  origins.set(editor, (origins.get(editor) ?? new Map()).set(`${section} ${id}`, origin));
}

/** An id that came with the file is the author's, unless it is still the one that a new entry starts with. */
function isAutomatic(editor: Editor, section: Section, id: string): boolean {
  const origin = origins.get(editor)?.get(`${section} ${id}`);
  return origin ? origin === 'automatic' : id.replace(/-\d+$/, '') === `new-${SINGULAR[section]}`;
}

/** Notes that the editor made an id, which therefore follows its entry's name. */
export function markAutomatic(editor: Editor, section: Section, id: string): void {
  noteOrigin(editor, section, id, 'automatic');
}

/** Gives the selected entry the id that the author typed, which no change of name will alter. */
export function setId(editor: Editor, section: Section, id: string, typed: string): void {
  if (editor.edit((dungeon) => renameId(dungeon, section, id, typed), { select: ofEntry(section, fold(typed)) }))
    noteOrigin(editor, section, fold(typed), 'typed');
}

/** Makes the selected entry's id from its name, if the id is automatic, as part of the gesture that typed the name. */
export function followName(editor: Editor, section: Section, id: string, gesture: string): void {
  const to = isAutomatic(editor, section, id) ? idForName(editor.dungeon, section, id) : id;
  if (to === id) return;
  editor.document.prolongGesture();
  if (editor.edit((dungeon) => renameId(dungeon, section, id, to), { gesture, select: ofEntry(section, to) }))
    markAutomatic(editor, section, to);
}
