import type { Dungeon } from '../../engine/dungeon/model';
import type { PuzzleEvent } from '../../engine/dungeon/puzzles';
import { perPart } from '../../engine/game/dungeon-cache';

/** What an event can be known by under another id, surest first. `if` and `reset` may name it, so they are left out. */
const LIKENESSES: ((event: PuzzleEvent) => unknown[] | undefined)[] = [
  (event) =>
    Object.entries({ ...event, if: undefined, reset: undefined })
      .filter(([, value]) => value !== undefined)
      .sort(),
  ({ say }) => (say ? [say] : undefined),
  ({ command, room }) => (command?.length ? [command, room] : undefined),
];

/**
 * The new id of each event that has another one in a later version of a dungeon. The versions may be two files, so a
 * rename shows only as an event that has gone and one like it that has come. Like events pair off in file order.
 */
export const renamedEvents = perPart((before: Dungeon, after: Dungeon): ReadonlyMap<string, string> => {
  const renamed = new Map<string, string>();
  const gone = before.events.rows().filter(([id]) => !after.events.has(id));
  const come = new Map(after.events.rows().filter(([id]) => !before.events.has(id)));
  for (const likeness of LIKENESSES) {
    const candidates = new Map<string, string[]>();
    for (const [id, event] of come) {
      const key = JSON.stringify(likeness(event));
      if (key) candidates.set(key, [...(candidates.get(key) ?? []), id]);
    }
    for (const [id, event] of gone) {
      const match = renamed.has(id) ? undefined : candidates.get(JSON.stringify(likeness(event)))?.shift();
      if (match === undefined) continue;
      renamed.set(id, match);
      come.delete(match);
    }
  }
  return renamed;
});
