import { expect, test } from 'vitest';
import { dungeonOf } from '../testing/helpers';
import { corridor } from '../testing/mazes';
import { checkDungeon } from './check';

// At this size, work that grew with the square of the map would not finish.
const ROOMS = 40_000;
const LAST = `r${ROOMS - 1}`;

const SHAPES = {
  'a one-way corridor': corridor(ROOMS, (next) => ({ exits: { east: next } })),
  'one-way exits that fork at every room': corridor(ROOMS, (next) => ({ exits: { east: next, south: LAST } })),
  'one-way doors, each with a key beside it': corridor(
    ROOMS,
    (next) => ({ items: 'key', exits: { east: { to: next, door: 'gate' } } }),
    { items: { key: { kind: 'key' } }, doors: { gate: { key: 'key' } } },
  ),
};

test.each(Object.entries(SHAPES))('%s is checked in full', (_, text) => {
  expect(checkDungeon(dungeonOf(text))).toMatchObject({
    winnable: true,
    problems: [],
    summary: expect.stringMatching(/commands? with seed 1\.$/),
  });
});

test('a hub with a door to every room has its one-sided door found', () => {
  const spokes = Array.from({ length: ROOMS }, (_, n) => n);
  const hub = spokes.map((n) => `go w${n}: { to: r${n}, door: d }`);
  const rooms = spokes.map((n) => `r${n}: { exits: { out: { to: hub, door: ${n === 7 ? '~' : 'd'} } } }`);
  const { problems } = checkDungeon(dungeonOf(`doors: { d }\nrooms: { hub: { exits: { ${hub} } }, ${rooms} }`));
  expect(problems).toMatchObject([{ code: 'one-sided-door', fix: { room: 'r7', way: 'out' } }]);
});
