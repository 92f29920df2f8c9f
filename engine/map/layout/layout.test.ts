import fc from 'fast-check';
import { expect, test } from 'vitest';
import { dungeonOf } from '../../testing/helpers';
import { clearShare, maze } from '../../testing/mazes';
import { Atlas } from '../atlas';
import { overlaps, rectAround, toPixels } from '../metrics';
import { layOut, trueShare } from './layout';

test('where a map fits a grid, every exit points its true way, whatever its regions', () => {
  fc.assert(
    fc.property(fc.integer({ min: 1, max: 300 }), fc.nat(), fc.integer({ min: 1, max: 9 }), (size, seed, regions) => {
      const plain = maze(size, seed, { placed: false, diagonals: seed % 2 === 0 });
      const dungeon = {
        ...plain,
        rooms: plain.rooms.map((room, id) => ({
          ...room,
          region: String(Math.floor(Number(id.slice(1)) / 7) % regions),
        })),
      };
      expect(trueShare(dungeon, layOut(dungeon))).toBe(1);
    }),
    { numRuns: 60 },
  );
});

test('no room that is laid out overlaps another, even among pinned rooms off the grid', () => {
  fc.assert(
    fc.property(fc.integer({ min: 2, max: 80 }), fc.nat(), fc.integer({ min: 1, max: 30 }), (size, seed, every) => {
      const tangled = maze(size, seed, { tangle: 0.8 });
      const rooms = tangled.rooms.map((room, id) => {
        const n = Number(id.slice(1));
        return {
          ...room,
          level: n % 13 === 0 ? 1 : 0,
          exits: n % 9 === 4 ? [] : room.exits,
          at: n % every === 3 ? [room.at[0] + 0.4, room.at[1] - 0.5] : undefined,
        };
      });
      const places = layOut({ ...tangled, rooms });
      const boxes = rooms
        .rows()
        .map(([id, { at, level }]) => ({ level, box: rectAround(toPixels(at ?? places.get(id))) }));
      expect(
        boxes.filter((one, n) =>
          boxes.slice(0, n).some((other) => other.level === one.level && overlaps(one.box, other.box)),
        ),
      ).toEqual([]);
    }),
  );
});

test('a loop with sides of unequal length is stretched to stay true', () => {
  const dungeon = dungeonOf(
    'rooms: { a: { exits: { e: b, s: d } }, b: { exits: { w: a, e: c } }, c: { exits: { w: b, s: e } }, d: { exits: { n: a, e: e } }, e: { exits: { n: c, w: d } } }',
  );
  expect(trueShare(dungeon, layOut(dungeon))).toBe(1);
});

test('in a map that cannot fit, most exits stay true and lines go around rooms', () => {
  const dungeon = maze(400, 3, { placed: false, tangle: 0.3 });
  const places = layOut(dungeon);
  expect(trueShare(dungeon, places)).toBeGreaterThan(0.88);
  expect(clearShare(new Atlas(dungeon, places))).toBe(1);
});
