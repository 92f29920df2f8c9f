import { UNLIMITED } from '../solver/budget';
import { listUnder } from '../solver/lists';
import type { Edge } from '../solver/model';
import type { Move } from '../solver/move';
import type { Leg } from '../solver/plan';
import type { Step } from '../solver/space';
import { Zone } from '../solver/zone';
import type { Adventurer } from './adventurer';

/**
 * Has a player make the gains of one leg of a plan, always the nearest next, and then walk to where its step is to be
 * made. It never leaves the zone that it can come back from. Returns whether it stands ready.
 */
export function prepareLeg(adventurer: Adventurer, { gains, step }: Leg, isFree: (move: Move) => boolean): boolean {
  const { player } = adventurer;
  const { space } = player;
  const { model } = space;
  const canCross = (move: Move, room: string): boolean => space.canCross(player.state, move, room, isFree);
  const zone = new Zone(
    space,
    model.areaOf(player.game.room),
    { canCross, gain: () => undefined, isDone: false },
    UNLIMITED,
  );
  const canTake = ({ move }: Edge): boolean => !move || (zone.crossings.has(move) && zone.has(move.to ?? ''));
  const tasks = new Map<string | undefined, Step[]>();
  for (const gain of gains) listUnder(tasks, gain.move.room, gain);
  const taskIn = (room: number, allowsDeadline: boolean): Step | undefined => {
    const id = model.roomIds[room];
    const isReady = ({ move, happened }: Step): boolean =>
      !move.except?.has(id) &&
      (allowsDeadline || !player.startsDeadline(happened)) &&
      (move.to === undefined || canTake({ from: room, to: room, move })) &&
      space.allows(player.state, move, false) &&
      space.promises(player.state, move, true);
    return tasks.get(id)?.find(isReady) ?? tasks.get(undefined)?.find(isReady);
  };
  while (player.isActive) {
    zone.notify(player.changed);
    player.changed.clear();
    zone.grow();
    const [before, hasTime] = [player.game, player.isAtLeisure];
    // Whatever starts a deadline is left until there is nothing else to do.
    const allowsDeadline = !adventurer.visit(
      (room) => taskIn(room, false) !== undefined || (hasTime && adventurer.hasBusinessIn(room)),
      canTake,
    );
    if (allowsDeadline && !(gains.length > 0 && adventurer.visit((room) => taskIn(room, true) !== undefined, canTake)))
      break;
    const task = taskIn(player.room, allowsDeadline);
    if (task && player.isActive) {
      const others = tasks.get(task.move.room) ?? [];
      others.splice(others.indexOf(task), 1);
      player.make(task);
    } else if (player.game === before && adventurer.hasBusinessIn(player.room)) break;
  }
  const end = model.numberOf(step.room);
  if (player.isActive && player.room !== end) adventurer.visit((room) => room === end, canTake);
  if (player.isActive) player.prepareFor(step.move);
  return player.isActive && player.room === end;
}
