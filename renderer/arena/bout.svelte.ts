import { randomSeed, seedDice } from '../../engine/combat/dice';
import { duel, opponent, type DuelBlow, type Side } from '../../engine/combat/duel';
import type { RuleSet } from '../../engine/combat/rules';
import type { Fighter } from '../../engine/dungeon/model';

/** Only the latest blows of a very long duel are kept. */
const MOST_KEPT = 300;
const PLAY_INTERVAL = 450;
/** Skipping yields to the window after this many blows. */
const SKIP_BATCH = 50_000;

/** One duel being watched. */
export class Bout {
  blows = $state.raw<readonly (DuelBlow & { number: number })[]>([]);
  health: Record<Side, number>;
  /** Set once the duel is over. */
  result = $state<Side | 'draw'>();
  isRunning = $state(false);
  readonly #coming: Generator<DuelBlow, void>;
  #timer?: ReturnType<typeof setTimeout>;

  constructor(rules: RuleSet, a: Fighter, b: Fighter) {
    this.health = $state.raw({ a: a.health, b: b.health });
    this.#coming = duel(rules, a, b, seedDice(randomSeed()));
  }

  /** One blow. */
  step(): void {
    this.pause();
    this.#advance(1);
  }

  /** A blow at a time, at a pace that can be read. */
  play(): void {
    this.#run(1, PLAY_INTERVAL);
  }

  /** To the end. */
  skip(): void {
    this.#run(SKIP_BATCH, 0);
  }

  /** Stops playing or skipping. */
  pause(): void {
    clearTimeout(this.#timer);
    this.isRunning = false;
  }

  #run(count: number, interval: number): void {
    this.pause();
    this.#advance(count);
    this.isRunning = this.result === undefined;
    if (this.isRunning) this.#timer = setTimeout(() => this.#run(count, interval), interval);
  }

  #advance(count: number): void {
    const [fresh, health] = [[] as DuelBlow[], { ...this.health }];
    while (fresh.length < count && this.result === undefined) {
      const { value: blow } = this.#coming.next();
      if (blow) {
        fresh.push(blow);
        health[opponent(blow.attacker)] = blow.health;
      }
      if (!blow?.health) this.result = blow?.attacker ?? 'draw';
    }
    const last = (this.blows.at(-1)?.number ?? 0) + fresh.length;
    const numbered = fresh
      .slice(-MOST_KEPT)
      .map((blow, index, kept) => ({ ...blow, number: last - kept.length + index + 1 }));
    [this.blows, this.health] = [[...this.blows, ...numbered].slice(-MOST_KEPT), health];
  }
}
