import { isUnique } from '../dungeon/model';
import { labelOf } from './census';
import { factsOf, presencesOf, type Variable, type Whereabouts } from './facts';
import { evaluate, isPositive, literalsOf, opposite, type Literal } from './formula';
import { listUnder } from './lists';
import type { Model } from './model';
import type { Move } from './move';

/** Who wants a literal: one event or fight, or several. */
type Reader = string | typeof SEVERAL;
const SEVERAL = Symbol('several');

function readerOf({ event, kind, subject }: Move): Reader {
  if (event !== undefined) return `event ${event}`;
  return kind === 'fight' ? `fight ${subject?.id}` : SEVERAL;
}

/**
 * Works backwards from some target moves to the literals that help towards them, and the moves that bear on those.
 * All else is left out of a search. It also tells which moves are harmless: after one, whatever could be achieved
 * before still can, so a search makes it at once and never branches on it.
 */
export class Relevance {
  /** What the player may choose to do, and what happens by itself and matters. */
  readonly moves = new Set<Move>();
  readonly variables = new Set<Variable>();
  /** The wanted literals, each with its reader. Picking a thing up does not count as a reader of where it lies. */
  readonly wanted = new Map<Literal, Reader | undefined>();
  readonly #givers = new Map<Literal, Move[]>();
  readonly #useful = new Set<Move>();
  /** Automatic moves that are not yet known to do harm. */
  readonly #unsuspected = new Set<Move>();
  readonly #waiting: Literal[] = [];
  readonly #harmless = new Map<Move, boolean>();
  readonly #most = new Map<Variable, number>();
  #isLightWanted = false;
  #triesEveryCommand = false;

  /** `extras` are literals to be had if they can, such as better gear. */
  constructor(
    readonly model: Model,
    readonly targets: readonly Move[],
    private readonly isWinWanted: boolean,
    extras: readonly Literal[] = [],
  ) {
    for (const move of [...targets, ...model.walks]) this.#use(move);
    for (const move of model.events) {
      if (move.to !== undefined) this.#use(move);
      if (move.kind === 'automatic' && move.ending) this.#include(move);
    }
    for (const literal of extras) this.#want(literal, SEVERAL);
    do this.#followWants();
    while (this.#reconsider());
  }

  /** Whether a search that has run out of moves has proved that there is no way. Chance and exact timing are left out. */
  get isExhaustive(): boolean {
    const { events, catchesWaiting } = this.model;
    const ticks = [...this.moves].filter(({ kind }) => kind === 'tick');
    return (
      !(this.#triesEveryCommand && events.some(({ kind, action }) => kind === 'command' && action.verb === 'wait')) &&
      ticks.every((tick) => !catchesWaiting && this.isHarmless(tick)) &&
      [...this.variables].every(
        (one) => one.kind !== 'whereabouts' || !literalsOf(one.wanders).some((fact) => this.wanted.has(fact)),
      )
    );
  }

  /** Whether a move can never be regretted, wherever it may take the player. */
  isHarmless(move: Move): boolean {
    let isHarmless = this.#harmless.get(move);
    if (isHarmless === undefined) this.#harmless.set(move, (isHarmless = !this.#harms(move)));
    return isHarmless;
  }

  /** The wanted literals that a move may take from others. One that can be made too early uses up its own event. */
  costsOf(move: Move): Literal[] {
    const unspent = this.#unspent(move);
    const isOnce = move.kind === 'fight' || (unspent !== undefined && !this.#givers.has(unspent));
    const isOwn = (literal: Literal): boolean => {
      const reader = this.wanted.get(literal);
      return (
        reader === undefined || (reader !== SEVERAL && reader === readerOf(move) && (isOnce || literal === unspent))
      );
    };
    const costs = move.effects.map(opposite).filter((literal) => this.wanted.has(literal) && !isOwn(literal));
    return unspent !== undefined && !costs.includes(unspent) && this.#canBeTooEarly(move, unspent)
      ? [...costs, unspent]
      : costs;
  }

  /** How many copies of a thing can make a difference. */
  mostOf(variable: Variable): number {
    let most = this.#most.get(variable);
    if (most === undefined)
      this.#most.set(variable, (most = variable.kind === 'whereabouts' ? this.#countMost(variable) : 1));
    return most;
  }

  #countMost(variable: Whereabouts): number {
    const takers = new Set(
      presencesOf(variable).flatMap((fact) =>
        (this.#givers.get(opposite(fact)) ?? []).filter(
          (taker) => taker.kind !== 'take' || this.wanted.has(opposite(fact)),
        ),
      ),
    );
    return variable.subject.section === 'monsters' ? Infinity : 1 + copiesTakenBy(this.model, variable, takers);
  }

  #harms(move: Move): boolean {
    if (move.ending) return move.ending === 'lost' || !this.isWinWanted;
    return (
      move.kind === 'careless' || (move.kind === 'automatic' && move.to !== undefined) || this.costsOf(move).length > 0
    );
  }

  /** For an event that fires once, the literal that it has not. */
  #unspent({ event, repeats }: Move): Literal | undefined {
    return repeats || event === undefined ? undefined : opposite(this.model.facts.tally(event).done.get(1) ?? 0);
  }

  /** Whether an event that fires once might have been better kept for another time or place. */
  #canBeTooEarly(move: Move, unspent: Literal): boolean {
    const { facts, dungeon } = this.model;
    const hasChoiceOfRoom =
      move.isLocal && this.model.movesOf(move.event).some(({ room }) => room === undefined || room !== move.room);
    return move.effects.some((literal) => {
      if (!this.wanted.has(literal)) return false;
      const variable = facts.variableOf(literal);
      if (
        variable.kind === 'whereabouts' &&
        hasChoiceOfRoom &&
        !(this.#isGuarded(move, variable) && !isPositive(literal)) &&
        literal !== variable.inHand
      )
        return true;
      const isAnotherCopy =
        variable.kind === 'whereabouts' &&
        isPositive(literal) &&
        variable.subject.section === 'items' &&
        !isUnique(dungeon.items.need(variable.subject.id));
      return (
        !isAnotherCopy && (this.#givers.get(opposite(literal)) ?? []).some((taker) => !taker.sure.includes(unspent))
      );
    });
  }

  /** Whether a move that removes a thing can be made only while the copy that it will take is there. */
  #isGuarded(move: Move, variable: Whereabouts): boolean {
    const { census, dungeon } = this.model;
    const { subject, inHand } = variable;
    const removals = move.event === undefined ? [] : (dungeon.events.need(move.event).remove ?? []);
    const own = removals.flatMap(({ where, things }) => things.flatMap((id) => (id === subject.id ? [where] : [])));
    if (own.length !== 1 || own[0] !== undefined) return false;
    const isSingle = subject.section === 'items' && (census.copies.get(subject.id) ?? 0) <= 1;
    const absent = isSingle ? presencesOf(variable) : [inHand, ...literalsOf(variable.astray)];
    return !evaluate(move.needs, (literal) => !absent.includes(literal), true);
  }

  #want(literal: Literal, reader: Reader | undefined): void {
    if (!this.wanted.has(literal)) this.#waiting.push(literal);
    const earlier = this.wanted.get(literal);
    this.wanted.set(
      literal,
      earlier === undefined || reader === undefined || earlier === reader ? (reader ?? earlier) : SEVERAL,
    );
  }

  #wantBothWays(variable: Variable): void {
    for (const fact of factsOf(variable)) for (const literal of [fact, opposite(fact)]) this.#want(literal, SEVERAL);
  }

  #include(move: Move): void {
    if (this.moves.has(move)) return;
    this.moves.add(move);
    for (const literal of move.effects) listUnder(this.#givers, literal, move);
    if (move.kind === 'automatic') this.#unsuspected.add(move);
    for (const variable of move.swayedBy ?? []) this.#wantBothWays(variable);
  }

  /** That an event is unspent is wanted only if it gives more than its being done. */
  #use(move: Move, isWantedAgain = true): void {
    const unspent = this.#unspent(move);
    if (unspent !== undefined && isWantedAgain) this.#want(unspent, readerOf(move));
    if (this.#useful.has(move)) return;
    this.#useful.add(move);
    this.#include(move);
    const taken = move.kind === 'take' && move.subject ? this.model.facts.whereabouts(move.subject) : undefined;
    for (const literal of literalsOf(move.needs)) {
      if (literal !== unspent)
        this.#want(
          literal,
          this.model.facts.variableOf(literal) === taken && isPositive(literal) ? undefined : readerOf(move),
        );
    }
  }

  #followWants(): void {
    const { model } = this;
    for (let literal = this.#waiting.pop(); literal !== undefined; literal = this.#waiting.pop()) {
      const variable = model.facts.variableOf(literal);
      this.variables.add(variable);
      for (const move of model.giversOf(literal)) this.#use(move, opposite(literal) !== this.#unspent(move));
      for (const move of model.giversOf(opposite(literal))) if (move.kind === 'automatic') this.#include(move);
      const isInside = variable.kind === 'whereabouts' && [...variable.inside.values()].includes(literal);
      const canBeGivenUp =
        variable.kind === 'lock' ? opposite(literal) === variable.open : isInside || !isPositive(literal);
      const careless = canBeGivenUp
        ? model.carelessMovesOf(variable).filter(({ effects }) => effects.includes(literal))
        : [];
      for (const move of careless) this.#use(move);
      if (
        variable.kind === 'whereabouts' &&
        (careless.length > 0 || model.census.roving.has(labelOf(variable.subject)))
      )
        this.#wantLight();
    }
  }

  #wantLight(): void {
    if (!this.#isLightWanted) for (const literal of literalsOf(this.model.findLighting())) this.#want(literal, SEVERAL);
    this.#isLightWanted = true;
  }

  /** Draws the conclusions that rest on all that is wanted so far. Returns whether more is wanted now. */
  #reconsider(): boolean {
    const before = this.#fingerprint();
    for (const move of this.#unsuspected) {
      if (!this.#harms(move)) continue;
      this.#unsuspected.delete(move);
      // To be past a harmful event is to be safe from it, unless it has ended the game.
      const spared = move.ending ? this.#unspent(move) : undefined;
      for (const literal of literalsOf(move.needs)) if (literal !== spared) this.#want(opposite(literal), SEVERAL);
    }
    for (const move of this.moves) {
      for (const variable of move.removes ?? []) {
        const canComeLater = variable.inHand !== false || this.model.census.placed.has(labelOf(variable.subject));
        if (canComeLater && this.variables.has(variable) && !move.ending && !this.#isGuarded(move, variable))
          this.#wantBothWays(variable);
      }
    }
    if (!this.#triesEveryCommand && this.#needsOtherPastimes()) {
      this.#triesEveryCommand = true;
      for (const move of this.model.events) if (move.kind === 'command') this.#use(move);
    }
    return this.#fingerprint() !== before;
  }

  #fingerprint(): string {
    let shared = 0;
    for (const reader of this.wanted.values()) shared += Number(reader === SEVERAL);
    return `${this.wanted.size} ${shared} ${this.moves.size}`;
  }

  /** Whether a turn may have to pass for an event to fire, where waiting is caught and only another command will do. */
  #needsOtherPastimes(): boolean {
    return this.model.catchesWaiting && [...this.#useful].some(({ kind }) => kind === 'automatic');
  }
}

/** How many copies of an item some moves can take in all. */
export function copiesTakenBy({ census }: Model, variable: Whereabouts, takers: Iterable<Move>): number {
  const byEvent = new Map<string | undefined, number>();
  for (const { event, repeats, removes = [] } of takers) {
    const isEndless = event === undefined || repeats || census.resettable.has(event);
    byEvent.set(event, isEndless ? Infinity : Math.max(1, removes.filter((removed) => removed === variable).length));
  }
  return [...byEvent.values()].reduce((sum, copies) => sum + copies, 0);
}
