import { listUnder } from '../lists';
import { labelOf } from '../model/census';
import { factsOf, type Variable } from '../model/facts';
import { isPositive, literalsOf, opposite, type Literal } from '../model/formula';
import type { Model } from '../model/model';
import { unspentOf, type Move } from '../model/move';
import { SEVERAL, costsOf, harms, isSureToRemove, putting, readerOf, type Reader, type Wants } from './harm';

/**
 * Works backwards from some target moves to the literals that help towards them, and the moves that bear on those.
 * All else is left out of a search. It also tells which moves are harmless: after one, whatever could be achieved
 * before still can, so a search makes it at once and never branches on it.
 */
export class Relevance implements Wants {
  /** What the player may choose to do, and what happens by itself and matters. */
  readonly moves = new Set<Move>();
  readonly variables = new Set<Variable>();
  readonly wanted = new Map<Literal, Reader | undefined>();
  /** The literals that are wanted for what they do to a move's outcome, which no move's needs show. */
  readonly swaying = new Set<Literal>();
  readonly #givers = new Map<Literal, Move[]>();
  readonly #useful = new Set<Move>();
  /** Automatic moves that are not yet known to do harm. */
  readonly #unsuspected = new Set<Move>();
  /** Takings from a container, which are pointless while the thing is wanted only to be put there. */
  readonly #retrievals = new Map<Move, Literal>();
  readonly #waiting: Literal[] = [];
  readonly #harmless = new Map<Move, boolean>();
  /** Counts every change to what is wanted or in play. */
  #changes = 0;
  #isLightWanted = false;
  #triesEveryCommand = false;

  /** `extras` are literals to be had if they can, such as better gear. */
  constructor(
    readonly model: Model,
    targets: readonly Move[],
    private readonly isWinWanted: boolean,
    extras: readonly Literal[] = [],
  ) {
    for (const move of [...targets, ...model.walks]) this.#use(move);
    for (const move of model.events) {
      if (move.to !== undefined) this.#use(move);
      if (move.kind === 'automatic' && move.ending) this.#include(move);
    }
    for (const literal of extras) this.#want(literal, SEVERAL);
    for (let before = -1; before !== this.#changes; this.#reconsider()) {
      this.#followWants();
      before = this.#changes;
    }
  }

  /** Whether the moves in play cover every way in which the game can go, given that time passes only at will. */
  get coversEveryPlay(): boolean {
    const { events, refusesWaiting } = this.model;
    const hindersWaiting = (move: Move): boolean =>
      move.kind === 'command' && move.action.verb === 'wait' && (!this.isHarmless(move) || move.to !== undefined);
    const readsWanderer = (one: Variable): boolean =>
      one.kind === 'whereabouts' && literalsOf(one.wanders).some((fact) => this.wanted.has(fact));
    return (
      !(this.#triesEveryCommand && (refusesWaiting || events.some(hindersWaiting))) &&
      ![...this.variables].some(readsWanderer)
    );
  }

  /** Whether it may matter on which turn an `after` comes to hold, since a turn spent only on waiting could do harm. */
  get turnsOnTiming(): boolean {
    const { catchesWaiting, isClocked, census, dungeon } = this.model;
    const ticks = [...this.moves].filter(({ kind }) => kind === 'tick');
    const countsTurns = (move: Move): boolean =>
      move.kind === 'automatic' &&
      (move.repeats || census.resettable.has(move.event ?? '')) &&
      move.event !== undefined &&
      dungeon.events.need(move.event).when !== 'arrive' &&
      !this.isHarmless(move);
    const isCostly = ticks.some((tick) => !this.isHarmless(tick)) || [...this.moves].some(countsTurns);
    return ticks.length > 0 && (catchesWaiting || (isCostly && !isClocked));
  }

  giversOf(literal: Literal): readonly Move[] {
    return this.#givers.get(literal) ?? [];
  }

  /** Whether a move can never be regretted, wherever it may take the player. */
  isHarmless(move: Move): boolean {
    let isHarmless = this.#harmless.get(move);
    if (isHarmless === undefined) this.#harmless.set(move, (isHarmless = !harms(this, move, this.isWinWanted)));
    return isHarmless;
  }

  /** The wanted literals that a move may take from others. */
  costsOf(move: Move): Literal[] {
    return costsOf(this, move);
  }

  /** Whether a move needs a thing to be there only so as to pick it up, drop it, or destroy it for no spoils. */
  isMereHandling({ kind, subject, sure }: Move, literal: Literal): boolean {
    const { facts, dungeon } = this.model;
    if (!subject || !isPositive(literal) || facts.variableOf(literal) !== facts.whereabouts(subject)) return false;
    return kind === 'fight'
      ? dungeon.monsters.need(subject.id).drops.length === 0
      : kind === 'take' || !sure.some((inside) => this.wanted.has(inside));
  }

  #want(literal: Literal, reader: Reader | undefined): void {
    const [isNew, earlier] = [!this.wanted.has(literal), this.wanted.get(literal)];
    const now = earlier === undefined || reader === undefined || earlier === reader ? (reader ?? earlier) : SEVERAL;
    if (isNew) this.#waiting.push(literal);
    if (isNew || now !== earlier) this.#changes++;
    this.wanted.set(literal, now);
  }

  #wantSwaying(literal: Literal): void {
    this.swaying.add(literal);
    this.#want(literal, SEVERAL);
  }

  #wantBothWays(variable: Variable): void {
    for (const fact of variable.kind === 'lock' ? literalsOf(variable.open) : factsOf(variable))
      for (const literal of [fact, opposite(fact)]) this.#wantSwaying(literal);
  }

  #include(move: Move): void {
    if (this.moves.has(move)) return;
    this.moves.add(move);
    this.#changes++;
    for (const literal of move.effects) listUnder(this.#givers, literal, move);
    if (move.kind === 'automatic') this.#unsuspected.add(move);
    for (const variable of move.swayedBy ?? []) this.#wantBothWays(variable);
  }

  /** That an event is unspent is wanted only if it gives more than its being done. */
  #use(move: Move, isWantedAgain = true): void {
    const { facts } = this.model;
    const unspent = unspentOf(move, facts);
    if (unspent !== undefined && isWantedAgain) this.#want(unspent, readerOf(move));
    if (this.#useful.has(move)) return;
    this.#useful.add(move);
    this.#include(move);
    for (const literal of literalsOf(move.needs))
      if (literal !== unspent) this.#want(literal, this.isMereHandling(move, literal) ? undefined : readerOf(move));
  }

  #followWants(): void {
    const { model } = this;
    for (let literal = this.#waiting.pop(); literal !== undefined; literal = this.#waiting.pop()) {
      const variable = model.facts.variableOf(literal);
      this.variables.add(variable);
      for (const move of model.giversOf(literal)) {
        if (move.kind === 'take' && move.action.via && isPositive(literal)) this.#retrievals.set(move, literal);
        else this.#use(move, opposite(literal) !== unspentOf(move, model.facts));
      }
      for (const move of model.giversOf(opposite(literal))) if (move.kind === 'automatic') this.#include(move);
      const isInside = variable.kind === 'whereabouts' && [...variable.inside.values()].includes(literal);
      const canBeGivenUp =
        variable.kind === 'lock' ? opposite(literal) === variable.open : isInside || !isPositive(literal);
      const careless = canBeGivenUp
        ? model.carelessMovesOf(variable).filter(({ effects }) => effects.includes(literal))
        : [];
      for (const move of careless) this.#use(move);
      const canStray =
        variable.kind === 'whereabouts' &&
        ((careless.length > 0 && !isInside) || model.census.roving.has(labelOf(variable.subject)));
      if (canStray && !this.#isLightWanted) {
        this.#isLightWanted = true;
        for (const fact of literalsOf(model.findLighting())) this.#wantSwaying(fact);
      }
    }
  }

  /** Draws the conclusions that rest on all that is wanted so far. */
  #reconsider(): void {
    const { model } = this;
    for (const [move, inHand] of this.#retrievals)
      if (this.wanted.get(inHand) !== putting(move.subject?.id ?? '', move.action.via?.id ?? '')) this.#use(move);
    for (const move of this.#unsuspected) {
      if (!harms(this, move, this.isWinWanted)) continue;
      this.#unsuspected.delete(move);
      // To be past a harmful event is to be safe from it, unless it has ended the game.
      const spared = move.ending ? unspentOf(move, model.facts) : undefined;
      for (const literal of literalsOf(move.needs)) if (literal !== spared) this.#want(opposite(literal), SEVERAL);
    }
    // An event that removes a thing only if it happens to be there makes both having and lacking it count.
    for (const move of this.moves) {
      for (const variable of move.ending ? [] : (move.removes ?? [])) {
        const canComeLater = variable.inHand !== false || model.census.placed.has(labelOf(variable.subject));
        if (!this.variables.has(variable) || isSureToRemove(model, move, variable)) continue;
        if (canComeLater) this.#wantBothWays(variable);
        for (const around of model.census.containersAround(variable.subject))
          this.#wantBothWays(model.facts.whereabouts(around));
      }
    }
    // Where waiting is caught, some other command may have to pass the turn on which an event fires.
    if (
      !this.#triesEveryCommand &&
      model.catchesWaiting &&
      [...this.#useful].some(({ kind }) => kind === 'automatic')
    ) {
      this.#triesEveryCommand = true;
      for (const move of model.events) if (move.kind === 'command') this.#use(move);
    }
  }
}
