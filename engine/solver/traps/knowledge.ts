import { labelOf } from '../model/census';
import type { Whereabouts } from '../model/facts';
import { evaluate, isPositive, literalsOf, missingFrom, opposite, type Formula, type Literal } from '../model/formula';
import { unspentOf, type Move } from '../model/move';
import { Supplies, sureWherever, type Premises } from './supplies';

/**
 * What is certain of a game, whichever play led to it. A gain counts as made both where it can be made now and where
 * it may have been made before, so this can be extended without knowing what the player has done so far.
 */
export class Knowledge {
  /** The wanted literals that the moves in question may have cost, and that have not been had again. */
  readonly lost: Set<Literal>;
  readonly #known: Set<Literal>;
  /** The events and fights whose copies have been counted. */
  readonly #counted: Set<string | Move>;
  readonly #supplies: Supplies;

  constructor(
    private readonly premises: Premises,
    private readonly isLandmark: (literal: Literal) => boolean = () => false,
    earlier?: Knowledge,
  ) {
    this.lost = new Set(earlier?.lost);
    this.#known = new Set(earlier && earlier.#known);
    this.#counted = new Set(earlier && earlier.#counted);
    this.#supplies = new Supplies(premises, earlier && earlier.#supplies);
  }

  /** Grows with every move that is accounted for. */
  get size(): number {
    return this.#counted.size;
  }

  /** The same for two extensions of one knowledge that know the same. */
  get fingerprint(): string {
    return `${this.size} ${this.lost.size} ${Int32Array.from(this.#known).sort().join()}`;
  }

  /** A copy that can be extended on its own. */
  fork(): Knowledge {
    return new Knowledge(this.premises, this.isLandmark, this);
  }

  /** Whether a literal is certain. */
  readonly has = (literal: Literal): boolean =>
    this.#known.has(literal) || this.premises.certainties.isInvariant(literal) || this.isLandmark(literal);

  /** Whether a formula is certain, or can be made so by dropping things that are of no further use. */
  must(formula: Formula): boolean {
    return evaluate(formula, (literal) => this.has(literal) || this.#isDroppable(literal, true), false);
  }

  /** Whether nothing certain rules a formula out. */
  may(formula: Formula): boolean {
    return evaluate(formula, (literal) => !this.has(opposite(literal)), true);
  }

  /** Takes for granted every literal without which a formula could not hold. */
  assume(formula: Formula): void {
    const literals = literalsOf(formula);
    const possible = new Set(literals.filter((literal) => !this.has(opposite(literal))));
    const isNeeded = (one: Literal): boolean =>
      !evaluate(formula, (literal) => literal !== one && possible.has(literal), true);
    for (const literal of literals.filter(isNeeded)) this.#known.add(literal);
  }

  /** Accounts for a move that is made now. `before` is what was known before the first such move. */
  suffer(move: Move, before: Knowledge): void {
    const { space, certainties } = this.premises;
    const wasFalse = (literal: Literal): boolean =>
      before.has(opposite(literal)) || [...before.#known].some((other) => certainties.areExclusive(literal, other));
    const costs = space.relevance.isHarmless(move) ? [] : space.relevance.costsOf(move);
    // A second copy of what was in the way already is one more to get rid of.
    const isCounted = (literal: Literal): boolean => space.model.facts.variableOf(literal).kind === 'whereabouts';
    for (const literal of costs) if (isCounted(literal) || !wasFalse(literal)) this.lost.add(literal);
    // To walk back from a ride, or to drop a gift, does not make an event that fires once ready again.
    const isGift = costs.some((literal) => this.#isDroppable(literal, false));
    const unspent = move.to !== undefined || isGift ? unspentOf(move, space.model.facts) : undefined;
    if (unspent !== undefined) this.lost.add(unspent);
    for (const literal of move.effects) this.#known.delete(opposite(literal));
    for (const literal of move.kind === 'fight' ? this.lastingEffectsOf(move) : move.sure) {
      this.#known.add(literal);
      if (!this.#itemOf(literal) || !isPositive(literal)) this.lost.delete(literal);
    }
    if (!move.repeats) this.#count(move);
  }

  /** Whether nothing that matters is lost, since what was has been had again or is of no further use. */
  get isWhole(): boolean {
    for (const literal of this.lost) if (!this.#isMoot(literal) && !this.#isDroppable(literal, false)) return false;
    return true;
  }

  /** Whether a move is harmless, or costs only what there is plenty of, is of no further use, or a drop restores. */
  isSpare(move: Move): boolean {
    const { space, scarcity } = this.premises;
    if (space.relevance.isHarmless(move)) return true;
    if ((move.kind !== 'command' && move.kind !== 'take') || move.ending || scarcity.isWasteful(move)) return false;
    return space.relevance.costsOf(move).every((literal) => {
      const item = this.#itemOf(literal);
      if (!item) return false;
      // What has been crossed because a thing was not carried must stay open for the way back.
      return isPositive(literal)
        ? this.#supplies.isPlenty(item)
        : this.#isDroppable(literal, false) && !this.#known.has(literal);
    });
  }

  /** Whether a move can be made now, unless it has been already. */
  canEnsure(move: Move): boolean {
    return evaluate(move.needs, this.#availableTo(move), false);
  }

  /** What keeps {@link canEnsure} from holding. */
  missingFor(move: Move): Literal[] {
    return missingFrom(move.needs, this.#availableTo(move));
  }

  /** What only the move itself can have used up counts as there. A thing in its way is put down meanwhile, if there is light. */
  #availableTo(move: Move): (literal: Literal) => boolean {
    const { space, certainties } = this.premises;
    const { facts, census, translator } = space.model;
    const unspent = unspentOf(move, facts);
    const isOwn = (literal: Literal): boolean =>
      !move.repeats &&
      !census.resettable.has(move.event ?? '') &&
      certainties.takersOf(literal).every(({ event }) => event === move.event) &&
      space.model.holdsAtStart(literal);
    const canPutDown = (): boolean =>
      move.room !== undefined &&
      move.kind !== 'automatic' &&
      move.to === undefined &&
      this.must(translator.formulaOf({ type: 'lit' }, move.room));
    return (literal) =>
      this.has(literal) ||
      (literal === move.source ? this.#supplies.copiesAt(move) > 0 : literal === unspent || isOwn(literal)) ||
      (this.#isDroppable(literal, false) && canPutDown());
  }

  /** The literals that hold for certain once a move has been made, now or at any time before. */
  lastingEffectsOf(move: Move): Literal[] {
    const { space, certainties } = this.premises;
    const { facts, census } = space.model;
    const unspent = unspentOf(move, facts);
    const stands = (literal: Literal): boolean => {
      const takers = certainties.takersOf(literal);
      const isKeptFor = ({ event, repeats }: Move): boolean =>
        !repeats &&
        !census.resettable.has(event ?? '') &&
        space.readersOf(literal).every((reader) => reader.event === event);
      if (this.#itemOf(literal) && isPositive(literal) && move.kind !== 'careless') return takers.every(isKeptFor);
      // What an event that fires once has done may have been undone since, unless that has made it ready again.
      return unspent === undefined || takers.every(({ sure }) => sure.includes(unspent));
    };
    if (move.kind !== 'fight' || move.source === undefined || !move.subject)
      return sureWherever(space.model, move).filter(stands);
    return [opposite(move.source), ...(census.removed.has(labelOf(move.subject)) ? [] : move.sure.filter(stands))];
  }

  /** Whether accounting for a move would add anything. */
  wouldLearn(move: Move): boolean {
    if (move.kind === 'take') return this.#supplies.copiesAt(move) > 0;
    return (
      (move.kind !== 'exit' && !this.#counted.has(move.event ?? move)) || !this.lastingEffectsOf(move).every(this.has)
    );
  }

  /** Accounts for a spare move that {@link canEnsure} allows. */
  ensure(move: Move): void {
    for (const literal of this.lastingEffectsOf(move)) {
      this.#known.delete(opposite(literal));
      this.#known.add(literal);
      if (!this.#itemOf(literal) || !isPositive(literal) || move.kind === 'careless') this.lost.delete(literal);
    }
    const isRemovable =
      move.kind === 'fight' && move.subject && this.premises.space.model.census.removed.has(labelOf(move.subject));
    if (isRemovable) this.#counted.add(move);
    else this.#count(move);
  }

  #count(move: Move): void {
    if (move.kind !== 'take' && this.#counted.has(move.event ?? move)) return;
    this.#counted.add(move.event ?? move);
    for (const variable of this.#supplies.add(move, move.repeats ? Infinity : 1)) {
      if ((this.lost.size === 0 && evaluate(variable.inHand, this.has, false)) || !this.#supplies.isPlenty(variable))
        continue;
      const isContained = (literal: Literal): boolean => [...variable.inside.values()].includes(literal);
      for (const literal of this.lost)
        if (isPositive(literal) && this.#itemOf(literal) === variable && !isContained(literal))
          this.lost.delete(literal);
      for (const literal of literalsOf(variable.inHand)) this.#known.add(literal);
    }
  }

  /** The item that a literal is about, if it is about one. */
  #itemOf(literal: Literal): Whereabouts | undefined {
    const variable = this.premises.space.model.facts.variableOf(literal);
    return variable.kind === 'whereabouts' && variable.subject.section === 'items' ? variable : undefined;
  }

  /** Whether all that reads a literal, beyond handling the thing itself, or that it holds off, is over and done. */
  #isMoot(literal: Literal): boolean {
    const { space, certainties } = this.premises;
    const isPast = (reader: Move): boolean => {
      const unspent = unspentOf(reader, space.model.facts);
      // An event that may have been spent too early has not served its purpose.
      return (
        unspent !== undefined &&
        unspent !== literal &&
        this.has(opposite(unspent)) &&
        certainties.isLasting(opposite(unspent))
      );
    };
    return (
      !space.relevance.swaying.has(literal) &&
      space.readersOf(literal).every((reader) => space.relevance.isMereHandling(reader, literal) || isPast(reader)) &&
      space
        .automaticReadersOf(opposite(literal))
        .every((threat) => space.relevance.isHarmless(threat) || isPast(threat))
    );
  }

  /** Whether a literal is that a thing is not carried, and a plain drop would make it so: with `atNoLoss`, only if it is of no further use. */
  #isDroppable(literal: Literal, atNoLoss: boolean): boolean {
    const item = isPositive(literal) ? undefined : this.#itemOf(literal);
    // One that may have been put in a bag can be taken out of it first.
    const isCarrying = item?.inHand === opposite(literal) || item?.astray === opposite(literal);
    if (!item || !isCarrying || !this.premises.space.model.isFloorAsGood(item.subject.id)) return false;
    return !atNoLoss || literalsOf(item.inHand).every((inHand) => this.#isMoot(inHand));
  }
}
