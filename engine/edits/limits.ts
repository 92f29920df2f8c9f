import { MAX_ENTRIES } from '../file/entry-limit';
import { normalize } from '../file/normalize';
import { MAX_DEFINITIONS, MAX_ROOMS, countDefinitions } from '../file/table-limits';
import { SECTIONS, tableOf, type Dungeon, type Exit, type Note } from '../dungeon/model';
import { Table, type RowChange } from '../dungeon/table';
import { EditError } from './edit-error';

/** Each dungeon's count of entries follows from that of the one before, so only the first is counted in full. */
const entryCounts = new WeakMap<Dungeon, number>();

function countInExit({ ways, to, ...details }: Exit): number {
  const count = countEntries(details);
  return ways.length - 1 + count + (count > 0 && to ? 1 : 0);
}

/** How many keys and list members a value is written with; a few more where a condition or an effect has a short form. */
function countEntries(value: unknown): number {
  if (typeof value !== 'object' || value === null) return 0;
  if (value instanceof Table) return value.rows().reduce((sum, [, row]) => sum + 1 + countEntries(row), 0);
  if (Array.isArray(value)) return value.reduce((sum: number, element) => sum + 1 + countEntries(element), 0);
  if ('ways' in value) return countInExit(value as Exit);
  let count = 0;
  for (const field of Object.values(value)) {
    const within = countEntries(field);
    if (typeof field === 'object' ? within > 0 : field) count += 1 + within;
  }
  return count;
}

function notesOnlyIn({ notes }: Dungeon, other: Dungeon): readonly Note[] {
  if (notes === other.notes) return [];
  const shared = new Set(other.notes);
  return notes.filter((note) => !shared.has(note));
}

/** The two dungeons without the rows, notes and game that they share. */
function changedParts(before: Dungeon, after: Dungeon): [before: Dungeon, after: Dungeon] {
  const sameGame = before.game === after.game;
  const changes = SECTIONS.map((section): [string, RowChange<unknown>[]] => [
    section,
    tableOf(after, section).changesSince(tableOf(before, section)),
  ]);
  const part = (side: keyof RowChange<unknown>, dungeon: Dungeon, other: Dungeon): Dungeon => ({
    ...dungeon,
    ...Object.fromEntries(
      changes.map(([section, rows]) => [
        section,
        Table.of(rows.map((change) => change[side]).filter((row) => row !== undefined)),
      ]),
    ),
    notes: notesOnlyIn(dungeon, other),
    game: sameGame ? undefined : dungeon.game,
  });
  return [part('before', before, after), part('after', after, before)];
}

function refusePast(limit: number, what: string): never {
  throw new EditError(`A dungeon cannot have more than ${limit.toLocaleString('en')} ${what}. Delete some first.`);
}

/**
 * Refuses an edit whose result the reader would refuse, at a cost that depends on what changed. A dungeon that is past
 * a limit already may be edited in any way that does not add to that. `textLength` is that of the text that `before`
 * was read from: a text has no more entries than characters, so those of a short one need not be counted.
 */
export function requireWithinLimits(before: Dungeon, after: Dungeon, textLength = Infinity): void {
  if (after.rooms.size > Math.max(MAX_ROOMS, before.rooms.size)) refusePast(MAX_ROOMS, 'rooms');
  const [had, has] = [before, after].map((dungeon) => countDefinitions((section) => dungeon[section].size));
  if (has > Math.max(MAX_DEFINITIONS, had))
    refusePast(MAX_DEFINITIONS, 'items, monsters, doors, regions and events in all');
  const [removed, added] = changedParts(before, after);

  const known = entryCounts.get(before) ?? (textLength < MAX_ENTRIES / 2 ? textLength : countEntries(before));
  const count = known - countEntries(removed) + countEntries(added);
  entryCounts.set(before, known).set(after, count);
  if (count > Math.max(MAX_ENTRIES, known)) refusePast(MAX_ENTRIES, 'keys and list members in all');

  const { diagnostics } = normalize(added);
  const earlier = diagnostics.length > 0 ? normalize(removed).diagnostics : [];
  if (diagnostics.length <= earlier.length) return;
  const old = new Set(earlier);
  throw new EditError(
    `A dungeon file cannot hold that: ${diagnostics.find((fault) => !old.has(fault)) ?? diagnostics[0]}`,
  );
}
