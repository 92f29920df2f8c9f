import {
  BARE_DUNGEON,
  BARE_ROOM,
  SECTIONS,
  tableOf,
  type Dungeon,
  type Note,
  type Point,
  type Room,
  type Section,
} from '../dungeon/model';
import { meaningsOf } from '../dungeon/puzzles';
import { Table, type Row } from '../dungeon/table';
import { findReferences, listReferences, referentOf, swapReferences } from '../file/references';

/** Whether a room of a piece is there only to be named by a condition or an event: it has nothing, not even a place. */
function isStandIn({ name, description, at, region, dark, items, monsters, exits }: Room): boolean {
  const isBare = [name, description, at, region].every((field) => field === undefined);
  return isBare && !dark && items.length + monsters.length + exits.length === 0;
}

/** The rooms of a piece that were copied, as against those that it only names. */
export function copiedRooms(piece: Dungeon): Set<string> {
  const standIns = new Set(
    findReferences(piece, 'rooms', (id) => isStandIn(piece.rooms.get(id) ?? BARE_ROOM)).flatMap(({ id, role }) =>
      role === 'layout' ? [] : id,
    ),
  );
  return new Set(piece.rooms.ids().filter((id) => !standIns.has(id)));
}

type Ids = Record<Section, Set<string>>;

/** Each entry with all that it mentions, and so on. What a room that was not copied mentions stays behind. */
function gather(dungeon: Dungeon, rooms: Table<Room>, events: readonly string[]): Ids {
  const found = Object.fromEntries(SECTIONS.map((section) => [section, new Set<string>()])) as Ids;
  const only = (section: Section, id: string): Partial<Dungeon> => ({
    [section]: Table.of([[id, tableOf(dungeon, section).need(id)]]),
  });
  const waiting = [{ rooms }, ...events.map((id) => only('events', id))];
  for (const id of events) found.events.add(id);
  for (const part of waiting) {
    const mentions = listReferences({ ...BARE_DUNGEON, rules: dungeon.rules, ...part }, () => true, undefined, dungeon);
    for (const { id, ...target } of mentions) {
      const referent = referentOf(dungeon, id, target);
      for (const { section } of referent ? [referent] : meaningsOf(dungeon, id, target.sorts)) {
        if (found[section].has(id) || !dungeon[section].has(id)) continue;
        found[section].add(id);
        if (section !== 'rooms') waiting.push(only(section, id));
      }
    }
  }
  return found;
}

/**
 * Some rooms and notes as a small dungeon of their own, with the events that happen only there and all that these
 * mention. Exits to other rooms become stubs, and another room that a condition or an event names is a bare stand-in.
 * It is put on the clipboard as an ordinary dungeon file.
 */
export function copyOut(
  dungeon: Dungeon,
  ids: ReadonlySet<string>,
  notes: readonly Note[],
  cellOf: (id: string) => Point | undefined,
): Dungeon {
  const placed = dungeon.rooms
    .rows()
    .flatMap(([id, room]): Row<Room>[] => (ids.has(id) ? [[id, { ...room, at: cellOf(id) ?? [0, 0] }]] : []));
  const piece = swapReferences(
    { ...BARE_DUNGEON, rules: dungeon.rules, rooms: Table.of(placed), notes },
    (id, { role, sorts }) => (role === 'layout' && sorts[0] === 'rooms' && !ids.has(id) ? undefined : id),
    'rooms',
  );
  const local = dungeon.events.rows().filter(([, { room = [] }]) => room.length > 0 && room.every((id) => ids.has(id)));
  const needed = gather(
    dungeon,
    piece.rooms,
    local.map(([id]) => id),
  );
  const standIns = [...needed.rooms].flatMap((id): Row<Room>[] => (ids.has(id) ? [] : [[id, BARE_ROOM]]));
  // In the dungeon's order, which decides which event fires.
  const tables = SECTIONS.filter((section) => section !== 'rooms').map((section) => {
    const rows = tableOf(dungeon, section).rows();
    return [section, Table.of(rows.filter(([id]) => needed[section].has(id)))] as const;
  });
  return { ...piece, ...Object.fromEntries(tables), rooms: Table.of([...piece.rooms, ...standIns]) };
}
