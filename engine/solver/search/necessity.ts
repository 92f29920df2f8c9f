import { UNLIMITED } from '../budget';
import type { Literal } from '../model/formula';
import type { Move } from '../model/move';
import { Certainties } from './certainties';
import { Relaxation } from './relaxation';
import type { Space } from './space';

/** Works out what no win can do without. */
export class Necessity {
  /** Of each of these, every win makes at least one move. */
  readonly #required: (readonly Move[])[];
  readonly #certainties: Certainties;
  readonly #landmarkTests: ((literal: Literal) => boolean)[];
  /** By literal: the moves that could be made in a game in which it never holds. */
  readonly #without = new Map<Literal, ReadonlyMap<Move, unknown>>();

  /** A win is to make one of `wins`, and `space` has all that leads to them. */
  constructor(
    private readonly space: Space,
    wins: readonly Move[],
  ) {
    const { model } = space;
    this.#required = [wins];
    const certainties = (this.#certainties = new Certainties(space));
    this.#landmarkTests = wins.map(({ room, needs }) =>
      certainties.landmarksOf(room === undefined ? -1 : model.areaOf(room), needs),
    );
  }

  /** Notes that every win makes one of some moves. */
  require(moves: readonly Move[]): void {
    this.#required.push(moves);
  }

  /** Whether a literal, once true, stays true, and is true by the end of every win. */
  isInevitable(literal: Literal): boolean {
    if (!this.#certainties.isLasting(literal)) return false;
    if (this.#landmarkTests.every((isLandmark) => isLandmark(literal))) return true;
    const { space } = this;
    const gives = ({ sure }: Move): boolean => sure.includes(literal);
    const possible =
      this.#without.get(literal) ?? Relaxation.from(space, space.model.start, UNLIMITED, gives).oneWay().moves;
    this.#without.set(literal, possible);
    return this.#required.some((moves) => !moves.some((move) => possible.has(move)));
  }
}
