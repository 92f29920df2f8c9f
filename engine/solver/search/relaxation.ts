import type { Budget } from '../budget';
import { components } from '../model/components';
import { evaluate, type Formula, type Literal } from '../model/formula';
import type { Move } from '../model/move';
import type { State } from '../model/state';
import type { Space } from './space';

const NEVER = 2 ** 30;

/** Where a relaxation starts, and what it may do. */
export interface Outset {
  readonly area: number;
  holds(literal: Literal): boolean;
  isBanned?(move: Move): boolean;
}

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

  /** `stretches` are all the areas that can be reached, in groups, each of which is left for good before the next. */
  constructor(
    private readonly space: Space,
    private readonly outset: Outset,
    private readonly budget: Budget,
    stretches?: readonly ReadonlySet<number>[],
  ) {
    this.#since = new Int32Array(space.model.facts.literalCount).fill(-1);
    this.areas.set(outset.area, undefined);
    const queue = [...space.anywhere, ...space.automaticIn(undefined)];
    for (const stretch of stretches ?? [undefined]) {
      for (const area of stretch ?? [outset.area]) if (this.areas.has(area)) this.#enter(area, queue);
      this.#flood(queue, stretch);
      budget.spend(1 + (queue.length >> 1));
      queue.length = 0;
    }
  }

  /** From a state of the game. */
  static from(space: Space, state: State, budget: Budget, isBanned?: Outset['isBanned']): Relaxation {
    const { model } = space;
    const holds = (literal: Literal): boolean =>
      state === model.start ? model.holdsAtStart(literal) : model.facts.test(literal, state);
    return new Relaxation(space, { area: model.areaOf(state.game.room), holds, isBanned }, budget);
  }

  /** Whether a literal could come to hold. */
  readonly has = (literal: Literal): boolean => {
    const since = this.#since;
    if (literal >= since.length) return this.outset.holds(literal);
    if (since[literal] < 0) since[literal] = this.outset.holds(literal) ? 0 : NEVER;
    return since[literal] < NEVER;
  };

  /** The same, but what is gained beyond a point of no return is of no use before it. It is surer, and guesses worse. */
  oneWay(): Relaxation {
    const { model } = this.space;
    const nodes = new Map([...this.areas.keys()].map((area, node) => [area, node]));
    // One more node stands for "anywhere", which every area leads to.
    const successors = [...Array.from(nodes, () => [nodes.size]), []];
    for (const { room, to } of this.#found) {
      if (to === undefined) continue;
      const from = room === undefined ? nodes.size : nodes.get(model.areaOf(room));
      successors[from ?? nodes.size].push(nodes.get(model.areaOf(to)) ?? nodes.size);
    }
    const { of, count } = components(successors);
    const groups = Array.from({ length: count }, () => new Set<number>());
    for (const [area, node] of nodes) groups[count - 1 - of[node]].add(area);
    const stretches = groups.filter(({ size }) => size > 0);
    return stretches.length === 1 ? this : new Relaxation(this.space, this.outset, this.budget, stretches);
  }

  /** Whether a formula could come to hold. */
  allows(formula: Formula): boolean {
    return evaluate(formula, this.has, true);
  }

  /** The first move found that passes a test. */
  find(isWanted: (move: Move) => boolean): Move | undefined {
    return this.#found.find(isWanted);
  }

  /** The moves that some found moves rest on, themselves included, with the ways back from where they lead. */
  planFor(targets: readonly Move[]): Set<Move> {
    const plan = new Set(targets);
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

  #enter(area: number, queue: Move[]): void {
    for (const move of this.space.automaticIn(this.space.model.areas[area][0])) queue.push(move);
    for (const move of this.space.movesIn(area)) queue.push(move);
  }

  #flood(queue: Move[], stretch: ReadonlySet<number> | undefined): void {
    const { space, areas, moves, has } = this;
    const { model } = space;
    const isOpen = (area: number): boolean => areas.has(area) && (!stretch || stretch.has(area));
    for (const move of queue) {
      if (moves.has(move) || !evaluate(move.needs, has, true)) continue;
      if (this.outset.isBanned?.(move)) {
        this.withheld.add(move);
        continue;
      }
      moves.set(move, this.#found.push(move));
      const to = move.to === undefined ? undefined : model.areaOf(move.to);
      if (to !== undefined && !areas.has(to)) {
        areas.set(to, move);
        if (isOpen(to)) this.#enter(to, queue);
      }
      for (const literal of move.ending ? [] : move.effects) {
        if (has(literal)) continue;
        this.#since[literal] = this.#found.length;
        for (const reader of space.readersOf(literal))
          if (reader.room === undefined || isOpen(model.areaOf(reader.room))) queue.push(reader);
      }
    }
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
