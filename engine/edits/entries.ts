import { RULES } from '../combat/rules';
import {
  BARE_ROOM,
  ITEM_STAT,
  SINGULAR,
  tableOf,
  type Dungeon,
  type Entities,
  type Item,
  type ItemKind,
  type Monster,
  type RuleName,
  type Section,
} from '../dungeon/model';
import { fold, freeId, givenName, nameFromId, slug } from '../dungeon/names';
import { mayReferTo, referentOf, swapReferences, type Swap } from '../file/references';
import { EditError } from './edit-error';
import { requireSameAfterDelete, requireSameAfterRename } from './meaning';

const USUAL_MONSTER: Record<RuleName, Monster> = {
  classic: { aliases: [], drops: [], health: 3, attack: 40, defense: 20 },
  skirmish: { aliases: [], drops: [], health: 15, attack: 6, defense: 10, speed: 6 },
};

/** A new entry of a section, with numbers that suit the dungeon's rules. */
export function usualEntry<S extends Section>({ rules }: Pick<Dungeon, 'rules'>, section: S): Entities[S] {
  const usual: Entities = {
    items: { kind: 'thing', aliases: [] },
    monsters: USUAL_MONSTER[rules],
    doors: {},
    regions: {},
    rooms: BARE_ROOM,
    events: {},
  };
  return usual[section];
}

/** Adds an entry, or replaces it in its place. */
export function setEntry<S extends Section>(dungeon: Dungeon, section: S, id: string, entry: Entities[S]): Dungeon {
  return { ...dungeon, [section]: tableOf(dungeon, section).set(id, entry) };
}

/** Changes some fields of several entries. Ids that are not defined are passed over. */
export function updateEntries<S extends Section>(
  dungeon: Dungeon,
  section: S,
  ids: Iterable<string>,
  change: (entry: Entities[S], id: string) => Partial<Entities[S]>,
): Dungeon {
  let table = tableOf(dungeon, section);
  for (const id of ids) table = table.update(id, (entry) => ({ ...entry, ...change(entry, id) }));
  return { ...dungeon, [section]: table };
}

/** Adds an entry under an id made from its name. The name is stored only where the id would not give it back. */
export function addEntry<S extends Section>(
  dungeon: Dungeon,
  section: S,
  name: string,
  fields: Partial<Entities[S]> = {},
): { dungeon: Dungeon; id: string } {
  const id = freeId(name, tableOf(dungeon, section));
  const named = section === 'rooms' || (section !== 'events' && nameFromId(section, id) !== name) ? { name } : {};
  return { dungeon: setEntry(dungeon, section, id, { ...usualEntry(dungeon, section), ...fields, ...named }), id };
}

/** Points at a defined id every mention of one that is not, where it could be of that section. */
export function redirect(dungeon: Dungeon, section: Section, from: string, to: string): Dungeon {
  const swap: Swap = (id, target) => (id === from && mayReferTo(dungeon, section, id, target) ? to : id);
  return swapReferences(dungeon, swap, section);
}

/**
 * Changes an id, in its place, and every mention of it. A mention that could be of this entry or of another stays, and
 * so comes to mean the other. An id that would change what a mention or a command means is refused.
 */
export function renameId(dungeon: Dungeon, section: Section, from: string, typed: string): Dungeon {
  const to = fold(typed);
  if (to === from) return dungeon;
  if (to === '' || to.includes(',')) throw new EditError('An id cannot be empty or hold a comma.');
  if (dungeon[section].has(to)) throw new EditError(`Another ${SINGULAR[section]} already has the id "${to}".`);
  const swap: Swap = (id, target) => (id === from && referentOf(dungeon, id, target)?.section === section ? to : id);
  const swapped = swapReferences(dungeon, swap, section);
  const renamed = { ...swapped, [section]: swapped[section].rename(from, to) };
  requireSameAfterRename(dungeon, renamed, { section, id: from }, to);
  return renamed;
}

/** The id that an entry's name gives, free of every other entry's. With no name to make one from, its present id. */
export function idForName(dungeon: Dungeon, section: Section, id: string): string {
  const table = tableOf(dungeon, section);
  const name = givenName(dungeon, section, id) ?? '';
  return slug(name) === '' ? id : freeId(name, table.delete(id));
}

/**
 * Deletes entries and the mentions that only say what is where, so that exits to a deleted room become stubs. Conditions,
 * events, keys and a saved game keep theirs and show up as problems, since dropping those would quietly change the game.
 */
export function deleteEntries(dungeon: Dungeon, section: Section, ids: ReadonlySet<string>): Dungeon {
  if (ids.size === 0) return dungeon;
  const swap: Swap = (id, { role, sorts }) =>
    role === 'layout' && sorts[0] === section && ids.has(id) ? undefined : id;
  const cleared = swapReferences(dungeon, swap, section);
  const rest = { ...cleared, [section]: [...ids].reduce((table, id) => table.delete(id), tableOf(cleared, section)) };
  requireSameAfterDelete(dungeon, rest);
  return rest;
}

/** An item as another kind: what only its old kind has goes, and it gets a number that makes it worth having. */
export function withKind({ rules, player }: Dungeon, item: Item, kind: ItemKind): Item {
  const { ranges, player: usual } = RULES[rules];
  const better = (stat: 'attack' | 'defense'): number =>
    Math.min(ranges[stat][1], (player[stat] ?? usual[stat]) + Math.round(ranges[stat][1] / 5));
  const stat = ITEM_STAT[kind];
  const numbers = {
    attack: better('attack'),
    defense: better('defense'),
    value: 10,
    heal: Math.ceil((player.health ?? usual.health) / 2),
  };
  return {
    ...item,
    ...Object.fromEntries(Object.keys(numbers).map((number) => [number, undefined])),
    kind,
    if: kind === 'light' ? item.if : undefined,
    ...(stat && { [stat]: item[stat] ?? numbers[stat] }),
  };
}

/** Adds the monsters of a roster, each under a free id. A roster's numbers belong to one rule set. */
export function addMonsters(dungeon: Dungeon, rules: RuleName, monsters: readonly Monster[]): Dungeon {
  if (rules !== dungeon.rules)
    throw new EditError(`These are ${rules} monsters. Change the dungeon's rules to ${rules} first.`);
  return monsters.reduce(
    (result, { name = '', ...monster }) => addEntry(result, 'monsters', name, monster).dungeon,
    dungeon,
  );
}
