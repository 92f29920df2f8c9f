import { expect, test } from 'vitest';
import { predicateOf } from '../game/predicates';
import { gameOf, typed } from '../testing/helpers';
import { describePredicate } from './conditions';
import { goalParts } from './goal';

const WORLD = {
  player: { health: 500, items: ['coin'] },
  items: {
    coin: {},
    gem: {},
    lamp: { kind: 'light' },
    ale: { article: 'some' },
    grail: { article: 'the' },
    lens: { article: 'a' },
    bob: { kind: 'person', name: 'Bob', article: 'none' },
    chest: { kind: 'scenery', state: 'closed', holds: ['gem'] },
    tray: { surface: true, holds: ['bag'] },
    bag: { holds: ['ale'] },
  },
  monsters: {
    troll: { health: 40, attack: 0, defense: 0 },
    imp: { health: 3, attack: 60, defense: 0, says: { meet: 'Hee.', hit: 'Nip.', miss: ['Oh.', 'Bah.'], die: 'Pop.' } },
  },
  doors: { gate: {} },
  rooms: {
    hall: { items: ['chest', 'tray', 'grail', 'lens', 'bob'], exits: { north: 'yard', east: 'den', down: 'pit' } },
    yard: { exits: { south: 'hall', north: { to: 'tomb', door: 'gate' } } },
    tomb: { exits: { south: 'yard' } },
    den: { monsters: ['troll'], exits: { east: 'nook' } },
    nook: { monsters: ['imp'] },
    pit: { dark: true, items: ['gem'] },
  },
};
const world = (more = {}) => gameOf(JSON.stringify({ ...WORLD, ...more }));
const effect = (event, ...lines) =>
  typed(world({ events: { it: { command: 'zap', ...event } } }), ...lines, 'zap').text;

test('a room lists things by their articles, people like monsters, and what is in open containers', () => {
  expect(typed(world(), 'look').text.split('\n').slice(2)).toEqual([
    'You see a tray, the grail and a lens.',
    'Worth a look: a chest.',
    'Bob is here.',
    'On the tray you see a bag.',
    'In the bag you see some ale.',
  ]);
  expect(typed(world(), 'get bag', 'i').text).toBe('You are carrying a coin and a bag.\nIn the bag you see some ale.');
  expect(typed(world(), 'x chest').text).toBe('The chest is closed.');
  expect(typed(world(), 'open chest').text).toBe('You open the chest.\nIn the chest you see a gem.');
});

test.each([
  [{}, 'Done.'],
  [
    { say: 'Zap.', give: 'gem', remove: 'coin', score: 2 },
    'Zap.|You part with the coin.|You now have a gem.|Your score goes up by 2.',
  ],
  [{ say: 'The coin melts.', remove: 'coin' }, 'The coin melts.'],
  [{ remove: 'grail' }, 'The grail is gone.'],
  [{ place: 'gem' }, 'You see a gem here.'],
  [{ remove: 'coin', place: { tray: 'coin' } }, 'The coin is now on the tray.'],
  [{ say: 'Zap.', place: { chest: 'lens', yard: 'grail', tomb: 'troll' }, set: { gate: 'open' } }, 'Zap.'],
  [{ set: { chest: 'open' } }, 'The chest is now open.|In the chest you see a gem.'],
  [{ hurt: 3, heal: 1 }, 'You lose 3 health.|You regain 1 health.'],
  [{ say: 'Oops.', end: 'lost' }, 'Oops.|You have lost, after 1 turn, with a score of 0.'],
  [{ hurt: 500 }, 'You lose 500 health.|You have died, after 1 turn, with a score of 0.'],
])('%j is told as %s', (event, told) => {
  expect(effect(event).replaceAll('\n', '|')).toBe(told);
});

test('light that comes shows the room, and nothing is seen to come in the dark', () => {
  expect(effect({ give: 'lamp' }, 'd')).toBe('You now have a lamp.\n\nPit\nYou see no way out.\nYou see a gem.');
  expect(effect({ say: 'Thud.', place: 'grail' }, 'd')).toBe('Thud.');
});

test('a room is described as it was on arrival, and an ending by how things stand', () => {
  const rooms = {
    a: { exits: { n: 'b' } },
    b: { description: [{ if: { done: 'fall' }, text: 'Ruin.' }, 'Whole.'] },
    c: {},
  };
  const events = { fall: { room: 'b', when: 'arrive', say: 'Crack.', move: 'c', end: 'won' } };
  const { text } = typed(world({ rooms, events, ending: [{ if: { carry: 'coin' }, text: 'Rich.' }, 'Poor.'] }), 'n');
  expect(text).toMatch(/^B\nWhole\.\n.*\nCrack\.\n\nC\n.*\nRich\.\nYou have won/);
});

test('a monster speaks its own lines, and no roll changes for it', () => {
  const lines = ['e', 'e', ...Array(40).fill('a')];
  const mute = { ...WORLD.monsters, imp: { ...WORLD.monsters.imp, says: undefined } };
  const told = lines.map((_, last) => typed(world(), ...lines.slice(0, last + 1)).text).join('\n');
  for (const line of [/An imp is here\.\nHee\./, /Nip\. \(You lose 1/, /Oh\.|Bah\./, /Pop\.\nYou have destroyed/])
    expect(told).toMatch(line);
  expect(typed(world(), ...lines).game.dice).toEqual(typed(world({ monsters: mute }), ...lines).game.dice);
});

test.each([
  ['a fight', { if: { after: 5 } }, ['e', 'fight'], /^You fight the troll for 4 turns.*\nBong\.\nYou break off/],
  ['a rest', { if: { after: 4 } }, ['zap', 'rest'], /^You rest for 3 turns\.\nBong\.$/],
  ['a journey', { if: { after: 3 } }, ['n. n', 'go to hall'], /^Yard\n.*\nBong\.\nYou stop here/],
  [
    'a step of a journey',
    { room: 'yard', command: 'south' },
    ['n. n', 'go to hall'],
    /^Yard\n.*\nBong\.\nYou stop here/,
  ],
])('an event in the middle of %s is told', (_, event, lines, told) => {
  const game = world({ events: { zap: { command: 'zap', hurt: 5 }, bell: { say: 'Bong.', ...event } } });
  expect(typed(game, ...lines).text).toMatch(told);
});

test('what a silent event does on a journey is told too', () => {
  const game = world({ events: { toll: { room: 'yard', if: { after: 3 }, score: 1 } } });
  expect(typed(game, 'n. n', 'go to hall').text).toMatch(/^Your score goes up by 1\.\nYou pass through Yard\.\n\nHall/);
});

const EVENTS = { 'say-echo': { command: 'say echo' }, other: { command: 'zap' } };

test.each([
  [
    { carry: 'gem', reach: ['yard', 'tomb'] },
    'carry the gem; reach Yard or Tomb',
    'the player carries the gem and the player is in Yard or Tomb',
  ],
  [
    { inside: { tray: 'ale' }, open: 'gate' },
    'open the gate; put the ale on the tray',
    'the gate is open and the ale is on the tray',
  ],
  [{ done: 'say-echo' }, 'solve a puzzle', 'the event "say-echo" has fired'],
  [
    { done: { 'say-echo': 2, other: 1 } },
    'solve 2 puzzles (0 so far)',
    'the event "say-echo" has fired 2 times and the event "other" has fired',
  ],
  [
    { not: { carry: 'coin', after: 9 } },
    'finish before turn 9 and be rid of the coin',
    '9 turns have not passed and the player does not carry the coin',
  ],
  [
    { here: 'bob', any: [{ defeat: 'imp' }, { carry: 'gem' }] },
    'be with Bob; either defeat the imp or carry the gem',
    'Bob is here and (the imp is defeated or the player carries the gem)',
  ],
])('%j is put to the player and to the author', (goal, parts, clause) => {
  const game = world({ goal, events: EVENTS });
  expect(
    goalParts(game)
      .map(({ text }) => text)
      .join('; '),
  ).toBe(parts);
  expect(describePredicate(game.dungeon, predicateOf(game.dungeon, game.dungeon.goal))).toBe(clause);
});

test('an event that wins is a goal', () => {
  const game = world({ events: { end: { command: 'zap', end: 'won' } } });
  expect([game, typed(game, 'zap').game].map((one) => goalParts(one)[0].met)).toEqual([false, true]);
  expect(goalParts(world())).toEqual([]);
});
