import { RULES } from '../combat/rules';
import { wayName } from '../dungeon/directions';
import { findExit, findWayBack } from '../dungeon/edits/exits';
import { SINGULAR, tableOf, type Dungeon } from '../dungeon/model';
import { capitalize, nameOf } from '../dungeon/names';
import { findReferences } from '../dungeon/references';
import { GEAR_STAT, countResidents, playerOf, slotOf } from '../game/game';
import { the } from '../language/nouns';
import type { Problem } from './problem';

type Warning = Omit<Problem, 'severity'>;

function exitWarnings(dungeon: Dungeon): Warning[] {
  return dungeon.rooms.rows().flatMap(([room, { exits }]) =>
    exits.flatMap(({ to, door, ways: [way] }): Warning | [] => {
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
      const back = findWayBack(dungeon, { room, way });
      if (door === undefined || !back || findExit(dungeon, back)?.door !== undefined) return [];
      const message = `${capitalize(the(dungeon, 'doors', door))} is in the exit ${from}, but not in the way back.`;
      return {
        ...place,
        code: 'one-sided-door',
        message,
        fix: { type: 'set-door', ...back, door, label: 'Put it on both sides' },
      };
    }),
  );
}

function unusedKinds(dungeon: Dungeon): Warning[] {
  return (['items', 'monsters', 'doors', 'regions'] as const).flatMap((section) => {
    const used = new Set(findReferences(dungeon, section, () => true).map(({ id }) => id));
    return tableOf(dungeon, section)
      .ids()
      .filter((id) => !used.has(id))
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
  return dungeon.items.rows().flatMap(([id, item]): Warning | [] => {
    const slot = slotOf(dungeon, id);
    const stat = slot && GEAR_STAT[slot];
    if (!stat || (item[stat] ?? 0) > bare[stat]) return [];
    const numbers = `${stat === 'attack' ? RULES[dungeon.rules].attackName : stat} ${item[stat]}, no better than bare ${slot === 'weapon' ? 'hands' : 'skin'} (${bare[stat]})`;
    const [room] = dungeon.rooms.rows().find(([, { items }]) => items.includes(id)) ?? [];
    return {
      code: 'weak-gear',
      message: `${capitalize(the(dungeon, 'items', id))} has ${numbers}, so it is never used.`,
      path: ['items', id, stat],
      room,
    };
  });
}

function emptyGoals(dungeon: Dungeon): Warning[] {
  return dungeon.goal.defeat.flatMap((id, index): Warning | [] => {
    if (countResidents(dungeon).has(id) || !dungeon.monsters.has(id)) return [];
    return {
      code: 'empty-goal',
      message: `The goal is to defeat ${the(dungeon, 'monsters', id)}, which lives in no room, so that part holds from the start.`,
      path: ['goal', 'defeat', index],
    };
  });
}

/** What is probably an oversight, and can be seen without playing. Works on an unfinished dungeon too. */
export function findLooseEnds(dungeon: Dungeon): Problem[] {
  return [exitWarnings, emptyGoals, weakGear, unusedKinds]
    .flatMap((find) => find(dungeon))
    .map((warning) => ({ severity: 'warning', ...warning }));
}
