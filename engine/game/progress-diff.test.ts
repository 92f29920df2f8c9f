import fc from 'fast-check';
import { expect, test } from 'vitest';
import { wellCommand } from '../testing/arbitraries';
import { unordered } from '../testing/commands';
import { gameOf, sample, typed } from '../testing/helpers';
import { applyProgressDiff, diffProgress } from './progress-diff';

test('a diff, after a trip through JSON, turns any game into any other of its dungeon', () => {
  const start = gameOf(sample('old-well.dungeon'));
  const lines = fc.array(fc.oneof(wellCommand, wellCommand, fc.constantFrom('undo', 'restart')), {
    maxLength: 30,
    size: 'max',
  });
  fc.assert(
    fc.property(lines, lines, (one, other) => {
      const [from, to] = [typed(start, ...one).game, typed(start, ...other).game];
      const diff = JSON.parse(JSON.stringify(diffProgress(from, to)));
      expect(unordered(applyProgressDiff(from, diff))).toEqual(unordered(to));
    }),
  );
});
