import type { Dungeon } from '../dungeon/model';

/** Works something out once for each version of a dungeon. */
export function perDungeon<T>(compute: (dungeon: Dungeon) => T): (dungeon: Dungeon) => T {
  const results = new WeakMap<Dungeon, T>();
  return (dungeon) => {
    if (!results.has(dungeon)) results.set(dungeon, compute(dungeon));
    return results.get(dungeon) as T;
  };
}

/** Works something out once for each part of a version of a dungeon, such as an exit or a condition. */
export function perPart<Part extends object, T>(
  compute: (dungeon: Dungeon, part: Part) => T,
): (dungeon: Dungeon, part: Part) => T {
  const resultsFor = perDungeon(() => new WeakMap<Part, T>());
  return (dungeon, part) => {
    const results = resultsFor(dungeon);
    if (!results.has(part)) results.set(part, compute(dungeon, part));
    return results.get(part) as T;
  };
}
