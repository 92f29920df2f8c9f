import { listed, nameOf } from '../dungeon/names';
import { all } from '../game/predicates';
import { catchersOf, reachOf, triggersOf, type Trigger } from '../game/triggers';
import { thingsOf } from '../grammar/action';
import { describePredicate } from '../language/conditions';
import { theThing } from '../language/nouns';
import type { Problem } from './problem';
import type { Reasons } from './reasons';

/** The first thing that a trigger asks for and that is never so where it could fire. */
function whatNeverHolds(reasons: Reasons, { event, action, applies, conditions }: Trigger): string | undefined {
  const { dungeon } = reasons.model;
  const rooms = event.room?.length ? event.room : [undefined];
  const parts = [...applies, ...conditions].flatMap((part) => (part.type === 'all' ? part.of : part));
  const never = [...parts, all(...parts)].find((part) => !rooms.some((room) => reasons.allows(part, room)));
  const where = event.room?.length
    ? ` in ${listed(
        event.room.map((room) => nameOf(dungeon, 'rooms', room)),
        'or',
      )}`
    : '';
  const named =
    action && thingsOf(action).find((one) => !rooms.some((room) => reasons.allows(reachOf(action, one), room)));
  if (named && never && applies.includes(never)) return `${theThing(dungeon, named)} is never at hand${where}`;
  return never && `it is never so${where} that ${describePredicate(dungeon, never)}`;
}

function whyDead(reasons: Reasons, trigger: Trigger): string {
  const { model } = reasons;
  const { id, event, action } = trigger;
  const moves = model.movesOf(id);
  const nearest = moves.find((move) => move.room === undefined || reasons.reaches(move.room)) ?? moves.at(0);
  const rival = (action && catchersOf(model.dungeon, event.room?.[0], action).at(0)?.id) ?? id;
  return (
    (nearest && reasons.whyNot(nearest)) ??
    whatNeverHolds(reasons, trigger) ??
    (rival === id
      ? 'no play brings together all that it needs before the game ends'
      : `whenever it could, an earlier event such as "${rival}" takes its command`)
  );
}

/** A problem for each of some events that no play fires, with the reason. */
export function deadEvents(reasons: Reasons, dead: ReadonlySet<string>): Problem[] {
  const firsts = triggersOf(reasons.model.dungeon).filter(
    ({ id }, index, list) => id !== list[index - 1]?.id && dead.has(id),
  );
  return firsts.map((trigger) => ({
    severity: 'warning',
    code: 'dead-event',
    message: `The event "${trigger.id}" never fires: ${whyDead(reasons, trigger)}.`,
    path: ['events', trigger.id],
    room: trigger.event.room?.[0],
  }));
}
