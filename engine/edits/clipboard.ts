import { BARE_DUNGEON, tableOf, type Dungeon, type Note, type Point, type Section } from '../dungeon/model';
import { freeId, nameOf } from '../dungeon/names';
import { findReferences, swapReferences } from '../file/references';
import { Table } from '../dungeon/table';
import { setEntry } from './entries';
import { changeRules } from './rescale';

/** Monsters and doors mention items, so items come after them. */
const KINDS = ['monsters', 'doors', 'regions', 'items'] as const;

/**
 * Some rooms and notes as a small dungeon of their own, with every kind that they use. Exits to other rooms become
 * stubs. It is put on the clipboard as an ordinary dungeon file.
 */
export function copyOut(
  dungeon: Dungeon,
  ids: ReadonlySet<string>,
  notes: readonly Note[],
  cellOf: (id: string) => Point | undefined,
): Dungeon {
  const rooms = Table.of(
    dungeon.rooms.rows().flatMap(([id, room]) => (ids.has(id) ? [[id, { ...room, at: cellOf(id) }] as const] : [])),
  );
  let piece = swapReferences({ ...BARE_DUNGEON, rules: dungeon.rules, rooms, notes }, (id, { sorts }) =>
    sorts[0] !== 'rooms' || ids.has(id) ? id : undefined,
  );
  for (const section of KINDS) {
    const table = tableOf(dungeon, section);
    for (const { id } of findReferences(piece, section, (used) => table.has(used)))
      piece = setEntry(piece, section, id, table.need(id));
  }
  return piece;
}

/** Whether the dungeon's entry under this id is the same as the pasted one. A door in use cannot: both would open at once. */
function canShare(dungeon: Dungeon, piece: Dungeon, section: Section, id: string): boolean {
  const [present, pasted] = [dungeon, piece].map(
    (owner) => ({ ...tableOf(owner, section).need(id) }) as Record<string, unknown>,
  );
  const differs = (field: string): boolean => JSON.stringify(present[field]) !== JSON.stringify(pasted[field]);
  if (section === 'rooms' || Object.keys({ ...present, ...pasted }).some(differs)) return false;
  return section !== 'doors' || findReferences(dungeon, section, (used) => used === id).length === 0;
}

/** Adds a copied piece, moved by some cells and levels, under ids that are free. Returns the ids of the new rooms. */
export function pasteIn(
  dungeon: Dungeon,
  copied: Dungeon,
  [dx, dy]: Point,
  climb: number,
): { dungeon: Dungeon; ids: string[] } {
  const move = <T extends { at?: Point; level: number }>(placed: T): T => ({
    ...placed,
    at: placed.at && [Number((placed.at[0] + dx).toFixed(2)), Number((placed.at[1] + dy).toFixed(2))],
    level: placed.level + climb,
  });
  let piece = changeRules(copied, dungeon.rules);
  let result: Dungeon = {
    ...dungeon,
    notes: piece.notes.length > 0 ? [...dungeon.notes, ...piece.notes.map(move)] : dungeon.notes,
  };
  piece = { ...piece, rooms: piece.rooms.map(move) };
  let ids: string[] = [];
  for (const section of [...KINDS.toReversed(), 'rooms'] as const) {
    const [present, pasted] = [tableOf(dungeon, section), tableOf(piece, section)];
    const renamed = new Map<string, string>();
    const claimed = new Set(pasted.ids());
    for (const id of pasted.ids()) {
      if (!present.has(id)) renamed.set(id, id);
      else if (!canShare(dungeon, piece, section, id))
        renamed.set(id, freeId(id, { has: (other) => present.has(other) || claimed.has(other) }));
      claimed.add(renamed.get(id) ?? id);
    }
    piece = swapReferences(piece, (id, { sorts }) => (sorts[0] === section ? renamed.get(id) : id) ?? id);
    for (const [from, to] of renamed) {
      const entry = tableOf(piece, section).need(from);
      result = setEntry(result, section, to, from === to ? entry : { ...entry, name: nameOf(piece, section, from) });
    }
    ids = [...renamed.values()];
  }
  return { dungeon: result, ids };
}
