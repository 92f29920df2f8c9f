import fc from 'fast-check';
import { expect, test } from 'vitest';
import { addEntry, deleteEntries, renameId, updateEntries } from '../edits/entries';
import { BARE_DUNGEON } from '../dungeon/model';
import { newGame, withProgress } from '../game/game';
import { anyDungeon, anyEdit } from '../testing/arbitraries';
import { dungeonOf, sample, typed } from '../testing/helpers';
import { anyStyle } from '../testing/yaml-styles';
import { entriesOf, isList, spelt } from './plain';
import { isSame } from './diff';
import { withFormat } from './format-line';
import { readDungeon, treeOf } from './read';
import { SCHEMA } from './schema';
import { withoutGame, writeDungeon, writeSave } from './write';

const WELL = dungeonOf(sample('old-well.dungeon'));
const SAVE = withProgress(typed(newGame(WELL, 1), 'get knife', 'e', 'get all', 'w', 'd', 'fight').game);
const ONE_ROOM = dungeonOf('rooms: { a: { name: The only one, items: [a, b, a] } }');
const EVERY_MENTION = dungeonOf(sample('every-mention.dungeon'));
const toPlain = (dungeon) => SCHEMA[dungeon.rules].write(dungeon);
const inRoom = (id, fields) => (dungeon) => updateEntries(dungeon, 'rooms', [id], () => fields);
const withDen = (dungeon) => addEntry(dungeon, 'rooms', 'Den').dungeon;
const without = (id) => (dungeon) => deleteEntries(dungeon, 'rooms', new Set([id]));

test.each([
  [
    sample('faults/explicit-key.dungeon'),
    inRoom('b', { name: 'Bee' }),
    'title: My Dungeon\nrooms:\n  a:\n    description: Hours of writing.\n  b:\n    name: Bee\n  c:\n',
  ],
  [
    sample('faults/room-comment.dungeon'),
    inRoom('b', { name: undefined }),
    'rooms:\n  a:\n  b: {}\n    # Design note: the twist happens here\n',
  ],
  [
    sample('faults/flow-comments.dungeon'),
    (dungeon) => renameId(dungeon, 'rooms', 'c', 'd'),
    'rooms: {\n  a, # first\n  b: { name: "B" }, # second\n  d: { name: C } # third\n  }\n',
  ],
  [
    sample('faults/flow-comments.dungeon'),
    without('b'),
    'rooms: {\n  a, # first\n  # second\n  c: { name: C } # third\n  }\n',
  ],
  [
    sample('faults/flow-comments.dungeon'),
    withDen,
    'rooms: {\n  a, # first\n  b: { name: "B" }, # second\n  c: { name: C }, # third\n  den: { name: Den }\n  }\n',
  ],
  ['---\n# Soon\n...\n', withDen, '---\n# Soon\nrooms:\n  den:\n    name: Den\n...\n'],
  ['--- ~ # Soon', withDen, '---  # Soon\nrooms:\n  den:\n    name: Den\n'],
  [
    'rooms:\n  a:\n    at:\n      - 1 # x\n      - 2 # y\n',
    inRoom('a', { at: [2, 3] }),
    'rooms:\n  a:\n    at:\n      - 2 # x\n      - 3 # y\n',
  ],
  [
    'rooms:\n  a:\n    items: [\n      x, # one\n      # two\n      y\n      ]\n',
    inRoom('a', { items: ['y'] }),
    'rooms:\n  a:\n    items: [\n      # one\n      # two\n      y\n      ]\n',
  ],
  [
    'rooms:\n  a:\n    dark: yes\n    # More to come\n',
    withDen,
    'rooms:\n  a:\n    dark: yes\n    # More to come\n  den:\n    name: Den\n',
  ],
  [
    'rooms:\n  a:\n    items:\n      - x # ex\n      - z # zed\n',
    inRoom('a', { items: ['z', 'x'] }),
    'rooms:\n  a:\n    items:\n      - z # zed\n      - x # ex\n',
  ],
  ['goal: { reach: null }\nrooms: { a, null }', without('null'), "goal: { reach: 'null' }\nrooms: { a }"],
  ['{ "rooms": { a: { name: } } }', inRoom('a', { name: 'B' }), '{ "rooms": { a: { name: "B" } } }'],
])('an edit of %j', (text, edit, expected) => {
  const source = readDungeon(text);
  expect(writeDungeon(edit(source.dungeon), source)).toBe(expected);
  expect(dungeonOf(expected)).toEqual(edit(source.dungeon));
});

test('a room whose deletion is taken back is written in its place', () => {
  const whole = dungeonOf('rooms: { a, b, c }');
  const written = writeDungeon(whole, { text: 'rooms: { a, c }', dungeon: without('b')(whole) });
  expect(dungeonOf(written).rooms.ids()).toEqual(['a', 'b', 'c']);
});

/** Whether an edit may have deleted the entry that a comment is in, or the field whose line it ends. */
function mayGo({ path: [step, ...rest], endsLine }, plainBefore, plainAfter) {
  if (!step) return false;
  const [before, after] = [plainBefore, plainAfter].map((plain) => plain && spelt(plain));
  if (isList(before) !== isList(after) && step.key !== undefined) return true;
  const child = (value, key) => (value && typeof value === 'object' ? new Map(entriesOf(value)).get(key) : undefined);
  const within = (old, now) => mayGo({ path: rest, endsLine }, old, now);
  if (step.index !== undefined) {
    const [old, now] = [before, after].map((value) => (isList(value) ? value : []));
    const copiesIn = (list) => list.filter((element) => isSame(element, old[step.index])).length;
    const isCoordinate = old.length === 2 && now.length === 2 && [...old, ...now].every(Number.isFinite);
    return !isCoordinate && copiesIn(now) < copiesIn(old);
  }
  const row = before?.table && after?.table?.changesSince(before.table).find((row) => row.before?.[0] === step.key);
  const [old, now] = [child(before, step.key), child(after, row ? row.after?.[0] : step.key)];
  if (old !== undefined && now === undefined && (!step.isField || (endsLine && rest.length === 0))) return true;
  return step.isRespelt ? !isSame(old, now) : within(old, now);
}

test('any edits, written over any style of YAML, read back as made and leave the other comments', () => {
  const dungeons = fc.oneof(
    { weight: 3, arbitrary: anyDungeon },
    fc.constantFrom(WELL, SAVE, BARE_DUNGEON, ONE_ROOM, EVERY_MENTION),
  );
  fc.assert(
    fc.property(
      dungeons,
      anyStyle,
      fc.array(anyEdit, { minLength: 1, maxLength: 8 }),
      fc.context(),
      (dungeon, style, edits, context) => {
        const { text, comments } = style(dungeon);
        context.log(JSON.stringify(text));
        const source = readDungeon(text);
        const edited = withFormat(
          edits.reduce((result, edit) => edit(result), source.dungeon),
          source.dungeon,
        );
        const written = writeDungeon(edited, source);
        context.log(JSON.stringify(written));
        const read = dungeonOf(written);
        expect(read).toEqual(edited);
        expect(writeDungeon(read)).toBe(writeDungeon(edited));
        const [before, after] = [toPlain(source.dungeon), toPlain(edited)];
        const wrong = comments.filter((comment) => {
          const copies = written.split(comment.mark).length - 1;
          return copies > 1 || (copies === 0 && !mayGo(comment, before, after));
        });
        expect(wrong).toEqual([]);
        if (text.includes('\r')) expect(written).not.toMatch(text.includes('\n') ? /[^\r]\n|\r[^\n]/ : /\n/);
      },
    ),
  );
});

test('a save without its game is the text that was played, in any style of YAML', () => {
  fc.assert(
    fc.property(anyStyle, fc.context(), (style, context) => {
      const source = readDungeon(style(WELL).text);
      context.log(JSON.stringify(source.text));
      const { game } = typed(newGame(source.dungeon, 1), 'get knife', 'e');
      const { text } = withoutGame(readDungeon(writeSave(game, source)));
      // Where the whole file is in braces, a comment after a section may change the spacing around one comma.
      const root = treeOf(source);
      const isLoose = root.flow && root.members.some(({ value }) => /^[ \t,]*#/.test(source.text.slice(value.end)));
      const [got, wanted] = [text, source.text].map((either) => (isLoose ? either.replace(/[\s,]/g, '') : either));
      expect(got).toBe(wanted);
    }),
  );
});
