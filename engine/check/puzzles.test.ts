import { describe, expect, test } from 'vitest';
import { newGame } from '../game/game';
import { dungeonOf, sample, shipped, typed } from '../testing/helpers';
import { PUZZLE_KINDS, independentPuzzles, story, switches } from '../testing/puzzle-games';
import { checkDungeon } from './check';
import { findDangers } from './dangers';
import { simulate } from './simulate';

const check = (text) => checkDungeon(dungeonOf(text));
const messagesOf = ({ problems }, wanted) => problems.flatMap(({ code, message }) => (code === wanted ? message : []));

function expectWalkthroughToWin(dungeon, { walkthrough: { seed, commands } }) {
  expect(typed(newGame(dungeon, seed), ...commands).game.status).toBe('won');
}

describe('the samples', () => {
  test.each([
    ['bird-and-rod', [], []],
    ['opera-house', [/^The event "fumble" .* \(south, wait, wait\)\. .* "fumble" has fired twice\.$/], []],
    ['riddle-tomb', [/^The event "buy-ale" .*, as the coin is gone\.$/], [{ event: 'rumble', spare: 2 }]],
  ])('%s is decided as its header says', (name, traps, deadlines) => {
    const dungeon = dungeonOf(sample(`puzzles/${name}.dungeon`));
    const verdict = checkDungeon(dungeon);
    expect(verdict).toMatchObject({ winnable: true, isComplete: true, deadlines });
    expect(verdict.problems.map(({ message }) => message)).toEqual(traps.map((trap) => expect.stringMatching(trap)));
    expectWalkthroughToWin(dungeon, verdict);
  });

  test.each(['bird-and-rod', 'opera-house', 'riddle-tomb'])('the simulated player solves %s', (name) => {
    expect(simulate(dungeonOf(sample(`puzzles/${name}.dungeon`)), { runs: 50 }).won).toBeGreaterThan(40);
  });
});

describe('a goal that cannot be met is blamed on a place', () => {
  test.each([
    [
      'no way back with the prize',
      `goal: { inside: { case: crown } }
items: { case: { kind: scenery, holds: [] }, crown: , rope: }
rooms:
  hall: { items: case, exits: { down: crypt } }
  crypt: { items: crown, exits: { up: { to: hall, if: { carry: rope } } } }`,
      'it takes going down from Hall, and after that the crown cannot be brought to the case',
      ['rooms', 'hall', 'exits', 'down'],
    ],
    [
      'one coin for two needs',
      `goal: { carry: [map, oar] }
items: { coin: , map: , oar: }
rooms: { quay: { items: coin } }
events:
  a: { command: buy map, if: { carry: coin }, remove: coin, give: map }
  b: { command: buy oar, if: { carry: coin }, remove: coin, give: oar }`,
      'there are too few copies of the coin for the events "a" and "b"',
      ['events', 'a'],
    ],
    [
      'a deadline that is too short',
      `goal: { reach: d }
rooms: { a: { exits: { n: b } }, b: { exits: { n: c } }, c: { exits: { n: d } }, d: }
events: { tide: { if: { after: 2 }, end: lost } }`,
      'every way to it takes more turns than the event "tide" allows',
      ['events', 'tide'],
    ],
    [
      'a thief on the only way back',
      `goal: { carry: gem, reach: a }
items: { gem: }
rooms: { a: { exits: { e: b } }, b: { exits: { w: a, e: c } }, c: { items: gem, exits: { w: b } } }
events: { thief: { room: b, when: arrive, if: { carry: gem }, repeat: true, remove: gem, place: { c: gem } } }`,
      'the event "thief" spoils the likeliest way to it, and no other way does better',
      ['events', 'thief'],
    ],
    [
      'the tutorial with no way up from its steps',
      shipped('the-lamplighters-cellar').replace(/^ *up: \{ to: yard.*\n/m, ''),
      'it takes going down from Back Yard, and after that Lamp Shop cannot be reached',
      ['rooms', 'yard', 'exits', 'down'],
    ],
  ])('%s', (_, text, cause, path) => {
    const { winnable, problems } = check(text);
    expect([winnable, problems[0]]).toMatchObject([false, { message: `The goal cannot be met: ${cause}.`, path }]);
  });
});

test('each event that no play fires has its reason', () => {
  const verdict = check(`items: { lever: , ghost: }
rooms: { a: { items: lever, exits: { n: { to: b, if: { done: pull } } } }, b: }
events:
  pull: { command: pull lever, if: { done: far } }
  far: { room: b }
  first: { command: push lever, repeat: true }
  second: { command: push lever }
  wave: { command: wave ghost }`);
  expect(messagesOf(verdict, 'dead-event')).toEqual([
    'The event "pull" never fires: the event "far" cannot fire, as B cannot be reached.',
    'The event "far" never fires: B cannot be reached.',
    'The event "second" never fires: whenever it could, an earlier event such as "first" takes its command.',
    'The event "wave" never fires: the ghost lies in no room, and nothing drops or gives it.',
  ]);
});

test('a magic word into a room whose lever has been put back is a trap, and the door alone is none', () => {
  const withWord = (word) => `goal: { carry: gem, reach: hall }
items: { lever: { kind: scenery }, gem: }
rooms:
  hall: { items: lever, exits: { n: { to: vault, if: { done: up } } } }
  vault: { items: gem, exits: { s: { to: hall, if: { done: up } } } }
events:
  up: { room: hall, command: pull lever }
  down: { room: hall, command: pull lever, repeat: true, reset: up }
  ${word}`;
  expect(check(withWord(''))).toMatchObject({ isComplete: true, problems: [] });
  const { problems } = check(withWord('word: { room: hall, command: plugh, move: vault }'));
  expect(problems).toMatchObject([{ code: 'trap', path: ['events', 'word'], moves: ['plugh'] }]);
});

describe('puzzles do not multiply each other', () => {
  // Trying each order of this many puzzles would take far more steps than this.
  const [COUNT, STEPS] = [25, 400_000];

  test.each(PUZZLE_KINDS)('%s', (kind) => {
    const dungeon = independentPuzzles(kind, COUNT);
    const verdict = checkDungeon(dungeon, STEPS);
    const hasWaste = ['wastefulTrade', 'twoCoinsAndWaste'].includes(kind);
    expect(verdict).toMatchObject({ winnable: kind !== 'unwinnable', isComplete: true });
    expect(messagesOf(verdict, 'trap')).toHaveLength(hasWaste ? COUNT : 0);
    if (verdict.winnable) expectWalkthroughToWin(dungeon, verdict);
  });

  test('60 levers', () => {
    expect(checkDungeon(switches(61), STEPS)).toMatchObject({ winnable: true, isComplete: true, problems: [] });
  });

  test.each([1, 3, 5, 8, 9, 12])('story %i, of 100 rooms and 150 events, has just the traps planted in it', (seed) => {
    const { dungeon, traps } = story(seed);
    const verdict = checkDungeon(dungeon);
    const places = verdict.problems.flatMap(({ code, path }) => (code === 'trap' ? path.join() : []));
    const planted = traps.map(({ event, room, way }) => (event ? `events,${event}` : `rooms,${room},exits,${way}`));
    expect([verdict.isComplete, places.sort()]).toEqual([true, planted.sort()]);
    expectWalkthroughToWin(dungeon, verdict);
  });
});

test('a fight is measured with the gear of a first arrival too', () => {
  const bell = dungeonOf(shipped('the-drowned-bell'));
  const cook = findDangers(bell, bell.rooms.ids()).find(({ monster }) => monster.includes('cook'));
  expect(cook.first.chance).toBeLessThan(cook.chance - 0.05);
});
