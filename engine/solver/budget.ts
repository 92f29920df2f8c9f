/** Thrown by a search that can prove nothing: it has used its budget up, or the answer turns on chance or time. */
export class Undecided extends Error {}

/** The kind of {@link Undecided} that more steps would not help. */
export class Inexact extends Undecided {}

/** What some work returns, or nothing if it is undecided. */
export function ifDecided<T>(work: () => T): T | undefined {
  try {
    return work();
  } catch (error) {
    if (error instanceof Undecided) return undefined;
    throw error;
  }
}

/** Bounds a search by its work and not by the clock, so that an answer is the same on every machine. */
export class Budget {
  /** A step is about one look at one move. With a `parent`, work counts against that too. */
  constructor(
    private steps: number,
    private readonly parent?: Budget,
  ) {}

  /** Counts work, and throws {@link Undecided} once there has been too much. */
  spend(steps: number): void {
    this.steps -= steps;
    if (this.steps < 0) throw new Undecided();
    this.parent?.spend(steps);
  }

  /** A budget for one part of the work, which may use this share of what is left. */
  share(fraction: number): Budget {
    return new Budget(this.steps * fraction, this);
  }
}

/** For work whose cost is bounded by the size of the dungeon. */
export const UNLIMITED = new Budget(Infinity);
