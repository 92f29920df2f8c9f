import { describe, expect, test } from 'vitest';
import { checkDungeon } from '../engine/check/check';
import { simulate } from '../engine/check/simulate';
import { newGame } from '../engine/game/game';
import { Atlas } from '../engine/map/atlas';
import { drawDiagram, toSvg } from '../engine/map/svg';
import { dungeonOf, gameOf, shipped, typed } from '../engine/testing/helpers';

describe.each([
  ['the-lamplighters-cellar', 0.95, 1],
  ['the-drowned-bell', 0.7, 0.2],
  ['wolfsgate', 0.7, 0.2],
])('%s', (name, leastWithGear, mostWithout) => {
  const dungeon = dungeonOf(shipped(name));

  test('has no problem, and is played to victory', () => {
    const { problems, walkthrough } = checkDungeon(dungeon);
    expect(problems).toEqual([]);
    expect(typed(newGame(dungeon, walkthrough.seed), ...walkthrough.commands).text).toContain(dungeon.ending);
  });

  test('is won by a sensible player, and needs its gear', () => {
    const rate = (takesGear) => simulate(dungeon, { runs: 300, takesGear }).won / 300;
    expect(rate(true)).toBeGreaterThan(leastWithGear);
    expect(rate(false)).toBeLessThan(mostWithout);
  });

  test('has wanderers, and something to say about every room, item and monster', () => {
    const entries = [dungeon.rooms, dungeon.items, dungeon.monsters].flatMap((table) => table.rows());
    expect(entries.filter(([, { description }]) => !description)).toEqual([]);
    expect(dungeon.wandering.monsters).not.toEqual([]);
  });

  // `npx vitest run -u` draws them again.
  test('has its exported map beside it', async () => {
    await expect(toSvg(drawDiagram(new Atlas(dungeon)))).toMatchFileSnapshot(`${name}.svg`);
  });
});

test('the tutorial is won by typing what it says', () => {
  const lines =
    'examine slate|get snuffer|e|north|get all|s|ladder|fight|get all|d|d|n|get all|s|e|examine rat|fight|get all|e|get all|s|fight|get ember|go to shop';
  expect(typed(gameOf(shipped('the-lamplighters-cellar'), 1), ...lines.split('|')).game.status).toBe('won');
});
