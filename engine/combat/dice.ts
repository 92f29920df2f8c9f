import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plus, xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus';

/** Seeds are whole numbers from 0 to this. */
export const MAX_SEED = 2 ** 32 - 1;

/** A source of rolls whose state can be stored and taken up again. */
export interface Dice {
  /** A whole number from `min` to `max`, both included. */
  roll(min: number, max: number): number;
  state(): readonly number[];
}

/** Dice that go on from a stored state. */
export function resumeDice(state: readonly number[]): Dice {
  const generator = xoroshiro128plusFromState(state);
  return { roll: (min, max) => uniformInt(generator, min, max), state: () => generator.getState() };
}

/** The same seed gives the same rolls everywhere. */
export function seedDice(seed: number): Dice {
  const generator = xoroshiro128plus(seed);
  // Neighbouring seeds start with like rolls; a jump takes them far apart.
  generator.jump();
  return resumeDice(generator.getState());
}

/** A seed for when the user gave none. The engine's one source of real chance. */
export function randomSeed(): number {
  return Math.floor(Math.random() * (MAX_SEED + 1));
}

/** One element, picked evenly. The list must not be empty. */
export function pick<T>(dice: Dice, list: readonly T[]): T {
  return list[dice.roll(0, list.length - 1)];
}
