import { expect, test } from 'vitest';
import { findUnfinished } from '../check/unfinished';
import { writeDungeon } from '../file/write';
import { dungeonOf, sample } from '../testing/helpers';
import { copyOut } from './copy';
import { deleteEntries } from './entries';
import { pasteIn } from './paste';
import { starterDungeon } from './starter';

const NAMES = ['every-mention', 'puzzles/bird-and-rod', 'puzzles/opera-house', 'puzzles/riddle-tomb'];
const [, BIRD, OPERA, TOMB] = NAMES.map((name) => dungeonOf(sample(`${name}.dungeon`)));
const copy = (dungeon, ...ids) => dungeonOf(writeDungeon(copyOut(dungeon, new Set(ids), [], () => [0, 0])));
const paste = (dungeon, piece) => pasteIn(dungeon, piece, [9, 9], 0);

test.each(NAMES)('any rooms of %s make a whole piece, and paste whole into any dungeon', (name) => {
  const dungeon = dungeonOf(sample(`${name}.dungeon`));
  const ids = dungeon.rooms.ids();
  for (let chosen = 1; chosen < 2 ** ids.length; chosen++) {
    const rooms = ids.filter((_, index) => chosen & (1 << index));
    const piece = copy(dungeon, ...rooms);
    expect(findUnfinished(piece), `${rooms}`).toEqual([]);
    for (const target of [dungeon, starterDungeon('skirmish'), TOMB]) {
      const pasted = paste(target, piece);
      expect(findUnfinished(pasted.dungeon), `${rooms}`).toEqual([]);
      expect(pasted.ids).toHaveLength(rooms.length);
    }
  }
});

test('a copy of a room has its own events, person and secret exit, and shares the rest', () => {
  const { dungeon } = paste(TOMB, copy(TOMB, 'hall'));
  expect(dungeon.items.ids().slice(TOMB.items.size)).toEqual(['pedlar-2']);
  expect(dungeon.events.ids().slice(TOMB.events.size)).toEqual(['panel-2', 'buy-key-2', 'buy-ale-2']);
  expect(dungeon.events.need('buy-key-2')).toMatchObject({
    room: ['hall-2'],
    command: ['buy key', 'ask pedlar-2 for key'],
  });
  expect(dungeon.rooms.need('hall-2').exits[2].if).toEqual({ done: [{ event: 'panel-2', times: 1 }] });
});

test('an event that also happens elsewhere is copied with the room, and its other room is not', () => {
  const { dungeon, ids } = paste(BIRD, copy(BIRD, 'brink'));
  expect([ids, dungeon.rooms.size]).toEqual([['brink-2'], BIRD.rooms.size + 1]);
  expect(dungeon.events.need('bridge-2').room).toEqual(['brink-2', 'ledge']);
});

test('a room that is cut and pasted finds its events and containers again', () => {
  const { dungeon } = paste(
    deleteEntries(OPERA, 'rooms', new Set(['cloakroom', 'bar'])),
    copy(OPERA, 'cloakroom', 'bar'),
  );
  expect([dungeon.events, dungeon.items, findUnfinished(dungeon)]).toEqual([OPERA.events, OPERA.items, []]);
  expect(dungeon.rooms.need('bar').dark).toEqual({ carry: ['cloak'] });
});

test('a pasted item does not take an id that would make a mention unclear', () => {
  const piece = dungeonOf('items: { snake }\nrooms: { shop: { items: snake } }');
  const { dungeon } = paste(BIRD, piece);
  expect([dungeon.rooms.need('shop').items, findUnfinished(dungeon)]).toEqual([['snake-2'], []]);
});
