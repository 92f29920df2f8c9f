import { wayName } from '../dungeon/directions';
import { initialState, thing, type Exit } from '../dungeon/model';
import { capitalize, nameOf } from '../dungeon/names';
import { isBeatable } from '../game/attack';
import { predicateOf } from '../game/predicates';
import { describePredicate } from '../language/conditions';
import { the } from '../language/nouns';
import { UNLIMITED } from '../solver/budget';
import { listUnder } from '../solver/lists';
import { literalsOf, type Literal } from '../solver/model/formula';
import { Relaxation } from '../solver/search/relaxation';
import type { Space } from '../solver/search/space';
import type { Problem } from './problem';
import type { Reasons } from './reasons';

/** Looking behind a door floods the map again, so only the first few doors that stay shut are looked behind. */
const MOST_DOORS = 50;

interface Entrance {
  readonly room: string;
  readonly exit: Exit;
}

function wordsFor({ model }: Reasons, { room, exit }: Entrance): string {
  return `${wayName(exit.ways[0])} from ${nameOf(model.dungeon, 'rooms', room)}`;
}

function invincibleGuard(reasons: Reasons, { room, exit }: Entrance): string | undefined {
  const { dungeon } = reasons.model;
  if (!exit.guarded || reasons.allows({ type: 'none', of: [{ type: 'guarded' }] }, room)) return undefined;
  return dungeon.rooms.need(room).monsters.find((id) => !isBeatable(dungeon, id));
}

function whyShut(reasons: Reasons, entrance: Entrance): string {
  const { dungeon } = reasons.model;
  const { room, exit } = entrance;
  const guard = invincibleGuard(reasons, entrance);
  if (guard !== undefined) return `${the(dungeon, 'monsters', guard)} guards the way and cannot be wounded`;
  const [door, condition] = [dungeon.doors.get(exit.door), predicateOf(dungeon, exit.if)];
  const isLocked = door !== undefined && initialState(door) === 'locked';
  if (exit.if && !(isLocked && reasons.allows(condition, room)))
    return `the way ${wordsFor(reasons, entrance)} is open only while ${describePredicate(dungeon, condition)}, and no play brings that about`;
  if (!isLocked) return `an event keeps the player from going ${wordsFor(reasons, entrance)}`;
  const cause = door.key === undefined ? 'has no key' : `${the(dungeon, 'items', door.key)} cannot be brought to it`;
  return `${the(dungeon, 'doors', exit.door ?? '')} is locked and ${cause}`;
}

/** A problem for each of some rooms that no play reaches, with the reason. */
export function unreachableRooms(reasons: Reasons, unreachable: ReadonlySet<string>): Problem[] {
  const { dungeon } = reasons.model;
  const entrances = new Map<string, Entrance[]>();
  for (const [room, { exits }] of dungeon.rooms)
    for (const exit of exits)
      if (exit.to !== undefined && exit.to !== room && unreachable.has(exit.to))
        listUnder(entrances, exit.to, { room, exit });
  const movers = new Map(dungeon.events.rows().map(([id, { move }]) => [move, id]));
  return dungeon.rooms.rows().flatMap(([id, { exits }]): Problem | [] => {
    if (!unreachable.has(id)) return [];
    const near = entrances.get(id)?.find(({ room }) => !unreachable.has(room));
    const cause = near
      ? whyShut(reasons, near)
      : movers.has(id)
        ? `the event "${movers.get(id)}", which leads to it, never fires`
        : entrances.has(id)
          ? 'only rooms that cannot be reached lead to it'
          : 'no exit leads to it';
    const out =
      entrances.has(id) || movers.has(id)
        ? undefined
        : exits.find(({ to }) => to !== undefined && !unreachable.has(to));
    return {
      severity: 'warning',
      code: 'unreachable',
      message: `${nameOf(dungeon, 'rooms', id)} cannot be reached: ${cause}.`,
      path: ['rooms', id],
      room: id,
      fix: out && { type: 'add-way-back', room: id, way: out.ways[0], label: 'Add a way in' },
    };
  });
}

/** Guards that can never be passed, and keys that lie behind their own doors. Those that bar the goal are errors. */
export function deadlocks(reasons: Reasons, space: Space, isLost: boolean): Problem[] {
  const { model, possible } = reasons;
  const { dungeon } = model;
  const beyond = (room: string, more: readonly Literal[]): Relaxation =>
    new Relaxation(
      space,
      { area: model.areaOf(room), holds: (literal) => more.includes(literal) || possible.has(literal) },
      UNLIMITED,
    );
  const severityOf = (to: string, more: readonly Literal[] = []): Problem['severity'] => {
    const past = isLost && !reasons.reaches(to) ? beyond(to, more) : undefined;
    const couldWin = model.wins.some(
      (move) =>
        past?.moves.has(move) || (move.room !== undefined && reasons.reaches(move.room) && past?.allows(move.needs)),
    );
    return couldWin ? 'error' : 'warning';
  };
  const tried = new Set<string>();
  const keyBehindDoor = ({ room, exit }: Entrance, to: string, key: string): Problem | [] => {
    const subject = thing('items', key);
    const held = literalsOf(model.facts.whereabouts(subject).inHand);
    if (held.every(possible.has) || tried.has(key) || tried.add(key).size > MOST_DOORS) return [];
    const past = beyond(to, held);
    const home = model.census
      .homesOf(subject)
      .find(({ section, id }) => section === 'rooms' && !reasons.reaches(id) && past.areas.has(model.areaOf(id)));
    if (!home) return [];
    const label = `Move it to ${nameOf(dungeon, 'rooms', room)}`;
    return {
      severity: severityOf(to, held),
      code: 'key-behind-door',
      message: `${capitalize(the(dungeon, 'items', key))} is in ${nameOf(dungeon, 'rooms', home.id)}, behind ${the(dungeon, 'doors', exit.door ?? '')} that it opens.`,
      path: ['rooms', room, 'exits', exit.ways[0]],
      room,
      fix: dungeon.rooms.need(home.id).items.includes(key)
        ? { type: 'move-item', item: key, from: home.id, to: room, label }
        : undefined,
    };
  };
  return dungeon.rooms.rows().flatMap(([room, { exits }]) =>
    (reasons.reaches(room) ? exits : []).flatMap((exit): Problem | [] => {
      const [guard, door] = [invincibleGuard(reasons, { room, exit }), dungeon.doors.get(exit.door)];
      if (exit.to === undefined) return [];
      if (guard === undefined)
        return door?.key !== undefined && initialState(door) === 'locked'
          ? keyBehindDoor({ room, exit }, exit.to, door.key)
          : [];
      return {
        severity: severityOf(exit.to),
        code: 'invincible-guard',
        message: `${capitalize(the(dungeon, 'monsters', guard))} guards the exit ${wordsFor(reasons, { room, exit })}, and no weapon can wound it.`,
        path: ['rooms', room, 'exits', exit.ways[0]],
        room,
        fix: { type: 'unguard', room, way: exit.ways[0], label: 'Leave it unguarded' },
      };
    }),
  );
}
