import type { Budget } from './budget';
import type { Variable } from './facts';
import { literalsOf, missingFrom, not, type Formula, type Literal } from './formula';
import type { Knowledge } from './knowledge';
import type { Move } from './move';
import type { Space } from './space';
import { Zone, type Walker } from './zone';

/** How many moves that are not harmless a recovery may use to undo another, as one pull of a lever undoes the last. */
const MOST_UNDOINGS = 2;

/** The harmful events that could fire by themselves on a turn that ends in a room. `done` is what it has had so far. */
export function threatsIn(space: Space, known: Knowledge, from: string, room: string, done: readonly Move[]): Move[] {
  const { model, relevance } = space;
  const hasMoved = done.some(({ to }) => to !== undefined);
  const canBeDue = (move: Move): boolean => {
    if (move.except?.has(room) || done.some(({ event, kind }) => kind === 'automatic' && event === move.event))
      return false;
    if (model.dungeon.events.get(move.event)?.when === 'arrive') return hasMoved;
    // Any other has fired as soon as it could, so it takes a change to bring it on.
    const isNew =
      hasMoved && (move.room !== undefined || move.except?.has(from) || model.restless.size === model.areas.length);
    return (
      isNew ||
      move.repeats ||
      from === model.start.game.room ||
      model.census.resettable.has(move.event ?? '') ||
      literalsOf(move.needs).some((literal) => done.some(({ effects }) => effects.includes(literal)))
    );
  };
  return [...space.automaticIn(room), ...space.automaticIn(undefined)].filter(
    (move) => !relevance.isHarmless(move) && canBeDue(move) && known.may(move.needs),
  );
}

/** One stretch of a recovery: makes certain of all that can be had from an area without leaving for good. */
class Foray implements Walker {
  readonly zone: Zone;
  hasWon = false;

  constructor(
    private readonly space: Space,
    readonly known: Knowledge,
    area: number,
    private readonly home: number | undefined,
    private readonly blocked: Set<Formula>,
    budget: Budget,
  ) {
    this.zone = new Zone(space, area, this, budget);
  }

  get isDone(): boolean {
    return this.hasWon || (this.known.lost.size === 0 && this.home !== undefined && this.zone.ahead.has(this.home));
  }

  canCross(move: Move, room: string): boolean {
    if (!move.repeats || !this.space.relevance.isHarmless(move) || !this.isSafe(move, room)) return false;
    if (!this.known.must(move.needs)) return this.#block(move.needs);
    this.hasWon ||= move.ending === 'won' || this.#certainAfter(move, room).some(({ ending }) => ending === 'won');
    return true;
  }

  gain(move: Move, room: string): readonly Variable[] | undefined {
    const { known, space } = this;
    if (move.kind === 'tick' || (move.kind === 'wait' && space.model.catchesWaiting) || !known.isSpare(move)) return;
    const isWalk = move.kind === 'wait' || move.kind === 'exit';
    if (!isWalk && !known.canEnsure(move)) return void this.#block(move.needs);
    if (!this.isSafe(move, room)) return;
    const made: Move[] = [];
    for (let next: Move | undefined = move; next; next = this.#certainAfter(move, room).at(0)) {
      if (next.ending === 'won') this.hasWon = true;
      if (next === move && isWalk && move.sure.every(known.has)) continue;
      made.push(next);
      known.ensure(next);
    }
    return made.length === 0 ? undefined : space.changedBy(made);
  }

  /** Whether no harmful event can fire by itself on the turn of a move. */
  isSafe(move: Move, room: string): boolean {
    const { space } = this;
    if (space.stirredBy(move).length === 0 && !space.model.restless.has(room) && space.relevance.isHarmless(move))
      return true;
    const threats = threatsIn(space, this.known, room, move.to ?? room, [move]);
    for (const { needs } of threats) this.#block(not(needs));
    return threats.length === 0;
  }

  /** The harmless events that have fired for certain by the end of a move's turn, and are not yet accounted for. */
  #certainAfter(move: Move, from: string): Move[] {
    const { space, known } = this;
    const room = move.to ?? from;
    return [...space.automaticIn(room), ...space.automaticIn(undefined)].filter((automatic) => {
      const isDue = move.to !== undefined || space.model.dungeon.events.get(automatic.event)?.when !== 'arrive';
      if (!isDue || automatic.except?.has(room) || !space.relevance.isHarmless(automatic)) return false;
      return known.canEnsure(automatic) || (automatic.room !== undefined && this.#block(automatic.needs));
    });
  }

  #block(needs: Formula): false {
    this.blocked.add(needs);
    return false;
  }
}

/** Tries to show, from what is certain alone, that the player can get back all that a move has cost, or else win. */
export class Recovery {
  /** The literals whose being uncertain stood in the way of the last attempt. */
  readonly missing = new Set<Literal>();
  /** Areas from which the game can be won whatever has happened before. */
  readonly #havens = new Set<number>();

  constructor(
    private readonly space: Space,
    private readonly budget: Budget,
  ) {}

  /** Whether the game can be won from an area by one who knows no more than `nothing` does. */
  isHaven(area: number, nothing: Knowledge): boolean {
    if (this.#havens.has(area) || this.succeeds(nothing, nothing, area, undefined)) this.#havens.add(area);
    return this.#havens.has(area);
  }

  /** Whether the player can win from an area, or get to `home` with nothing lost. `before` is how things stood there. */
  succeeds(known: Knowledge, before: Knowledge, area: number, home: number | undefined): boolean {
    const { space, budget } = this;
    const { model } = space;
    this.missing.clear();
    const waiting = [{ known, area, undoings: 0 }];
    const visited = new Set<string>();
    for (let next = waiting.pop(); next; next = waiting.pop()) {
      const { undoings } = next;
      if (this.#havens.has(next.area)) return true;
      if (visited.has(`${next.area} ${undoings}`) && !(undoings > 0 && next.known.lost.size === 0)) continue;
      budget.spend(4 + (next.known.size >> 2));
      const blocked = new Set<Formula>();
      const foray = new Foray(space, next.known.fork(), next.area, home, blocked, budget);
      const { zone } = foray;
      zone.grow();
      if (foray.isDone) return true;
      for (const inside of zone.areas.keys()) visited.add(`${inside} ${undoings}`);
      for (const move of [...[...zone.areas.keys()].flatMap((inside) => space.movesIn(inside)), ...space.anywhere]) {
        const room =
          move.to === undefined || visited.has(`${model.areaOf(move.to)} ${undoings}`) ? undefined : zone.roomFor(move);
        if (room === undefined || move.to === undefined || !foray.canCross(move, room)) continue;
        if (foray.hasWon) return true;
        waiting.push({ known: foray.known, area: model.areaOf(move.to), undoings });
      }
      for (const move of undoings < MOST_UNDOINGS ? this.#undoingsIn(foray) : []) {
        const room = zone.roomFor(move) ?? '';
        const after = foray.known.fork();
        after.suffer(move, before);
        waiting.push({ known: after, area: model.areaOf(move.to ?? room), undoings: undoings + 1 });
      }
      for (const needs of blocked) for (const literal of missingFrom(needs, foray.known.has)) this.missing.add(literal);
    }
    return false;
  }

  #undoingsIn(foray: Foray): Set<Move> {
    const { known, zone } = foray;
    const undoes = (move: Move, literal: Literal): boolean => {
      const room =
        move.kind === 'automatic' || move.ending || !move.sure.includes(literal) ? undefined : zone.roomFor(move);
      return room !== undefined && zone.has(room) && known.must(move.needs) && foray.isSafe(move, room);
    };
    return new Set(
      [...known.lost].flatMap((literal) => this.space.model.giversOf(literal).filter((move) => undoes(move, literal))),
    );
  }
}
