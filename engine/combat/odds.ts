import type { Fighter } from '../dungeon/model';
import type { RuleSet } from './rules';

/** The chance of each end to a duel. They add up to 1. */
export interface Odds {
  readonly a: number;
  readonly b: number;
  readonly draw: number;
}

/** Smaller chances count as none: arithmetic on subnormal numbers is many times slower. */
const NEGLIGIBLE = 1e-200;

/** The exact odds of a duel in which A strikes first. Takes time in proportion to the product of the two healths. */
export function duelOdds(rules: RuleSet, a: Fighter, b: Fighter): Odds {
  const [byA, byB] = [rules.damageOdds(a, b), rules.damageOdds(b, a)];
  if (byA.length === 1 && byB.length === 1) return { a: 0, b: 0, draw: 1 };
  if (byA.length === 1) return { a: 0, b: 1, draw: 0 };
  if (byB.length === 1) return { a: 1, b: 0, draw: 0 };

  // A's chance by B's health: with A to strike, for A's last few healths (newest first), and with B to strike.
  const aToStrike = Array.from(byB, () => new Float64Array(b.health + 1));
  const bToStrike = new Float64Array(b.health + 1).fill(1);
  // A round in which nobody is hurt starts again from the same state, so it is divided out.
  const perEventfulRound = 1 / (1 - byA[0] * byB[0]);
  for (let healthA = 1; healthA <= a.health; healthA++) {
    aToStrike.unshift(...aToStrike.splice(-1));
    const [row] = aToStrike;
    for (let healthB = 1; healthB <= b.health; healthB++) {
      let afterHurtingB = 0;
      let afterHurtingA = 0;
      for (let hurt = 1; hurt < byA.length; hurt++) afterHurtingB += byA[hurt] * bToStrike[Math.max(0, healthB - hurt)];
      for (let hurt = 1; hurt < byB.length; hurt++) afterHurtingA += byB[hurt] * aToStrike[hurt][healthB];
      const chance = (afterHurtingB + byA[0] * afterHurtingA) * perEventfulRound;
      row[healthB] = chance < NEGLIGIBLE ? 0 : chance;
      bToStrike[healthB] = afterHurtingA + byB[0] * row[healthB];
    }
  }
  const chance = Math.min(1, aToStrike[0][b.health]);
  return { a: chance, b: 1 - chance, draw: 0 };
}

/** A chance as a percentage that never rounds a possibility to 0% or a doubt to 100%. */
export function percent(chance: number, digits = 1): string {
  const least = 10 ** -digits;
  if (chance > 0 && chance * 100 < least) return `<${least.toFixed(digits)}%`;
  if (chance < 1 && chance * 100 > 100 - least) return `>${(100 - least).toFixed(digits)}%`;
  return `${Number((chance * 100).toFixed(digits))}%`;
}
