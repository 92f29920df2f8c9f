import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { duelOdds } from '../combat/odds';
import { RULES } from '../combat/rules';
import { BARE_ROOM } from '../dungeon/model';
import { Table } from '../dungeon/table';
import { writeDungeon } from '../file/write';
import { foesOf, itemsIn, newGame, roomOf } from '../game/game';
import { act } from '../game/turn';
import { dungeonOf, sample, typed } from '../testing/helpers';
import { checkDungeon } from './check';
import { findDangers } from './dangers';
import { applyFix } from './fixes';
import { simulate } from './simulate';

// The player's defense of 100 makes one who cannot die, and a speed of 1 on both sides makes every blow land.
const KINDS = `rules: skirmish
player: { defense: 100, speed: 1 }
items: { red: { kind: key }, blue: { kind: key }, lamp: { kind: light }, gem: { kind: treasure } }
monsters:
  imp: { health: 1, strength: 1, defense: 0, speed: 1, drops: blue }
  moth: { health: 1, strength: 1, defense: 0, speed: 1, drops: lamp }
  idol: { health: 1, strength: 1, defense: 100, speed: 1, drops: gem }
doors: { red: { key: red }, blue: { key: blue }, shut: , jammed: { state: locked } }
`;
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
    expect(hopeless).toMatchObject({
      winnable: true,
      walkthrough: undefined,
      summary: expect.stringContaining('none of the 300 seeds'),
    });
  });

  test('a walkthrough copes with names that the parser has to ask about', () => {
    const dungeon = dungeonOf(
      'goal: { carry: [a, b], reach: z }\nitems: { a: { name: key }, b: { name: key }, c: { name: all } }\nrooms: { y: { items: [c, a, b], exits: { go to st. orm: z } }, z: }',
    );
    const { seed, commands } = checkDungeon(dungeon).walkthrough;
    expect(typed(newGame(dungeon, seed), ...commands).game.status).toBe('won');
  });
});

describe('against brute force over the real engine', () => {
  const base = dungeonOf(KINDS);
  const rarely = (...values) => fc.constantFrom(undefined, undefined, undefined, undefined, ...values);
  const small = fc.integer({ min: 2, max: 6 }).chain((size) => {
    const id = fc.nat(size - 1).map(String);
    const exit = fc.record({ to: id, door: rarely('red', 'red', 'blue', 'shut', 'jammed'), guarded: fc.boolean() });
    const room = fc.record({
      dark: rarely(true),
      item: rarely('red', 'red', 'blue', 'lamp', 'gem'),
      monster: rarely('imp', 'moth', 'idol'),
      exits: fc.array(exit, { minLength: 1, maxLength: 3 }),
    });
    const goal = fc
      .record({
        reach: fc.option(id, { nil: undefined, freq: 4 }),
        carry: rarely('gem', 'red', 'blue'),
        defeat: rarely('imp', 'moth'),
      })
      .filter((parts) => Object.values(parts).some(Boolean));
    return fc
      .tuple(fc.array(room, { minLength: size, maxLength: size }), goal)
      .map(([rooms, { reach, carry, defeat }]) => ({
        ...base,
        goal: { reach, carry: carry ? [carry] : [], defeat: defeat ? [defeat] : [] },
        rooms: Table.of(
          rooms.map(({ dark = false, item, monster, exits }, n) => [
            String(n),
            {
              ...BARE_ROOM,
              dark,
              items: item ? [item] : [],
              monsters: monster ? [monster] : [],
              exits: exits.map((one, way) => ({ ...one, ways: [['north', 'east', 'up'][way]] })),
            },
          ]),
        ),
      }));
  });

  const keyOf = (game) =>
    JSON.stringify([
      game.room,
      game.status,
      [...new Set(game.inventory)].sort(),
      game.dungeon.rooms.ids().map((id) => game.visited.get(id)?.monsters?.length),
    ]);

  /** Every state that any play reaches without dropping anything, each with the states that lead to it. */
  function explore(start) {
    const states = new Map([[keyOf(start), { game: start, before: [] }]]);
    for (const state of states.values()) {
      const { game } = state;
      const actions = [
        { type: 'wait' },
        ...roomOf(game).exits.map(({ ways }) => ({ type: 'go', way: ways[0] })),
        ...itemsIn(game).map((item) => ({ type: 'get', item })),
        ...foesOf(game).map(() => ({ type: 'attack' })),
      ];
      for (const action of actions) {
        const next = act(game, action).game;
        if (!states.has(keyOf(next))) states.set(keyOf(next), { game: next, before: [] });
        states.get(keyOf(next)).before.push(state);
      }
    }
    const winning = new Set([...states.values()].filter(({ game }) => game.status === 'won'));
    for (const { before } of winning) for (const state of before) winning.add(state);
    return {
      games: [...states.values()].map(({ game }) => game),
      canWin: winning.size > 0,
      canBeLost: winning.size < states.size,
    };
  }

  test('the solver agrees on winning and on what can be reached, its walkthroughs win, and it finds a trap exactly where there is one', () => {
    const seen = { winnable: 0, unwinnable: 0, traps: 0 };
    fc.assert(
      fc.property(small, (dungeon) => {
        const start = newGame(dungeon, 1);
        const [{ winnable, walkthrough, problems }, { canWin, canBeLost }] = [checkDungeon(dungeon), explore(start)];
        expect(winnable).toBe(canWin);
        const reached = new Set(explore(newGame({ ...dungeon, goal: base.goal }, 1)).games.map(({ room }) => room));
        expect(problems.filter(({ code }) => code === 'unreachable').map(({ room }) => room)).toEqual(
          dungeon.rooms.ids().filter((id) => !reached.has(id)),
        );
        seen[canWin ? 'winnable' : 'unwinnable']++;
        if (!canWin) return;
        expect(typed(newGame(dungeon, walkthrough.seed), ...walkthrough.commands).game.status).toBe('won');
        const traps = problems.filter(({ code }) => code === 'trap');
        for (const { moves } of traps) {
          expect([
            explore(typed(start, ...moves.slice(0, -1)).game).canWin,
            explore(typed(start, ...moves).game).canWin,
          ]).toEqual([true, false]);
        }
        expect(traps.length > 0, writeDungeon(dungeon)).toBe(canBeLost);
        if (canBeLost) seen.traps++;
      }),
      { numRuns: Math.max(4000, Number(process.env.RUNS ?? 0)) },
    );
    expect(Math.min(seen.winnable, seen.unwinnable, seen.traps)).toBeGreaterThan(200);
  });
});

describe('balance', () => {
  const well = dungeonOf(sample('old-well.dungeon'));

  test('a monster is measured against the best gear that can be had before it, striking first', () => {
    const chance = duelOdds(RULES.classic, well.monsters.need('toad'), { health: 12, attack: 100, defense: 70 }).b;
    expect(findDangers(well, well.rooms.ids())).toEqual([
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
