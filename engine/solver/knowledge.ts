import { thing } from '../dungeon/model';
import { targetsOf } from '../game/effects';
import { labelOf } from './census';
import type { Certainties } from './certainties';
import { countIn, presencesOf, type Whereabouts } from './facts';
import { evaluate, isPositive, literalsOf, opposite, type Formula, type Literal } from './formula';
import type { Move } from './move';
import { copiesTakenBy } from './relevance';
import type { Space } from './space';

/**
 * What is certain of a game, whichever play led to it. A gain counts as made both where it can be made now and where
 * it may have been made before, so this can be extended without knowing what the player has done so far.
 */
export class Knowledge {
  readonly #known: Set<Literal>;
  /** The wanted literals that the moves in question may have cost, and that have not been had again. */
  readonly lost: Set<Literal>;
  /** The events and built-in moves that have been accounted for. */
  readonly #made: Set<string | Move>;
  /** By the fact of a place: copies put there and not yet picked up. By item: all that have been in hand. */
  readonly #lying: Map<Literal, number>;
  readonly #collected: Map<Whereabouts, number>;

  constructor(
    private readonly space: Space,
    private readonly certainties: Certainties,
    private readonly isLandmark: (literal: Literal) => boolean = () => false,
    earlier?: Knowledge,
  ) {
    this.#known = new Set(earlier && earlier.#known);
    this.lost = new Set(earlier?.lost);
    this.#made = new Set(earlier && earlier.#made);
    this.#lying = new Map(earlier && earlier.#lying);
    this.#collected = new Map(earlier && earlier.#collected);
  }

  get size(): number {
    return this.#known.size;
  }

  /** A copy that can be extended on its own. */
  fork(): Knowledge {
    return new Knowledge(this.space, this.certainties, this.isLandmark, this);
  }

  /** Whether a literal is certain. */
  readonly has = (literal: Literal): boolean =>
    this.#known.has(literal) || this.certainties.isInvariant(literal) || this.isLandmark(literal);

  /** Whether a formula is certain. */
  must(formula: Formula): boolean {
    return evaluate(formula, this.has, false);
  }

  /** Whether nothing certain rules a formula out. */
  may(formula: Formula): boolean {
    return evaluate(formula, (literal) => !this.has(opposite(literal)), true);
  }

  /** Takes for granted every literal without which a formula could not hold. */
  assume(formula: Formula): void {
    const literals = literalsOf(formula);
    const isPossible = new Set(literals.filter((literal) => !this.has(opposite(literal))));
    const needed = literals.filter(
      (one) => !evaluate(formula, (literal) => literal !== one && isPossible.has(literal), true),
    );
    for (const literal of needed) this.#known.add(literal);
  }

  /** Accounts for a move that is known to be made now. `before` is what was known before the first such move. */
  suffer(move: Move, before: Knowledge): void {
    const { relevance } = this.space;
    const wasFalse = (literal: Literal): boolean =>
      before.has(opposite(literal)) ||
      [...before.#known].some((other) => this.certainties.areExclusive(literal, other));
    for (const literal of relevance.isHarmless(move) ? [] : relevance.costsOf(move))
      if (!wasFalse(literal)) this.lost.add(literal);
    for (const literal of move.effects)
      if (!move.sure.includes(literal) || !this.#isOfItem(literal)) this.#known.delete(opposite(literal));
    for (const literal of move.sure) {
      this.#known.delete(opposite(literal));
      this.#known.add(literal);
      if (!this.#isOfItem(literal)) this.lost.delete(literal);
    }
    this.#stock(move);
  }

  /** Whether a move is harmless, or would be but for copies of which there are enough for every use. */
  isSpare(move: Move): boolean {
    const { relevance, model } = this.space;
    const isPlenty = (literal: Literal): boolean =>
      this.#isOfItem(literal) && this.#isPlenty(model.facts.variableOf(literal) as Whereabouts);
    return (
      relevance.isHarmless(move) || (move.kind === 'command' && !move.ending && relevance.costsOf(move).every(isPlenty))
    );
  }

  /** Whether a spare move can be made now, unless it has been already. */
  canEnsure(move: Move): boolean {
    const { model } = this.space;
    const unspent =
      move.event === undefined || move.repeats ? undefined : opposite(model.facts.tally(move.event).done.get(1) ?? 0);
    const isThere = (literal: Literal): boolean => literal === move.source && this.#copiesAt(move) > 0;
    return (
      !this.#made.has(move.event ?? move) &&
      evaluate(move.needs, (literal) => literal === unspent || isThere(literal) || this.has(literal), false)
    );
  }

  /** Accounts for a move that {@link canEnsure} allows, and returns the literals that are now certain. */
  ensure(move: Move): Literal[] {
    const { model } = this.space;
    const unspent = move.event === undefined ? undefined : opposite(model.facts.tally(move.event).done.get(1) ?? 0);
    // What an event that fires once has done may have been undone since, unless that has made it ready again.
    const stands = (literal: Literal): boolean =>
      move.repeats ||
      this.certainties.takersOf(literal).every(({ sure }) => unspent !== undefined && sure.includes(unspent));
    const isFinal = (literal: Literal): boolean => this.certainties.takersOf(literal).length === 0;
    const isRemovable =
      move.kind === 'fight' && move.subject !== undefined && model.census.removed.has(labelOf(move.subject));
    const gained = [
      ...(isRemovable
        ? []
        : move.sure.filter((literal) => (this.#isOfItem(literal) ? isFinal(literal) : stands(literal)))),
      ...(move.kind === 'fight' && move.source !== undefined ? [opposite(move.source)] : []),
      ...(isRemovable ? [] : this.#stock(move)),
    ];
    if (move.kind !== 'take') this.#made.add(move.event ?? move);
    for (const literal of gained) {
      this.#known.delete(opposite(literal));
      this.#known.add(literal);
      if (!this.#isOfItem(literal)) this.lost.delete(literal);
    }
    return gained;
  }

  #isOfItem(literal: Literal): boolean {
    const variable = this.space.model.facts.variableOf(literal);
    return isPositive(literal) && variable.kind === 'whereabouts' && variable.subject.section === 'items';
  }

  /** How many copies a `take` or a `fight` finds, unless the player has been before it. */
  #copiesAt({ source, subject, room, action }: Move): number {
    if (source === undefined || !subject) return 0;
    return (
      this.#lying.get(source) ?? countIn(this.space.model.start.game, subject, action.via ?? thing('rooms', room ?? ''))
    );
  }

  /** Counts the copies that a move brings into play or into hand, and returns the facts to be looked at again. */
  #stock(move: Move): Literal[] {
    const { dungeon, facts, start } = this.space.model;
    const copies =
      move.kind === 'take' || move.kind === 'fight'
        ? this.#copiesAt(move)
        : move.repeats && this.isSpare(move)
          ? Infinity
          : 1;
    if (move.kind === 'take' && move.subject && move.source !== undefined) {
      this.#lying.set(move.source, 0);
      return this.#collect(facts.whereabouts(move.subject), copies);
    }
    if (this.#made.has(move.event ?? move)) return [];
    if (move.event !== undefined && !move.repeats && move.sure.includes(facts.tally(move.event).done.get(1) ?? -1))
      this.#made.add(move.event);
    const event = dungeon.events.get(move.event);
    const drops = move.kind === 'fight' && move.subject ? dungeon.monsters.need(move.subject.id).drops : [];
    const left = [
      ...targetsOf(dungeon, event?.place),
      ...drops.map((id) => ({ subject: thing('items', id), holder: undefined })),
    ];
    for (const { subject, holder = thing('rooms', move.room ?? '') } of left) {
      const source = facts.whereabouts(subject).at.get(labelOf(holder));
      if (source !== undefined && subject.section === 'items' && move.sure.includes(source))
        this.#lying.set(source, (this.#lying.get(source) ?? countIn(start.game, subject, holder)) + copies);
    }
    return (event?.give ?? []).flatMap((id) => this.#collect(facts.whereabouts(thing('items', id)), copies));
  }

  #collect(variable: Whereabouts, copies: number): Literal[] {
    this.#collected.set(variable, this.#collectedOf(variable) + copies);
    if (!this.#isPlenty(variable)) return [];
    for (const literal of presencesOf(variable))
      if (![...variable.inside.values()].includes(literal)) this.lost.delete(literal);
    return literalsOf(variable.inHand);
  }

  #collectedOf(variable: Whereabouts): number {
    return this.#collected.get(variable) ?? countIn(this.space.model.start.game, variable.subject, undefined);
  }

  /** Whether the copies collected outlast all that can take one, with one to spare if anything else reads it. */
  #isPlenty(variable: Whereabouts): boolean {
    const { model } = this.space;
    if (typeof variable.inHand !== 'number') return false;
    const takers = this.certainties.takersOf(variable.inHand);
    const takes = new Set(takers.map(({ event }) => event));
    const isReadElsewhere = this.space
      .readersOf(variable.inHand)
      .some(({ event }) => event === undefined || !takes.has(event));
    const needed = copiesTakenBy(model, variable, takers) + Number(isReadElsewhere || takers.length === 0);
    return !takers.some(({ kind }) => kind === 'careless') && this.#collectedOf(variable) >= needed;
  }
}
