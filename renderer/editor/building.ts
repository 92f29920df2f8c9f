import { exitBy, opposite } from '../../engine/dungeon/directions';
import { addEntry, deleteEntries, renameId, updateEntries } from '../../engine/dungeon/edits/entries';
import { connect, deletePassage, digTarget } from '../../engine/dungeon/edits/exits';
import { startOf, type Dungeon, type Point } from '../../engine/dungeon/model';
import { counted, freeId, nameOf } from '../../engine/dungeon/names';
import { findReferences } from '../../engine/dungeon/references';
import { add, rectAround, spiral, toCell, toPixels } from '../../engine/map/metrics';
import type { Editor } from './editor.svelte';
import { focusForm } from './inspector/focus';
import { NOTHING, ofRooms } from './selection';

const NEW_ROOM = 'New Room';

/** The rooms that one at this cell would overlap. */
function occupants({ atlas }: Editor, level: number, cell: Point): string[] {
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

let roomsMade = 0;

/** Adds a room, lets `join` connect it, and asks for its name, all as one step. */
function makeRoom(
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
    editor.document.edit(() => join(dungeon, id), { select: ofRooms([id]), gesture: `room ${++roomsMade}` });
    editor.show();
    editor.naming = { id, isNew: true };
  });
}

/** Adds a room at a point of the drawing, or in the middle of the view. */
export function addRoom(editor: Editor, point = editor.viewport.camera.centre): void {
  makeRoom(editor, toCell(point), editor.viewport.level);
}

/** Gives a room the name typed on the map. A new room's id is made from it. */
export function nameRoom(editor: Editor, { id, isNew }: NonNullable<Editor['naming']>, typed: string): void {
  const name = typed.trim();
  if (!name || !editor.dungeon.rooms.has(id) || name === editor.dungeon.rooms.need(id).name) return;
  const newId = isNew ? freeId(name, editor.dungeon.rooms) : id;
  const rename = (dungeon: Dungeon): Dungeon =>
    renameId(
      updateEntries(dungeon, 'rooms', [id], () => ({ name })),
      'rooms',
      id,
      newId,
    );
  editor.document.prolongGesture();
  editor.edit(rename, {
    gesture: isNew ? `room ${roomsMade}` : undefined,
    select: editor.room === id ? ofRooms([newId]) : undefined,
  });
}

/**
 * Digs from a room by a way: follows an exit that is there, connects to a room that stands in the next cell, or makes
 * a room, at `point` if one is given.
 */
export function dig(editor: Editor, from: string, way: string, isOneWay = false, point?: Point): void {
  const room = editor.dungeon.rooms.need(from);
  const known = exitBy(room, way)?.to;
  if (known !== undefined && editor.dungeon.rooms.has(known)) return editor.show(ofRooms([known]));
  const { at, level } = digTarget(editor.atlas.cellOf(from) ?? [0, 0], room.level, way);
  const join = (dungeon: Dungeon, to: string): Dungeon =>
    connect(dungeon, { room: from, way }, to, isOneWay ? undefined : opposite(way));
  const [neighbour] = point || way === 'in' || way === 'out' ? [] : occupants(editor, level, at);
  if (neighbour === undefined) makeRoom(editor, point ? toCell(point) : at, level, room.region, join);
  else if (editor.edit((dungeon) => join(dungeon, neighbour), { select: ofRooms([neighbour]) })) editor.show();
}

/** Adds a note at a point of the drawing, or near the middle of the view. */
export function addNote(editor: Editor, point?: Point): void {
  const { level, camera } = editor.viewport;
  const note = {
    text: 'A note',
    at: point ? toCell(point, 0.25) : freeCell(editor, level, toCell(camera.centre)),
    level,
  };
  editor.edit((dungeon) => ({ ...dungeon, notes: [...dungeon.notes, note] }), {
    select: { ...NOTHING, notes: new Set([editor.dungeon.notes.length]) },
  });
  void focusForm();
}

/** Deletes whatever is selected. A line on the map stands for its way back too. */
export function deleteSelection(editor: Editor): void {
  const { rooms, notes, exit, entry } = editor.selection;
  const remove = (dungeon: Dungeon): Dungeon => {
    if (exit) return deletePassage(dungeon, exit);
    if (entry) return deleteEntries(dungeon, entry.section, new Set([entry.id]));
    const rest = deleteEntries(dungeon, 'rooms', rooms);
    return notes.size > 0 ? { ...rest, notes: rest.notes.filter((_, index) => !notes.has(index)) } : rest;
  };
  const uses = entry ? findReferences(editor.dungeon, entry.section, (id) => id === entry.id).length : 0;
  const isStart = rooms.has(startOf(editor.dungeon) ?? '') && rooms.size < editor.dungeon.rooms.size;
  if (!editor.edit(remove, { select: exit ? ofRooms([exit.room]) : NOTHING })) return;
  if (uses > 0) editor.shell.say(`It was used in ${counted(uses, 'place')}. Undo brings it back there too.`);
  if (isStart)
    editor.shell.say(`Play now starts in ${nameOf(editor.dungeon, 'rooms', startOf(editor.dungeon) ?? '')}.`);
}

/** Selects the nearest room that lies roughly one way from the selected one, or with none selected, the start. */
export function stepSelection(editor: Editor, [dx, dy]: Point): void {
  const [from = editor.selection.exit?.room] = editor.selection.rooms;
  const here = editor.atlas.spotOf(from);
  if (!here) return editor.show(ofRooms([startOf(editor.dungeon) ?? []].flat()));
  let best = { id: here.id, cost: Infinity };
  for (const { id, at } of editor.atlas.indexOf(editor.dungeon.rooms.need(here.id).level).spots.values()) {
    const [x, y] = add(at, here.at, -1);
    const [along, across] = [x * dx + y * dy, Math.abs(x * dy - y * dx)];
    if (along > 0 && along + across * 3 < best.cost) best = { id, cost: along + across * 3 };
  }
  editor.show(ofRooms([best.id]));
}
