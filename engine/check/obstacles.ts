import { wayName } from '../dungeon/directions';
import type { Exit, Path } from '../dungeon/model';
import { capitalize, listed, nameOf } from '../dungeon/names';
import { the } from '../language/nouns';
import type { Problem } from './problem';
import type { Solver } from './solver';
import type { Trap } from './traps';
import { LIGHT, flood, holds, type Facts, type World } from './world';

/** Where play can get to, and what it can gain, in one way or another. */
export interface Reach {
  readonly rooms: Uint8Array;
  readonly facts: Facts;
}

/** Looking behind a door floods the map again, so only the first few doors that stay shut are looked behind. */
const MOST_DOORS = 50;

function placeOf(
  world: World,
  room: number,
  { ways: [way] }: Exit,
): { room: string; way: string; path: Path; words: string } {
  const id = world.ids[room];
  return {
    room: id,
    way,
    path: ['rooms', id, 'exits', way],
    words: `${wayName(way)} from ${nameOf(world.dungeon, 'rooms', id)}`,
  };
}

function invincibleGuard(world: World, room: number, exit: Exit): string | undefined {
  return exit.guarded ? world.rooms[room].monsters.find((id) => !world.isBeatable(id)) : undefined;
}

function whyUnreachable(world: World, reach: Reach, entrances: readonly { room: number; exit: Exit }[]): string {
  const { dungeon } = world;
  const near = entrances.find(({ room }) => reach.rooms[room]);
  if (!near) return entrances.length > 0 ? 'only rooms that cannot be reached lead to it' : 'no exit leads to it';
  const guard = invincibleGuard(world, near.room, near.exit);
  if (guard !== undefined) return `${the(dungeon, 'monsters', guard)} guards the way and cannot be wounded`;
  const key = dungeon.doors.get(near.exit.door)?.key;
  const cause = key === undefined ? 'has no key' : `${the(dungeon, 'items', key)} cannot be brought to it`;
  return `${the(dungeon, 'doors', near.exit.door ?? '')} is locked and ${cause}`;
}

/** Every room that no play reaches, with the reason. */
export function unreachableRooms(world: World, reach: Reach): Problem[] {
  if (reach.rooms.every(Boolean)) return [];
  const entrances = world.rooms.map((): { room: number; exit: Exit }[] => []);
  for (const [room, { exits }] of world.rooms.entries()) {
    for (const exit of exits)
      if (exit.to !== undefined && exit.to !== world.ids[room]) entrances[world.numberOf(exit.to)].push({ room, exit });
  }
  return world.ids.flatMap((id, room): Problem | [] => {
    if (reach.rooms[room]) return [];
    const out = entrances[room].length === 0 ? world.gates[room].find(({ to }) => reach.rooms[to]) : undefined;
    const message = `${nameOf(world.dungeon, 'rooms', id)} cannot be reached: ${whyUnreachable(world, reach, entrances[room])}.`;
    const fix = out && ({ type: 'add-way-back', room: id, way: out.exit.ways[0], label: 'Add a way in' } as const);
    return { severity: 'warning', code: 'unreachable', message, path: ['rooms', id], room: id, fix };
  });
}

/** Guards that can never be passed, and keys that lie behind their own doors. `barsGoal` says which are errors. */
export function deadlocks(world: World, reach: Reach, barsGoal: (room: number, facts: Facts) => boolean): Problem[] {
  const { dungeon } = world;
  const problems: Problem[] = [];
  const tried = new Set<string>();
  for (const [number, { exits }] of world.rooms.entries()) {
    for (const exit of reach.rooms[number] ? exits : []) {
      const [guard, key] = [invincibleGuard(world, number, exit), dungeon.doors.get(exit.door)?.key];
      if (
        exit.to === undefined ||
        (guard === undefined && (key === undefined || holds(reach.facts, world.factOf(key))))
      )
        continue;
      const { room, way, path, words } = placeOf(world, number, exit);
      const severity = (facts: Facts): Problem['severity'] =>
        barsGoal(world.numberOf(exit.to ?? ''), facts) ? 'error' : 'warning';
      if (guard !== undefined) {
        const message = `${capitalize(the(dungeon, 'monsters', guard))} guards the exit ${words}, and no weapon can wound it.`;
        problems.push({
          severity: severity(reach.facts),
          code: 'invincible-guard',
          message,
          path,
          room,
          fix: { type: 'unguard', room, way, label: 'Leave it unguarded' },
        });
      } else if (key !== undefined && !tried.has(key) && tried.add(key).size <= MOST_DOORS) {
        const facts = reach.facts | world.factOf(key);
        const behind = flood(world, world.start, facts).places.find(
          (place) => !reach.rooms[place] && world.loot[place].includes(key),
        );
        if (behind === undefined) continue;
        const message = `${capitalize(the(dungeon, 'items', key))} is in ${nameOf(dungeon, 'rooms', world.ids[behind])}, behind ${the(dungeon, 'doors', exit.door ?? '')} that it opens.`;
        const move = {
          type: 'move-item',
          item: key,
          from: world.ids[behind],
          to: room,
          label: `Move it to ${nameOf(dungeon, 'rooms', room)}`,
        } as const;
        problems.push({
          severity: severity(facts),
          code: 'key-behind-door',
          message,
          path,
          room,
          fix: world.rooms[behind].items.includes(key) ? move : undefined,
        });
      }
    }
  }
  return problems;
}

function whyNotCarried(world: World, reach: Reach, item: string): string {
  if (world.dungeon.items.need(item).kind === 'scenery') return 'is scenery, which cannot be picked up';
  const rooms = world.ids.flatMap((_, room) => (world.loot[room].includes(item) ? room : []));
  if (rooms.length === 0) return 'lies in no room, and no resident that can be beaten drops it';
  return rooms.some((room) => reach.rooms[room])
    ? 'lies in the dark, and no light can be brought to it'
    : 'is in no room that can be reached';
}

/** Why the goal of a dungeon that cannot be won cannot be met. */
export function impossibleGoal(world: World, reach: Reach): Problem[] {
  const { dungeon, ids, rooms } = world;
  const { reach: finish, carry, defeat } = dungeon.goal;
  const problem = (cause: string, room: string | undefined, ...path: Path): Problem => ({
    severity: 'error',
    code: 'goal-impossible',
    message: `The goal cannot be met: ${cause}.`,
    path: ['goal', ...path],
    room,
  });
  const problems = [
    ...(finish === undefined || reach.rooms[world.numberOf(finish)]
      ? []
      : [problem(`${nameOf(dungeon, 'rooms', finish)} cannot be reached`, finish, 'reach')]),
    ...carry.flatMap((item, index) =>
      holds(reach.facts, world.factOf(item))
        ? []
        : problem(
            `${the(dungeon, 'items', item)} ${whyNotCarried(world, reach, item)}`,
            ids.find((_, room) => rooms[room].items.includes(item)),
            'carry',
            index,
          ),
    ),
    ...defeat.flatMap((monster, index) => {
      const lair = ids.find(
        (_, room) => rooms[room].monsters.includes(monster) && !(reach.rooms[room] && world.isBeatable(monster)),
      );
      const cause = world.isBeatable(monster)
        ? `in ${nameOf(dungeon, 'rooms', lair ?? '')} cannot be reached`
        : 'cannot be wounded by any weapon';
      return lair === undefined ? [] : problem(`${the(dungeon, 'monsters', monster)} ${cause}`, lair, 'defeat', index);
    }),
  ];
  return problems.length > 0
    ? problems
    : [problem('each part can be, but one-way exits let no single game meet them all', finish)];
}

/** A trap in words, with what the player would have had to bring. */
export function describeTrap(solver: Solver, { gate, facts, moves }: Trap): Problem {
  const { world, of } = solver.areas;
  const { dungeon } = world;
  const { room, way, path, words } = placeOf(world, gate.room, gate.exit);
  const saves = (more: Facts): boolean =>
    more !== 0n && !holds(facts, more) && solver.canWin(of[gate.to], facts | more);
  const items = [
    ...dungeon.items
      .ids()
      .filter((id) => saves(world.factOf(id)))
      .map((id) => the(dungeon, 'items', id)),
    ...(saves(LIGHT) ? ['a light'] : []),
  ];
  const when =
    items.length > 0
      ? ` without ${listed(items.slice(0, 3), 'or')}`
      : solver.canWin(of[gate.to], solver.settle(of[gate.room], facts).facts)
        ? ' too early'
        : '';
  const isOneWay = !world.rooms[gate.to].exits.some(({ to }) => to === room);
  const fix = isOneWay ? ({ type: 'add-way-back', room, way, label: 'Add a way back' } as const) : undefined;
  const route = moves.length > 12 ? `…, ${moves.slice(-12).join(', ')}` : moves.join(', ');
  return {
    severity: 'warning',
    code: 'trap',
    message: `Going ${words}${when} leaves the game unwinnable (${route}).`,
    path,
    room,
    fix,
    moves,
  };
}
