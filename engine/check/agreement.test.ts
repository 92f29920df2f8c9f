import fc from 'fast-check';
import { expect, test } from 'vitest';
import { writeDungeon } from '../file/write';
import { judge } from '../testing/judge';
import { smallCrawl } from '../testing/random-crawls';
import { randomPuzzle, randomPuzzleText } from '../testing/random-puzzles';

const FIRST = Number(process.env.SEED ?? 0);
const RUNS = Math.max(3000, Number(process.env.RUNS ?? 0));

test(
  'the solver agrees with a search of every play on winning, traps, unreachable rooms and dead events',
  { timeout: RUNS * 100 },
  () => {
    const seen = { judged: 0, winnable: 0, unwinnable: 0, trap: 0, unreachable: 0, 'dead-event': 0, incomplete: 0 };
    for (let seed = FIRST; seen.judged < RUNS; seed++) {
      const { verdict, faults } = judge(randomPuzzle(seed), 300_000) ?? {};
      if (!verdict) continue;
      if (faults.length > 0) expect(faults, `Seed ${seed}:\n${randomPuzzleText(seed)}`).toEqual([]);
      seen.judged++;
      if (verdict.winnable !== null) seen[verdict.winnable ? 'winnable' : 'unwinnable']++;
      if (!verdict.isComplete) seen.incomplete++;
      for (const code of ['trap', 'unreachable', 'dead-event'])
        seen[code] += verdict.problems.some((problem) => problem.code === code);
    }
    // Agreement would be easy for a solver that said little.
    const { incomplete, ...found } = seen;
    expect(Math.min(...Object.values(found))).toBeGreaterThan(RUNS / 20);
    expect(incomplete).toBeLessThan(RUNS / 14);
  },
);

test('with no events, it decides everything', { timeout: RUNS * 100 }, () => {
  let trapped = 0;
  fc.assert(
    fc.property(smallCrawl, (dungeon) => {
      const { verdict, faults } = judge(dungeon) ?? {};
      fc.pre(verdict !== undefined);
      expect([faults, verdict.isComplete], writeDungeon(dungeon)).toEqual([[], true]);
      trapped += verdict.problems.some(({ code }) => code === 'trap');
    }),
    { numRuns: RUNS / 3 },
  );
  expect(trapped).toBeGreaterThan(RUNS / 100);
});
