import type { Dungeon } from '../dungeon/model';

/** Works something out once for each version of a dungeon. */
export function perDungeon<T>(compute: (dungeon: Dungeon) => T): (dungeon: Dungeon) => T {
  const results = new WeakMap<Dungeon, T>();
  // A turn asks several times about one dungeon, and comparing it with the latest is quicker than the weak map.
  let latest: { readonly dungeon: Dungeon; readonly result: T } | undefined;
  return (dungeon) => {
    if (latest?.dungeon === dungeon) return latest.result;
    let result = results.get(dungeon);
    if (result === undefined) results.set(dungeon, (result = compute(dungeon)));
    latest = { dungeon, result };
    return result;
  };
}

/** Works something out once for each part of a version of a dungeon, such as an exit or a condition. */
export function perPart<Part extends object, T>(
  compute: (dungeon: Dungeon, part: Part) => T,
): (dungeon: Dungeon, part: Part) => T {
  const resultsFor = perDungeon(() => new WeakMap<Part, T>());
  return (dungeon, part) => {
    const results = resultsFor(dungeon);
    let result = results.get(part);
    if (result === undefined) results.set(part, (result = compute(dungeon, part)));
    return result;
  };
}
