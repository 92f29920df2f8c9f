import type { ExitRef } from '../../engine/edits/exits';
import { exitBy } from '../../engine/dungeon/directions';
import { SECTIONS, tableOf, type Dungeon, type Path, type Section } from '../../engine/dungeon/model';

/** A table other than the rooms: one whose entries have no place on the map. */
export type Catalogue = Exclude<Section, 'rooms'>;

/** What the inspector shows: rooms and notes, or one exit, or one catalogue entry. With nothing, it shows the dungeon. */
export interface Selection {
  readonly rooms: ReadonlySet<string>;
  /** By their place in the dungeon's list. */
  readonly notes: ReadonlySet<number>;
  readonly exit?: ExitRef;
  readonly entry?: { readonly section: Catalogue; readonly id: string };
}

/** Nothing selected. */
export const NOTHING: Selection = { rooms: new Set(), notes: new Set() };

/** A selection of rooms. */
export function ofRooms(ids: Iterable<string>): Selection {
  return { ...NOTHING, rooms: new Set(ids) };
}

/** A selection of one entry of any table. */
export function ofEntry(section: Section, id: string): Selection {
  return section === 'rooms' ? ofRooms([id]) : { ...NOTHING, entry: { section, id } };
}

/** The selection that shows a place in the file. */
export function ofPath([top, id, field, way]: Path): Selection {
  if (top === 'rooms' && field === 'exits' && way !== undefined)
    return { ...NOTHING, exit: { room: String(id), way: String(way) } };
  if (top === 'notes') return { ...NOTHING, notes: new Set([Number(id)]) };
  const section = SECTIONS.find((name) => name === top);
  return section && id !== undefined ? ofEntry(section, String(id)) : NOTHING;
}

/** The levels that a selection lies on, which for a stair are those of both ends. None for a catalogue entry. */
export function levelsOf({ rooms, notes, exit }: Selection, dungeon: Dungeon): Set<number> {
  const ids = exit ? [exit.room, exitBy(dungeon.rooms.get(exit.room), exit.way)?.to] : [...rooms];
  const things = [...ids.map((id) => dungeon.rooms.get(id)), ...[...notes].map((index) => dungeon.notes[index])];
  return new Set(things.flatMap((thing) => thing?.level ?? []));
}

/** A set with one member added or, if it was there, taken out. */
export function toggled<T>(set: ReadonlySet<T>, member: T): Set<T> {
  const copy = new Set(set);
  if (!copy.delete(member)) copy.add(member);
  return copy;
}

/** The part of a selection that a dungeon still has: the same object, if that is all of it. */
export function surviving(selection: Selection, dungeon: Dungeon): Selection {
  const { rooms, notes, exit, entry } = selection;
  if (exit && !exitBy(dungeon.rooms.get(exit.room), exit.way)) return NOTHING;
  if (entry && !tableOf(dungeon, entry.section).has(entry.id)) return NOTHING;
  const left = {
    rooms: [...rooms].filter((id) => dungeon.rooms.has(id)),
    notes: [...notes].filter((index) => index < dungeon.notes.length),
  };
  return left.rooms.length === rooms.size && left.notes.length === notes.size
    ? selection
    : { rooms: new Set(left.rooms), notes: new Set(left.notes) };
}
