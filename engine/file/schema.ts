import { RANGES, RULES, type RuleSet } from '../combat/rules';
import {
  BARE_DUNGEON,
  BARE_ROOM,
  DOOR_STATES,
  ITEM_KINDS,
  ITEM_STAT,
  RULE_NAMES,
  type Described,
  type Door,
  type Dungeon,
  type Fighter,
  type Goal,
  type Item,
  type Monster,
  type Note,
  type Point,
  type Region,
  type Room,
  type RuleName,
} from '../dungeon/model';
import { isColor } from '../map/palette';
import { list, record, table, type Fields } from './collections';
import { exits } from './exits-shape';
import { progressShape } from './progress-shape';
import { quote } from './file-error';
import { checked, choice, flag, number, optional, reference, text, type Shape } from './shapes';

/** The newest version of the file format that this program reads. */
export const FORMAT = 1;

const ids = list(reference);
const level = { shape: number(RANGES.level), about: 'The floor that it is on; higher is further up.' };
const name = { shape: text, about: 'Made from the id if left out.' };

const point = checked(list(number(RANGES.cell, true)), (cells) =>
  cells.length === 2 ? undefined : '"at" takes two numbers. Write it as [x, y].',
) as unknown as Shape<Point>;

const color = checked(text, (value) =>
  isColor(value)
    ? undefined
    : `${quote(value)} is not a colour. Use a name such as teal, or a code in quotes such as "#5b7fa6".`,
);

const described: Fields<Described> = {
  name,
  description: { shape: text, about: 'Shown when it is examined.' },
  aliases: { shape: list(text), about: 'Other words that the player may type for it.' },
};

function checkItemStats(item: Item): string | undefined {
  for (const kind of ITEM_KINDS) {
    const stat = ITEM_STAT[kind];
    if (stat && kind !== item.kind && item[stat] !== undefined) {
      return `Only an item of kind ${kind} has "${stat}". Write "kind: ${kind}", or remove "${stat}".`;
    }
  }
  const needed = ITEM_STAT[item.kind];
  return needed && needed !== 'value' && item[needed] === undefined
    ? `This ${item.kind} has no "${needed}". Add it.`
    : undefined;
}

function itemShape({ ranges }: RuleSet): Shape<Item> {
  const fields: Fields<Item> = {
    kind: { shape: choice(ITEM_KINDS), about: 'What it is for.' },
    ...described,
    attack: { shape: number(ranges.attack), about: "A weapon's attack." },
    defense: { shape: number(ranges.defense), about: "Armor's defense." },
    value: { shape: number(RANGES.value), about: "A treasure's worth in the score." },
    heal: { shape: number(RANGES.heal), about: 'The health that a potion restores.' },
  };
  return checked(record<Item>(fields, { defaults: { kind: 'thing', aliases: [] }, inline: true }), checkItemStats);
}

function fighterFields({ ranges, attackName }: RuleSet, required: boolean): Fields<Fighter> {
  return {
    health: { shape: number(ranges.health), about: 'Full health.', required },
    attack: { shape: number(ranges.attack), about: 'How well it strikes.', key: attackName, required },
    defense: { shape: number(ranges.defense), about: 'How well it withstands a blow.', required },
    speed: ranges.speed ? { shape: number(ranges.speed), about: 'How well it hits and dodges.', required } : null,
  };
}

const OTHER_RULES_KEYS = new Map([
  ['attack', 'Under skirmish rules, write "strength" and "speed".'],
  ['strength', 'Write "attack", or put "rules: skirmish" at the top of the file.'],
  ['speed', 'Remove it, or put "rules: skirmish" at the top of the file.'],
]);

const goal = record<Goal>(
  {
    reach: { shape: reference, about: 'The room to stand in.' },
    carry: { shape: ids, about: 'The items to hold.' },
    defeat: { shape: ids, about: 'The kinds of monster whose every resident must be destroyed.' },
  },
  { defaults: BARE_DUNGEON.goal },
);

const wandering = record<Dungeon['wandering']>(
  {
    monsters: { shape: ids, about: 'The kinds that wander.' },
    chance: { shape: number(RANGES.chance, true), about: 'The chance each turn, in percent.' },
  },
  { defaults: BARE_DUNGEON.wandering },
);

const door = record<Door>(
  {
    name,
    state: { shape: choice(DOOR_STATES), about: 'Locked if it has a key, and otherwise closed.' },
    key: { shape: reference, about: 'The item that unlocks it.' },
  },
  { inline: true },
);

const region = record<Region>({ name, color: { shape: color, about: 'Its colour on the map.' } }, { inline: true });

const room = record<Room>(
  {
    name,
    description: { shape: text, about: 'Shown on entering.' },
    at: { shape: point, about: 'Its cell on the map: x to the east, y to the south.' },
    level,
    region: { shape: reference, about: 'The region that it belongs to.' },
    dark: { shape: flag, about: 'Needs a light.' },
    items: { shape: ids, about: 'Each mention places one copy.' },
    monsters: { shape: ids, about: 'Each mention places one resident.' },
    exits: { shape: exits, about: 'Keyed by directions, or by "go NAME".' },
  },
  { defaults: BARE_ROOM },
);

const note = record<Note>(
  { text: { shape: text, about: 'The caption.', required: true }, at: { shape: point, about: 'Its cell.' }, level },
  { defaults: { at: [0, 0], level: 0 }, inline: true },
);

function dungeonShape(rules: RuleSet): Shape<Dungeon> {
  const monster = record<Monster>(
    {
      ...described,
      ...fighterFields(rules, true),
      drops: { shape: ids, about: 'What a resident leaves when destroyed.' },
      value: { shape: number(RANGES.value), about: 'What destroying a resident adds to the score.' },
    },
    { defaults: { aliases: [], drops: [] }, inline: true, misplaced: OTHER_RULES_KEYS },
  );
  const player = record<Dungeon['player']>(
    { ...fighterFields(rules, false), items: { shape: ids, about: 'Picked up in this order before play.' } },
    { defaults: BARE_DUNGEON.player, inline: true, misplaced: OTHER_RULES_KEYS },
  );
  return record<Dungeon>(
    {
      format: { shape: number([1, FORMAT]), about: 'The version of the file format.' },
      title: { shape: text, about: 'The name of the dungeon.' },
      author: { shape: text, about: 'Who made it.' },
      intro: { shape: text, about: 'Shown when play begins.' },
      ending: { shape: text, about: 'Shown when the game is won.' },
      rules: { shape: choice(RULE_NAMES), about: 'The rule set for combat.' },
      start: { shape: reference, about: 'Where play begins; the first room if left out.' },
      goal: { shape: goal, about: 'What wins the game.' },
      player: { shape: player, about: 'The player with bare hands and bare skin.' },
      wandering: { shape: wandering, about: 'Monsters that may walk in on the player.' },
      items: { shape: table(itemShape(rules)), about: 'Kinds of item, by id.' },
      monsters: { shape: table(monster), about: 'Kinds of monster, by id.' },
      doors: { shape: table(door), about: 'Doors, by id.' },
      regions: { shape: table(region), about: 'Regions, by id.' },
      rooms: { shape: table(room), about: 'Rooms, by id.' },
      notes: { shape: list(optional(note)), about: 'Captions on the map.' },
      game: { shape: optional(progressShape(rules)), about: 'Only in a saved game: all that play has changed.' },
    },
    { defaults: BARE_DUNGEON },
  );
}

/** The whole file under each rule set. The one definition behind reading, writing and the JSON Schema. */
export const SCHEMA: Record<RuleName, Shape<Dungeon>> = {
  classic: dungeonShape(RULES.classic),
  skirmish: dungeonShape(RULES.skirmish),
};

/** The JSON Schema that text editors use to complete and check a dungeon file. */
export function jsonSchema(): object {
  return {
    $schema: 'http://json-schema.org/draft-07/schema#',
    title: 'Dungeon file',
    if: { type: 'object', properties: { rules: { const: 'skirmish' } }, required: ['rules'] },
    then: SCHEMA.skirmish.json,
    else: SCHEMA.classic.json,
  };
}
