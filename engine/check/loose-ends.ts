import { RULES } from '../combat/rules';
import { wayName, waysBack } from '../dungeon/directions';
import { BARE_ROOM, SINGULAR, tableOf, type Dungeon, type Exit, type Room, type Section } from '../dungeon/model';
import { capitalize, nameOf } from '../dungeon/names';
import { forEachReference, mayReferTo } from '../file/references';
import { sectionOf } from '../file/walk';
import { placedMonsters } from '../game/evaluate';
import { GEAR_STAT, countResidents, playerOf, slotOf } from '../game/game';
import { the } from '../language/nouns';
import { doubtfulWords } from './command-words';
import { skippedDoorEvents } from './door-events';
import type { Problem } from './problem';

type Warning = Omit<Problem, 'severity'>;

/** Returns a function that finds an exit's way back, at a cost that does not grow with the exits of a hub. */
function wayBackFinder({ rooms }: Dungeon): (room: string, exit: Exit, to: string) => Exit | undefined {
  const exitsByTarget = new Map<string, Map<string | undefined, Exit[]>>();
  const toward = (from: string, to: string): Room => {
    let groups = exitsByTarget.get(from);
    if (!groups) {
      exitsByTarget.set(from, (groups = new Map<string | undefined, Exit[]>()));
      for (const exit of rooms.get(from)?.exits ?? [])
        if (!groups.get(exit.to)?.push(exit)) groups.set(exit.to, [exit]);
    }
    return { ...BARE_ROOM, exits: groups.get(to) ?? [] };
  };
  const pairings = new Map<readonly Exit[], Map<Exit, Exit>>();
  return (room, exit, to) => {
    const here = toward(room, to);
    const pairs = pairings.get(here.exits) ?? waysBack(room, here, to, toward(to, room));
    pairings.set(here.exits, pairs);
    return pairs.get(exit);
  };
}

function exitWarnings(dungeon: Dungeon): Warning[] {
  const findWayBack = wayBackFinder(dungeon);
  return dungeon.rooms.rows().flatMap(([room, { exits }]) =>
    exits.flatMap((exit): Warning | [] => {
      const { to, door } = exit;
      const [way] = exit.ways;
      if (to !== undefined && door === undefined) return [];
      const place = { room, path: ['rooms', room, 'exits', way] };
      const from = `${wayName(way)} from ${nameOf(dungeon, 'rooms', room)}`;
      if (to === undefined)
        return {
          ...place,
          code: 'stub',
          message: `The exit ${from} leads nowhere.`,
          fix: { type: 'delete-exit', room, way, label: 'Delete the exit' },
        };
      const back = findWayBack(room, exit, to);
      if (door === undefined || !back || back.door !== undefined) return [];
      const message = `${capitalize(the(dungeon, 'doors', door))} is in the exit ${from}, but not in the way back.`;
      return {
        ...place,
        code: 'one-sided-door',
        message,
        fix: { type: 'set-door', room: to, way: back.ways[0], door, label: 'Put it on both sides' },
      };
    }),
  );
}

/** An event needs no mention to fire, and a room that nothing leads to is the solver's to find. */
function unusedKinds(dungeon: Dungeon): Warning[] {
  const used = new Map(
    (['items', 'monsters', 'doors', 'regions'] as const).map((section) => [section as Section, new Set<string>()]),
  );
  forEachReference(dungeon, (id, target) => {
    for (const sort of target.sorts) {
      const section = sectionOf(sort);
      if (used.has(section) && mayReferTo(dungeon, section, id, target)) used.get(section)?.add(id);
    }
  });
  return [...used].flatMap(([section, ids]) => {
    return tableOf(dungeon, section)
      .ids()
      .filter((id) => !ids.has(id))
      .map((id): Warning => ({
        code: 'unused',
        message: `The ${SINGULAR[section]} "${nameOf(dungeon, section, id)}" is used nowhere.`,
        path: [section, id],
        fix: { type: 'delete', section, id, label: `Delete the ${SINGULAR[section]}` },
      }));
  });
}

function weakGear(dungeon: Dungeon): Warning[] {
  const bare = playerOf({ dungeon, health: 1 });
  const firstRoomWith = new Map<string, string>();
  for (const [room, { items }] of dungeon.rooms)
    for (const id of items) if (!firstRoomWith.has(id)) firstRoomWith.set(id, room);
  return dungeon.items.rows().flatMap(([id, item]): Warning | [] => {
    const slot = slotOf(dungeon, id);
    const stat = slot && GEAR_STAT[slot];
    if (!stat || (item[stat] ?? 0) > bare[stat]) return [];
    const numbers = `${stat === 'attack' ? RULES[dungeon.rules].attackName : stat} ${item[stat]}, no better than bare ${slot === 'weapon' ? 'hands' : 'skin'} (${bare[stat]})`;
    return {
      code: 'weak-gear',
      message: `${capitalize(the(dungeon, 'items', id))} has ${numbers}, so it is never used.`,
      path: ['items', id, stat],
      room: firstRoomWith.get(id),
    };
  });
}

function emptyGoals(dungeon: Dungeon): Warning[] {
  return (dungeon.goal.defeat ?? []).flatMap((id, index): Warning | [] => {
    if (countResidents(dungeon).has(id) || placedMonsters(dungeon).has(id) || !dungeon.monsters.has(id)) return [];
    return {
      code: 'empty-goal',
      message: `The goal is to defeat ${the(dungeon, 'monsters', id)}, which lives in no room, so that part holds from the start.`,
      path: ['goal', 'defeat', index],
    };
  });
}

/** What is probably an oversight, and can be seen without playing. Works on an unfinished dungeon too. */
export function findLooseEnds(dungeon: Dungeon): Problem[] {
  return [exitWarnings, emptyGoals, weakGear, doubtfulWords, skippedDoorEvents, unusedKinds]
    .flatMap((find) => find(dungeon))
    .map((warning) => ({ severity: 'warning', ...warning }));
}
