import { expect, test } from 'vitest';
import { EditError } from '../edits/edit-error';
import { dungeonOf } from '../testing/helpers';
import { applyFix } from './fixes';

const dungeon = dungeonOf(`
items: { key: { kind: key }, spare: { kind: thing } }
doors: { gate: { key: key } }
rooms:
  a: { items: [kye], exits: { north: { to: b, door: gate, guarded: true }, east: c, west: {} } }
  b: { items: [key], exits: { south: a } }
  c: {}
`);

test.each([
  { type: 'define', section: 'items', id: 'kye' },
  { type: 'delete', section: 'items', id: 'spare' },
  { type: 'delete-exit', room: 'a', way: 'west' },
  { type: 'unguard', room: 'a', way: 'north' },
  { type: 'add-way-back', room: 'a', way: 'east' },
  { type: 'set-door', room: 'b', way: 'south', door: 'gate' },
  { type: 'move-item', item: 'key', from: 'b', to: 'a' },
])('$type is declined the second time', (fix) => {
  const mended = applyFix(dungeon, fix);
  expect(() => applyFix(mended, fix)).toThrow(EditError);
});

test.each([
  ['deletes what has since been used', { type: 'delete', section: 'items', id: 'key' }],
  ['deletes a stub that now leads somewhere', { type: 'delete-exit', room: 'a', way: 'east' }],
  ['moves an item to a room that has gone', { type: 'move-item', item: 'key', from: 'b', to: 'd' }],
  ['redirects an id that has since been defined', { type: 'redirect', section: 'items', id: 'key', to: 'spare' }],
  ['redirects to an id that has gone', { type: 'redirect', section: 'items', id: 'kye', to: 'kay' }],
])('no fix %s', (_, fix) => {
  expect(() => applyFix(dungeon, fix)).toThrow(EditError);
});
