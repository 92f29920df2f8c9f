import type { Budget } from '../budget';
import type { Variable } from '../model/facts';
import type { Move } from '../model/move';
import type { State } from '../model/state';
import { placesFor } from './places';
import type { Choice, Space, Step } from './space';
import { Zone, type Walker } from './zone';

/** What playing a move in the real game costs, beside looking at one. */
const PLAY_COST = 8;

/** What a search is after, and how it may go about it. */
export interface Aim {
  /** Whether a move is a target that is still sought. */
  isPending(move: Move): boolean;
  /** Told of every step that the search plays. Returns whether the search is over. */
  isMet(step: Step): boolean;
  /** Whether a move can be made at once, with no branching on it. */
  isFree(move: Move): boolean;
  /** Every target is sought, and not just any one. */
  readonly wantsAll?: boolean;
  isBanned?(move: Move): boolean;
  /** Whether to play a move only to see what it does, and not go on from there. */
  isDeadEnd?(move: Move): boolean;
  /** Whether it can be seen at once that the aim cannot be met from a state. */
  isHopeless?(state: State): boolean;
}

/** Where a player stands after making every free move that can be reached without going anywhere irreversibly. */
export class Stage implements Walker {
  state: State;
  readonly zone: Zone;
  /** The free moves that were made, in order. */
  readonly gains: Step[] = [];
  /** The step that met the aim, if one has. */
  last?: Step;
  #choices?: Choice[];

  /** With `inherited`, the stage before has no more use for its zone, which saves finding much the same one again. */
  constructor(
    private readonly space: Space,
    private readonly aim: Aim,
    private readonly budget: Budget,
    start: State,
    readonly from?: { readonly stage: Stage; readonly step: Step },
    inherited?: Zone,
  ) {
    this.state = start;
    const isStillGood =
      from && inherited?.has(start.game.room) && inherited.passTo(this, space.changedBy(from.step.happened));
    this.zone =
      inherited && isStillGood ? inherited : new Zone(space, space.model.areaOf(start.game.room), this, budget);
    this.zone.grow();
  }

  get isDone(): boolean {
    return this.last !== undefined;
  }

  /** Where the player is, as far as it matters: the same for stages that have one zone. */
  get place(): string {
    return Int32Array.from(this.zone.areas.keys()).sort().join();
  }

  /** Every way to go on from here that could matter. */
  get choices(): readonly Choice[] {
    const { space, zone } = this;
    return (this.#choices ??= [
      ...[...zone.areas.keys()].flatMap((area) => space.movesIn(area)),
      ...space.anywhere,
    ].flatMap((move) => [...this.waysToMake(move)]));
  }

  /** The ways in which one move could matter here, the likeliest first. */
  waysToMake(move: Move): Iterable<Choice> {
    this.budget.spend(1);
    return this.#isChoice(move) ? placesFor(this.space, this, move, this.budget) : [];
  }

  canCross(move: Move, room: string): boolean {
    return !this.aim.isBanned?.(move) && this.space.canCross(this.state, move, room, this.aim.isFree);
  }

  gain(move: Move, room: string): readonly Variable[] | undefined {
    const { space, aim, state } = this;
    if (!aim.isFree(move) || aim.isBanned?.(move) || !(aim.isPending(move) || space.promises(state, move, true)))
      return;
    const step = space.allows(state, move, false) ? this.play({ move, room, action: move.action }) : undefined;
    if (step?.state.game.status !== 'playing' || this.last || !space.isBenign(state, step, aim.isFree)) return;
    const changed = space.changedBy(step.happened);
    const isFinite = step.happened.some(
      ({ repeats, kind, event = '' }) =>
        (!repeats && !space.model.census.resettable.has(event)) || kind === 'take' || kind === 'fight',
    );
    if (!isFinite && !space.differ(state, step.state, changed, 1)) return;
    const canCross = (way: Move, from: string): boolean => space.canCross(step.state, way, from, aim.isFree);
    if (changed.some((variable) => space.fragile.has(variable)) && this.zone.isBroken(canCross)) return;
    this.state = step.state;
    this.gains.push(step);
    return changed;
  }

  /** Plays a choice, and notes if it meets the aim. The stage stays as it is. */
  play(choice: Choice): Step | undefined {
    this.budget.spend(PLAY_COST);
    const step = this.space.play(this.state, choice);
    if (step && this.aim.isMet(step)) this.last = step;
    return step;
  }

  /** The stage that a choice leads to. Nothing if it cannot be made, ends the game, is hopeless or meets the aim. If `isLast`, this stage is of no use afterwards but as a part of a plan. */
  after(choice: Choice, isLast = false): Stage | undefined {
    const step = this.play(choice);
    if (step?.state.game.status !== 'playing' || this.last) return undefined;
    if (this.aim.isDeadEnd?.(choice.move) || this.aim.isHopeless?.(step.state)) return undefined;
    return new Stage(
      this.space,
      this.aim,
      this.budget,
      step.state,
      { stage: this, step },
      isLast ? this.zone : undefined,
    );
  }

  #isChoice(move: Move): boolean {
    const { space, aim, state, zone } = this;
    if (move.room !== undefined && !zone.has(move.room)) return false;
    if (move.kind === 'automatic' || aim.isBanned?.(move) || (move.kind === 'tick' && space.model.isClocked))
      return false;
    const leaves = move.to !== undefined && !(zone.crossings.has(move) && zone.has(move.to));
    const matters = leaves || space.model.isClocked || aim.isPending(move) || space.promises(state, move, false);
    return matters && space.allows(state, move);
  }
}
