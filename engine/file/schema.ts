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
import { isColor } from '../dungeon/colors';
import { list, record, table, type Fields } from './collections';
import { exits } from './exits-codec';
import { progressCodec } from './progress-codec';
import { quote } from './file-error';
import { checked, choice, flag, number, optional, reference, text, type Codec } from './codecs';

/** The newest version of the file format that this program reads. */
export const FORMAT = 1;

const ids = list(reference);
const level = { codec: number(RANGES.level), about: 'The floor that it is on; higher is further up.' };
const name = { codec: text, about: 'Made from the id if left out.' };

const point = checked(list(number(RANGES.cell, true)), (cells) =>
  cells.length === 2 ? undefined : '"at" takes two numbers. Write it as [x, y].',
) as unknown as Codec<Point>;

const color = checked(text, (value) =>
  isColor(value)
    ? undefined
    : `${quote(value)} is not a colour. Use a name such as teal, or a code in quotes such as "#5b7fa6".`,
);

const described: Fields<Described> = {
  name,
  description: { codec: text, about: 'Shown when it is examined.' },
  aliases: { codec: list(text), about: 'Other words that the player may type for it.' },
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

function itemCodec({ ranges }: RuleSet): Codec<Item> {
  const fields: Fields<Item> = {
    kind: { codec: choice(ITEM_KINDS), about: 'What it is for.' },
    ...described,
    attack: { codec: number(ranges.attack), about: "A weapon's attack." },
    defense: { codec: number(ranges.defense), about: "Armor's defense." },
    value: { codec: number(RANGES.value), about: "A treasure's worth in the score." },
    heal: { codec: number(RANGES.heal), about: 'The health that a potion restores.' },
  };
  return checked(record<Item>(fields, { defaults: { kind: 'thing', aliases: [] }, inline: true }), checkItemStats);
}

function fighterFields({ ranges, attackName }: RuleSet, required: boolean): Fields<Fighter> {
  return {
    health: { codec: number(ranges.health), about: 'Full health.', required },
    attack: { codec: number(ranges.attack), about: 'How well it strikes.', key: attackName, required },
    defense: { codec: number(ranges.defense), about: 'How well it withstands a blow.', required },
    speed: ranges.speed ? { codec: number(ranges.speed), about: 'How well it hits and dodges.', required } : null,
  };
}

const OTHER_RULES_KEYS = new Map([
  ['attack', 'Under skirmish rules, write "strength" and "speed".'],
  ['strength', 'Write "attack", or put "rules: skirmish" at the top of the file.'],
  ['speed', 'Remove it, or put "rules: skirmish" at the top of the file.'],
]);

const goal = record<Goal>(
  {
    reach: { codec: reference, about: 'The room to stand in.' },
    carry: { codec: ids, about: 'The items to hold.' },
    defeat: { codec: ids, about: 'The kinds of monster whose every resident must be destroyed.' },
  },
  { defaults: BARE_DUNGEON.goal },
);

const wandering = record<Dungeon['wandering']>(
  {
    monsters: { codec: ids, about: 'The kinds that wander.' },
    chance: { codec: number(RANGES.chance, true), about: 'The chance each turn, in percent.' },
  },
  { defaults: BARE_DUNGEON.wandering },
);

const door = record<Door>(
  {
    name,
    state: { codec: choice(DOOR_STATES), about: 'Locked if it has a key, and otherwise closed.' },
    key: { codec: reference, about: 'The item that unlocks it.' },
  },
  { inline: true },
);

const region = record<Region>({ name, color: { codec: color, about: 'Its colour on the map.' } }, { inline: true });

const room = record<Room>(
  {
    name,
    description: { codec: text, about: 'Shown on entering.' },
    at: { codec: point, about: 'Its cell on the map: x to the east, y to the south.' },
    level,
    region: { codec: reference, about: 'The region that it belongs to.' },
    dark: { codec: flag, about: 'Needs a light.' },
    items: { codec: ids, about: 'Each mention places one copy.' },
    monsters: { codec: ids, about: 'Each mention places one resident.' },
    exits: { codec: exits, about: 'Keyed by directions, or by "go NAME".' },
  },
  { defaults: BARE_ROOM },
);

const note = record<Note>(
  { text: { codec: text, about: 'The caption.', required: true }, at: { codec: point, about: 'Its cell.' }, level },
  { defaults: { at: [0, 0], level: 0 }, inline: true },
);

function dungeonCodec(rules: RuleSet): Codec<Dungeon> {
  const monster = record<Monster>(
    {
      ...described,
      ...fighterFields(rules, true),
      drops: { codec: ids, about: 'What a resident leaves when destroyed.' },
      value: { codec: number(RANGES.value), about: 'What destroying a resident adds to the score.' },
    },
    { defaults: { aliases: [], drops: [] }, inline: true, misplaced: OTHER_RULES_KEYS },
  );
  const player = record<Dungeon['player']>(
    { ...fighterFields(rules, false), items: { codec: ids, about: 'Picked up in this order before play.' } },
    { defaults: BARE_DUNGEON.player, inline: true, misplaced: OTHER_RULES_KEYS },
  );
  return record<Dungeon>(
    {
      format: { codec: number([1, FORMAT]), about: 'The version of the file format.' },
      title: { codec: text, about: 'The name of the dungeon.' },
      author: { codec: text, about: 'Who made it.' },
      intro: { codec: text, about: 'Shown when play begins.' },
      ending: { codec: text, about: 'Shown when the game is won.' },
      rules: { codec: choice(RULE_NAMES), about: 'The rule set for combat.' },
      start: { codec: reference, about: 'Where play begins; the first room if left out.' },
      goal: { codec: goal, about: 'What wins the game.' },
      player: { codec: player, about: 'The player with bare hands and bare skin.' },
      wandering: { codec: wandering, about: 'Monsters that may walk in on the player.' },
      items: { codec: table(itemCodec(rules)), about: 'Kinds of item, by id.' },
      monsters: { codec: table(monster), about: 'Kinds of monster, by id.' },
      doors: { codec: table(door), about: 'Doors, by id.' },
      regions: { codec: table(region), about: 'Regions, by id.' },
      rooms: { codec: table(room), about: 'Rooms, by id.' },
      notes: { codec: list(optional(note)), about: 'Captions on the map.' },
      game: { codec: optional(progressCodec(rules)), about: 'Only in a saved game: all that play has changed.' },
    },
    { defaults: BARE_DUNGEON },
  );
}

/** The whole file under each rule set. The one definition behind reading, writing and the JSON Schema. */
export const SCHEMA: Record<RuleName, Codec<Dungeon>> = {
  classic: dungeonCodec(RULES.classic),
  skirmish: dungeonCodec(RULES.skirmish),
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
