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
import { mayReferTo, swapReferences } from '../file/references';
import { EditError } from './edit-error';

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

/** Points every mention of one id at another. */
export function redirect(dungeon: Dungeon, section: Section, from: string, to: string): Dungeon {
  return swapReferences(
    dungeon,
    (id, target) => (id === from && mayReferTo(dungeon, section, id, target) ? to : id),
    section,
  );
}

/** Changes an id, in its place, and every mention of it. */
export function renameId(dungeon: Dungeon, section: Section, from: string, typed: string): Dungeon {
  const to = fold(typed);
  const table = tableOf(dungeon, section);
  if (to === from) return dungeon;
  if (to === '' || to.includes(',')) throw new EditError('An id cannot be empty or hold a comma.');
  if (table.has(to)) throw new EditError(`Another ${SINGULAR[section]} already has the id "${to}".`);
  const redirected = redirect(dungeon, section, from, to);
  return { ...redirected, [section]: tableOf(redirected, section).rename(from, to) };
}

/** The id that an entry's name gives, free of every other entry's. With no name to make one from, its present id. */
export function idForName(dungeon: Dungeon, section: Section, id: string): string {
  const table = tableOf(dungeon, section);
  const name = givenName(dungeon, section, id) ?? '';
  return slug(name) === '' ? id : freeId(name, table.delete(id));
}

/**
 * Deletes entries and their mentions, so that exits to a deleted room become stubs. The goal, a door's key and a saved
 * game keep theirs and show up as problems, since dropping those would quietly change the game.
 */
export function deleteEntries(dungeon: Dungeon, section: Section, ids: ReadonlySet<string>): Dungeon {
  if (ids.size === 0) return dungeon;
  const cleared = swapReferences(
    dungeon,
    (id, target) => (target.role === 'layout' && ids.has(id) && target.sorts[0] === section ? undefined : id),
    section,
  );
  return { ...cleared, [section]: [...ids].reduce((table, id) => table.delete(id), tableOf(cleared, section)) };
}

/** An item as another kind: its old number goes, and it gets one that makes it worth having. */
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
    kind,
    name: item.name,
    description: item.description,
    aliases: item.aliases,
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
