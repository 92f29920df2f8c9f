import { listUnder } from '../lists';
import { conjunctsOf, opposite, type Literal } from '../model/formula';
import type { Model } from '../model/model';
import type { Move } from '../model/move';
import type { Certainties } from '../search/certainties';

/**
 * Finds the literals that can be undone and yet hold whenever the player is in an area: every way in needs them, and
 * nothing inside can undo them. One who stands behind a portcullis has left its lever up.
 */
export class Enclosures {
  /** The moves that lead somewhere, by the area that they start in. */
  readonly #leaving = new Map<number | undefined, Move[]>();
  /** For each literal that a way needs and some move can undo, the areas in which it may be false. */
  readonly #outside = new Map<Literal, ReadonlySet<number>>();

  constructor(
    private readonly model: Model,
    private readonly certainties: Certainties,
  ) {
    const crossings = [...model.walks, ...model.events].filter(({ to }) => to !== undefined);
    for (const move of crossings)
      listUnder(this.#leaving, move.room === undefined ? undefined : model.areaOf(move.room), move);
    for (const literal of new Set(crossings.flatMap(({ needs }) => conjunctsOf(needs)))) {
      const takers = certainties.takersOf(literal);
      if (takers.length > 0 && takers.every(({ room, to }) => (to ?? room) !== undefined))
        this.#outside.set(
          literal,
          this.#findOutside(literal, () => true),
        );
    }
  }

  /** What holds in an area in every play. */
  around(area: number): Literal[] {
    return [...this.#outside].flatMap(([literal, outside]) => (outside.has(area) ? [] : literal));
  }

  /** Whether a literal opens a way, and can be undone in some particular place. */
  canShut(literal: Literal): boolean {
    return this.#outside.has(literal);
  }

  /** Those of some literals that hold in an area in every play that makes only some moves. */
  among(literals: Iterable<Literal>, area: number, isMade: (move: Move) => boolean): Literal[] {
    return [...literals].filter((one) => this.canShut(one) && !this.#findOutside(one, isMade).has(area));
  }

  #findOutside(literal: Literal, isMade: (move: Move) => boolean): Set<number> {
    const { model } = this;
    const undoneIn = this.certainties.takersOf(literal).map(({ room, to }) => model.areaOf(to ?? room ?? ''));
    const outside = new Set(undoneIn);
    if (!model.holdsAtStart(literal)) outside.add(model.areaOf(model.start.game.room));
    const leave = (area: number | undefined): void => {
      for (const move of this.#leaving.get(area) ?? []) {
        const isKept = conjunctsOf(move.needs).includes(literal) && !move.effects.includes(opposite(literal));
        if (!isKept && !move.sure.includes(literal) && isMade(move)) outside.add(model.areaOf(move.to ?? ''));
      }
    };
    leave(undefined);
    for (const area of outside) leave(area);
    return outside;
  }
}
