import type { Prose } from '../dungeon/puzzles';
import { checked, text, type Codec } from './codecs';
import { list } from './collections';
import { condition } from './condition-codec';
import { FORMAT_2, record, type Field } from './record';
import { memberByKey, type Node } from './tree';
import { referencesIn, walkInto } from './walk';

type Passage = Exclude<Prose, string>[number];

const conditional = record<Passage>(
  {
    if: { codec: condition, about: 'When this text is the one shown.', ...FORMAT_2 },
    text: { codec: text, about: 'What is shown.', required: true },
  },
  { inline: true, misplaced: new Map([['else', 'Put the other text after this one, as the last of the list.']]) },
);

const passage: Codec<Passage> = {
  ...conditional,
  read(node, key, reading) {
    if (node.kind === 'mapping') return conditional.read(node, key, reading);
    const plain = text.read(node, key, reading);
    return plain === undefined ? undefined : { text: plain };
  },
  write(value) {
    const whole = conditional.write(value);
    return value.if ? whole : { usual: value.text, like: (node) => (node.kind === 'mapping' ? whole : value.text) };
  },
  json: { anyOf: [text.json, conditional.json] },
};

const passages = checked(list(passage, { keepsCommas: true }), (values) =>
  values.slice(0, -1).every((value) => value.if)
    ? undefined
    : 'Only the last text of a list can go without "if", since none after it would ever be shown. Move it to the end, give it an "if", or join the texts in double quotes.',
);

function isPassages(node: Node): boolean {
  return node.kind === 'list' || ['if', 'text'].some((key) => memberByKey(node, key));
}

const prose: Codec<Prose> = {
  read: (node, key, reading) => (isPassages(node) ? passages : text).read(node, key, reading),
  write(value) {
    if (typeof value === 'string') return value;
    const elements = value.map((one) => passage.write(one));
    const isAlone = (node: Node): boolean => node.kind === 'mapping' && value.length === 1;
    return { usual: elements, like: (node) => (isAlone(node) ? conditional.write(value[0]) : elements) };
  },
  references: referencesIn([passages], (value, walk) =>
    typeof value === 'string' ? value : walkInto(passages, value, walk),
  ),
  json: passages.json,
};

/** A key that takes text, or a list of `{ if, text }` with plain text last. */
export function proseField(about: string): Field<Prose> {
  return { codec: prose, about, isFormat2: (value) => typeof value !== 'string' };
}
