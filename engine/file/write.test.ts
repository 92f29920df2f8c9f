import fc from 'fast-check';
import { dump, load } from 'js-yaml';
import { expect, test } from 'vitest';
import { findUnfinished, needsOnlyRestart } from '../check/unfinished';
import { addEntry, deleteEntries, renameId, updateEntries } from '../edits/entries';
import { connect, updateExit } from '../edits/exits';
import { resumeGame, withProgress } from '../game/game';
import { anyDungeon, anyEdit, wellCommand } from '../testing/arbitraries';
import { dungeonOf, gameOf, sample, typed } from '../testing/helpers';
import { withFormat } from './format-line';
import { readDungeon } from './read';
import { writeDungeon } from './write';

const WELL = sample('old-well.dungeon');

function changedLines(text, edit) {
  const source = readDungeon(text);
  const [before, after] = [text.split('\n'), writeDungeon(edit(source.dungeon), source).split('\n')];
  const missing = (lines, others) => {
    const rest = [...others];
    return lines.filter((line) => !rest.includes(line) || !rest.splice(rest.indexOf(line), 1));
  };
  return [...missing(before, after).map((line) => `-${line}`), ...missing(after, before).map((line) => `+${line}`)];
}

test('any dungeon, with any text, survives write then read', () => {
  fc.assert(fc.property(anyDungeon, (dungeon) => void expect(dungeonOf(writeDungeon(dungeon))).toEqual(dungeon)));
});

const STYLES = {
  house: WELL,
  windows: `\ufeff${WELL.trimEnd().replaceAll('\n', '\r\n')}`,
  json: JSON.stringify(load(WELL), null, 2),
  block: dump(load(WELL), { indent: 4, seqNoIndent: true }),
  flow: dump(load(WELL), { flowLevel: 1 }),
  loose: sample('typed/loose.dungeon'),
  notes:
    'notes:\n- text: |+\n    kept\n\n  level: 1\n- level: 2 # why\n  text: b\ngoal:\nrooms: { a, b: { exits: { n } } }',
  commented: WELL.replace(/^( *)\S.*[^-\n]$(?<!reads:|OUT\.)/gm, '$&  # beside\n$1      # below'),
  listed:
    'rooms:\n  a:\n    description: |\n      Text\n    items: [\n      x, # one\n      y, # two\n      z # three\n      ]\n      # deep\n    dark: yes\n       # deeper\n',
  comments: '# Only a comment',
  puzzles: sample('every-mention.dungeon'),
  'block puzzles': dump(load(sample('every-mention.dungeon'))),
};

test.each(Object.entries(STYLES))('any run of edits, written over a %s file, reads back as made', (style, text) => {
  const source = readDungeon(text);
  expect(writeDungeon({ ...source.dungeon }, source)).toBe(text);
  fc.assert(
    fc.property(fc.array(anyEdit, { maxLength: 12 }), (edits) => {
      const edited = edits.reduce((dungeon, edit) => edit(dungeon), source.dungeon);
      const written = writeDungeon(edited, source);
      expect(dungeonOf(written)).toEqual(withFormat(edited, source.dungeon));
      if (style === 'json') expect(JSON.parse(written)).toBeTypeOf('object');
      if (style === 'windows') expect(written).not.toMatch(/[^\r]\n/);
    }),
  );
});

test('moving a room changes one line and keeps its comment', () => {
  expect(changedLines(WELL, (d) => updateEntries(d, 'rooms', ['shed'], () => ({ at: [2, 0.5] })))).toEqual([
    '-    at: [1, 0] # next to the yard',
    '+    at: [2, 0.5] # next to the yard',
  ]);
});

test('other edits change only the lines that they concern', () => {
  expect(changedLines(WELL, (d) => connect(d, { room: 'pool', way: 'west' }, 'loft'))).toEqual(['+      west: loft']);
  expect(changedLines(WELL, (d) => updateExit(d, { room: 'vault', way: 'north' }, { ways: ['up'] }))).toEqual([
    '-      north: pool # a one-way slide',
    '+      up: pool # a one-way slide',
  ]);
  expect(changedLines(WELL, (d) => renameId(d, 'rooms', 'loft', 'attic'))).toEqual([
    '-      go ladder: loft',
    '-  loft:',
    '+      go ladder: attic',
    '+  attic:',
  ]);
  expect(changedLines(STYLES.loose, (d) => addEntry(d, 'rooms', 'Den').dungeon)).toEqual([
    '+    den:',
    '+        name: Den',
  ]);
});

test('a game saved and loaded at any turn goes on exactly as if it had not been', () => {
  const commands = fc.array(wellCommand, { maxLength: 40, size: 'max' });
  const source = readDungeon(WELL);
  fc.assert(
    fc.property(fc.nat(), commands, commands, (seed, first, later) => {
      const { game } = typed(gameOf(WELL, seed), ...first);
      const save = writeDungeon(withProgress({ ...game, dungeon: source.dungeon }), source);
      expect(save.startsWith(WELL)).toBe(true);
      expect(findUnfinished(dungeonOf(save))).toEqual([]);
      const [loaded, unbroken] = [typed(resumeGame(dungeonOf(save), 0), ...later), typed(game, ...later)];
      expect(withProgress(loaded.game)).toEqual(withProgress(unbroken.game));
      expect(loaded.text).toBe(unbroken.text);
    }),
  );
});

test('in a save, a rename reaches the game, and a deletion asks for a restart', () => {
  const saved = withProgress(typed(gameOf(WELL), 'get knife', 'e').game);
  expect(renameId(renameId(saved, 'items', 'knife', 'dirk'), 'rooms', 'shed', 'hut').game).toMatchObject({
    weapon: 'dirk',
    inventory: ['dirk'],
    room: 'hut',
  });
  expect(needsOnlyRestart(findUnfinished(deleteEntries(saved, 'items', new Set(['knife']))))).toBe(true);
});

test('entries that an edit leaves alone keep their comments, whatever happens around them', () => {
  const text =
    'rooms:\n  a:\n    items:\n      - x # ex\n      - z # zed\n    exits:\n      n: a # one\n      E: a # two\n';
  const shuffle = ({ exits: [north, east] }) => ({ items: ['z', 'w'], exits: [east, north] });
  expect(changedLines(text, (d) => updateEntries(d, 'rooms', ['a'], shuffle))).toEqual([
    '-      - x # ex',
    '-      n: a # one',
    '+      - w',
    '+      north: a # one',
  ]);
});

test('a save whose goal monsters have been changed since asks for a restart', () => {
  const start = gameOf(
    'goal: { defeat: m }\nmonsters: { m: { health: 1, attack: 0, defense: 0 } }\nrooms: { a: { monsters: m }, b: { monsters: m } }',
  );
  const saved = withProgress(typed(start, 'fight').game);
  expect(findUnfinished(saved)).toEqual([]);
  expect(needsOnlyRestart(findUnfinished(updateEntries(saved, 'rooms', ['a'], () => ({ monsters: [] }))))).toBe(true);
});
