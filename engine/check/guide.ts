import { UNLIMITED } from '../solver/budget';
import { listUnder } from '../solver/lists';
import type { Edge } from '../solver/model/model';
import type { Move } from '../solver/model/move';
import type { Leg } from '../solver/search/plan';
import type { Step } from '../solver/search/space';
import { Zone, type Walker } from '../solver/search/zone';
import type { Adventurer } from './adventurer';

/** Walks a player through the legs of a plan, never leaving the zone that it can come back from but by a leg's step. */
export class Guide {
  readonly #walker: Walker;
  #zone?: Zone;

  constructor(
    private readonly adventurer: Adventurer,
    isFree: (move: Move) => boolean,
  ) {
    const { player } = adventurer;
    const canCross = (move: Move, room: string): boolean => player.space.canCross(player.state, move, room, isFree);
    this.#walker = { canCross, gain: () => undefined, isDone: false };
  }

  /** Makes the gains of a leg, always the nearest next, and walks to where its step is to be made. False if that fails. */
  prepare({ gains, step }: Leg): boolean {
    const { adventurer } = this;
    const { player } = adventurer;
    const zone = this.#findZone();
    const tasks = new Map<string | undefined, Step[]>();
    for (const gain of gains) listUnder(tasks, gain.move.room, gain);
    while (player.isActive && this.#makeNearest(tasks, zone));
    const end = player.space.model.numberOf(step.room);
    if (player.isActive && player.room !== end) adventurer.visit((room) => room === end, this.#waysIn(zone));
    if (player.isActive) player.prepareFor(step.move);
    return player.isActive && player.room === end;
  }

  /** The zone at the start of a leg: the last one, unless the step between has left it or closed a way. */
  #findZone(): Zone {
    const { space, game, changed } = this.adventurer.player;
    const isKept = this.#zone?.has(game.room) && this.#zone.passTo(this.#walker, [...changed]);
    return (this.#zone =
      (isKept && this.#zone) || new Zone(space, space.model.areaOf(game.room), this.#walker, UNLIMITED));
  }

  /** A test for the edges that can be taken now, and come back from. */
  #waysIn(zone: Zone): (edge: Pick<Edge, 'move'>) => boolean {
    const { changed } = this.adventurer.player;
    zone.notify(changed);
    zone.grow();
    changed.clear();
    return ({ move }) => !move || (zone.crossings.has(move) && zone.has(move.to ?? ''));
  }

  /** Goes to the nearest task or other business, and sees to it. False if there is none. */
  #makeNearest(tasks: ReadonlyMap<string | undefined, Step[]>, zone: Zone): boolean {
    const { adventurer } = this;
    const { player } = adventurer;
    const { space, game: before } = player;
    const canTake = this.#waysIn(zone);
    const taskIn = (room: number, allowsDeadline: boolean): Step | undefined => {
      const id = space.model.roomIds[room];
      const isReady = ({ move, happened }: Step): boolean =>
        !move.except?.has(id) &&
        (allowsDeadline || !player.startsDeadline(happened)) &&
        (move.to === undefined || canTake({ move })) &&
        space.allows(player.state, move, false) &&
        space.promises(player.state, move, true);
      return tasks.get(id)?.find(isReady) ?? tasks.get(undefined)?.find(isReady);
    };
    const isAny = (allowsDeadline: boolean): boolean =>
      [...tasks].some(
        ([room, left]) =>
          left.length > 0 &&
          (room === undefined || (zone.has(room) && taskIn(space.model.numberOf(room), allowsDeadline))),
      );
    const isBusy = player.isAtLeisure && adventurer.hasBusinessWhere((room) => zone.has(room));
    const isGoal = (room: number): boolean =>
      taskIn(room, false) !== undefined || (isBusy && adventurer.hasBusinessIn(room));
    // Whatever starts a deadline is left until there is nothing else to do.
    const allowsDeadline = !((isBusy || isAny(false)) && adventurer.visit(isGoal, canTake));
    if (allowsDeadline && !(isAny(true) && adventurer.visit((room) => taskIn(room, true) !== undefined, canTake)))
      return false;
    const task = player.isActive ? taskIn(player.room, allowsDeadline) : undefined;
    if (!task) return player.game !== before || !adventurer.hasBusinessIn(player.room);
    const others = tasks.get(task.move.room) ?? [];
    others.splice(others.indexOf(task), 1);
    player.make(task);
    return true;
  }
}
