import { describe, expect, test } from 'vitest';
import { findUnfinished } from '../check/unfinished';
import { SECTIONS, thing } from '../dungeon/model';
import { readDungeon } from '../file/read';
import { findReferences } from '../file/references';
import { writeDungeon } from '../file/write';
import { newGame, withProgress } from '../game/game';
import { act } from '../game/turn';
import { readEventCommand } from '../grammar/event-command';
import { dungeonOf, sample } from '../testing/helpers';
import { deleteEntries, renameId } from './entries';

const TEXT = sample('every-mention.dungeon');
const DUNGEON = dungeonOf(TEXT);
const ENTRIES = SECTIONS.flatMap((section) => DUNGEON[section].ids().map((id) => thing(section, id)));
const COMMANDS = ['mock imp0', ...Array(4).fill('attack imp0'), 'get key0', 'wave sword0 at monk0'];
const LATER = ['north', 'open chest0', 'get crown0'];

/** Plays commands in which things are named by ids, as an event's are. */
function play(dungeon, commands) {
  return commands.reduce(
    (game, command) => act(game, readEventCommand(dungeon, command).action).game,
    newGame(dungeon, 1),
  );
}

/** Has every key of a saved game that can hold an id. */
const SAVE = withProgress({ ...play(DUNGEON, COMMANDS), wanderer: { id: 'bat0', health: 1 } });
SAVE.game.visited = SAVE.game.visited.update('hall0', (visit) => ({
  ...visit,
  monsters: [{ id: 'ghost0', health: 1 }],
}));

describe('renaming is the same as replacing the id throughout the text', () => {
  test('the save has something in every table', () => {
    expect(Object.entries(SAVE.game).filter(([, value]) => value === undefined || value.size === 0)).toEqual([]);
  });

  test.each(ENTRIES)('$section $id', ({ section, id }) => {
    const source = readDungeon(writeDungeon(SAVE, { text: TEXT, dungeon: DUNGEON }));
    const written = writeDungeon(renameId(source.dungeon, section, id, 'other'), source);
    expect(written).toBe(source.text.replaceAll(id, 'other'));
  });
});

test('with every id changed, the game plays the same', () => {
  const change = (text) => text.replace(/(?<=[a-z])0/g, '9');
  const renamed = ENTRIES.reduce((dungeon, { section, id }) => renameId(dungeon, section, id, change(id)), DUNGEON);
  const commands = [...COMMANDS, ...LATER];
  const [before, after] = [play(DUNGEON, commands), play(renamed, commands.map(change))];
  expect(before.status).toBe('won');
  expect(writeDungeon(withProgress(after))).toBe(change(writeDungeon(withProgress(before))));
});

test('what a rename does not touch stays shared', () => {
  const renamed = renameId(DUNGEON, 'items', 'monk0', 'abbot');
  expect(renamed.rooms.changesSince(DUNGEON.rooms).map(({ after }) => after[0])).toEqual(['hall0']);
  expect(renamed.rooms.need('hall0').exits).toBe(DUNGEON.rooms.need('hall0').exits);
  expect(renamed.events.need('lever0').place).toBe(DUNGEON.events.need('lever0').place);
  expect(['goal', 'monsters', 'player', 'ending'].filter((key) => renamed[key] !== DUNGEON[key])).toEqual([]);
});

test.each([
  ['items', 'coin0', 'ghost0', /goal › not › here.*the item or the monster/],
  ['rooms', 'pit0', 'bag0', /the room or the container/],
  ['doors', 'gate0', 'chest0', /the door or the container/],
  ['items', 'pearl0', 'gate0', /would change what the command "kick gate0"/],
])('renaming %s %s to %s is refused', (section, from, to, message) => {
  expect(() => renameId(DUNGEON, section, from, to)).toThrow(message);
});

test('an id cannot take over a plain word of a command', () => {
  const dungeon = dungeonOf('items: { mat }\nevents: { shift: { command: move rug } }');
  expect(() => renameId(dungeon, 'items', 'mat', 'rug')).toThrow(/"move rug" of the event "shift"/);
});

test('an id may take over a word that is already the name of its thing', () => {
  const dungeon = dungeonOf('items: { new-item: { name: Rug } }\nevents: { shift: { command: move rug } }');
  expect(renameId(dungeon, 'items', 'new-item', 'rug').items.ids()).toEqual(['rug']);
});

test('entries of two sorts may share an id where no mention could be of either', () => {
  const renamed = renameId(DUNGEON, 'items', 'pearl0', 'hall0');
  expect(findUnfinished(renamed)).toEqual([]);
  expect(renameId(renamed, 'items', 'hall0', 'pearl0')).toEqual(DUNGEON);
});

test('renaming one of two things that a mention could mean leaves it to the other', () => {
  const dungeon = dungeonOf(
    'items: { bat }\nmonsters: { bat: { health: 1, attack: 1, defense: 1 } }\nrooms: { a }\nevents: { e: { remove: bat } }',
  );
  const renamed = renameId(dungeon, 'items', 'bat', 'club');
  expect([renamed.events, findUnfinished(renamed)]).toEqual([dungeon.events, []]);
});

describe('deleting', () => {
  const isInCommand = ({ section, id }) =>
    section !== 'rooms' &&
    findReferences(DUNGEON, section, (used) => used === id).some(({ role }) => role === 'command');
  const logicOf = ({ goal, ending, events, rooms, items }) => ({
    goal,
    ending,
    events: events.rows(),
    rooms: rooms
      .rows()
      .map(([id, { dark, description, exits }]) => [id, dark, description, exits.map((exit) => exit.if)]),
    items: items.rows().map(([id, item]) => [id, item.if, item.key, item.description]),
  });

  test.each(ENTRIES.filter((entry) => !isInCommand(entry)))(
    '$section $id changes no condition or event',
    ({ section, id }) => {
      const rest = deleteEntries(DUNGEON, section, new Set([id]));
      expect(logicOf(rest)).toEqual(logicOf({ ...DUNGEON, [section]: DUNGEON[section].delete(id) }));
      const left =
        writeDungeon(rest)
          .replace(/command: .*/g, '')
          .split(id).length - 1;
      expect(findUnfinished(rest).filter(({ code }) => code === 'undefined-reference')).toHaveLength(left);
    },
  );

  test.each([
    ['items', 'sword0'],
    ['doors', 'gate0'],
    ['monsters', 'imp0'],
  ])('%s %s, which a command acts on, is refused', (section, id) => {
    expect(() => deleteEntries(DUNGEON, section, new Set([id]))).toThrow(/Change or delete that event first/);
  });
});
