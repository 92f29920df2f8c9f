import fc from 'fast-check';
import { expect, test } from 'vitest';
import { FileError, attempt } from '../file/file-error';
import { readDungeon } from '../file/read';
import { writeSave } from '../file/write';
import { newGame, withProgress } from '../game/game';
import { candidateMoves } from '../game/moves';
import { act } from '../game/turn';
import { dungeonOf, sample } from '../testing/helpers';
import { findLooseEnds } from './loose-ends';
import { findUnfinished } from './unfinished';

const TEXT = sample('every-mention.dungeon');
const ID = /[a-z]+0/g;
const IDS = TEXT.match(ID);
const anyNumber = fc.noBias(fc.nat(9999));

test('with ids put in the wrong places, a dungeon has a problem, or else plays and saves without one', () => {
  let played = 0;
  const slips = fc.array(fc.tuple(anyNumber, fc.constantFrom(...IDS)), { minLength: 1, maxLength: 2 });
  fc.assert(
    fc.property(slips, fc.array(anyNumber, { minLength: 40, maxLength: 40 }), (changes, choices) => {
      const wrong = new Map(changes.map(([place, id]) => [place % IDS.length, id]));
      let place = 0;
      const source = attempt(() => readDungeon(TEXT.replace(ID, (id) => wrong.get(place++) ?? id)));
      if (source instanceof FileError) return;
      findLooseEnds(source.dungeon);
      if (findUnfinished(source.dungeon).length > 0) return;
      played++;
      let game = newGame(source.dungeon, choices[0]);
      for (const choice of choices) {
        const moves = candidateMoves(game);
        if (game.status === 'playing') game = act(game, moves[choice % moves.length]).game;
      }
      const save = dungeonOf(writeSave(game, source));
      expect(save).toEqual(withProgress(game));
      expect(findUnfinished(save)).toEqual([]);
    }),
    { numRuns: fc.readConfigureGlobal().numRuns * 4 },
  );
  expect(played).toBeGreaterThan(40);
});
