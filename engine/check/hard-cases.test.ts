import { expect, test } from 'vitest';
import { newGame } from '../game/game';
import { dungeonOf, typed } from '../testing/helpers';
import { checkDungeon } from './check';
import { Explorer } from './explorer';
import { simulate } from './simulate';

const check = (text) => checkDungeon(dungeonOf(text));
const SKIRMISH = 'rules: skirmish\nplayer: { defense: 100, speed: 1, items: cake }\n';
const foe = (defense) => `{ health: 1, strength: 1, defense: ${defense}, speed: 1 }`;
const trapsOf = ({ problems }) => problems.flatMap(({ code, path }) => (code === 'trap' ? path.at(-1) : []));

test.each([
  [
    'an endless supply',
    `goal: { done: { pay: 3 } }
items: { coin: }
rooms: { a: { exits: { e: b } }, b: { exits: { w: a } } }
events:
  drip: { room: a, repeat: true, place: coin }
  pay: { room: b, command: pay, repeat: true, if: { carry: coin }, remove: coin }`,
    [],
  ],
  [
    'a summons that fails in a full room',
    `goal: { done: bribe }
items: { gem: }
monsters: { imp: { health: 1, attack: 1, defense: 1 } }
rooms: { a: { monsters: imp, exits: { n: { to: b, guarded: true } } }, b: { items: gem, exits: { s: a } } }
events: { summon: { command: summon, place: imp }, bribe: { room: a, command: give gem to imp } }`,
    ['summon'],
  ],
  [
    'a second troll, and one cake',
    `${SKIRMISH}goal: { reach: b }
items: { cake: }
monsters: { troll: ${foe(100)} }
rooms: { a: { monsters: troll, exits: { n: { to: b, guarded: true } } }, b: }
events: { feed: { command: give cake to troll, remove: [cake, troll] }, horn: { command: blow horn, place: troll } }`,
    ['horn'],
  ],
  [
    'a word that must be said beyond the door that it shuts',
    `goal: { carry: bell, done: shut }
items: { bell: }
rooms: { a: { exits: { n: { to: b, if: { not: { done: shut } } } } }, b: { dark: { not: { done: shut } }, items: bell, exits: { s: a } } }
events: { shut: { command: plugh } }`,
    ['shut', 'south'],
  ],
  [
    'a turn counter that waiting would feed',
    `goal: { reach: d }
rooms: { a: { exits: { e: b } }, b: { exits: { e: c } }, c: { exits: { e: { to: d, if: { after: 2 } } } }, d: }
events: { breath: { repeat: true }, drown: { if: { done: { breath: 4 } }, end: lost } }`,
    ['breath'],
  ],
  [
    'a spell that works once, cast in an empty room',
    `${SKIRMISH}goal: { reach: c }
items: { cake: }
monsters: { troll: ${foe(100)} }
rooms: { a: { exits: { n: b } }, b: { monsters: troll, exits: { s: a, n: { to: c, guarded: true } } }, c: }
events: { banish: { room: [a, b], command: plugh, remove: troll } }`,
    ['banish'],
  ],
  [
    'a ride that can be taken once, and walked back from',
    `goal: { reach: c }
items: { pass: }
rooms: { a: { items: pass }, b: { exits: { s: a, n: { to: c, if: { carry: pass } } } }, c: }
events: { ride: { room: a, command: plugh, move: b } }`,
    ['ride', 'south'],
  ],
  [
    'a torch that every step puts out',
    `goal: { done: ring }
items: { torch: { kind: light, if: { done: lit } }, bell: }
rooms: { a: { items: torch, exits: { n: b } }, b: { exits: { s: a, n: c } }, c: { dark: true, items: bell, exits: { s: b } } }
events: { lit: { command: rub torch }, ring: { command: pull bell }, draught: { when: arrive, repeat: true, reset: lit } }`,
    [],
  ],
  [
    'a torch that burns away',
    `goal: { carry: gem }
items: { torch: { kind: light, if: { done: lit } }, gem: }
rooms: { a: { items: torch, exits: { e: b } }, b: { dark: true, items: gem, exits: { w: a } } }
events: { lit: { command: light torch }, out: { if: { after: { lit: 10 } }, remove: torch } }`,
    ['out'],
  ],
  [
    'a guard that takes many blows, before a pit',
    `${SKIRMISH}goal: { reach: out }
items: { cake: }
monsters: { ogre: { health: 30, strength: 1, defense: 0, speed: 1 } }
rooms: { a: { exits: { e: b, n: out } }, b: { monsters: ogre, exits: { w: a, d: { to: pit, guarded: true } } }, pit: , out: }
events: { roar: { room: b, repeat: true, if: { here: ogre }, say: Roar. } }`,
    ['down'],
  ],
])('%s', (_, text, traps) => {
  const dungeon = dungeonOf(text);
  const verdict = checkDungeon(dungeon);
  expect([verdict.winnable, trapsOf(verdict).sort()]).toEqual([true, traps]);
  expect(typed(newGame(dungeon, verdict.walkthrough.seed), ...verdict.walkthrough.commands).game.status).toBe('won');
  for (const { moves, seed } of verdict.problems.filter(({ code }) => code === 'trap')) {
    const { game, events } = typed(newGame(dungeon, seed), ...moves);
    expect([game.status, events.some(({ type }) => type === 'moved' || type === 'fired')]).toEqual(['playing', true]);
  }
});

test('a bribe that a wanderer could take is not called safe', () => {
  const verdict = check(`goal: { defeat: goblin }
wandering: { monsters: goblin, chance: 50 }
items: { coin: }
monsters: { goblin: { health: 2, attack: 5, defense: 127 } }
rooms: { a: { items: coin, exits: { e: b } }, b: { monsters: goblin, exits: { w: a } } }
events:
  miss: { command: attack goblin, repeat: true }
  bribe: { command: give coin to goblin, remove: [coin, goblin] }`);
  expect(verdict).toMatchObject({ winnable: true, isComplete: false });
});

test('the walkthrough and the simulated player bribe a monster that would kill them', () => {
  const dungeon = dungeonOf(`goal: { reach: c }
items: { coin: , cheese: , ale: }
monsters: { troll: { health: 50, attack: 127, defense: 127 } }
rooms: { a: { items: coin, exits: { e: b } }, b: { monsters: troll, exits: { w: a, e: { to: c, guarded: true } } }, c: }
events:
  buy: { room: a, command: buy cheese, if: { carry: coin }, remove: coin, give: cheese }
  bribe: { command: give cheese to troll, remove: [cheese, troll] }`);
  expect(checkDungeon(dungeon).walkthrough.commands).toContain('give cheese to troll');
  expect(simulate(dungeon, { runs: 20 }).won).toBeGreaterThan(15);
});

test('a light that going in puts out is not carried in lit', () => {
  const { problems } = check(`player: { items: torch }
items: { torch: { kind: light, if: { done: lit } }, bell: }
rooms: { hall: { dark: true, items: bell, exits: { s: porch } }, porch: { exits: { n: hall } } }
events:
  lit: { command: rub torch }
  ring: { command: pull bell }
  draught: { room: hall, repeat: true, reset: lit }`);
  expect(problems).toMatchObject([{ code: 'dead-event', path: ['events', 'ring'] }]);
});

test.each([
  ['at once', 'spawn: { room: b, repeat: true, if: { not: { here: rat } }, place: rat }'],
  [
    'behind its back',
    'a: { room: a, when: arrive, repeat: true, place: { b: rat } }, b: { room: b, when: arrive, repeat: true, place: { a: rat } }',
  ],
])('a simulated player gives up on monsters that come back %s', (_, events) => {
  const dungeon = dungeonOf(`rooms: { a: { exits: { e: b } }, b: { monsters: rat, exits: { w: a } } }
monsters: { rat: { health: 1, attack: 0, defense: 0 } }
events: { ${events} }`);
  const { player } = new Explorer(dungeon).play({ seed: 1, takesGear: true, isMortal: false });
  expect([player.game.status, player.game.turn < 1000]).toEqual(['playing', true]);
});

test('a long wait is told once', () => {
  const { problems } = check(`goal: { carry: ice, done: chill }
items: { ice: }
rooms: { a: { items: ice } }
events: { chill: { command: plugh, if: { carry: ice } }, melt: { if: { after: 9 }, remove: ice } }`);
  expect(problems[0].message).toMatch(/^The event "melt" can leave the game unwinnable \((get ice, )?wait \d times\)/);
});

test('a room beyond the one that the game ends in is not reached', () => {
  const verdict = check(`rooms: { a: , sky: { exits: { e: annex } }, annex: { exits: { w: sky } } }
events: { pray: { command: pray, move: sky, end: won } }`);
  expect(verdict.problems).toMatchObject([{ code: 'unreachable', room: 'annex' }]);
});

test('a deadline that another starts is counted through both', () => {
  const { deadlines } = check(`goal: { reach: b }
rooms: { a: { exits: { e: b } }, b: }
events: { warn: { if: { after: 20 } }, drown: { if: { after: { warn: 10 } }, end: lost } }`);
  expect(deadlines).toEqual([{ event: undefined, spare: 28 }]);
});
