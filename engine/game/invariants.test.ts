import fc from 'fast-check';
import { expect, test } from 'vitest';
import { isUnique, thing } from '../dungeon/model';
import { readDungeon } from '../file/read';
import { writeDungeon } from '../file/write';
import { WAIT, attacking, going } from '../grammar/action';
import { stateKeyFor, withoutCombat } from '../testing/brute-force';
import { unordered } from '../testing/commands';
import { scripted } from '../testing/helpers';
import { randomPuzzleText } from '../testing/random-puzzles';
import { contentsOf, itemsIn, newGame, resumeGame, withProgress } from './game';
import { movesIn } from './moves';
import { applyProgressDiff, diffProgress } from './progress-diff';
import { scoreOf } from './score';
import { triggersOf } from './triggers';
import { act } from './turn';

/** Checks something of random plays of random puzzles, each given as its turns: `{ from, action, game, events }`. */
function forRandomPlays(check) {
  fc.assert(
    fc.property(fc.nat(), fc.array(fc.nat(), { minLength: 12, maxLength: 30 }), (seed, choices) => {
      const source = readDungeon(randomPuzzleText(seed));
      const turns = [];
      let from = newGame(source.dungeon, seed);
      for (const choice of choices) {
        const moves = movesIn(from);
        if (moves.length === 0) break;
        const action = moves[choice % moves.length];
        turns.push({ from, action, ...act(from, action) });
        from = turns.at(-1).game;
      }
      if (turns.length > 0) check(turns, source);
    }),
  );
}

/** Every action that can be put together from a dungeon's ids, sensible or not. */
function everyAction(dungeon) {
  const things = ['items', 'monsters', 'doors'].flatMap((section) =>
    dungeon[section].ids().map((id) => thing(section, id)),
  );
  const verbs = ['get', 'drop', 'use', 'attack', 'open', 'close', 'lock', 'unlock', 'pull'];
  return [
    WAIT,
    attacking(),
    ...dungeon.rooms.rows().flatMap(([, { exits }]) => exits.flatMap(({ ways }) => ways.map(going))),
    ...triggersOf(dungeon).flatMap(({ action }) => action ?? []),
    ...things.flatMap((first) => [
      ...verbs.flatMap((verb) => [undefined, ...things].map((via) => ({ verb, operands: [first], via }))),
      ...things.map((second) => ({ verb: 'put', operands: [first, second] })),
    ]),
  ];
}

function copiesOf(game, item) {
  const { rooms, items } = game.dungeon;
  const lists = [
    game.inventory,
    ...rooms.ids().map((id) => itemsIn(game, id)),
    ...items.ids().map((id) => contentsOf(game, id)),
  ];
  return lists.flat().filter((id) => id === item).length;
}

test('a refusal changes nothing and draws no roll', () => {
  forRandomPlays((turns, { dungeon }) => {
    const { from } = turns.at(-1);
    const before = JSON.stringify(diffProgress(turns[0].from, from));
    for (const action of everyAction(dungeon)) {
      if (act(from, action).events[0].type !== 'refused') continue;
      if (act(from, action, scripted()).game !== from) expect.fail(`${JSON.stringify(action)} changed the game.`);
    }
    expect(JSON.stringify(diffProgress(turns[0].from, from))).toBe(before);
  });
});

test('whatever any action can bring about, one of the moves does', () => {
  forRandomPlays((turns, { dungeon }) => {
    const [{ from }, keyOf] = [turns.at(-1), stateKeyFor(dungeon)];
    const outcomes = (actions) =>
      actions.map((action) => act(from, action).game).filter((game) => game.turn === from.turn + 1);
    const moves = movesIn(from);
    expect(outcomes(moves)).toHaveLength(moves.length);
    expect(new Set(outcomes(moves).map(keyOf))).toEqual(new Set(outcomes(everyAction(dungeon)).map(keyOf)));
  });
});

test('a turn without chance comes to the same state as one with it', () => {
  forRandomPlays((turns, { dungeon }) => {
    const keyOf = stateKeyFor(dungeon);
    for (const { from, action, game } of turns) expect(keyOf(withoutCombat(from, action).game)).toBe(keyOf(game));
  });
});

test('copies come and go only as the events of a turn say, and a container or person exists once', () => {
  const gainOf = (happened, item) => {
    if (happened.type === 'slew') return happened.drops.filter((id) => id === item).length;
    return (happened.item ?? happened.thing?.id) === item
      ? ({ placed: 1, given: 1, removed: -1, drank: -1 }[happened.type] ?? 0)
      : 0;
  };
  forRandomPlays((turns, { dungeon }) => {
    for (const { from, game, events } of turns)
      for (const [id, item] of dungeon.items) {
        expect(copiesOf(game, id)).toBe(
          events.reduce((sum, happened) => sum + gainOf(happened, id), copiesOf(from, id)),
        );
        if (isUnique(item)) expect(copiesOf(game, id)).toBeLessThan(2);
      }
  });
});

test('saving and loading changes nothing', () => {
  forRandomPlays((turns, source) => {
    const { game } = turns.at(-1);
    const loaded = resumeGame(readDungeon(writeDungeon(withProgress(game), source)).dungeon, 0);
    expect([unordered(loaded), scoreOf(loaded)]).toEqual([unordered(game), scoreOf(game)]);
  });
});

test('a diff, after a trip through JSON, undoes or redoes any stretch of play', () => {
  forRandomPlays((turns) => {
    const games = [turns[0].from, turns[turns.length >> 1].game, turns.at(-1).game];
    for (const from of games)
      for (const to of games) {
        const diff = JSON.parse(JSON.stringify(diffProgress(from, to)));
        expect(unordered(applyProgressDiff(from, diff))).toEqual(unordered(to));
      }
  });
});
