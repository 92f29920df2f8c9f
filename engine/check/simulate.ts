import { percent } from '../combat/odds';
import type { Dungeon } from '../dungeon/model';
import { counted } from '../dungeon/names';
import { hasGoal } from '../dungeon/puzzles';
import { Explorer } from './explorer';

/** How the simulated player plays, for the author to read. */
export const POLICY =
  'The simulated player explores the nearest unseen room, fights what it meets, takes better gear, keys, lights and potions, solves each puzzle as it comes to it, rests when below 80% health, and drinks when badly hurt. It puts off a fight that looks too hard while there is anything else to do, and never flees one that it has begun.';

/** What came of many simulated games. In an open-ended dungeon a game counts as won once there is nothing left to do. */
export interface Balance {
  readonly runs: number;
  readonly won: number;
  readonly died: number;
  /** Games in which the player lived but could not go on. */
  readonly stuck: number;
  /** The 95% Wilson interval of the win rate. */
  readonly interval: readonly [low: number, high: number];
  /** The length of each game that was won, shortest first. */
  readonly turns: readonly number[];
  /** Deaths by room, most first. */
  readonly deaths: readonly (readonly [room: string, count: number])[];
}

/** How a simulation is run. */
export interface Trial {
  readonly runs?: number;
  readonly takesGear?: boolean;
  onProgress?(share: number): void;
}

function wilson(won: number, runs: number): [number, number] {
  const [z, rate] = [1.959964, won / runs];
  const spread = z * Math.sqrt((rate * (1 - rate)) / runs + (z / (2 * runs)) ** 2);
  const bound = (sign: number): number => (rate + z ** 2 / (2 * runs) + sign * spread) / (1 + z ** 2 / runs);
  return [won === 0 ? 0 : bound(-1), won === runs ? 1 : bound(1)];
}

/** Plays a playable dungeon many times in the real engine, with seeds from 1 up, by the {@link POLICY}. */
export function simulate(dungeon: Dungeon, { runs = 1000, takesGear = true, onProgress }: Trial = {}): Balance {
  const explorer = new Explorer(dungeon, takesGear);
  const turns: number[] = [];
  const deaths = new Map<string, number>();
  for (let seed = 1; seed <= runs; seed++) {
    const { player, hasSeenAll } = explorer.play({ seed, takesGear, isMortal: true });
    const { status, room, turn } = player.game;
    if (status === 'dead') deaths.set(room, (deaths.get(room) ?? 0) + 1);
    else if (status === 'won' || (hasSeenAll && !hasGoal(dungeon))) turns.push(turn);
    if (seed % 10 === 0) onProgress?.(seed / runs);
  }
  const [won, died] = [turns.length, [...deaths.values()].reduce((sum, count) => sum + count, 0)];
  return {
    runs,
    won,
    died,
    stuck: runs - won - died,
    interval: wilson(won, runs),
    turns: turns.sort((a, b) => a - b),
    deaths: [...deaths].sort((a, b) => b[1] - a[1]),
  };
}

/** A simulation's result in a sentence or two. */
export function describeBalance({ runs, won, died, stuck, interval, turns }: Balance): string {
  const rate = `Won ${percent(won / runs)} of ${counted(runs, 'game')} (95% interval ${percent(interval[0])} to ${percent(interval[1])})`;
  const length = won > 0 ? `, in ${counted(turns[won >> 1], 'turn')} at the median` : '';
  return `${rate}${length}. Died in ${died}${stuck > 0 ? `, and could not go on in ${stuck}` : ''}.`;
}
