import { RANGES, type RuleSet } from '../combat/rules';
import {
  ARTICLES,
  BARE_DUNGEON,
  ITEM_KINDS,
  ITEM_STAT,
  type Described,
  type Dungeon,
  type Fighter,
  type Item,
  type ItemKind,
  type Monster,
  type MonsterLines,
} from '../dungeon/model';
import { choice, flag, number, text, type Codec } from './codecs';
import { list } from './collections';
import { condition, curesFor } from './condition-codec';
import { lockState } from './event-codec';
import { proseField } from './prose-codec';
import { FORMAT_2, optional, record, type Constraint, type Field, type Fields } from './record';
import { layoutReference, reference } from './reference-codecs';

/** The `name` of any entry. */
export const name: Field<string> = { codec: text, about: 'Made from the id if left out.' };

/** A list that puts a copy of each item somewhere. */
export const placedItems = list(layoutReference('items'));

const described: Fields<Described> = {
  name,
  article: {
    codec: choice(ARTICLES, curesFor(['an', 'Use a, which becomes "an" where it should.'])),
    about: 'What goes before its name; a or an if left out.',
    ...FORMAT_2,
  },
  description: proseField('Shown when it is examined.'),
  aliases: { codec: list(text), about: 'Other words that the player may type for it.' },
};

function isKind(kind: ItemKind): object {
  return { type: 'object', properties: { kind: { const: kind } }, required: ['kind'] };
}

function onlyFor(kind: ItemKind, key: keyof Item): Constraint<Item> {
  const message = `Only an item of kind ${kind} has "${key}". Write "kind: ${kind}", or remove "${key}".`;
  return {
    key,
    check: (item) => (item[key] !== undefined && item.kind !== kind ? message : undefined),
    json: { dependencies: { [key]: isKind(kind) } },
  };
}

function neededBy(kind: ItemKind, key: keyof Item): Constraint<Item> {
  return {
    key,
    check: (item) =>
      item.kind === kind && item[key] === undefined ? `This ${kind} has no "${key}". Add it.` : undefined,
    json: { if: isKind(kind), then: { required: [key] } },
  };
}

const KIND_CONSTRAINTS = ITEM_KINDS.flatMap((kind) => {
  const stat = ITEM_STAT[kind];
  if (!stat) return [];
  return stat === 'value' ? [onlyFor(kind, stat)] : [onlyFor(kind, stat), neededBy(kind, stat)];
});

function ofContainer<T>(key: string, codec: Codec<T>, about: string): Field<T> {
  const message = `Only a container has "${key}". Add "holds: []" to make this item one, or remove "${key}".`;
  return { codec, about, needs: ['holds', message], ...FORMAT_2 };
}

const holdsList: Codec<readonly string[]> = {
  ...placedItems,
  read: (node, key, reading) => placedItems.read(node, key, reading) ?? [],
};

/** An entry of `items`. */
export function itemCodec({ ranges }: RuleSet): Codec<Item> {
  const kinds = curesFor(
    ['container', 'An item of any kind is a container if it has "holds: []".'],
    ['npc character', 'Use person.'],
  );
  return record<Item>(
    {
      kind: { codec: choice(ITEM_KINDS, kinds), about: 'What it is for.', isFormat2: (kind) => kind === 'person' },
      ...described,
      attack: { codec: number(ranges.attack), about: "A weapon's attack." },
      defense: { codec: number(ranges.defense), about: "Armor's defense." },
      value: { codec: number(RANGES.value), about: "A treasure's worth in the score." },
      heal: { codec: number(RANGES.heal), about: 'The health that a potion restores.' },
      if: { codec: condition, about: 'A light shines only while this holds.', ...FORMAT_2 },
      holds: { codec: holdsList, about: 'Makes it a container, with these in it.', keepsEmpty: true, ...FORMAT_2 },
      state: ofContainer('state', lockState, 'Gives a container a lid. Locked if it has a key.'),
      key: ofContainer('key', reference('items'), 'The item that unlocks a container.'),
      surface: ofContainer('surface', flag, 'Things lie on the container, and not in it.'),
      keeps: ofContainer('keeps', flag, 'Treasure in the container scores.'),
    },
    {
      defaults: { kind: 'thing', aliases: [] },
      inline: true,
      constraints: [...KIND_CONSTRAINTS, onlyFor('light', 'if')],
      misplaced: curesFor(
        ['contains contents items', 'Write "holds".'],
        ['open closed locked', 'Write it as in "state: locked".'],
        ['says', 'Only a monster has it. What a person says is an event, with a command such as "talk to pedlar".'],
      ),
    },
  );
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

const lines = { ...list(text, { bare: true, keepsCommas: true }), isList: false };

const says = record<MonsterLines>(
  {
    meet: { codec: lines, about: 'When the player comes upon it.' },
    hit: { codec: lines, about: 'When its blow lands.' },
    miss: { codec: lines, about: 'When its blow fails.' },
    die: { codec: lines, about: 'When it is destroyed.' },
  },
  { example: '{ meet: It hisses. }' },
);

/** An entry of `monsters`. */
export function monsterCodec(rules: RuleSet): Codec<Monster> {
  return record<Monster>(
    {
      ...described,
      ...fighterFields(rules, true),
      drops: { codec: placedItems, about: 'What a resident leaves when destroyed.' },
      value: { codec: number(RANGES.value), about: 'What destroying a resident adds to the score.' },
      says: { codec: optional(says), about: 'Lines for the moments of a fight: each a text or a list.', ...FORMAT_2 },
    },
    { defaults: { aliases: [], drops: [] }, inline: true, misplaced: OTHER_RULES_KEYS },
  );
}

/** The `player` section. */
export function playerCodec(rules: RuleSet): Codec<Dungeon['player']> {
  return record<Dungeon['player']>(
    { ...fighterFields(rules, false), items: { codec: placedItems, about: 'Picked up in this order before play.' } },
    { defaults: BARE_DUNGEON.player, inline: true, misplaced: OTHER_RULES_KEYS },
  );
}
