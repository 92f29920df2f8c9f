import type { Dungeon, Path, Section } from '../dungeon/model';
import type { Sort } from '../dungeon/puzzles';

/** What the schema declares about a place where an id stands. */
export interface Target {
  /** What the id may be of. */
  readonly sorts: readonly Sort[];
  /**
   * `layout` says what is where, and is just as clear without the mention. `logic` would mean something else without it.
   * A word of a `command` is a mention only while it is an id.
   */
  readonly role: 'layout' | 'logic' | 'command';
}

/** One pass over the references in a value. */
export interface Walk {
  /** Decides which words of a command are ids. */
  readonly dungeon: Dungeon;
  /** Keys that cannot mention this table are passed over. Mentions of other tables may still be visited. */
  readonly section?: Section;
  /** The place reached, which changes as the walk goes on. */
  readonly path: Path[number][];
  /** Returns the id to put in the place of one, or `undefined` to remove it, which only a `layout` mention allows. */
  visit(id: string, target: Target): string | undefined;
}

/** How a codec finds the references in its values. */
export interface References<T> {
  /** The tables that a value can mention. */
  readonly sections: ReadonlySet<Section>;
  /** The value with what the walk puts in the place of each id. What has not changed is shared. */
  map(value: T, walk: Walk): T | undefined;
}

/** The part of a codec that a walk needs. */
export interface Walkable<T> {
  /** Absent where a value can mention nothing. */
  readonly references?: References<T>;
}

/** The table that defines a sort. */
export function sectionOf(sort: Sort): Section {
  return sort === 'containers' ? 'items' : sort;
}

/** Walks a value, which lies one step further along the path if a step is given. */
export function walkInto<T>({ references }: Walkable<T>, value: T, walk: Walk, step?: Path[number]): T | undefined {
  if (!references) return value;
  if (step === undefined) return references.map(value, walk);
  walk.path.push(step);
  const mapped = references.map(value, walk);
  walk.path.pop();
  return mapped;
}

/** The references of a value that is made of parts; none if no part has any. */
export function referencesIn<T>(
  parts: readonly (Walkable<unknown> | undefined)[],
  map: References<T>['map'],
): References<T> | undefined {
  const sections = new Set(parts.flatMap((part) => [...(part?.references?.sections ?? [])]));
  return sections.size > 0 ? { sections, map } : undefined;
}
