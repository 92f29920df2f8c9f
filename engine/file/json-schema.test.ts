import Ajv from 'ajv';
import fc from 'fast-check';
import { load } from 'js-yaml';
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { anyDungeon } from '../testing/arbitraries';
import { dungeonOf, faultsOf, sample, shipped } from '../testing/helpers';
import { jsonSchema } from './schema';
import { writeDungeon } from './write';

const validate = new Ajv({ strictTypes: false }).compile(jsonSchema());
const errorsIn = (text) => (validate(load(text)) ? [] : validate.errors);

test.each([
  ...[
    'old-well',
    'every-mention',
    'typed/clean',
    'puzzles/bird-and-rod',
    'puzzles/opera-house',
    'puzzles/riddle-tomb',
  ].map((name) => [name, sample(`${name}.dungeon`)]),
  ...['the-drowned-bell', 'wolfsgate'].map((name) => [name, shipped(name)]),
  ['a save', readFileSync('e2e/fixtures/format-1/save.dungeon', 'utf8')],
  [
    'exits as people type them',
    'rooms:\n  a:\n    at: 1, -2.5\n    exits: { North-East: a, "D,in": a, Go rope ladder: a }',
  ],
])('%s is valid', (_, text) => expect(errorsIn(text)).toEqual([]));

test('whatever the app writes is valid', () => {
  fc.assert(fc.property(anyDungeon, (dungeon) => void expect(errorsIn(writeDungeon(dungeon))).toEqual([])));
});

test.each([
  sample('broken/out-of-range.dungeon'),
  sample('broken/misspelt-direction.dungeon'),
  'titel: x',
  'format: 3',
  'player: { speed: 3 }',
  ...[
    'exits: { nrth: a }',
    'exits: { "north,": a }',
    'exits: { go: a }',
    'exits: { n: { else: No. } }',
    'at: 3',
    'at: [1, 2, 3]',
    'dark: {}',
    'dark: { has: a }',
    'description: [{ if: { carry: a } }]',
  ].map((field) => `rooms: { a: { ${field} } }`),
  ...[
    'kind: weapon',
    'kind: potion',
    'attack: 3',
    'kind: key, value: 1',
    'if: { carry: a }',
    'state: open',
    'keeps: true',
    'article: an',
  ].map((field) => `items: { a: { ${field} } }`),
  'monsters: { a: null }',
  'regions: { a: { color: "#12" } }',
  ...[
    'command: x, when: turn',
    'command: x, else: No.',
    'if: { carry: a }, else: No.',
    'command: []',
    'command: ""',
    'end: win',
    'set: gate',
    'set: { gate: ajar }',
    'if: { not: { any: [{ after: soon }] } }',
    'if: { any: { carry: a } }',
    'if: { done: { a: 0 } }',
  ].map((field) => `events: { a: { ${field} } }`),
])('%j is refused by the schema, as by the reader', (text) => {
  expect(errorsIn(text)).not.toEqual([]);
  expect(faultsOf(() => dungeonOf(text))).not.toEqual([]);
});
