import fc from 'fast-check';
import { expect, test } from 'vitest';
import { BARE_DUNGEON } from '../dungeon/model';
import { anyDungeon } from '../testing/arbitraries';
import { dungeonOf, faultsOf } from '../testing/helpers';
import { anyStyle } from '../testing/yaml-styles';
import { MAX_ENTRIES, countEntryMarks } from './entry-limit';
import { readDungeon } from './read';
import { MOST_DIAGNOSTICS } from './file-error';
import { rereadDungeon } from './reread';
import { MAX_ROOMS, checkTablesUnparsed } from './table-limits';
import { parseTree } from './tree';
import { writeDungeon } from './write';

// At these sizes, work that grew with the square of the input would not finish.
const MANY = 1_000_000;
const repeated = (count, part) => Array.from({ length: count }, (_, n) => part(n)).join('');

test.each(['|', '>-', '|+'])('a million blank lines in a %s block', (header) => {
  const { intro } = dungeonOf(`intro: ${header}\n  a\n${'\n'.repeat(MANY)}  b\n${'\n'.repeat(MANY)}`);
  expect(intro.length).toBeGreaterThan(MANY);
});

test.each([
  ['spaces before a syntax error', `${' '.repeat(MANY)}\ntitle: [\nb`, /still open/],
  ['digits', `format: ${'1'.repeat(MANY)}x`, /"format" cannot be/],
  ['escaped quotes', `rooms: { a: "${'\\"'.repeat(MANY)}`, /still open/],
])('a million %s are refused', (_, text, message) => {
  expect(faultsOf(() => readDungeon(text))).toEqual([expect.stringMatching(message)]);
});

test.each([
  ['blank lines', `rooms:${'\n'.repeat(MANY)}title: a`],
  ['comments', `rooms:\n${'#\n'.repeat(8 * MANY)}  a:\ntitle: a`],
])('typing in a file with a long run of %s', (_, text) => {
  expect(rereadDungeon(readDungeon(text), `${text}b`).dungeon.title).toBe('ab');
});

test('editing every room of a file that is one line', () => {
  const source = readDungeon(`{"rooms":{${repeated(60_000, (n) => `"r${n}":{"level":1},`)}"last":{"level":1}}}`);
  const rooms = source.dungeon.rooms.map((room) => ({ ...room, dark: true }));
  expect(JSON.parse(writeDungeon({ ...source.dungeon, rooms }, source)).rooms.last).toEqual({ level: 1, dark: true });
});

test('writing a text of ten million characters', () => {
  const intro = `${'a '.repeat(5 * MANY)}b`;
  expect(dungeonOf(writeDungeon({ ...BARE_DUNGEON, intro })).intro === intro).toBe(true);
});

test('a reader stops at its thousandth fault', () => {
  expect(faultsOf(() => readDungeon(`notes: [${'x,'.repeat(50_000)}]`))).toHaveLength(MOST_DIAGNOSTICS);
});

test('exactly the most rooms pass the quick count, whatever else holds a comma or starts a line', () => {
  const braced = repeated(MAX_ROOMS, (n) => ` 'r,${n}', # a, b\n`);
  const explicit = repeated(MAX_ROOMS, (n) => ` ? r${n}\n :\n`);
  for (const rooms of [` {\n${braced} }`, `\n${explicit}`]) checkTablesUnparsed(`rooms:${rooms}`);
  for (const rooms of [` {\n${braced} more }`, `\n${explicit} more:`])
    expect(() => checkTablesUnparsed(`rooms:${rooms}`)).toThrow(/200,000/);
});

test('a list of items that is not the section counts toward no table', () => {
  checkTablesUnparsed(`player:\n  items:\n${'    - a\n'.repeat(3 * MANY)}`);
});

test('entries are counted once each, in block style and in JSON', () => {
  expect(countEntryMarks('rooms:\n  a:\n    items:\n      - x\n      - y\n    at: [-1, 2]\n')).toBe(8);
  expect(countEntryMarks('{"rooms":{"a":{"items":["x","y"],"at":[-1,2]}}}')).toBe(8);
  expect(() => readDungeon(`player: { items: [${'a,'.repeat(MAX_ENTRIES)}] }`)).toThrow(/list members than the limit/);
});

test('the count misses no entry, in any style of YAML', () => {
  const entriesIn = ({ members = [] }) => members.reduce((sum, { value }) => sum + 1 + entriesIn(value), 0);
  fc.assert(
    fc.property(anyDungeon, anyStyle, (dungeon, style) => {
      const { text } = style(dungeon);
      expect(countEntryMarks(text)).toBeGreaterThanOrEqual(entriesIn(parseTree(text)));
    }),
  );
});
