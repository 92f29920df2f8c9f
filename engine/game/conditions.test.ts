import { describe, expect, test } from 'vitest';
import { after, played } from '../testing/commands';
import { gameOf } from '../testing/helpers';
import { isMet, textOf } from './evaluate';
import { roomOf } from './game';
import { movesIn } from './moves';
import { canSee, doorsHere, visibleExits } from './perception';
import { routeTo } from './repeats';

const WORLD = `
rules: skirmish
player: { defense: 100, speed: 1 }
items:
  rod:
  gem:
  bag: { holds: [], state: open }
  chest: { kind: scenery, holds: [], state: open }
monsters:
  imp: { health: 1, strength: 1, defense: 0, speed: 1 }
  ghost: { health: 1, strength: 1, defense: 0, speed: 1 }
doors: { gate: }
rooms:
  a: { items: [rod, gem, bag, chest], exits: { n: b, e: { to: c, door: gate } } }
  b: { dark: yes, monsters: [imp, imp], exits: { s: a } }
  c: { exits: { w: { to: a, door: gate } } }
events:
  ring: { command: ding, repeat: yes }
  hush: { command: hush, repeat: yes, reset: ring }
  summon: { command: boo, repeat: yes, place: ghost }
  banish: { command: shoo, repeat: yes, remove: [ghost, imp] }
`;

test.each([
  ['reach: [b, c]', '', false],
  ['reach: [b, c]', 'north', true],
  ['carry: [rod, gem]', 'get rod', false],
  ['carry: [rod, gem]', 'get rod, get gem', true],
  ['carry: rod', 'get rod, put rod in bag', false],
  ['carry: rod', 'get rod, put rod in bag, close bag, get bag', true],
  ['here: rod', '', true],
  ['here: rod', 'north', false],
  ['here: rod', 'get rod, north', true],
  ['here: rod', 'get rod, north, drop rod', true],
  ['here: rod', 'get rod, put rod in chest', true],
  ['here: rod', 'get rod, put rod in chest, close chest', false],
  ['here: rod', 'get rod, put rod in bag, get bag, close bag', false],
  ['here: imp', '', false],
  ['here: imp', 'north', true],
  ['inside: { chest: [rod, gem] }', 'get rod, put rod in chest', false],
  ['inside: { chest: rod }', 'get rod, put rod in chest, close chest, north', true],
  ['inside: { chest: rod }', 'get rod, put rod in bag, get bag, put bag in chest', false],
  ['open: [gate, chest]', '', false],
  ['open: [gate, chest]', 'east', true],
  ['open: [gate, chest]', 'open gate, close chest', false],
  ['defeat: imp', 'north, attack imp', false],
  ['defeat: imp', 'north, attack imp, attack imp', true],
  ['defeat: imp', 'north, attack imp, shoo', true],
  ['defeat: ghost', '', false],
  ['defeat: ghost', 'shoo', false],
  ['defeat: ghost', 'boo', false],
  ['defeat: ghost', 'boo, attack ghost', true],
  ['defeat: ghost', 'boo, shoo', true],
  ['defeat: ghost', 'boo, shoo, boo', false],
  ['done: ring', '', false],
  ['done: ring', 'ding', true],
  ['done: ring', 'ding, hush', false],
  ['done: { ring: 2 }', 'ding, hush, ding', false],
  ['done: { ring: 2 }', 'ding, ding, ding', true],
  ['after: 2', 'wait', false],
  ['after: 2', 'wait, wait', true],
  ['after: { ring: 2 }', 'wait, wait, wait', false],
  ['after: { ring: 2 }', 'ding, wait', false],
  ['after: { ring: 2 }', 'ding, wait, wait', true],
  ['after: { ring: 2 }', 'ding, wait, ding, wait', false],
  ['after: { ring: 2 }', 'ding, wait, hush', false],
  ['any: [{ carry: rod }, { reach: b }]', '', false],
  ['any: [{ carry: rod }, { reach: b }]', 'north', true],
  ['any: [{ carry: rod, reach: b }]', 'north', false],
  ['not: { carry: [rod, gem] }', '', true],
  ['not: { carry: [rod, gem] }', 'get gem', false],
  ['not: { carry: rod, reach: b }', 'north', false],
  ['not: { any: [{ carry: [rod, gem] }] }', 'get gem', true],
  ['not: { not: { carry: [rod, gem] } }', 'get gem', true],
  ['carry: rod, reach: b', 'get rod', false],
])('{ %s } after "%s" is %s', (condition, commands, expected) => {
  const start = gameOf(`${WORLD}  probe: { command: probe, if: { ${condition} } }`);
  const game = after(start, ...commands.split(', ').filter(Boolean));
  expect(isMet(game, start.dungeon.events.need('probe').if)).toBe(expected);
});

describe('where conditions go', () => {
  const game = (rooms, top = '') =>
    gameOf(`${top}
items: { rod: , lamp: { kind: light, if: { done: spark } } }
doors: { gate: }
events: { spark: { command: spark }, snuff: { command: snuff, reset: spark } }
rooms: { ${rooms} }`);
  const ways = (current) => visibleExits(current).map((exit) => exit.ways[0]);

  test('the goal is any condition', () => {
    expect(after(game('a:', 'goal: { done: spark, not: { carry: rod } }'), 'spark').status).toBe('won');
    expect(after(game('a:'), 'spark').status).toBe('playing');
  });

  test('an exit with `else` is listed, and refuses with it', () => {
    const start = game('a: { exits: { n: { to: b, if: { done: spark }, else: Too wide. } } }, b:');
    expect(ways(start)).toEqual(['north']);
    expect(played(start, 'north')).toMatchObject({ refusal: 'Too wide.', game: { turn: 0 } });
    expect(after(start, 'spark', 'north').room).toBe('b');
  });

  test('an exit without `else` is a wall, door and all, while its condition fails', () => {
    const start = game('a: { exits: { n: { to: b, door: gate, if: { done: spark } } } }, b: { exits: { s: a } }');
    expect(played(start, 'north').events).toEqual(played(game('a:'), 'north').events);
    expect([ways(start), doorsHere(start), played(start, 'open gate').refusal]).toEqual([[], [], 'not-here']);
    expect(movesIn(start).map(({ verb }) => verb)).toEqual(['spark', 'snuff', 'wait']);
    const shown = after(start, 'spark');
    expect([ways(shown), doorsHere(shown)]).toEqual([['north'], ['gate']]);
    expect(routeTo(after(shown, 'north', 'south'), 'b')).toHaveLength(1);
    expect(routeTo(after(shown, 'north', 'south', 'snuff'), 'b')).toBeUndefined();
  });

  test('a room is dark while its condition holds, and a light shines while its own does', () => {
    const start = game('a: { dark: { carry: rod }, items: [rod, lamp] }');
    const sights = [[], ['get rod'], ['get rod', 'spark'], ['get rod', 'spark', 'snuff']];
    expect(sights.map((commands) => canSee(after(start, ...commands)))).toEqual([true, false, true, false]);
  });

  test('the first text whose condition holds is shown', () => {
    const start = game(
      'a: { items: rod, description: [{ if: { carry: rod }, text: One }, { if: { done: spark }, text: Two }, Three] }',
    );
    const shown = (...commands) => textOf(after(start, ...commands), roomOf(start).description);
    expect([shown('spark', 'get rod'), shown('spark'), shown()]).toEqual(['One', 'Two', 'Three']);
  });
});
