import fc from 'fast-check';
import { expect, test } from 'vitest';
import { updateEntries } from '../edits/entries';
import { anyEdit, wellCommand } from '../testing/arbitraries';
import { dungeonOf, gameOf, sample, typed } from '../testing/helpers';
import { maze } from '../testing/mazes';
import { Atlas } from './atlas';
import { seenBy } from './seen';
import { drawDiagram, toSvg } from './svg';
import { LINE_HEIGHT, fitText } from './text';

const WELL = sample('old-well.dungeon');
const sketches = (atlas) => atlas.dungeon.rooms.ids().map((id) => atlas.sketch(id));
const linesOf = (text) => sketches(new Atlas(dungeonOf(text))).flatMap(({ lines }) => lines);

test('a two-way passage is one line even when it bends, and it leaves each room on the side of its direction', () => {
  const [line, ...others] = linesOf(
    'rooms: { a: { at: [0, 0], exits: { n: b } }, b: { at: [1, -1], exits: { w: a } } }',
  );
  expect([others, line.arrow, line.points.at(0), line.points.at(-1)]).toEqual([[], false, [0, -36], [122, -128]]);
});

test('one-way exits, loops, stubs, stairs and doors have marks of their own', () => {
  const lines = linesOf(
    'doors: { d: { key: k } }\nrooms: { a: { exits: { e: { to: b, door: d }, n: a, w:, u: c } }, b:, c: { level: 1 } }',
  );
  expect(lines.map(({ kind, arrow, marks }) => [kind, arrow, marks.map(({ icon }) => icon)])).toEqual([
    ['passage', true, ['locked']],
    ['loop', true, []],
    ['stub', false, []],
    ['stairs', false, ['up']],
    ['stairs', true, ['up']],
  ]);
});

test('a secret exit and one on a condition have marks of their own, once for a passage', () => {
  const lines = linesOf(
    'rooms: { a: { exits: { e: { to: b, if: { after: 1 } }, s: { to: c, if: { after: 1 }, else: No. } } }, b: { exits: { w: { to: a, if: { after: 2 } } } }, c: }',
  );
  expect(lines.map(({ marks }) => marks.map(({ icon }) => icon))).toEqual([['secret'], ['condition']]);
});

test('an atlas that follows edits draws the same as a new one', () => {
  fc.assert(
    fc.property(fc.array(anyEdit, { maxLength: 8 }), (edits) => {
      const atlas = new Atlas(dungeonOf(WELL));
      for (const edit of edits) {
        sketches(atlas);
        atlas.update(edit(atlas.dungeon));
      }
      expect(sketches(atlas)).toEqual(sketches(new Atlas(atlas.dungeon, atlas.found)));
    }),
  );
});

test('moving a room that had no position leaves the others where they were', () => {
  const atlas = new Atlas(maze(30, 1, { placed: false }));
  const before = new Map(atlas.found);
  atlas.update(updateEntries(atlas.dungeon, 'rooms', ['r0'], () => ({ at: [-9, -9] })));
  expect(atlas.dungeon.rooms.ids().filter((id) => String(atlas.cellOf(id)) !== String(before.get(id)))).toEqual(['r0']);
});

test('any text fits its box', () => {
  fc.assert(
    fc.property(fc.string({ unit: 'grapheme', maxLength: 300, size: 'max' }), (text) => {
      const { width, lines, size } = fitText(text, 120, 62, 14);
      expect(width).toBeLessThanOrEqual(120.001);
      expect(lines.length * size * LINE_HEIGHT).toBeLessThanOrEqual(62);
    }),
  );
});

test("the player's map holds nothing unseen, and follows play and undo", () => {
  const places = new Map();
  const svg = toSvg(drawDiagram(new Atlas(seenBy(typed(gameOf(WELL), 'd', 'n').session, places).dungeon)));
  expect(svg).toContain('Black Pool');
  expect(svg).not.toMatch(/vault|shed|loft|crown|goal/i);
  fc.assert(
    fc.property(fc.array(fc.oneof(wellCommand, fc.constant('undo')), { maxLength: 30, size: 'max' }), (lines) => {
      let { session } = typed(gameOf(WELL));
      let seen = seenBy(session, places);
      for (const line of lines) seen = seenBy((session = typed(session, line).session), places, seen);
      expect(new Map(seen.dungeon.rooms)).toEqual(new Map(seenBy(session, places).dungeon.rooms));
    }),
    { numRuns: 60 },
  );
});
