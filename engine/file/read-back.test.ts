import fc from 'fast-check';
import { expect, test } from 'vitest';
import { addEntry, updateEntries } from '../edits/entries';
import { packDungeon, unpackDungeon } from '../dungeon/packing';
import { withProgress } from '../game/game';
import { anyDungeon, anyEdit } from '../testing/arbitraries';
import { dungeonOf, gameOf, sample, typed } from '../testing/helpers';
import { MAX_BYTES } from './decode';
import { readDungeon } from './read';
import { UnsafeToSave, requireReadBack, requireWithinSize } from './read-back';
import { sourceOf, writeDungeon } from './write';

const WELL = readDungeon(sample('old-well.dungeon'));
const readBack = (text, dungeon) => requireReadBack(text, unpackDungeon(packDungeon(dungeon)));
const applied = (edits, dungeon) => edits.reduce((edited, edit) => edit(edited), dungeon);

const rawText = fc.oneof(
  fc.constantFrom('', ' ', 'cafe\u0301', '\ud800', 'a\udc00b', 'Hall ', '\u212b', 'a\r\nb', '\u0085', '\ufeff'),
  fc.string({ unit: fc.nat(0xffff).map((code) => String.fromCharCode(code)) }),
);

/** An edit that leaves values which the reader gives back in another form. */
const rawEdit = rawText.map((text) => (dungeon) => ({
  ...addEntry(dungeon, 'rooms', text, {
    description: text,
    region: text,
    at: [-0, 1e-7],
    level: -0,
    items: [text, 'Coin'],
    exits: [{ ways: ['Go  Ledge'], to: text, door: undefined, guarded: false, label: text }],
  }).dungeon,
  author: text,
  ending: undefined,
  goal: { ...dungeon.goal, carry: [text, ...(dungeon.goal.carry ?? [])] },
  notes: [{ text, at: [0, -0], level: 0 }, ...dungeon.notes],
}));

test('what the writer makes of any dungeon and any edits passes', () => {
  const edits = fc.array(fc.oneof(anyEdit, anyEdit, rawEdit), { maxLength: 5 });
  fc.assert(
    fc.property(anyDungeon, edits, rawEdit, (dungeon, steps, raw) => {
      readBack(writeDungeon(raw(dungeon)), raw(dungeon));
      for (const source of [readDungeon(writeDungeon(dungeon)), sourceOf(dungeon)]) {
        const edited = applied(steps, source.dungeon);
        readBack(writeDungeon(edited, source), edited);
      }
    }),
  );
});

test('the text of any other dungeon fails', () => {
  fc.assert(
    fc.property(anyDungeon, fc.array(anyEdit, { maxLength: 3 }), anyEdit, (dungeon, steps, stray) => {
      const edited = applied(steps, dungeon);
      const other = stray(edited);
      fc.pre(writeDungeon(other) !== writeDungeon(edited));
      expect(() => readBack(writeDungeon(edited), other)).toThrow(UnsafeToSave);
      expect(() => readBack(writeDungeon(other), edited)).toThrow(UnsafeToSave);
    }),
  );
});

test('the order of the rooms counts', () => {
  const whole = dungeonOf('rooms: { a, b, c }');
  readBack('rooms: { a, b, c }', whole);
  expect(() => readBack('rooms: { a, c, b }', whole)).toThrow(/same dungeon/);
});

test('the game counts', () => {
  const [early, late] = [['e'], ['e', 'w']].map((lines) =>
    withProgress({ ...typed(gameOf(WELL.text), ...lines).game, dungeon: WELL.dungeon }),
  );
  readBack(writeDungeon(late, WELL), late);
  expect(() => readBack(writeDungeon(early, WELL), late)).toThrow(/same dungeon/);
  expect(() => readBack(WELL.text, late)).toThrow(/same dungeon/);
});

test('text that is refused fails with the reason', () => {
  const high = updateEntries(WELL.dungeon, 'rooms', ['shed'], () => ({ level: 10_000 }));
  expect(() => readBack(writeDungeon(high, WELL), high)).toThrow(/would not open again. Line \d+: "level"/);
});

test('size is counted in UTF-8 bytes', () => {
  const full = `#${'洞'.repeat((MAX_BYTES - 1) / 3)}`;
  requireWithinSize(full);
  expect(() => requireWithinSize(`${full}x`)).toThrow(/64 MB/);
  expect(() => readBack(`${full}x`, dungeonOf(''))).toThrow(/64 MB/);
});
