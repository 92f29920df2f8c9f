import { addEntry, deleteEntries } from '../../engine/edits/entries';
import { deletePassage } from '../../engine/edits/exits';
import { startOf, type Dungeon, type Point } from '../../engine/dungeon/model';
import { add, distance, rectAround, spiral, toCell, toPixels } from '../../engine/map/metrics';
import { reportDeletion } from './deletion-report';
import type { Editor } from './editor.svelte';
import { focusForm } from './inspector/focus';
import { addAndName } from './naming';
import { NOTHING, ofRooms } from './selection';

const NEW_ROOM = 'New Room';

/** The rooms that one at this cell would overlap. */
export function occupants({ atlas }: Editor, level: number, cell: Point): string[] {
  return atlas
    .indexOf(level)
    .within(rectAround(toPixels(cell)))
    .map(({ id }) => id);
}

/** The free cell nearest to one. */
function freeCell(editor: Editor, level: number, cell: Point): Point {
  for (const offsets = spiral(); ;) {
    const candidate = add(cell, offsets.next().value);
    const hasNote = editor.dungeon.notes.some((note) => note.level === level && String(note.at) === String(candidate));
    if (!hasNote && occupants(editor, level, candidate).length === 0) return candidate;
  }
}

/** Adds a room, lets `join` connect it, and asks for its name, all as one step. */
export function makeRoom(
  editor: Editor,
  cell: Point,
  level: number,
  region?: string,
  join = (dungeon: Dungeon, _: string): Dungeon => dungeon,
): void {
  editor.attempt(() => {
    const { dungeon, id } = addEntry(editor.document.settle().dungeon, 'rooms', NEW_ROOM, {
      at: freeCell(editor, level, cell),
      level,
      region,
    });
    addAndName(editor, id, () => join(dungeon, id));
  });
}

/** Adds a room at a point of the drawing, or in the middle of the view. */
export function addRoom(editor: Editor, point = editor.viewport.camera.centre): void {
  makeRoom(editor, toCell(point), editor.viewport.level);
}

/** Adds a note at a point of the drawing, or near the middle of the view. */
export function addNote(editor: Editor, point?: Point): void {
  const { level, camera } = editor.viewport;
  const note = {
    text: 'A note',
    at: point ? toCell(point, 0.25) : freeCell(editor, level, toCell(camera.centre)),
    level,
  };
  const select = { ...NOTHING, notes: new Set([editor.dungeon.notes.length]) };
  if (editor.edit((dungeon) => ({ ...dungeon, notes: [...dungeon.notes, note] }), { select })) void focusForm();
}

/** Deletes whatever is selected. A line on the map stands for its way back too. */
export function deleteSelection(editor: Editor): void {
  if (!editor.requireShownSelection()) return;
  const { rooms, notes, exit, entry } = editor.selection;
  const remove = (dungeon: Dungeon): Dungeon => {
    if (exit) return deletePassage(dungeon, exit);
    if (entry) return deleteEntries(dungeon, entry.section, new Set([entry.id]));
    const rest = deleteEntries(dungeon, 'rooms', rooms);
    return notes.size > 0 ? { ...rest, notes: rest.notes.filter((_, index) => !notes.has(index)) } : rest;
  };
  const before = editor.document.settle().dungeon;
  if (!editor.edit(remove, { select: exit ? ofRooms([exit.room]) : NOTHING }) || exit) return;
  const deleted = { section: entry?.section ?? 'rooms', ids: entry ? new Set([entry.id]) : rooms } as const;
  const report = reportDeletion(before, editor.dungeon, deleted, editor.viewport.level);
  if (report) editor.remark(report);
}

/** Where the arrow keys begin: at the start, or on another level at the room nearest to the middle of the view. */
function firstStep({ atlas, dungeon, viewport: { level, camera } }: Editor): string | undefined {
  const { spots } = atlas.indexOf(level);
  let best = { id: startOf(dungeon), gap: Infinity };
  if (spots.has(best.id ?? '')) return best.id;
  for (const { id, at } of spots.values()) {
    const gap = distance(at, camera.centre);
    if (gap < best.gap) best = { id, gap };
  }
  return best.id;
}

/** Selects the nearest room that lies roughly one way from the selected one, or with none selected, a first one. */
export function stepSelection(editor: Editor, [dx, dy]: Point): void {
  const [from = editor.selection.exit?.room] = editor.selection.rooms;
  const here = editor.atlas.spotOf(from);
  if (!here) return editor.show(ofRooms([firstStep(editor) ?? []].flat()));
  let best = { id: here.id, cost: Infinity };
  for (const { id, at } of editor.atlas.indexOf(editor.dungeon.rooms.need(here.id).level).spots.values()) {
    const [x, y] = add(at, here.at, -1);
    const [along, across] = [x * dx + y * dy, Math.abs(x * dy - y * dx)];
    if (along > 0 && along + across * 3 < best.cost) best = { id, cost: along + across * 3 };
  }
  editor.show(ofRooms([best.id]));
}
