import { RANGES } from '../combat/rules';
import { SECTIONS } from '../dungeon/model';
import { SORTS, isBlank, type Condition, type Sort } from '../dungeon/puzzles';
import { flag, isEmpty, number, report, type Codec } from './codecs';
import { list } from './collections';
import { quote } from './file-error';
import { pairs } from './pairs';
import { FORMAT_2, record, type Fields } from './record';
import { reference } from './reference-codecs';
import { walkInto } from './walk';

/** How many conditions may stand one within another, through `any` and `not`. */
export const MAX_NESTING = 8;

type Member<Part extends 'inside' | 'done' | 'after'> = NonNullable<Condition[Part]>[number];

/** Ids of which one alone is written without brackets. */
export function oneOrMore(...sorts: readonly Sort[]): Codec<readonly string[]> {
  return list(reference(...sorts), { bare: true });
}

/** A condition. One that asks nothing reads as absent. */
export const condition: Codec<Condition> = {
  read(node, key, reading) {
    const depth = (reading.depth ?? 0) + 1;
    if (depth > MAX_NESTING) {
      const message = `Conditions cannot be nested more than ${MAX_NESTING} deep. Give a part to an event of its own, and ask whether that is "done".`;
      return report(reading, node, message);
    }
    const value = parts.read(node, key, { ...reading, depth });
    return value && !isBlank(value) ? value : undefined;
  },
  write: (value) => parts.write(value),
  // It holds itself, so its tables cannot be gathered from its parts.
  references: {
    sections: new Set(SECTIONS.filter((section) => section !== 'regions')),
    map: (value, walk) => walkInto(parts, value, walk),
  },
  json: { allOf: [{ $ref: '#/definitions/condition' }] },
};

/** A condition in a place where leaving it out would not be the same. */
function nonEmpty(cure: string): Codec<Condition> {
  return {
    ...condition,
    read(node, key, reading) {
      const known = reading.diagnostics.length;
      const value = condition.read(node, key, reading);
      if (value || reading.diagnostics.length > known) return value;
      return report(reading, node, `This condition in ${quote(key)} is empty, so it would always hold. ${cure}`);
    },
    json: { ...condition.json, type: 'object', minProperties: 1 },
  };
}

const option = nonEmpty('Fill it in, or remove it.');
const optionList = list(option);

const options: Codec<readonly Condition[]> = {
  ...optionList,
  read(node, key, reading) {
    if (node.kind === 'list') return optionList.read(node, key, reading);
    // As a list of one, a mapping would ask for all its parts, which is the opposite of what was meant.
    if (node.kind === 'scalar' ? isEmpty(node) : node.members.length === 0) return undefined;
    return report(
      reading,
      node,
      '"any" takes a list of conditions. Write it as in "any: [{ carry: lamp }, { done: dawn }]".',
    );
  },
  json: { type: ['array', 'null'], items: option.json },
};

const inside = pairs<Member<'inside'>, readonly string[]>({
  key: reference('containers'),
  value: oneOrMore('items'),
  fromPair: (container, items) => ({ container, items }),
  toPair: ({ container, items }) => [container, items],
  example: '{ chest: [crown] }',
});

const done = pairs<Member<'done'>, number, string>({
  key: reference('events'),
  value: number([1, Number.MAX_SAFE_INTEGER]),
  fromPair: (event, times) => ({ event, times }),
  toPair: ({ event, times }) => [event, times],
  bare: {
    codec: reference('events'),
    from: (event) => ({ event, times: 1 }),
    to: ({ event, times }) => (times === 1 ? event : undefined),
  },
  example: '{ knock: 3 }',
});

const turnCount = number(RANGES.value);

const after = pairs<Member<'after'>, number, number>({
  key: reference('events'),
  value: turnCount,
  fromPair: (event, turns) => ({ event, turns }),
  toPair: ({ event, turns }) => (event === undefined ? undefined : [event, turns]),
  bare: {
    codec: number(RANGES.value, { cure: 'To count from an event, write it as in "after: { alarm: 5 }".' }),
    from: (turns) => ({ turns }),
    to: ({ event, turns }) => (event === undefined ? turns : undefined),
  },
  example: '{ alarm: 5 }',
});

const FIELDS = {
  reach: { codec: oneOrMore('rooms'), about: 'The player is in one of these rooms.' },
  carry: { codec: oneOrMore('items'), about: 'Each item is carried, in hand or inside anything carried.' },
  here: { codec: oneOrMore(...SORTS.present), about: 'Each item or monster is carried or in the room.', ...FORMAT_2 },
  inside: { codec: inside, about: 'The items that lie directly in each container.', ...FORMAT_2 },
  open: { codec: oneOrMore(...SORTS.openable), about: 'Each door or container is open.', ...FORMAT_2 },
  defeat: { codec: oneOrMore('monsters'), about: 'No resident of each kind of monster lives.' },
  done: { codec: done, about: 'Each event has fired, or has fired so many times.', ...FORMAT_2 },
  after: { codec: after, about: 'So many turns have passed, since the start or since an event.', ...FORMAT_2 },
  any: { codec: options, about: 'At least one of these conditions holds.', ...FORMAT_2 },
  not: { codec: condition, about: 'None of the things that this lists holds.', ...FORMAT_2 },
} satisfies Fields<Condition>;

/** The keys of a condition. */
export const CONDITION_KEYS = Object.keys(FIELDS);

/** Cures from the words that people try for a key, which are given with spaces between them. */
export function curesFor(...cures: readonly (readonly [words: string, cure: string])[]): Map<string, string> {
  return new Map(cures.flatMap(([words, cure]) => words.split(' ').map((word) => [word, cure])));
}

const OPTIONS = {
  example: '{ carry: lamp, done: riddle }',
  misplaced: curesFor(
    ['room rooms in at', 'Write "reach".'],
    ['has have holding item items', 'Write "carry".'],
    ['event events fired', 'Write "done".'],
    ['turn turns', 'Write "after".'],
    ['or', 'Write "any", with a list of conditions.'],
    ['and all', 'Every part of a condition must hold, so put the parts side by side.'],
    ['closed locked', 'Write it as in "not: { open: gate }".'],
    ['else text say', 'Put it beside "if", and not inside it.'],
  ),
};

const parts = record<Condition>(FIELDS, { ...OPTIONS, inline: true });

/** What `#/definitions/condition` stands for in the JSON Schema. */
export const CONDITION_JSON = parts.json;

/** A condition whose first three parts are spelt as in format 1, where `reach` is one id, which may hold a comma. */
export const goal = record<Condition>(
  {
    ...FIELDS,
    reach: {
      ...FIELDS.reach,
      codec: list(reference('rooms'), { bare: true, keepsCommas: true }),
      isFormat2: (rooms) => rooms.length > 1,
    },
    carry: { ...FIELDS.carry, codec: list(reference('items')) },
    defeat: { ...FIELDS.defeat, codec: list(reference('monsters')) },
  },
  OPTIONS,
);

const whileDark = nonEmpty('Fill it in, or write yes or no.');

/** A room's `dark`: yes, no or a condition. */
export const darkness: Codec<boolean | Condition> = {
  read: (node, key, reading) => (node.kind === 'scalar' ? flag : whileDark).read(node, key, reading),
  write: (value) => (typeof value === 'boolean' ? value : isBlank(value) || condition.write(value)),
  references: condition.references && {
    ...condition.references,
    map: (value, walk) => (typeof value === 'boolean' ? value : walkInto(condition, value, walk)),
  },
  json: { anyOf: [flag.json, whileDark.json] },
};
