import fc from 'fast-check';
import { expect, test } from 'vitest';
import { MAX_ENTRIES } from '../file/entry-limit';
import { MAX_DEFINITIONS, MAX_ROOMS } from '../file/table-limits';
import { anyDungeon, anyEdit } from '../testing/arbitraries';
import { dungeonOf, sample } from '../testing/helpers';
import { BARE_DUNGEON, BARE_ROOM } from '../dungeon/model';
import { Table } from '../dungeon/table';
import { EditError } from './edit-error';
import { addEntry, deleteEntries, updateEntries } from './entries';
import { requireWithinLimits } from './limits';

const WELL = dungeonOf(sample('old-well.dungeon'));
const withRooms = (count, room = BARE_ROOM) => ({
  ...BARE_DUNGEON,
  rooms: Table.of(Array.from({ length: count }, (_, n) => [`r${n}`, room])),
});
const withShed = (fields, dungeon = WELL) => updateEntries(dungeon, 'rooms', ['shed'], () => fields);
const withNote = (fields) => ({ ...WELL, notes: [...WELL.notes, { text: 'x', at: [0, 0], level: 0, ...fields }] });

test('ordinary edits pass', () => {
  fc.assert(fc.property(anyDungeon, anyEdit, (dungeon, edit) => requireWithinLimits(dungeon, edit(dungeon))));
  requireWithinLimits(WELL, withShed({ level: 9999, at: [-1e6, 1e6] }));
});

test.each([
  ['a room on level 10,000', withShed({ level: 10_000 }), /"level" cannot be "10000".*9,999/],
  ['a room on half a level', withShed({ level: 0.5 }), /whole number/],
  ['a room off the grid', withShed({ at: [0, -1_000_001] }), /"at" cannot be.*1,000,000/],
  ['a room at no number', withShed({ at: [NaN, 0] }), /"at" cannot be/],
  ['a note on level -10,000', withNote({ level: -10_000 }), /"level"/],
  ['a note off the grid', withNote({ at: [2e6, 0] }), /"at"/],
  ['a player too strong', { ...WELL, player: { items: [], attack: 128 } }, /0 to 127/],
  ['a dead monster', addEntry(WELL, 'monsters', 'Ghost', { health: 0 }).dungeon, /"health"/],
  ['a region with no colour', addEntry(WELL, 'regions', 'Moor', { color: 'mud' }).dungeon, /not a colour/],
])('%s is declined', (_, after, message) => {
  expect(() => requireWithinLimits(WELL, after)).toThrow(EditError);
  expect(() => requireWithinLimits(WELL, after)).toThrow(message);
});

test('room 200,001 is declined', () => {
  const almost = withRooms(MAX_ROOMS - 1);
  const full = addEntry(almost, 'rooms', 'Last').dungeon;
  requireWithinLimits(almost, full);
  expect(() => requireWithinLimits(full, addEntry(full, 'rooms', 'More').dungeon)).toThrow(/200,000 rooms/);
});

test('a definition past the limit is declined', () => {
  const quarter = Table.of(Array.from({ length: MAX_DEFINITIONS / 4 }, (_, n) => [`d${n}`, {}]));
  const full = { ...BARE_DUNGEON, items: quarter, doors: quarter, regions: quarter, events: quarter };
  expect(() => requireWithinLimits(full, addEntry(full, 'doors', 'More').dungeon)).toThrow(/2,000,000 items/);
});

test('an entry past the limit on all entries is declined', () => {
  const almost = withRooms(1000, { ...BARE_ROOM, items: Array(MAX_ENTRIES / 1000 - 3).fill('coin') });
  const stock = (dungeon, id) => updateEntries(dungeon, 'rooms', [id], () => ({ monsters: Array(600).fill('rat') }));
  const full = stock(almost, 'r0');
  requireWithinLimits(almost, full);
  const past = stock(full, 'r1');
  expect(() => requireWithinLimits(full, past)).toThrow(/keys and list members/);
  requireWithinLimits(stock(past, 'r2'), past);
});

test('a dungeon that is past a limit may move back toward it, and be edited meanwhile', () => {
  const high = withShed({ level: 10_005 });
  requireWithinLimits(high, withShed({ level: 10_004 }, high));
  requireWithinLimits(high, withShed({ name: 'Hut' }, high));
  const crowded = withRooms(MAX_ROOMS + 2);
  requireWithinLimits(crowded, deleteEntries(crowded, 'rooms', new Set(['r0'])));
});

test('after the first edit, rooms that an edit leaves alone are not looked at', () => {
  let looks = 0;
  const start = withRooms(500, new Proxy(BARE_ROOM, { get: (room, key) => (looks++, room[key]) }));
  const first = addEntry(start, 'rooms', 'One').dungeon;
  requireWithinLimits(start, first);
  looks = 0;
  requireWithinLimits(first, addEntry(first, 'rooms', 'Two').dungeon);
  expect(looks).toBe(0);
});
