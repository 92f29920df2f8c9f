import {
  BARE_DUNGEON,
  SECTIONS,
  isUnique,
  tableOf,
  type Dungeon,
  type Point,
  type Section,
  type Thing,
} from '../dungeon/model';
import { freeId, nameOf } from '../dungeon/names';
import { SORTS, meaningsOf } from '../dungeon/puzzles';
import { isEqual } from '../file/read-back';
import { listReferences, referentOf, swapReferences, type Reference } from '../file/references';
import { copiedRooms } from './copy';
import { setEntry } from './entries';
import { changeRules } from './rescale';

function keyOf({ section, id }: Thing): string {
  return `${section} ${id}`;
}

function entriesOf(piece: Dungeon): Thing[] {
  return SECTIONS.flatMap((section) => piece[section].ids().map((id) => ({ section, id })));
}

/** What stands in an exit or lies somewhere, among the doors and items of a piece. */
function placedIn(dungeon: Dungeon, piece: Dungeon): Set<string> {
  if (piece.doors.size === 0 && !piece.items.rows().some(([, item]) => isUnique(item))) return new Set();
  const mentions = listReferences(
    dungeon,
    (id, { role }) => role === 'layout' && (piece.doors.has(id) || piece.items.has(id)),
  );
  return new Set(mentions.map(({ id, sorts }) => `${sorts[0]} ${id}`));
}

/** The ids that could mean two things in a mention, if the piece kept them. */
function clashingIds(dungeon: Dungeon, piece: Dungeon): Set<string> {
  const isClash = (id: string, { role, sorts }: Pick<Reference, 'role' | 'sorts'>): boolean => {
    const rivals = role === 'command' ? SORTS.noun : sorts;
    const [present, pasted] = rivals.length > 1 ? [dungeon, piece].map((one) => meaningsOf(one, id, rivals)) : [[], []];
    return pasted.some(({ section }) => present.some((other) => other.section !== section));
  };
  const isShared = ({ section, id }: Thing): boolean =>
    meaningsOf(dungeon, id, SECTIONS).some((other) => other.section !== section);
  if (!entriesOf(piece).some(isShared)) return new Set();
  return new Set([dungeon, piece].flatMap((one) => listReferences(one, isClash).map(({ id }) => id)));
}

/**
 * The entries of a piece that cannot go in under their own ids, whether as new ones or as those that are there. A door,
 * container or person that is in use cannot be shared, since it would be in two places at once.
 */
function findConflicts(dungeon: Dungeon, piece: Dungeon, copied: ReadonlySet<string>): Set<string> {
  const [placedHere, placedThere] = [placedIn(dungeon, piece), placedIn(piece, piece)];
  const clashing = clashingIds(dungeon, piece);
  const hasConflict = (entry: Thing): boolean => {
    const { section, id } = entry;
    if (!dungeon[section].has(id)) return clashing.has(id);
    if (section === 'rooms') return copied.has(id);
    const isSingle = section === 'doors' || (section === 'items' && isUnique(piece.items.need(id)));
    if (isSingle && placedHere.has(keyOf(entry)) && placedThere.has(keyOf(entry))) return true;
    return !isEqual(dungeon[section].get(id), piece[section].get(id));
  };
  const conflicts = new Set(entriesOf(piece).filter(hasConflict).map(keyOf));

  // What mentions an entry with a new id is no longer the same either. But an event is copied only along with its room:
  // a second one elsewhere would compete with the first.
  const dependents = new Map<string, string[]>();
  for (const { id, path, ...target } of listReferences(piece, () => true)) {
    const [referent, owner] = [referentOf(piece, id, target), { section: path[0] as Section, id: String(path[1]) }];
    if (!referent || !dungeon[owner.section].has(owner.id) || (owner.section === 'events' && path[2] !== 'room'))
      continue;
    if (!dependents.get(keyOf(referent))?.push(keyOf(owner))) dependents.set(keyOf(referent), [keyOf(owner)]);
  }
  for (const conflict of conflicts) for (const owner of dependents.get(conflict) ?? []) conflicts.add(owner);
  return conflicts;
}

/** A new id for each entry that is in conflict, by its key. It is one that nothing of any sort has. */
function chooseIds(dungeon: Dungeon, piece: Dungeon, conflicts: ReadonlySet<string>): Map<string, string> {
  const claimed = new Set<string>();
  const has = (id: string): boolean =>
    claimed.has(id) || SECTIONS.some((section) => dungeon[section].has(id) || piece[section].has(id));
  const chosen = new Map<string, string>();
  for (const entry of entriesOf(piece)) {
    if (!conflicts.has(keyOf(entry))) continue;
    const id = freeId(entry.id, { has });
    claimed.add(id);
    chosen.set(keyOf(entry), id);
  }
  return chosen;
}

/**
 * Adds a copied piece, moved by some cells and levels, under ids that are free. A stand-in is the dungeon's room of that
 * id, or else becomes an empty one. Returns the ids of the rooms that were copied.
 */
export function pasteIn(
  dungeon: Dungeon,
  clipped: Dungeon,
  [dx, dy]: Point,
  climb: number,
): { dungeon: Dungeon; ids: string[] } {
  const move = <T extends { at?: Point; level: number }>(placed: T): T => ({
    ...placed,
    at: placed.at && [Number((placed.at[0] + dx).toFixed(2)), Number((placed.at[1] + dy).toFixed(2))],
    level: placed.level + climb,
  });
  const scaled = changeRules(clipped, dungeon.rules);
  const tables = Object.fromEntries(SECTIONS.map((section) => [section, scaled[section]]));
  const piece: Dungeon = { ...BARE_DUNGEON, rules: dungeon.rules, ...tables };
  const copied = copiedRooms(piece);
  const newIds = chooseIds(dungeon, piece, findConflicts(dungeon, piece, copied));
  const swapped = swapReferences(piece, (id, target) => {
    const referent = referentOf(piece, id, target);
    return (referent && newIds.get(keyOf(referent))) ?? id;
  });
  const pasted = { ...swapped, rooms: swapped.rooms.map(move) };

  let result = scaled.notes.length > 0 ? { ...dungeon, notes: [...dungeon.notes, ...scaled.notes.map(move)] } : dungeon;
  for (const { section, id } of entriesOf(piece)) {
    const newId = newIds.get(keyOf({ section, id }));
    if (newId === undefined && dungeon[section].has(id)) continue;
    const keepsName = newId !== undefined && section !== 'events' && { name: nameOf(piece, section, id) };
    result = setEntry(result, section, newId ?? id, { ...tableOf(pasted, section).need(id), ...keepsName });
  }
  return { dungeon: result, ids: [...copied].map((id) => newIds.get(keyOf({ section: 'rooms', id })) ?? id) };
}
