import { expect, test } from 'vitest';
import { findUnfinished } from '../check/unfinished';
import { pick, seedDice } from '../combat/dice';
import { newGame } from '../game/game';
import { movesIn } from '../game/moves';
import { act } from '../game/turn';
import { bruteForce, stateKeyFor } from './brute-force';
import { after } from './commands';
import { dungeonOf, gameOf, sample } from './helpers';
import { PUZZLE_KINDS, independentPuzzles, story, switches } from './puzzle-games';
import { randomPuzzle, randomPuzzleText } from './random-puzzles';

const search = (dungeon, limit) => bruteForce(newGame(dungeon, 1), limit);

test('a one-way exit is a trap for a careful player only if the key can be left behind unseen', () => {
  const withKey = (where) => `goal: { reach: c }
items: { key: }
doors: { gate: { key: key } }
rooms: { a: { items: [${where === 'floor' ? 'key' : ''}], exits: { d: b } }, b: { exits: { n: { to: c, door: gate } } }, c: , d: }
player: { items: [${where === 'hand' ? 'key' : ''}] }`;
  const start = gameOf(withKey('floor'));
  const found = bruteForce(start);
  expect(found).toMatchObject({ canWin: true, hasCarefulTrap: true, hasTrap: true, rooms: new Set(['a', 'b', 'c']) });
  expect([after(start, 'down'), after(start, 'get key', 'down')].map(found.canWinFrom)).toEqual([false, true]);
  expect(found.carefulTraps()).toMatchObject([{ game: { inventory: [] }, action: { operands: ['down'] } }]);
  expect(bruteForce(gameOf(withKey('hand')))).toMatchObject({ hasCarefulTrap: false, hasTrap: true });
});

test('counts and times are told apart as far as a condition reads them, and an ending is no trap', () => {
  const timed = (turns) =>
    dungeonOf(`goal: { done: { knock: 3 } }
rooms: { a: }
events: { knock: { command: hum, repeat: yes }, late: { if: { after: ${turns} }, end: lost } }`);
  expect(search(timed(3))).toMatchObject({ canWin: false, fired: new Set(['knock', 'late']) });
  expect(search(timed(4))).toMatchObject({ canWin: true, hasTrap: false });
});

test('games with one key have the same future', () => {
  for (let seed = 0; seed < 300; seed++) {
    const dungeon = randomPuzzle(seed);
    const [keyOf, dice, futures] = [stateKeyFor(dungeon), seedDice(seed), new Map()];
    for (let [game, step] = [newGame(dungeon, seed), 0]; step < 40 && game.status === 'playing'; step++) {
      const next = movesIn(game).map((action) => act(game, action).game);
      const future = new Set(next.map(keyOf));
      expect(future, `seed ${seed}`).toEqual(futures.get(keyOf(game)) ?? future);
      futures.set(keyOf(game), future);
      if (next.length > 0) game = pick(dice, next);
    }
  }
});

test.each([
  ['opera-house', ['fumble']],
  ['riddle-tomb', ['buy-ale']],
])('%s can be won, and has the one trap that its header names', (name, traps) => {
  const found = bruteForce(gameOf(sample(`puzzles/${name}.dungeon`)), 20_000);
  // Once a deadline runs, any step that wastes a turn is a trap.
  const unhurried = found.carefulTraps().filter(({ game }) => !game.fired.has('rumble'));
  const sprung = unhurried.flatMap(({ events }) => (events[0].type === 'fired' ? events[0].event : []));
  expect([found.canWin, [...new Set(sprung)]]).toEqual([true, traps]);
});

test('the search gives up past its limit', () => {
  expect([search(switches(5), 65)?.states, search(switches(5), 64)]).toEqual([65, undefined]);
});

test('random puzzles are playable and small, and have every outcome and every key of the format', () => {
  const seeds = Array.from({ length: 500 }, (_, seed) => seed);
  const outcomes = seeds.map((seed) => {
    const dungeon = randomPuzzle(seed);
    expect(findUnfinished(dungeon)).toEqual([]);
    const found = search(dungeon, 1000);
    return !found ? 'large' : !found.canWin ? 'unwinnable' : found.hasCarefulTrap ? 'trap' : 'safe';
  });
  const share = (wanted) => outcomes.filter((outcome) => outcome === wanted).length / seeds.length;
  expect(share('large')).toBeLessThan(0.05);
  expect(Math.min(...['unwinnable', 'trap', 'safe'].map(share))).toBeGreaterThan(0.12);
  const texts = seeds.map(randomPuzzleText).join();
  const keys = `reach carry here inside open defeat done after any not remove place give set move hurt heal score reset end
    else when repeat dark holds drops guarded anything`;
  expect(keys.split(/\s+/).filter((key) => !texts.includes(`"${key}"`))).toEqual([]);
});

test.each(PUZZLE_KINDS)('the puzzle %s is what it is said to be', (kind) => {
  expect(search(independentPuzzles(kind, kind === 'unwinnable' ? 0 : 1), 20_000)).toMatchObject({
    canWin: kind !== 'unwinnable',
    hasCarefulTrap: /waste/i.test(kind),
  });
});

test('a story is playable, and of the size that was asked for', () => {
  for (let seed = 0; seed < 20; seed++) {
    const { dungeon, traps } = story(seed);
    expect([dungeon.rooms.size, dungeon.events.size, findUnfinished(dungeon)]).toEqual([100, 150, []]);
    expect(traps.length).toBeGreaterThan(2);
  }
});
