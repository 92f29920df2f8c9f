import { listUnder } from '../lists';
import { factsOf, type Variable } from '../model/facts';
import { isPositive, opposite, type Formula, type Literal } from '../model/formula';
import type { Move } from '../model/move';
import { Landmarks } from './landmarks';
import type { Space } from './space';

/** What is so in every play, worked out from a space that has every move of any play that is of interest. */
export class Certainties {
  readonly #invariants = new Map<Literal, boolean>();
  readonly #careless = new Map<Variable, Move[]>();
  readonly #takers = new Map<Literal, readonly Move[]>();
  readonly #lasting = new Map<Literal, boolean>();
  readonly #bits = new Map<Literal, bigint>();
  #landmarks?: Landmarks;

  constructor(private readonly space: Space) {
    for (const move of space.relevance.moves)
      if (move.kind === 'careless') listUnder(this.#careless, space.model.facts.variableOf(move.effects[0]), move);
  }

  /** The moves that can make a literal false. Time counts only where the player has a reason to let it pass. */
  takersOf(literal: Literal): readonly Move[] {
    const { model, relevance } = this.space;
    let takers = this.#takers.get(literal);
    if (takers) return takers;
    // A thing that is left just anywhere can make any fact about its places true, which no effect lists.
    const careless = (this.#careless.get(model.facts.variableOf(literal)) ?? []).filter(
      ({ effects, sure, subject }) =>
        effects.includes(opposite(literal)) || (subject && !isPositive(literal) && sure.length === 0),
    );
    takers = [
      ...model.giversOf(opposite(literal)).filter((move) => move.kind !== 'tick' || relevance.moves.has(move)),
      ...careless,
    ];
    this.#takers.set(literal, takers);
    return takers;
  }

  /** Whether a literal holds from the start, and always will. */
  isInvariant(literal: Literal): boolean {
    const { model } = this.space;
    let isInvariant = this.#invariants.get(literal);
    isInvariant ??= model.holdsAtStart(literal) && this.takersOf(literal).length === 0;
    this.#invariants.set(literal, isInvariant);
    return isInvariant;
  }

  /** Whether a literal is false at the start, and once true stays true. */
  isLasting(literal: Literal): boolean {
    const { model } = this.space;
    let isLasting = this.#lasting.get(literal);
    isLasting ??=
      !model.holdsAtStart(literal) && this.takersOf(literal).length === 0 && model.giversOf(literal).length > 0;
    this.#lasting.set(literal, isLasting);
    return isLasting;
  }

  /** Whether two literals never hold together, because whatever brings one about ends the other. */
  areExclusive(one: Literal, other: Literal): boolean {
    const { model } = this.space;
    const ends = (first: Literal, second: Literal): boolean =>
      this.takersOf(opposite(first)).every(({ sure }) => sure.includes(opposite(second)));
    return !(model.holdsAtStart(one) && model.holdsAtStart(other)) && ends(one, other) && ends(other, one);
  }

  /** A test for the lasting literals that hold whenever the player is in an area and a formula holds. */
  landmarksOf(area: number, formula: Formula): (literal: Literal) => boolean {
    let landmarks: bigint | undefined;
    return (literal) => {
      if (!this.isLasting(literal)) return false;
      const traced = (this.#landmarks ??= this.#trace());
      landmarks ??= (traced.ofArea(area) ?? 0n) | (traced.of(formula) ?? 0n);
      return (landmarks & (this.#bits.get(literal) ?? 0n)) !== 0n;
    };
  }

  #trace(): Landmarks {
    const bits = this.#bits;
    for (const fact of [...this.space.relevance.variables].flatMap(factsOf))
      for (const literal of [fact, opposite(fact)])
        if (this.isLasting(literal)) bits.set(literal, 1n << BigInt(bits.size));
    const bitOf = (literal: Literal): bigint => bits.get(literal) ?? 0n;
    return new Landmarks(this.space, ({ sure }) => sure.reduce((mark, literal) => mark | bitOf(literal), 0n), bitOf);
  }
}
