import type { Exit } from '../dungeon/model';
import type { Game } from './game';
import { visibleExits } from './perception';

/**
 * The shortest way from the player's room to the nearest room that `isGoal` accepts, as the exits to take.
 * `canTake` is asked only about exits that the player would see.
 */
export function findPath(
  game: Game,
  isGoal: (room: string) => boolean,
  canTake: (room: string, exit: Exit, to: string) => boolean,
): Exit[] | undefined {
  const cameBy = new Map<string, { from: string; exit: Exit } | undefined>([[game.room, undefined]]);
  // A map is iterated in the order of insertion, which makes it the queue as well.
  for (const room of cameBy.keys()) {
    if (isGoal(room)) {
      const path: Exit[] = [];
      for (let step = cameBy.get(room); step; step = cameBy.get(step.from)) path.push(step.exit);
      return path.reverse();
    }
    for (const exit of visibleExits(game, room)) {
      if (!cameBy.has(exit.to) && canTake(room, exit, exit.to)) cameBy.set(exit.to, { from: room, exit });
    }
  }
  return undefined;
}
