import type { Fighter } from '../dungeon/model';
import type { Dice } from './dice';
import { canHurt, type Blow, type RuleSet } from './rules';

/** A strikes first. */
export type Side = 'a' | 'b';

/** A blow in a duel, with the health that the defender lost and has left. */
export interface DuelBlow extends Blow {
  readonly attacker: Side;
  readonly lost: number;
  readonly health: number;
}

/**
 * The blows of a duel, made one at a time because a duel can run to millions. Whoever strikes the last has won.
 * A draw has none.
 */
export function* duel(rules: RuleSet, a: Fighter, b: Fighter, dice: Dice): Generator<DuelBlow, void> {
  if (!canHurt(rules, a, b) && !canHurt(rules, b, a)) return;
  const fighters = { a, b };
  const health = { a: a.health, b: b.health };
  for (let attacker: Side = 'a'; health.a > 0 && health.b > 0; attacker = opponent(attacker)) {
    const defender = opponent(attacker);
    const blow = rules.strike(fighters[attacker], fighters[defender], dice);
    const lost = Math.min(blow.damage, health[defender]);
    health[defender] -= lost;
    yield { ...blow, attacker, lost, health: health[defender] };
  }
}

/** The other side. */
export function opponent(side: Side): Side {
  return side === 'a' ? 'b' : 'a';
}
