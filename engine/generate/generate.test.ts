import fc from 'fast-check';
import { expect, test } from 'vitest';
import { checkDungeon } from '../check/check';
import { simulate } from '../check/simulate';
import { writeDungeon } from '../file/write';
import { newGame } from '../game/game';
import { trueShare } from '../map/layout/layout';
import { dungeonOf, typed } from '../testing/helpers';
import { generateDungeon } from './generate';

test('any recipe gives a dungeon of that size with no problem, and a walkthrough that wins', () => {
  const recipes = fc.record({
    rooms: fc.integer({ min: 1, max: 150 }),
    levels: fc.option(fc.integer({ min: 1, max: 9 }), { nil: undefined }),
    difficulty: fc.constantFrom('easy', 'normal', 'hard'),
    seed: fc.nat(),
  });
  fc.assert(
    fc.property(recipes, (recipe) => {
      const dungeon = dungeonOf(writeDungeon(generateDungeon(recipe)));
      const { problems, walkthrough } = checkDungeon(dungeon);
      expect([dungeon.rooms.size, problems, trueShare(dungeon, new Map())]).toEqual([recipe.rooms, [], 1]);
      expect(new Set(dungeon.rooms.rows().map(([, { at, level }]) => `${at} ${level}`)).size).toBe(recipe.rooms);
      expect(typed(newGame(dungeon, walkthrough.seed), ...walkthrough.commands).game.status).toBe('won');
    }),
  );
});

test('a seed always gives the same dungeon, with loops, locks and levels', () => {
  const recipe = { rooms: 80, levels: 3, seed: 5 };
  const { rooms, doors } = generateDungeon(recipe);
  expect(writeDungeon(generateDungeon(recipe))).toBe(writeDungeon(generateDungeon(recipe)));
  expect(rooms.rows().flatMap(([, { exits }]) => exits).length / 2).toBeGreaterThan(80);
  expect([doors.size > 3, new Set(rooms.rows().map(([, { level }]) => level)).size]).toEqual([true, 3]);
});

test('a higher difficulty is lost more often', () => {
  const wins = (difficulty) =>
    [1, 2, 3, 4].reduce(
      (sum, seed) => sum + simulate(generateDungeon({ rooms: 40, difficulty, seed }), { runs: 100 }).won,
      0,
    );
  const [easy, normal, hard] = ['easy', 'normal', 'hard'].map(wins);
  expect([easy > normal, normal > hard, hard > 40]).toEqual([true, true, true]);
});
