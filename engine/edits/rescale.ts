import { RANGES, RULES } from '../combat/rules';
import { BARE_DUNGEON, type Dungeon, type Fighter, type RuleName } from '../dungeon/model';
import { nameOf } from '../dungeon/names';
import type { PuzzleEvent } from '../dungeon/puzzles';
import { fullHealth } from '../game/game';

type Stat = 'health' | 'attack' | 'defense';

/** One number of the player, a monster, an item or an event that differs between two versions of a dungeon. */
export interface StatChange {
  readonly owner: string;
  /** As the forms call it. */
  readonly stat: string;
  readonly before: number;
  readonly after: number;
}

/** An event that hurts and heals by the same share of full health. A hurt that was certain death still is, and no other. */
function scaleEvent(event: PuzzleEvent, oldFull: number, full: number): PuzzleEvent {
  const { hurt, heal } = event;
  if (hurt === undefined && heal === undefined) return event;
  const scale = (amount: number, most: number = RANGES.heal[1]): number =>
    Math.max(RANGES.heal[0], Math.min(most, Math.round((amount * full) / oldFull)));
  return { ...event, hurt: hurt && scale(hurt, hurt < oldFull ? full - 1 : undefined), heal: heal && scale(heal) };
}

/**
 * Changes the rule set, and moves each attack and defense to the same place in its new range. Health is scaled by
 * the two usual player healths, 10 and 100, since classic's range of 9,999 would turn every fighter into a 1.
 * A saved game is left out, because its wounds belong to the old rules.
 */
export function changeRules(dungeon: Dungeon, rules: RuleName): Dungeon {
  if (rules === dungeon.rules) return dungeon;
  const [from, to] = [RULES[dungeon.rules], RULES[rules]];
  const scale = (stat: Stat, value: number): number => {
    const [[oldMin, oldMax], [min, max]] = [from.ranges[stat], to.ranges[stat]];
    const scaled =
      stat === 'health'
        ? (value * to.player.health) / from.player.health
        : min + ((value - oldMin) / (oldMax - oldMin)) * (max - min);
    // Only under skirmish rules does the highest defense stop every blow, so no other is turned into it.
    return Math.max(min, Math.min(stat === 'defense' && rules === 'skirmish' ? max - 1 : max, Math.round(scaled)));
  };
  const scaleAll = <T extends Partial<Fighter>>(holder: T): T => {
    const stats = (['health', 'attack', 'defense'] as const).flatMap((stat) =>
      holder[stat] === undefined ? [] : [[stat, scale(stat, holder[stat])] as const],
    );
    return stats.length === 0 ? holder : { ...holder, ...Object.fromEntries(stats) };
  };
  const player =
    dungeon.player === BARE_DUNGEON.player ? dungeon.player : { ...scaleAll(dungeon.player), speed: undefined };
  const [oldFull, full] = [fullHealth(dungeon), fullHealth({ ...dungeon, rules, player })];
  return {
    ...dungeon,
    rules,
    player,
    monsters: dungeon.monsters.map((monster) => ({ ...scaleAll(monster), speed: to.player.speed })),
    items: dungeon.items.map((item) =>
      item.heal === undefined ? scaleAll(item) : { ...item, heal: scale('health', item.heal) },
    ),
    events: dungeon.events.map((event) => scaleEvent(event, oldFull, full)),
    game: undefined,
  };
}

/** The numbers that rounding or a narrower range would alter, if the rules were changed and then changed back. */
export function roundTripChanges(dungeon: Dungeon, rules: RuleName): StatChange[] {
  type Numbers = Partial<Fighter & { heal: number; hurt: number }>;
  const back = changeRules(changeRules(dungeon, rules), dungeon.rules);
  const { player: usual, attackName } = RULES[dungeon.rules];
  const compare = (owner: string, old: Numbers, now: Numbers, attack: string = attackName): StatChange[] =>
    (['health', 'attack', 'defense', 'speed', 'hurt', 'heal'] as const).flatMap((stat) => {
      const [before, after] = [old[stat], now[stat] ?? { ...usual, hurt: undefined, heal: undefined }[stat]];
      const isKept = before === undefined || after === undefined || before === after;
      return isKept ? [] : { owner, stat: stat === 'attack' ? attack : stat, before, after };
    });
  return [
    ...compare('the player', dungeon.player, back.player),
    ...dungeon.monsters
      .rows()
      .flatMap(([id, monster]) => compare(nameOf(dungeon, 'monsters', id), monster, back.monsters.need(id))),
    ...dungeon.items
      .rows()
      .flatMap(([id, item]) => compare(nameOf(dungeon, 'items', id), item, back.items.need(id), 'attack')),
    ...dungeon.events.rows().flatMap(([id, event]) => compare(`the event ${id}`, event, back.events.need(id))),
  ];
}
