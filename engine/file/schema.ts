import { RANGES, RULES, type RuleSet } from '../combat/rules';
import { isColor } from '../dungeon/colors';
import {
  BARE_DUNGEON,
  BARE_ROOM,
  RULE_NAMES,
  type Door,
  type Dungeon,
  type Note,
  type Point,
  type Region,
  type Room,
  type RuleName,
  type Wandering,
} from '../dungeon/model';
import { checked, choice, number, text, type Codec } from './codecs';
import { list, table } from './collections';
import { CONDITION_JSON, darkness, goal } from './condition-codec';
import { event, lockState } from './event-codec';
import { exits } from './exits-codec';
import { quote } from './file-error';
import { progressCodec } from './progress-codec';
import { proseField } from './prose-codec';
import { FORMAT_2, optional, record } from './record';
import { layoutReference, reference } from './reference-codecs';
import { itemCodec, monsterCodec, name, placedItems, playerCodec } from './thing-codecs';

/** The newest version of the file format that this program reads. */
export const FORMAT = 2;

const level = { codec: number(RANGES.level), about: 'The floor that it is on; higher is further up.' };
const placedMonsters = list(layoutReference('monsters'));

const coordinate = number(RANGES.cell, { fractions: true });
const coordinates = list(coordinate);

const point = {
  ...checked(coordinates, (cells) => (cells.length === 2 ? undefined : '"at" takes two numbers. Write it as [x, y].')),
  json: {
    anyOf: [
      { type: 'array', items: coordinate.json, minItems: 2, maxItems: 2 },
      { type: 'string', pattern: '^[-+.\\deE]+ *, *[-+.\\deE]+$' },
    ],
  },
} as unknown as Codec<Point>;

const color = checked(text, (value) =>
  isColor(value)
    ? undefined
    : `${quote(value)} is not a colour. Use a name such as teal, or a code in quotes such as "#5b7fa6".`,
);

const wanderers = { codec: placedMonsters, about: 'The kinds that wander.' };
const chance = { codec: number(RANGES.chance, { fractions: true }), about: 'The chance each turn, in percent.' };

const wandering = record<Wandering>({ monsters: wanderers, chance }, { defaults: BARE_DUNGEON.wandering });

const regionWandering = record<Partial<Wandering>>(
  { monsters: { ...wanderers, keepsEmpty: true }, chance },
  { inline: true, example: '{ monsters: [bat], chance: 10 }' },
);

const door = record<Door>(
  {
    name,
    state: { codec: lockState, about: 'Locked if it has a key, and otherwise closed.' },
    key: { codec: reference('items'), about: 'The item that unlocks it.' },
  },
  { inline: true },
);

const region = record<Region>(
  {
    name,
    color: {
      codec: { ...color, json: { type: 'string', pattern: '^(#([0-9a-fA-F]{3}){1,2}|[a-zA-Z]+)$' } },
      about: 'Its colour on the map.',
    },
    wandering: {
      codec: optional(regionWandering),
      about: 'What wanders here. What it leaves out is as in the rest of the dungeon.',
      ...FORMAT_2,
    },
  },
  { inline: true },
);

const room = record<Room>(
  {
    name,
    description: proseField('Shown on entering.'),
    at: { codec: point, about: 'Its cell on the map: x to the east, y to the south.' },
    level,
    region: { codec: layoutReference('regions'), about: 'The region that it belongs to.' },
    dark: {
      codec: darkness,
      about: 'Needs a light: always, or while a condition holds.',
      isFormat2: (dark) => typeof dark !== 'boolean',
    },
    items: { codec: placedItems, about: 'Each mention places one copy.' },
    monsters: { codec: placedMonsters, about: 'Each mention places one resident.' },
    exits: { codec: exits, about: 'Keyed by directions, or by "go NAME".' },
  },
  {
    defaults: BARE_ROOM,
    misplaced: new Map([['events', 'Events have a section of their own, in which each names its "room".']]),
  },
);

const note = record<Note>(
  { text: { codec: text, about: 'The caption.', required: true }, at: { codec: point, about: 'Its cell.' }, level },
  { defaults: { at: [0, 0], level: 0 }, inline: true },
);

function dungeonCodec(rules: RuleSet): Codec<Dungeon> {
  return record<Dungeon>(
    {
      format: { codec: number([1, FORMAT]), about: 'The version of the file format.' },
      title: { codec: text, about: 'The name of the dungeon.' },
      author: { codec: text, about: 'Who made it.' },
      intro: { codec: text, about: 'Shown when play begins.' },
      ending: proseField('Shown when the game is won.'),
      rules: { codec: choice(RULE_NAMES), about: 'The rule set for combat.' },
      start: { codec: layoutReference('rooms'), about: 'Where play begins; the first room if left out.' },
      goal: { codec: goal, about: 'The condition that wins the game.' },
      player: { codec: playerCodec(rules), about: 'The player with bare hands and bare skin.' },
      wandering: { codec: wandering, about: 'Monsters that may walk in on the player.' },
      items: { codec: table(itemCodec(rules)), about: 'Kinds of item, by id.' },
      monsters: { codec: table(monsterCodec(rules)), about: 'Kinds of monster, by id.' },
      doors: { codec: table(door), about: 'Doors, by id.' },
      regions: { codec: table(region), about: 'Regions, by id.' },
      rooms: { codec: table(room), about: 'Rooms, by id.' },
      events: { codec: table(event), about: 'What can happen, by id. The first that matches fires.', ...FORMAT_2 },
      notes: { codec: list(optional(note)), about: 'Captions on the map.' },
      game: { codec: optional(progressCodec(rules)), about: 'Only in a saved game: all that play has changed.' },
    },
    { defaults: BARE_DUNGEON },
  );
}

/** The whole file under each rule set. The one definition behind reading, writing, references and the JSON Schema. */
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
    definitions: { condition: CONDITION_JSON },
  };
}
