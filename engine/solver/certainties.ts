import { factsOf, type Variable } from './facts';
import { listUnder } from './lists';
import { isPositive, opposite, type Formula, type Literal } from './formula';
import type { Move } from './move';
import type { Space } from './space';

/** What is so in every play, worked out from a space that has every move of any play that is of interest. */
export class Certainties {
  readonly #invariants = new Map<Literal, boolean>();
  readonly #careless = new Map<Variable, Move[]>();
  readonly #takers = new Map<Literal, readonly Move[]>();
  readonly #lasting = new Map<Literal, boolean>();
  readonly #bits = new Map<Literal, bigint>();
  /** By literal and by area: the lasting literals without which it cannot be had. Nothing if it cannot be at all. */
  readonly #ofLiteral = new Map<Literal, bigint>();
  readonly #ofArea = new Map<number, bigint>();
  #isTraced = false;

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
    isInvariant ??= model.facts.test(literal, model.start) && this.takersOf(literal).length === 0;
    this.#invariants.set(literal, isInvariant);
    return isInvariant;
  }

  /** Whether a literal is false at the start, and once true stays true. */
  isLasting(literal: Literal): boolean {
    const { model } = this.space;
    let isLasting = this.#lasting.get(literal);
    isLasting ??=
      !model.facts.test(literal, model.start) &&
      this.takersOf(literal).length === 0 &&
      model.giversOf(literal).length > 0;
    this.#lasting.set(literal, isLasting);
    return isLasting;
  }

  /** Whether two literals never hold together, because whatever brings one about ends the other. */
  areExclusive(one: Literal, other: Literal): boolean {
    const { model } = this.space;
    const ends = (first: Literal, second: Literal): boolean =>
      this.takersOf(opposite(first)).every(({ sure }) => sure.includes(opposite(second)));
    return (
      !(model.facts.test(one, model.start) && model.facts.test(other, model.start)) &&
      ends(one, other) &&
      ends(other, one)
    );
  }

  /** A test for the lasting literals that hold whenever the player is in an area and a formula holds. */
  landmarksOf(area: number, formula: Formula): (literal: Literal) => boolean {
    let landmarks: bigint | undefined;
    return (literal) => {
      if (!this.isLasting(literal)) return false;
      this.#trace();
      landmarks ??= (this.#ofArea.get(area) ?? 0n) | (this.#of(formula) ?? 0n);
      return (landmarks & (this.#bits.get(literal) ?? 0n)) !== 0n;
    };
  }

  #of(formula: Formula): bigint | undefined {
    if (typeof formula === 'number') return this.#ofLiteral.get(formula);
    if (typeof formula !== 'object') return formula === false ? undefined : 0n;
    let result = formula.isAll ? 0n : undefined;
    for (const part of formula.parts) {
      const own = this.#of(part);
      if (own === undefined && formula.isAll) return undefined;
      if (own !== undefined) result = formula.isAll ? (result ?? 0n) | own : (result ?? own) & own;
    }
    return result;
  }

  /** Narrows what each literal and area needs, over every way to get it, until nothing changes. */
  #trace(): void {
    if (this.#isTraced) return;
    this.#isTraced = true;
    const { space } = this;
    const { model, relevance } = space;
    for (const literal of [...relevance.variables].flatMap(factsOf).flatMap((fact) => [fact, opposite(fact)])) {
      if (model.facts.test(literal, model.start)) this.#ofLiteral.set(literal, 0n);
      else if (this.isLasting(literal)) this.#bits.set(literal, 1n << BigInt(this.#bits.size));
    }
    for (const literal of relevance.wanted.keys())
      if (model.facts.test(literal, model.start)) this.#ofLiteral.set(literal, 0n);
    const queue = new Set([...space.anywhere, ...space.automaticIn(undefined)]);
    const narrow = <K>(labels: Map<K, bigint>, key: K, label: bigint): boolean => {
      const before = labels.get(key);
      labels.set(key, (before ?? label) & label);
      return labels.get(key) !== before;
    };
    const enter = (area: number, label: bigint): void => {
      if (!narrow(this.#ofArea, area, label)) return;
      for (const move of [...space.movesIn(area), ...space.automaticIn(model.areas[area][0])]) queue.add(move);
    };
    enter(model.areaOf(model.start.game.room), 0n);
    for (const move of queue) {
      queue.delete(move);
      const place = move.room === undefined ? 0n : this.#ofArea.get(model.areaOf(move.room));
      const needs = place === undefined || move.ending ? undefined : this.#of(move.needs);
      if (place === undefined || needs === undefined) continue;
      const label = move.sure.reduce((bits, literal) => bits | (this.#bits.get(literal) ?? 0n), place | needs);
      if (move.to !== undefined) enter(model.areaOf(move.to), label);
      for (const literal of move.effects)
        if (narrow(this.#ofLiteral, literal, label | (this.#bits.get(literal) ?? 0n)))
          for (const reader of space.readersOf(literal)) queue.add(reader);
    }
  }
}
