import type { Budget } from '../budget';
import { listUnder } from '../lists';
import type { Variable } from '../model/facts';
import type { Move } from '../model/move';
import type { Space } from './space';

/** How a zone finds out what can be done. Whatever could be crossed before a gain can still be after it. */
export interface Walker {
  /** Whether a move that leads to another room can be made at will. */
  canCross(move: Move, room: string): boolean;
  /** Makes a move if it is a gain, and returns the variables that may have changed. */
  gain(move: Move, room: string): readonly Variable[] | undefined;
  /** Set once there is no point in going on. */
  readonly isDone: boolean;
}

/** The areas that the player can walk to from one, and come back from, growing as gains open more ways. */
export class Zone {
  /** Every area of the zone, with the first move of a way back to where it began. */
  readonly areas = new Map<number, Move | undefined>();
  /** Every area that can be walked to and might be come back from, with the last move of the way there. */
  readonly ahead = new Map<number, Move | undefined>();
  /** The moves that can be crossed, of those that lead to `ahead`. */
  readonly crossings = new Set<Move>();
  readonly #entrances = new Map<number, Move[]>();
  readonly #watchers = new Map<Variable, Move[]>();
  /** The crossings that may do more than move the player, and are harmless only as things stand. */
  readonly #delicate: Move[] = [];
  readonly #watching = new Set<Move>();
  readonly #queue = new Set<Move>();
  /** Moves for any room but some, for which the zone has had no room so far. */
  #homeless: Move[] = [];

  constructor(
    private readonly space: Space,
    readonly anchor: number,
    private walker: Walker,
    private readonly budget: Budget,
  ) {
    this.#reach(anchor, undefined);
    this.#join(anchor, undefined);
    for (const move of space.anywhere) this.#queue.add(move);
  }

  /** Walks and gains until there is nothing more to be had. */
  grow(): this {
    for (const move of this.#queue) {
      if (this.walker.isDone) break;
      this.#queue.delete(move);
      this.budget.spend(1);
      this.#try(move);
    }
    return this;
  }

  /** Has every move that depends on some variables tried again. */
  notify(changed: Iterable<Variable>): void {
    for (const variable of changed) for (const move of this.#watchers.get(variable) ?? []) this.#queue.add(move);
  }

  /** Whether a crossing that was harmless only as things stood has ceased to be, by another test than the walker's. */
  isBroken(canCross: Walker['canCross']): boolean {
    return this.#delicate.some((move) => !canCross(move, this.roomFor(move) ?? ''));
  }

  /**
   * Goes on with another walker, for whom some variables have changed, unless that has closed a way. The areas and routes
   * that were found so far stay as they are.
   */
  passTo(walker: Walker, changed: readonly Variable[]): boolean {
    const isClosed = (move: Move): boolean =>
      this.crossings.has(move) && !walker.canCross(move, this.roomFor(move) ?? '');
    if (
      this.isBroken((move, room) => walker.canCross(move, room)) ||
      changed.some((one) => this.#watchers.get(one)?.some(isClosed))
    )
      return false;
    this.walker = walker;
    this.notify(changed);
    return true;
  }

  /** Whether a room is in the zone. */
  has(room: string): boolean {
    return this.areas.has(this.space.model.areaOf(room));
  }

  /** A room of the zone in which to make a move: one where nothing else happens, if there is one. */
  roomFor({ room, except }: Move): string | undefined {
    if (room !== undefined) return room;
    const { areas, restless } = this.space.model;
    let fallback: string | undefined;
    for (const area of this.areas.keys()) {
      const found = areas[area].find((id) => !except?.has(id));
      if (found !== undefined && !restless.has(found)) return found;
      fallback ??= found;
      if (fallback !== undefined && restless.size === areas.length) break;
    }
    return fallback;
  }

  /** The moves to cross on the way to an area and back. `known` areas have been accounted for, and this adds to them. */
  routeTo(area: number, known: Set<string>): Move[] {
    const { model } = this.space;
    const route: Move[] = [];
    for (let at = area, move; (move = this.ahead.get(at)) && !known.has(`to ${at}`); at = this.#sourceOf(move)) {
      known.add(`to ${at}`);
      route.push(move);
    }
    for (
      let at = area, move;
      (move = this.areas.get(at)) && !known.has(`from ${at}`);
      at = model.areaOf(move.to ?? '')
    ) {
      known.add(`from ${at}`);
      route.push(move);
    }
    return route;
  }

  #sourceOf({ room }: Move): number {
    return room === undefined ? this.anchor : this.space.model.areaOf(room);
  }

  #try(move: Move): void {
    const { model } = this.space;
    const room = this.roomFor(move);
    if (room === undefined) return void this.#homeless.push(move);
    const to = move.to === undefined ? undefined : model.areaOf(move.to);
    if (to !== undefined && model.bounds[to] !== model.bounds[this.anchor]) return;
    if (to !== undefined && !this.crossings.has(move) && this.walker.canCross(move, room)) this.#open(move, to);
    const isWithin = this.has(room) && (to === undefined || (this.areas.has(to) && this.crossings.has(move)));
    const changed = isWithin ? this.walker.gain(move, room) : undefined;
    if (changed) {
      this.notify(changed);
      this.#queue.add(move);
    } else if (!this.#watching.has(move)) {
      this.#watching.add(move);
      for (const variable of this.space.watchedBy(move)) listUnder(this.#watchers, variable, move);
    }
  }

  #open(move: Move, to: number): void {
    this.crossings.add(move);
    if (!this.space.relevance.isHarmless(move) || this.space.threatsTo(move).length > 0) this.#delicate.push(move);
    listUnder(this.#entrances, to, move);
    this.#reach(to, move);
    if (this.areas.has(to)) this.#join(this.#sourceOf(move), move);
  }

  #reach(area: number, by: Move | undefined): void {
    if (this.ahead.has(area)) return;
    this.ahead.set(area, by);
    for (const move of this.space.movesIn(area)) if (move.to !== undefined) this.#queue.add(move);
  }

  #join(first: number, wayBack: Move | undefined): void {
    const joining: [number, Move | undefined][] = [[first, wayBack]];
    for (const [area, by] of joining) {
      if (this.areas.has(area)) continue;
      this.areas.set(area, by);
      for (const move of this.space.movesIn(area)) this.#queue.add(move);
      for (const move of this.#entrances.get(area) ?? []) {
        this.#queue.add(move);
        joining.push([this.#sourceOf(move), move]);
      }
      for (const move of this.#homeless) this.#queue.add(move);
      this.#homeless = [];
    }
  }
}
