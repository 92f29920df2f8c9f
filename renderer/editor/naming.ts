import { renameId, updateEntries } from '../../engine/edits/entries';
import type { Dungeon } from '../../engine/dungeon/model';
import { freeId } from '../../engine/dungeon/names';
import type { Editor } from './editor.svelte';
import { ofRooms } from './selection';

let namings = 0;
const gesture = (): string => `naming ${namings}`;

/** Makes the edit that adds a room, and opens its name box. The name will be part of the same step of undo. */
export function addAndName(editor: Editor, id: string, add: () => Dungeon): void {
  namings++;
  editor.document.edit(add, { select: ofRooms([id]), gesture: gesture() });
  editor.show();
  editor.naming = { id, isNew: true };
}

/** Opens the name box of a room, unless the document declines edits. */
export function rename(editor: Editor, id: string): void {
  if (!editor.edit((dungeon) => dungeon)) return;
  namings++;
  editor.naming = { id, isNew: false };
}

/** One use of the name box. Each keystroke is an edit, so that a draft has it, and together they are one step. */
export class RoomNaming {
  /** The room's id, which for a new room follows its name. */
  id: string;
  readonly #oldName: string | undefined;
  /** The dungeon as the last keystroke left it. */
  #typedInto?: Dungeon;

  constructor(
    private readonly editor: Editor,
    private readonly naming: NonNullable<Editor['naming']>,
  ) {
    this.id = naming.id;
    this.#oldName = this.#name;
  }

  /** Takes what the box holds now. An empty box stands for the old name. */
  type(text: string): void {
    this.#setName(text.trim() || this.#oldName);
  }

  /** Gives a new room the id of its name so far. The box stays open. */
  settleId(): void {
    const { editor, id } = this;
    const name = this.#name;
    if (!this.naming.isNew || name === undefined || (name === this.#oldName && id === this.naming.id)) return;
    const newId = freeId(name, { has: (other) => other !== id && editor.dungeon.rooms.has(other) });
    if (this.#edit((dungeon) => renameId(dungeon, 'rooms', id, newId), newId)) this.id = newId;
  }

  /** Closes the box and keeps the name. */
  finish(): void {
    if (this.#name === undefined || this.#name === this.#oldName) this.cancel();
    else if (this.#close()) this.settleId();
  }

  /** Closes the box and brings the old name back. A room that was only being renamed leaves no step of undo. */
  cancel(): void {
    if (!this.#close()) return;
    if (!this.naming.isNew && this.#typedInto === this.editor.dungeon) this.editor.document.undo();
    this.#setName(this.#oldName);
    this.settleId();
  }

  get #name(): string | undefined {
    return this.editor.dungeon.rooms.get(this.id)?.name;
  }

  /** False if the box was closed already. */
  #close(): boolean {
    const isOpen = this.editor.naming === this.naming;
    if (isOpen) this.editor.naming = undefined;
    return isOpen;
  }

  #setName(name: string | undefined): void {
    const { id } = this;
    if (name === this.#name || !this.editor.dungeon.rooms.has(id)) return;
    if (this.#edit((dungeon) => updateEntries(dungeon, 'rooms', [id], () => ({ name }))))
      this.#typedInto = this.editor.dungeon;
  }

  #edit(change: (dungeon: Dungeon) => Dungeon, newId = this.id): boolean {
    const { editor } = this;
    editor.document.prolongGesture();
    return editor.edit(change, {
      gesture: gesture(),
      select: newId !== this.id && editor.room === this.id ? ofRooms([newId]) : undefined,
    });
  }
}
