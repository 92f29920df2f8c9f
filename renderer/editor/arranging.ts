import { copiedRooms, copyOut } from '../../engine/edits/copy';
import { pasteIn } from '../../engine/edits/paste';
import { EditError } from '../../engine/edits/edit-error';
import { updateEntries } from '../../engine/edits/entries';
import type { Dungeon, Point } from '../../engine/dungeon/model';
import { readDungeon } from '../../engine/file/read';
import { FileError, attempt } from '../../engine/file/file-error';
import { writeDungeon } from '../../engine/file/write';
import { Atlas } from '../../engine/map/atlas';
import { add, rectAround, spiral, toCell, toPixels } from '../../engine/map/metrics';
import type { Editor } from './editor.svelte';

interface Placed {
  readonly at: Point;
  readonly level: number;
}

function shifted(cell: Point, by: Point): Point {
  return toCell(toPixels(add(cell, by)), 0.01);
}

/** The shift nearest to `wanted` at which none of the rooms would overlap one that is staying where it is. */
function clearShift(atlas: Atlas, moving: readonly Placed[], wanted: Point, isLeaving: (id: string) => boolean): Point {
  for (const offsets = spiral((radius) => Math.ceil(radius / 8)); ;) {
    const by = add(wanted, offsets.next().value);
    if (
      moving.every(({ at, level }) =>
        atlas
          .indexOf(level)
          .within(rectAround(toPixels(add(at, by))))
          .every(({ id }) => isLeaving(id)),
      )
    )
      return by;
  }
}

/** The selected rooms and notes as they stand now, ready to be moved together. */
export class Group {
  readonly #cells: Map<string, Point>;

  constructor(private readonly editor: Editor) {
    const { atlas, selection } = editor;
    this.#cells = new Map([...selection.rooms].map((id) => [id, atlas.cellOf(id) ?? [0, 0]]));
  }

  /** The dungeon with the group moved by some cells and levels, wherever that puts it. */
  moved(by: Point, climb = 0): Dungeon {
    const { dungeon, selection } = this.editor;
    if (by[0] === 0 && by[1] === 0 && climb === 0) return dungeon;
    const rooms = dungeon.rooms.map((room, id) => {
      const cell = this.#cells.get(id);
      return cell ? { ...room, at: shifted(cell, by), level: room.level + climb } : room;
    });
    const move = (note: Dungeon['notes'][number], index: number): typeof note =>
      selection.notes.has(index) ? { ...note, at: shifted(note.at, by), level: note.level + climb } : note;
    return { ...dungeon, rooms, notes: selection.notes.size > 0 ? dungeon.notes.map(move) : dungeon.notes };
  }

  /** Moves the group as near to there as it fits without overlapping another room. */
  drop(by: Point, climb = 0, gesture?: string): void {
    const { editor } = this;
    const moving = [...this.#cells].map(([id, at]) => ({ at, level: editor.dungeon.rooms.need(id).level + climb }));
    const clear = clearShift(editor.atlas, moving, by, (id) => this.#cells.has(id));
    editor.edit(() => this.moved(clear, climb), { gesture });
  }
}

/** The selection as the text of a small dungeon; nothing if no room or note is selected. */
export function copySelection({ dungeon, selection: { rooms, notes }, atlas }: Editor): string | undefined {
  if (rooms.size + notes.size === 0) return undefined;
  return writeDungeon(
    copyOut(
      dungeon,
      rooms,
      dungeon.notes.filter((_, index) => notes.has(index)),
      (id) => atlas.cellOf(id),
    ),
  );
}

/** Pastes the text of a dungeon onto the level in view, with its first room as near to `point` as there is space. */
export function paste(editor: Editor, text: string, point?: Point): void {
  editor.attempt(() => {
    const read = attempt(() => readDungeon(text).dungeon);
    if (read instanceof FileError || read.rooms.size + read.notes.length === 0)
      throw new EditError('There are no rooms on the clipboard.');
    const placing = new Atlas(read);
    const copied = copiedRooms(read);
    const piece = {
      ...read,
      rooms: read.rooms.map((room, id) => (copied.has(id) ? { ...room, at: placing.cellOf(id) } : room)),
    };
    const rooms = piece.rooms.rows().flatMap(([, { at, level }]): Placed[] => (at ? [{ at, level }] : []));
    const first = rooms.at(0) ?? piece.notes.at(0) ?? { at: [0, 0] as const, level: 0 };
    const climb = editor.viewport.level - first.level;
    const wanted = point ? toCell(add(point, toPixels(first.at), -1)) : ([0, rooms.length > 0 ? 0 : 0.5] as const);
    const by = clearShift(
      editor.atlas,
      rooms.map(({ at, level }) => ({ at, level: level + climb })),
      wanted,
      () => false,
    );
    const { dungeon, ids } = pasteIn(editor.document.settle().dungeon, piece, by, climb);
    const notes = new Set(piece.notes.map((_, index) => editor.dungeon.notes.length + index));
    editor.document.edit(() => dungeon, { select: { rooms: new Set(ids), notes } });
    editor.show();
  });
}

/** Lays out the selected rooms, or all if fewer than two are selected, in a worker and as one step. */
export async function tidy(editor: Editor): Promise<void> {
  const { text, dungeon } = editor.document.source();
  const only = editor.selection.rooms.size > 1 ? editor.selection.rooms : undefined;
  const { atlas, workers, shell } = editor;
  const places = await workers.tasks.runShown(shell, 'Tidying the map', (jobs) => jobs.tidy(text, only, atlas.found));
  const moved = [...places]
    .filter(([id, cell]) => String(editor.dungeon.rooms.get(id)?.at) !== String(cell))
    .map(([id]) => id);
  if (editor.document.settle().dungeon !== dungeon)
    return shell.say('The map changed while it was being tidied, so it was left as it is.');
  if (moved.length === 0) return shell.say('The map is tidy already.');
  editor.edit((present) => updateEntries(present, 'rooms', moved, (_, id) => ({ at: places.get(id) })));
  if (!only) editor.viewport.fit(editor.bounds());
}
