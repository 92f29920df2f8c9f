import { targetsOf } from '../../game/effects';
import { isSame } from '../../grammar/action';
import { countIn, presencesOf, type Whereabouts } from '../model/facts';
import { evaluate, opposite, type Formula, type Literal } from '../model/formula';
import { unspentOf, type Move } from '../model/move';
import type { State } from '../model/state';
import { isSureToRemove } from './harm';
import { Necessity } from './necessity';
import type { Space } from './space';

/** An item of which there are only so many copies, and the events that use one up. */
interface Stock {
  readonly variable: Whereabouts;
  readonly takers: readonly Move[];
  /** The copies beyond those that every win uses up or ends with. */
  spare: number;
  /** For each event that takes a copy and that a win may do without, the literal that it is done. */
  readonly optional: Map<string, Literal>;
  /** The events that take a copy in every win. */
  readonly needed: string[];
}

/** Whether a formula cannot hold without a copy of a thing somewhere, or else one more literal. */
function needsCopy(formula: Formula, variable: Whereabouts, alternative?: Literal): boolean {
  const present = presencesOf(variable);
  return !evaluate(formula, (literal) => !present.includes(literal) && literal !== alternative, true);
}

/** Counts copies: a game in which too many have gone on what winning does not need is lost, wherever the rest lie. */
export class Scarcity {
  readonly #stocks: Stock[] = [];
  readonly #wasteful = new Set<string>();
  readonly #necessity: Necessity;

  /** A win is to make one of `wins`, and `space` has all that leads to them. */
  constructor(
    private readonly space: Space,
    private readonly wins: readonly Move[] = space.model.wins,
  ) {
    const { model, relevance } = space;
    this.#necessity = new Necessity(space, wins);
    for (const variable of relevance.variables) {
      if (variable.kind !== 'whereabouts' || typeof variable.inHand !== 'number') continue;
      const copies = model.census.copies.get(variable.subject.id) ?? 0;
      const takers = model.giversOf(opposite(variable.inHand)).filter(({ ending }) => !ending);
      if (copies < Infinity && takers.length > 0) this.#stocks.push(this.#stockOf(variable, copies, takers));
    }
    // With no copy to spare, whatever yields one is needed too, which may leave none to spare of something else.
    for (let open = this.#stocks, before = Infinity; open.length < before;) {
      before = open.length;
      open = open.filter((stock) => !this.#isUsedUp(stock));
    }
    for (const stock of this.#stocks) this.#findWaste(stock);
  }

  /** An item of which too many copies are gone, with the events that each need one. */
  shortageIn(state: State): Pick<Stock, 'variable' | 'needed'> | undefined {
    const { facts } = this.space.model;
    return this.#stocks.find(({ spare, optional }) => {
      let left = spare;
      for (const done of optional.values()) left -= Number(facts.test(done, state));
      return left < 0;
    });
  }

  /** Whether any wasteful move has been made. */
  hasWasted({ game }: State): boolean {
    return [...this.#wasteful].some((event) => game.fired.has(event));
  }

  /** Whether, in any game that can still be won, a move has never taken a copy that was yet to be of use. */
  isWasteful({ event }: Move): boolean {
    return event !== undefined && this.#wasteful.has(event);
  }

  #stockOf(variable: Whereabouts, copies: number, takers: readonly Move[]): Stock {
    const { model } = this.space;
    const optional = new Map<string, Literal>();
    for (const { event } of takers) {
      if (event === undefined || model.census.resettable.has(event)) continue;
      if (model.movesOf(event).every((one) => isSureToRemove(model, one, variable)))
        optional.set(event, model.facts.tally(event).done.get(1) ?? 0);
    }
    const isKeptToTheEnd = this.wins.every((win) => needsCopy(win.needs, variable) && !takers.includes(win));
    return { variable, takers, optional, needed: [], spare: copies - Number(isKeptToTheEnd) };
  }

  /** Sets a copy aside for each use that has turned out to be inevitable. Returns whether that leaves none. */
  #isUsedUp(stock: Stock): boolean {
    const { optional, variable } = stock;
    // One copy with one use is neither short nor wasted, whether or not that use is needed.
    if (optional.size === 1 && stock.spare === 1 && stock.takers.every(({ event }) => optional.has(event ?? '')))
      return false;
    for (const [event, done] of optional) {
      if (!this.#necessity.isInevitable(done)) continue;
      optional.delete(event);
      stock.needed.push(event);
      stock.spare--;
    }
    if (stock.spare > 0) return false;
    for (const source of this.#sourcesOf(variable)) this.#necessity.require(source);
    return true;
  }

  /** For each event that makes copies of an item and each place that has some at the start, the moves that yield them. */
  #sourcesOf(variable: Whereabouts): (readonly Move[])[] {
    const { model, relevance } = this.space;
    const { dungeon, census, start } = model;
    const { subject } = variable;
    const givers = presencesOf(variable).flatMap((fact) => model.giversOf(fact));
    const makes = (id: string): boolean => {
      const { give = [], place } = dungeon.events.need(id);
      return give.includes(subject.id) || targetsOf(dungeon, place).some((one) => isSame(one.subject, subject));
    };
    const events = [...new Set(givers.flatMap(({ event }) => event ?? []))].filter(makes);
    // A copy that is of use where it lies need not be picked up.
    const isHeldToBeUsed = presencesOf(variable).every(
      (fact) => fact === variable.inHand || relevance.wanted.get(fact) === undefined,
    );
    const homes = isHeldToBeUsed ? census.homesOf(subject).filter((home) => countIn(start.game, subject, home)) : [];
    const takesFrom = ({ kind, room, action, source }: Move, id: string): boolean =>
      kind === 'take' && source !== undefined && (action.via?.id ?? room) === id;
    return [
      ...events.map((event) => model.movesOf(event)),
      ...homes.map(({ id }) => givers.filter((move) => takesFrom(move, id))),
    ];
  }

  #findWaste({ variable, takers, optional, spare }: Stock): void {
    const { model, relevance } = this.space;
    const readers = [...new Set(presencesOf(variable).flatMap((fact) => this.space.readersOf(fact)))].filter(
      ({ kind }) => kind !== 'take',
    );
    const fulfils = (reader: Move, literal: Literal): boolean =>
      model.giversOf(literal).every((giver) => readers.includes(giver)) &&
      (reader.event === undefined
        ? model.facts.variableOf(literal).kind === 'lock' && needsCopy(reader.needs, variable, literal)
        : opposite(literal) === unspentOf(reader, model.facts)) &&
      this.#necessity.isInevitable(literal);
    // With one copy, all whose uses are inevitable, losing it is either fatal or too late to matter.
    const isUsedOrLost = (): boolean =>
      model.census.copies.get(variable.subject.id) === 1 &&
      readers.every((reader) => reader.sure.some((literal) => fulfils(reader, literal)));
    for (const move of takers) {
      const { event } = move;
      if (
        event !== undefined &&
        ((optional.has(event) && spare <= 0) || (!relevance.moves.has(move) && isUsedOrLost()))
      )
        this.#wasteful.add(event);
    }
  }
}
