import { Certainties } from './certainties';
import type { Whereabouts } from './facts';
import { evaluate, opposite, type Literal } from './formula';
import { isSureToRemove } from './harm';
import { unspentOf, type Move } from './move';
import type { Space } from './space';
import type { State } from './state';

/** An item of which there are only so many copies, and the events that use one up. */
interface Stock {
  /** The copies beyond those that every win uses up or ends with. */
  readonly spare: number;
  /** For each event that takes a copy and that a win can do without, the literal that it is done. */
  readonly optional: readonly Literal[];
}

/** Counts copies: a game in which too many have gone on what winning does not need is lost, wherever the rest lie. */
export class Scarcity {
  readonly #stocks: Stock[] = [];
  readonly #wasteful = new Set<string>();

  /** `space` is that of winning. */
  constructor(private readonly space: Space) {
    const { model, relevance } = space;
    const certainties = new Certainties(space);
    const tests = model.wins.map((win) =>
      certainties.landmarksOf(win.room === undefined ? -1 : model.areaOf(win.room), win.needs),
    );
    const isInevitable = (literal: Literal): boolean => tests.every((isLandmark) => isLandmark(literal));
    for (const variable of relevance.variables) {
      if (variable.kind !== 'whereabouts' || typeof variable.inHand !== 'number') continue;
      const copies = model.census.copies.get(variable.subject.id) ?? 0;
      const takers = model.giversOf(opposite(variable.inHand)).filter(({ ending }) => !ending);
      if (copies < Infinity && takers.length > 0) this.#count(variable, copies, takers, isInevitable);
    }
  }

  /** Whether too many copies of something are gone. */
  isShort(state: State): boolean {
    const { facts } = this.space.model;
    return this.#stocks.some(
      ({ spare, optional }) => optional.filter((done) => facts.test(done, state)).length > spare,
    );
  }

  /** Whether, in any game that can still be won, a move has never taken a copy that was yet to be of use. */
  isWasteful({ event }: Move): boolean {
    return event !== undefined && this.#wasteful.has(event);
  }

  #count(
    variable: Whereabouts,
    copies: number,
    takers: readonly Move[],
    isInevitable: (literal: Literal) => boolean,
  ): void {
    const { model, relevance } = this.space;
    const consumers = new Map<string, Literal>();
    for (const move of takers) {
      const { event } = move;
      if (event === undefined || model.census.resettable.has(event)) continue;
      if (model.movesOf(event).every((one) => isSureToRemove(model, one, variable)))
        consumers.set(event, model.facts.tally(event).done.get(1) ?? 0);
    }
    const present = [variable.inHand, variable.astray, ...variable.at.values(), ...variable.inside.values()];
    const isKeptToTheEnd = model.wins.every(
      ({ needs }) => !evaluate(needs, (literal) => !present.includes(literal), true),
    );
    const optional = [...consumers].filter(([, done]) => !isInevitable(done));
    const spare = copies - (consumers.size - optional.length) - Number(isKeptToTheEnd);
    this.#stocks.push({ spare, optional: optional.map(([, done]) => done) });
    // With one copy, all whose uses are inevitable, losing it is either fatal or too late to matter.
    const readers = [
      ...new Set(present.flatMap((fact) => (typeof fact === 'number' ? this.space.readersOf(fact) : []))),
    ].filter(({ kind }) => kind !== 'take');
    const fulfils = (reader: Move, literal: Literal): boolean =>
      isInevitable(literal) &&
      model.giversOf(literal).every((giver) => readers.includes(giver)) &&
      (reader.event === undefined
        ? model.facts.variableOf(literal).kind === 'lock' &&
          !evaluate(reader.needs, (one) => !present.includes(one) && one !== literal, true)
        : opposite(literal) === unspentOf(reader, model.facts));
    const isUsedOrLost =
      copies === 1 && readers.every((reader) => reader.sure.some((literal) => fulfils(reader, literal)));
    for (const move of takers) {
      const isOptional = optional.some(([event]) => event === move.event);
      if (move.event !== undefined && ((isOptional && spare <= 0) || (isUsedOrLost && !relevance.moves.has(move))))
        this.#wasteful.add(move.event);
    }
  }
}
