import type { Budget } from '../budget';
import type { Variable } from '../model/facts';
import { missingFrom, not, type Literal } from '../model/formula';
import type { Move } from '../model/move';
import type { Space } from '../search/space';
import { Zone, type Walker } from '../search/zone';
import { threatsIn } from './aftermath';
import type { Knowledge } from './knowledge';

/** One stretch of a recovery: makes certain of all that can be had from an area without leaving it irreversibly. */
export class Foray implements Walker {
  readonly zone: Zone;
  /** The moves that could not be shown to be possible, and the harmful events that could not be ruled out. */
  readonly #blocked = new Set<Move>();
  readonly #threats = new Set<Move>();
  /** The game is won for certain, or the player has come to where it can be. */
  hasWon: boolean;

  constructor(
    private readonly space: Space,
    readonly known: Knowledge,
    area: number,
    private readonly home: number | undefined,
    private readonly isHaven: (area: number) => boolean,
    budget: Budget,
  ) {
    this.hasWon = isHaven(area);
    this.zone = new Zone(space, area, this, budget);
  }

  get isDone(): boolean {
    return this.hasWon || (this.home !== undefined && this.zone.ahead.has(this.home) && this.known.isWhole);
  }

  /** The literals whose being uncertain stands in the way. */
  get missing(): Set<Literal> {
    const { known } = this;
    return new Set([
      ...[...this.#blocked].flatMap((move) => known.missingFor(move)),
      ...[...this.#threats].flatMap(({ needs }) => missingFrom(not(needs), known.has)),
    ]);
  }

  canCross(move: Move, room: string): boolean {
    const { model } = this.space;
    if (!move.repeats || !this.space.relevance.isHarmless(move) || !this.isSafe(move, room)) return false;
    if (!this.known.must(move.needs)) return this.#block(move);
    // Whatever has to be dropped first takes a turn here.
    const drops = missingFrom(move.needs, this.known.has).flatMap((literal) => {
      const careless = model.carelessMovesOf(model.facts.variableOf(literal));
      return careless.find(({ action }) => action.verb === 'drop') ?? [];
    });
    if (drops.length > 0 && threatsIn(this.space, this.known, room, room, drops).length > 0) return false;
    this.hasWon ||=
      move.ending === 'won' ||
      this.isHaven(model.areaOf(move.to ?? room)) ||
      this.#certainAfter(move, room).some(({ ending }) => ending === 'won');
    return true;
  }

  gain(move: Move, room: string): readonly Variable[] | undefined {
    const { known, space } = this;
    const isWalk = move.kind === 'wait' || move.kind === 'exit';
    if (move.kind === 'tick' || (move.kind === 'wait' && space.model.catchesWaiting)) return;
    if (isWalk ? move.sure.length + space.stirredBy(move).length === 0 : !known.wouldLearn(move)) return;
    if (!isWalk && !(known.canEnsure(move) || this.#block(move))) return;
    if (!known.isSpare(move) || !this.isSafe(move, room)) return;
    const made: Move[] = [];
    for (let next: Move | undefined = move; next; next = this.#certainAfter(move, room).at(0)) {
      this.hasWon ||= next.ending === 'won';
      if (next.kind === 'wait' || !known.wouldLearn(next)) continue;
      made.push(next);
      known.ensure(next);
    }
    // An event that is done may have been the last use of something that it needed.
    return made.length === 0
      ? undefined
      : [...space.changedBy(made), ...made.flatMap((one) => (one.repeats ? [] : space.watchedBy(one)))];
  }

  /** Whether no harmful event can fire by itself on the turn of a move. */
  isSafe(move: Move, room: string): boolean {
    const { space } = this;
    if (space.relevance.isHarmless(move) && !space.model.restless.has(room) && space.stirredBy(move).length === 0)
      return true;
    const threats = threatsIn(space, this.known, room, move.to ?? room, [move]);
    for (const threat of threats) this.#threats.add(threat);
    return threats.length === 0;
  }

  /** The harmless events that have fired for certain by the end of a move's turn, and are not yet accounted for. */
  #certainAfter(move: Move, from: string): Move[] {
    const { space, known } = this;
    const room = move.to ?? from;
    return [...space.automaticIn(room), ...space.automaticIn(undefined)].filter((automatic) => {
      const isDue = move.to !== undefined || space.model.dungeon.events.get(automatic.event)?.when !== 'arrive';
      if (
        !isDue ||
        automatic.except?.has(room) ||
        !space.relevance.isHarmless(automatic) ||
        !known.wouldLearn(automatic)
      )
        return false;
      return known.canEnsure(automatic) || this.#block(automatic);
    });
  }

  #block(move: Move): false {
    this.#blocked.add(move);
    return false;
  }
}
