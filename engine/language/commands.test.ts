import fc from 'fast-check';
import { expect, test } from 'vitest';
import { newGame } from '../game/game';
import { movesIn } from '../game/moves';
import { triggersOf } from '../game/triggers';
import { act } from '../game/turn';
import { going, withItems } from '../grammar/action';
import { gameOf, sample, typed } from '../testing/helpers';
import { randomPuzzle } from '../testing/random-puzzles';
import { linesFor } from './commands';

/** Wanders at random, and at each step types every move that there is. */
function expectEveryMoveTyped(start, choices) {
  let game = start;
  for (const choice of choices) {
    const moves = movesIn(game);
    if (moves.length === 0) return;
    for (const move of moves) {
      const lines = linesFor(game, move);
      expect(lines, JSON.stringify(move)).toBeDefined();
      expect(typed(game, ...lines).events, lines.join(' / ')).toEqual(act(game, move).events);
    }
    game = act(game, moves[choice % moves.length]).game;
  }
}

const choices = fc.array(fc.nat(), { minLength: 10, maxLength: 20 });

test('every move of a random puzzle can be typed', () => {
  fc.assert(
    fc.property(fc.nat(), choices, (seed, picks) => expectEveryMoveTyped(newGame(randomPuzzle(seed), seed), picks)),
    { numRuns: 40 },
  );
}, 60000);

const AWKWARD = `
player: { items: [a, all] }
items:
  a: { name: key }
  b: { name: key }
  all: { name: all }
  it: { name: it }
  ship: { name: ship in a bottle }
  salt: { name: "salt, pepper and then some. Really" }
  box: { name: box, holds: [b] }
  crate: { name: box, state: closed, holds: [] }
  剑:
  guard: { kind: person, name: key }
monsters: { rat: { name: box, health: 1, attack: 0, defense: 0 } }
doors: { gate: { name: key, key: a } }
rooms:
  hall: { items: [it, ship, salt, box, crate, 剑, guard], monsters: [rat], exits: { go a: hall, go look: { to: hall, door: gate } } }
events:
  show: { command: [show a to guard, ask guard about b, frotz box with a, dig with hands], repeat: true }
  any: { command: anything, if: { carry: ship }, remove: ship }
`;

test.each([
  AWKWARD,
  ...['opera-house', 'bird-and-rod', 'riddle-tomb'].map((name) => sample(`puzzles/${name}.dungeon`)),
])(
  'every move can be typed, whatever things are called (%#)',
  (text) =>
    fc.assert(
      fc.property(choices, (picks) => expectEveryMoveTyped(gameOf(text), picks)),
      { numRuns: 5 },
    ),
  60000,
);

test("the lines are a player's: names, the author's verb, and the answer to a question", () => {
  const cloakroom = typed(gameOf(sample('puzzles/opera-house.dungeon')), 'w').game;
  expect(linesFor(cloakroom, withItems('put', 'cloak', 'hook'))).toEqual(['hang velvet cloak on brass hook']);
  expect(linesFor(cloakroom, going('east'))).toEqual(['east']);
  expect(linesFor(gameOf(AWKWARD), withItems('put', 'a', 'crate'))).toEqual(['put key in box', '2']);
  expect(linesFor(cloakroom, withItems('get', 'message'))).toBeUndefined();
});

test.each([
  ['move persian rug', 'move old persian rug'],
  ['move the old persian rug', 'move the old persian rug'],
  ['frotz persian rug with cup of tea', 'frotz old persian rug with cup of tea'],
  ['put cup under persian rug', 'put cup of tea under old persian rug'],
  ['paint rug old', 'paint old persian rug old'],
  ['ask Old meg about persian rug', 'ask Old Meg about old persian rug'],
])('the line for "%s" has each name once', (command, line) => {
  const game = gameOf(`
player: { items: [cup] }
items: { rug: { name: old persian rug }, cup: { name: cup of tea }, meg: { kind: person, name: Old Meg } }
rooms: { hall: { items: [rug, meg] } }
events: { it: { command: ${command} } }`);
  expect(linesFor(game, triggersOf(game.dungeon)[0].action)).toEqual([line]);
});
