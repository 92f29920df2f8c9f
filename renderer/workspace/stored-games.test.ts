import { readFileSync, readdirSync } from 'node:fs';
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { plainText } from '../../engine/language/paragraph';
import { stepsOf } from '../../engine/language/past';
import { sample } from '../../engine/testing/helpers';
import { writeProgress } from './autosave-format';
import { Machine, settle } from './testing/machine';

const TOMB = sample('puzzles/riddle-tomb.dungeon');
const fixture = (path) => readFileSync(`e2e/fixtures/${path}`, 'utf8');
const historyOf = ({ play, game }) => [...stepsOf(play.session.past).map((step) => step.game), game].map(writeProgress);
const latest = ({ play }) => plainText(play.latest);

let machine;
beforeEach(() => {
  vi.useFakeTimers();
  machine = new Machine();
});
afterEach(() => vi.useRealTimers());

function store(folder, prefix) {
  for (const key of readdirSync(`e2e/fixtures/${folder}`))
    if (prefix.test(key)) machine.storage.set(key, fixture(`${folder}/${key}`));
}

async function played(text, ...lines) {
  machine.disk.set('game', text);
  const window = await machine.launch('game');
  await window.type(...lines);
  return window;
}

async function continued(earlier) {
  await settle();
  earlier?.crash();
  const window = await machine.launch();
  await window.workspace.resume(window.saves[0]);
  return window;
}

// The turns, health and dice that are expected here come from the release that wrote these files.
describe('what format 1 stored', () => {
  test('as an autosave goes on with the same rolls, and can be undone to its start', async () => {
    store('format-1/kept-with-undo', /^(play|page|dungeon)-/);
    const window = await continued();
    expect(plainText(window.play.exchanges.flat()).match(/> drop lamp/g)).toHaveLength(27);
    await window.type('w', 'd', 'n', 'fight', 'wait', 'wait');
    expect(window.game).toMatchObject({
      turn: 75,
      health: 11,
      dice: [-1824798925, 1393875734, -2142270511, 1980035145],
    });
    await window.type(...Array(63).fill('undo'));
    expect(window.game).toMatchObject({
      turn: 11,
      room: 'pool',
      dice: [-1826228584, 956854584, 872497889, -826800783],
    });
  });

  test('as a save goes on with the same rolls', async () => {
    const lines = ['fight', 'get key', 's', 'e', 'get crown', 'w', 'wait', 'wait'];
    const { game } = await played(fixture('format-1/save.dungeon'), ...lines);
    expect(game).toMatchObject({ turn: 20, health: 12, dice: [-46035435, 690736102, 582254871, -563160097] });
  });

  test('as a draft comes back whole', async () => {
    store('format-1/kept-with-undo', /^draft-/);
    const [text] = machine.drafts();
    const { document } = await machine.launch();
    expect([document.text, document.dungeon.goal]).toEqual([text, { carry: ['crown'], reach: ['yard'] }]);
  });
});

describe('what format 2 stored', () => {
  const MID_PUZZLE = { turn: 6, room: 'chapel', inventory: ['satchel'] };
  const ENDING = ['n', 'get chalice', 's', 'put chalice on altar'];

  test.each(['save', 'autosave'])('as its %s holds every kind of state, and can be won from there', async (kind) => {
    store('format-2/kept', kind === 'autosave' ? /^/ : /^$/);
    const window = await (kind === 'save' ? played(fixture('format-2/save.dungeon')) : continued());
    const { unvisited, contents, lids, fired, placed, removed } = window.game;
    expect(window.game).toMatchObject(MID_PUZZLE);
    expect([unvisited, contents, lids, fired, placed, removed].map((table) => table.ids())).toEqual([
      ['crypt'],
      ['coffer', 'satchel'],
      ['coffer'],
      ['ring', 'banish'],
      ['bat'],
      ['ghost'],
    ]);
    await window.type(...ENDING);
    expect(window.game.status).toBe('won');
  });

  test('as an autosave can be undone to the start of its dungeon', async () => {
    store('format-2/kept', /^/);
    const window = await continued();
    await window.type(...Array(6).fill('undo'));
    const { unvisited, contents, lids, fired, placed, removed, turn } = window.game;
    expect([turn, ...[unvisited, contents, lids, fired, placed, removed].map(({ size }) => size)]).toEqual(
      Array(7).fill(0),
    );
  });
});

describe('a game with puzzles', () => {
  test('is autosaved with every step of its history', async () => {
    const lines = ['open coffer', 'get bell', 'ring bell', 'put bell in satchel', 'pray', 'close coffer'];
    const first = await played(fixture('format-2/chapel.dungeon'), ...lines);
    expect(historyOf(first)).toHaveLength(7);
    expect(historyOf(await continued(first))).toEqual(historyOf(first));
  });

  test('that is lost goes on from just before', async () => {
    const first = await played(sample('puzzles/opera-house.dungeon'), 's', 'wait', 'wait', 'n', 'w');
    await first.type('hang cloak on hook', 'e', 's', 'read message');
    expect(first.game.status).toBe('lost');
    const window = await continued(first);
    expect([window.game.status, window.game.turn]).toEqual(['playing', first.game.turn - 1]);
    expect(latest(window)).toContain('just before you lost');
  });

  test.each([
    ['added', `${TOMB}  draught: { say: A draught. }\n`, ['riddle', 'panel']],
    ['renamed', TOMB.replace(/\briddle(?=:| \})/g, 'password'), ['password', 'panel']],
    [
      'renamed and reworded',
      TOMB.replace(/\bpanel(?=:| \})/g, 'niche').replace('A panel', 'Stone'),
      ['riddle', 'niche'],
    ],
    ['deleted', TOMB.replace(/ {2}panel:.*\n/, '').replace(', if: { done: panel }', ''), ['riddle']],
    [
      'replaced',
      TOMB.replace(/panel:.*/, 'knock: { command: knock }').replace('done: panel', 'done: knock'),
      ['riddle'],
    ],
  ])('goes on, undo included, after an event is %s', async (_, edited, done) => {
    const first = await played(TOMB, 'echo', 'n', 'search', 'wait');
    first.crash();
    const window = await played(edited);
    expect([window.game.turn, window.game.fired.ids(), window.saves.length]).toEqual([4, done, 1]);
    await window.type('undo', 'undo', 'undo', 'n');
    expect([window.game.room, window.game.turn]).toEqual(['hall', 2]);
  });
});
