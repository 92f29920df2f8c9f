import { describe, expect, test } from 'vitest';
import { duelOdds } from '../combat/odds';
import { RULES } from '../combat/rules';
import { newGame } from '../game/game';
import { dungeonOf, sample, typed } from '../testing/helpers';
import { KINDS } from '../testing/random-crawls';
import { checkDungeon } from './check';
import { findDangers } from './dangers';
import { applyFix } from './fixes';
import { simulate } from './simulate';

const check = (goal, rooms, budget) =>
  checkDungeon(dungeonOf(`${KINDS}goal: { ${goal} }\nrooms: { ${rooms} }`), budget);
const found = ({ problems }) =>
  problems.filter(({ code }) => code !== 'unused').map(({ severity, code, room }) => `${severity} ${code} ${room}`);

describe('findings', () => {
  test('a key behind its own door, and the fix for it', () => {
    const dungeon = dungeonOf(
      `${KINDS}goal: { reach: b }\nrooms: { a: { exits: { n: { to: b, door: red } } }, b: { items: red } }`,
    );
    const verdict = checkDungeon(dungeon);
    expect([verdict.winnable, found(verdict)]).toEqual([
      false,
      ['error goal-impossible b', 'error key-behind-door a', 'warning unreachable b'],
    ]);
    expect(checkDungeon(applyFix(dungeon, verdict.problems[1].fix)).winnable).toBe(true);
  });

  test('a guard that cannot be hurt, and a key in the dark', () => {
    expect(found(check('', 'a: { monsters: idol, exits: { n: { to: b, guarded: yes } } }, b:'))).toEqual([
      'warning invincible-guard a',
      'warning unreachable b',
    ]);
    expect(check('carry: red', 'a: { dark: yes, items: red }').summary).toMatch(/cannot be won.*lies in the dark/);
  });

  test('two keys that can each be had, but never both', () => {
    const verdict = check(
      'reach: e',
      'a: { exits: { w: b, e: c } }, b: { items: red, exits: { s: hall } }, c: { items: blue, exits: { s: hall } }, hall: { exits: { s: { to: d, door: red } } }, d: { exits: { s: { to: e, door: blue } } }, e:',
    );
    expect([verdict.winnable, found(verdict)]).toEqual([false, ['error goal-impossible e', 'warning unreachable e']]);
  });

  test('a one-way drop without the key is a trap, with the moves that lead there', () => {
    const verdict = check(
      'reach: out',
      'a: { exits: { e: shed, n: b } }, shed: { items: red, exits: { w: a } }, b: { exits: { s: a, d: pit } }, pit: { exits: { e: { to: out, door: red } } }, out:',
    );
    expect([verdict.winnable, found(verdict)]).toEqual([true, ['warning trap b']]);
    expect(verdict.problems[0]).toMatchObject({
      moves: ['north', 'down'],
      message: expect.stringContaining('down from B without the red'),
    });
  });

  test('loose ends, each of whose fixes mends it', () => {
    const dungeon = dungeonOf(
      'items: { twig: { kind: weapon, attack: 40 }, spare: }\ndoors: { d: }\nrooms: { a: { items: twig, exits: { w:, n: { to: b, door: d } } }, b: { exits: { s: a } }, c: { exits: { s: b } } }',
    );
    const { problems } = checkDungeon(dungeon);
    expect(problems.map(({ code }) => code)).toEqual(['unreachable', 'stub', 'one-sided-door', 'weak-gear', 'unused']);
    expect(
      checkDungeon(problems.reduce((mended, { fix }) => (fix ? applyFix(mended, fix) : mended), dungeon)).problems,
    ).toMatchObject([{ code: 'weak-gear', room: 'a' }]);
  });

  test('nothing is claimed past the budget, or without a goal, or of a way that no seed survives', () => {
    expect(check('reach: c', 'a: { exits: { n: b } }, b: { exits: { n: c } }, c:', 6)).toMatchObject({
      winnable: null,
      summary: expect.stringMatching(/^Undecided/),
    });
    expect(check('', 'a:').winnable).toBeNull();
    const hopeless = checkDungeon(
      dungeonOf(
        'goal: { defeat: m }\nmonsters: { m: { health: 999, attack: 127, defense: 127 } }\nrooms: { a: { monsters: m } }',
      ),
    );
    expect(hopeless).toMatchObject({ winnable: true, summary: expect.stringContaining('none of the 300 seeds') });
    expect(hopeless.walkthrough).toBeUndefined();
  });

  test('a walkthrough copes with names that the parser has to ask about', () => {
    const dungeon = dungeonOf(
      'goal: { carry: [a, b], reach: z }\nitems: { a: { name: key }, b: { name: key }, c: { name: all } }\nrooms: { y: { items: [c, a, b], exits: { go to st. orm: z } }, z: }',
    );
    const { seed, commands } = checkDungeon(dungeon).walkthrough;
    expect(typed(newGame(dungeon, seed), ...commands).game.status).toBe('won');
  });
});

describe('balance', () => {
  const well = dungeonOf(sample('old-well.dungeon'));

  test('a monster is measured against the best gear that can be had before it, striking first', () => {
    const chance = duelOdds(RULES.classic, well.monsters.need('toad'), { health: 12, attack: 100, defense: 70 }).b;
    expect(findDangers(well, well.rooms.ids())).toMatchObject([
      { room: 'pool', monster: 'toad', chance, weapon: 'sword', armor: 'jerkin' },
    ]);
    const beyond = dungeonOf(
      'items: { axe: { kind: weapon, attack: 99 } }\nmonsters: { m: { health: 1, attack: 1, defense: 1, drops: axe } }\nrooms: { a: { exits: { n: b, d: pit } }, pit: { items: axe }, b: { monsters: m, exits: { n: c } }, c: { items: axe, exits: { s: b } } }',
    );
    expect(findDangers(beyond, ['b'])[0].weapon).toBeUndefined();
  });

  test('simulated games agree with the exact odds of the one fight that decides them', () => {
    const arena = dungeonOf(
      'player: { health: 3 }\ngoal: { defeat: m }\nmonsters: { m: { health: 1, attack: 127, defense: 0 } }\nrooms: { a: { exits: { n: b } }, b: { monsters: m } }',
    );
    const { interval, deaths, died, stuck } = simulate(arena, { runs: 4000 });
    const [{ chance }] = findDangers(arena, ['b']);
    expect([interval[0] < chance && chance < interval[1], deaths, stuck]).toEqual([true, [['b', died]], 0]);
  });
});
