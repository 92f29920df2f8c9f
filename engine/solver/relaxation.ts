import type { Budget } from './budget';
import { evaluate, type Formula, type Literal } from './formula';
import type { Move } from './move';
import type { Space } from './space';
import type { State } from './state';

const NEVER = 2 ** 30;

/**
 * All that could be reached if nothing were ever lost: a literal that has held once holds from then on, and a place
 * that was reached can always be returned to. What this misses, no play reaches. What it finds is a good guess.
 */
export class Relaxation {
  /** The moves that could be made, numbered in the order found. */
  readonly moves = new Map<Move, number>();
  /** The areas that could be reached, each with the move that first led there. */
  readonly areas = new Map<number, Move | undefined>();
  /** The banned moves that could have been made. */
  readonly withheld = new Set<Move>();
  /** By literal: how many moves had been found when it first held. */
  readonly #since: Int32Array;
  readonly #found: Move[] = [];

  constructor(
    private readonly space: Space,
    area: number,
    holdsAtFirst: (literal: Literal) => boolean,
    budget: Budget,
    isBanned?: (move: Move) => boolean,
  ) {
    const { model } = space;
    const since = (this.#since = new Int32Array(model.facts.literalCount).fill(-1));
    const has = (literal: Literal): boolean => {
      if (since[literal] < 0) since[literal] = holdsAtFirst(literal) ? 0 : NEVER;
      return since[literal] < NEVER;
    };
    const queue = [...space.anywhere, ...space.automaticIn(undefined)];
    const enter = (entered: number, by?: Move): void => {
      if (this.areas.has(entered)) return;
      this.areas.set(entered, by);
      for (const move of space.automaticIn(model.areas[entered][0])) queue.push(move);
      for (const move of space.movesIn(entered)) queue.push(move);
    };
    enter(area);
    for (const move of queue) {
      if (this.moves.has(move) || !evaluate(move.needs, has, true)) continue;
      if (isBanned?.(move)) {
        this.withheld.add(move);
        continue;
      }
      this.moves.set(move, this.#found.push(move));
      if (move.to !== undefined) enter(model.areaOf(move.to), move);
      for (const literal of move.ending ? [] : move.effects) {
        if (has(literal)) continue;
        since[literal] = this.#found.length;
        for (const reader of space.readersOf(literal))
          if (reader.room === undefined || this.areas.has(model.areaOf(reader.room))) queue.push(reader);
      }
    }
    this.has = has;
    budget.spend(1 + (queue.length >> 1));
  }

  /** Whether a literal could come to hold. */
  readonly has: (literal: Literal) => boolean;

  /** From a state of the game. */
  static from(space: Space, state: State, budget: Budget, isBanned?: (move: Move) => boolean): Relaxation {
    const { model } = space;
    const holds = (literal: Literal): boolean => model.facts.test(literal, state);
    return new Relaxation(space, model.areaOf(state.game.room), holds, budget, isBanned);
  }

  /** Whether a formula could come to hold. */
  allows(formula: Formula): boolean {
    return evaluate(formula, this.has, true);
  }

  /** The first move found that passes a test. */
  find(isWanted: (move: Move) => boolean): Move | undefined {
    return this.#found.find(isWanted);
  }

  /** The moves that a found move rests on, itself included, with the ways back from where they lead. */
  planFor(target: Move): Set<Move> {
    const plan = new Set([target]);
    const support = (formula: Formula): void => {
      if (typeof formula === 'number' && this.#timeOf(formula) > 0) plan.add(this.#found[this.#timeOf(formula) - 1]);
      if (typeof formula !== 'object') return;
      const earliest = (best: Formula, part: Formula): Formula =>
        this.#timeOf(part) < this.#timeOf(best) ? part : best;
      for (const part of formula.isAll ? formula.parts : [formula.parts.reduce(earliest)]) support(part);
    };
    for (const { needs, room } of plan) {
      const entrance = room === undefined ? undefined : this.areas.get(this.space.model.areaOf(room));
      if (entrance && !plan.has(entrance)) plan.add(entrance).add(this.#wayBackOf(entrance) ?? entrance);
      support(needs);
    }
    return plan;
  }

  #wayBackOf({ room, to }: Move): Move | undefined {
    const { model } = this.space;
    if (room === undefined || to === undefined) return undefined;
    const leadsBack = (move: Move): boolean => move.to !== undefined && model.areaOf(move.to) === model.areaOf(room);
    return this.space.movesIn(model.areaOf(to)).find((move) => leadsBack(move) && this.moves.has(move));
  }

  #timeOf(formula: Formula): number {
    if (typeof formula === 'number') return this.has(formula) ? this.#since[formula] : NEVER;
    if (typeof formula !== 'object') return formula === false ? NEVER : 0;
    const times = formula.parts.map((part) => this.#timeOf(part));
    return times.reduce((a, b) => (formula.isAll ? Math.max(a, b) : Math.min(a, b)));
  }
}
