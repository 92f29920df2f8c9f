import type { Dungeon, Path, Section, Thing } from '../dungeon/model';
import { meaningsOf } from '../dungeon/puzzles';
import { SCHEMA } from './schema';
import { sectionOf, walkInto, type Target, type Walk } from './walk';

/** A mention of an id: where it stands, and what the schema says that it may be of. */
export interface Reference extends Target {
  readonly id: string;
  readonly path: Path;
}

/** Returns the id to put in the place of a mention, or `undefined` to remove one whose role is `layout`. */
export type Swap = (id: string, target: Target) => string | undefined;

/**
 * The entry that a mention is of, whether or not that is defined. Nothing if it could be of several sorts, and the
 * dungeon has none of them or more than one.
 */
export function referentOf(dungeon: Dungeon, id: string, { sorts }: Pick<Target, 'sorts'>): Thing | undefined {
  if (sorts.length === 1) return { section: sectionOf(sorts[0]), id };
  const meanings = meaningsOf(dungeon, id, sorts);
  if (meanings.length > 0) return meanings.length === 1 ? meanings[0] : undefined;
  // An item that is no container is still what was meant.
  return sorts.includes('containers') && dungeon.items.has(id) ? { section: 'items', id } : undefined;
}

function walkDungeon(dungeon: Dungeon, walk: Walk): Dungeon {
  return walkInto(SCHEMA[dungeon.rules], dungeon, walk) ?? dungeon;
}

/**
 * Passes mentions through `swap`, in a saved game too. Untouched parts stay shared. Naming a section spares the parts
 * that cannot mention it.
 */
export function swapReferences(dungeon: Dungeon, swap: Swap, section?: Section): Dungeon {
  return walkDungeon(dungeon, { dungeon, section, path: [], visit: swap });
}

/** Tells `note` of each mention, without the cost of its path. */
export function forEachReference(dungeon: Dungeon, note: (id: string, target: Target) => void): void {
  swapReferences(dungeon, (id, target) => {
    note(id, target);
    return id;
  });
}

/** The mentions that pass a test, in the order of the schema. Commands are read by the ids of `whole`. */
export function listReferences(
  dungeon: Dungeon,
  wanted: (id: string, target: Target) => boolean,
  section?: Section,
  whole = dungeon,
): Reference[] {
  const found: Reference[] = [];
  const path: Path[number][] = [];
  const visit = (id: string, target: Target): string => {
    if (wanted(id, target)) found.push({ ...target, id, path: path.slice() });
    return id;
  };
  walkDungeon(dungeon, { dungeon: whole, section, path, visit });
  return found;
}

/** Whether a mention is of an entry of a section, or is unclear and might be. */
export function mayReferTo(dungeon: Dungeon, section: Section, id: string, target: Target): boolean {
  if (!target.sorts.some((sort) => sectionOf(sort) === section)) return false;
  return target.sorts.length === 1 || (referentOf(dungeon, id, target)?.section ?? section) === section;
}

/** The mentions of ids of one section that pass a test. */
export function findReferences(dungeon: Dungeon, section: Section, wanted: (id: string) => boolean): Reference[] {
  return listReferences(dungeon, (id, target) => wanted(id) && mayReferTo(dungeon, section, id, target), section);
}
