import { describe, expect, test } from 'vitest';
import { thing } from '../dungeon/model';
import { WAIT, going } from '../grammar/action';
import { after, played } from '../testing/commands';
import { gameOf, scripted } from '../testing/helpers';
import { contentsOf, foesOf, itemsIn, lockState, residentsIn, timesFired } from './game';
import { fight, rest, routeTo, travel } from './repeats';
import { scoreOf } from './score';
import { act, actWithoutChance } from './turn';

const game = (events, top = '') =>
  gameOf(`${top}
items:
  coin:
  gem: { kind: treasure, value: 5 }
  sword: { kind: weapon, attack: 100 }
  monk: { kind: person }
  bag: { holds: [gem] }
  chest: { kind: scenery, holds: [], state: closed }
monsters:
  ogre: { health: 500, attack: 0, defense: 0, drops: gem, value: 7 }
  rat: { health: 1, attack: 0, defense: 0, drops: bag }
doors: { gate: { state: locked } }
rooms:
  a: { items: [coin, coin, sword, chest], exits: { n: b, e: { to: c, door: gate } } }
  b: { items: [monk, bag], exits: { s: a, n: d } }
  c: { monsters: ogre }
  d: { exits: { s: b } }
events: { ${events} }`);
/** A game in which `hum` has these effects, as often as it is typed. */
const humming = (effects, top) => game(`it: { command: hum, repeat: yes, ${effects} }`, top);
const ids = (foes) => foes.map(({ id }) => id);

describe('effects', () => {
  test('run in the order of the table, whatever the order in the file', () => {
    const start = humming(
      'end: won, reset: it, score: 2, heal: 1, hurt: 3, move: b, set: { gate: open }, give: gem, place: sword, remove: coin',
    );
    const { game: end, events } = played(start, 'hum');
    expect(events.map(({ type }) => type).join(' ')).toBe(
      'fired removed placed given set moved hurt restored scored won',
    );
    expect(end).toMatchObject({ room: 'b', health: 8, status: 'won', inventory: ['gem'] });
    expect([itemsIn(end, 'a'), timesFired(end, 'it')]).toEqual([['coin', 'sword', 'chest', 'sword'], 0]);
  });

  test('`remove` takes a carried copy, or else one in the room, or else nothing', () => {
    const once = after(humming('remove: coin'), 'get coin', 'hum');
    expect([once.inventory, itemsIn(once)]).toEqual([[], ['coin', 'sword', 'chest']]);
    expect(itemsIn(after(once, 'hum', 'hum'))).toEqual(['sword', 'chest']);
    expect(itemsIn(after(once, 'north', 'hum'), 'a')).toContain('coin');
    expect(contentsOf(after(humming('remove: gem'), 'north', 'get bag', 'hum'), 'bag')).toEqual([]);
  });

  test('gear that is given or removed is as if picked up or dropped', () => {
    expect(after(humming('give: sword'), 'hum').weapon).toBe('sword');
    expect(after(humming('remove: sword'), 'get sword', 'hum').weapon).toBeUndefined();
  });

  test('`remove` and `place` act in another room or a container, and a visit finds it so', () => {
    const start = humming('remove: { b: monk, bag: gem }, place: { d: [coin, ogre], chest: gem }');
    const end = after(start, 'hum');
    expect([end.visited.ids(), contentsOf(end, 'bag'), contentsOf(end, 'chest')]).toEqual([['a'], [], ['gem']]);
    expect(itemsIn(after(end, 'north'))).toEqual(['bag']);
    const there = after(end, 'north', 'north');
    expect([itemsIn(there), ids(foesOf(there))]).toEqual([['coin'], ['ogre']]);
  });

  test('a removed monster leaves no drops and scores nothing', () => {
    const end = after(humming('remove: { c: ogre }'), 'hum');
    expect([residentsIn(end, 'c'), itemsIn(end, 'c'), scoreOf(end)]).toEqual([[], [], 0]);
  });

  test('under classic rules a placed monster replaces a wanderer, and does not join a resident', () => {
    const start = { ...humming('place: ogre'), wanderer: { id: 'rat', health: 1 } };
    const { game: met, events } = played(start, 'hum');
    expect([ids(foesOf(met)), events.at(-1)]).toMatchObject([['ogre'], { type: 'struck', monster: 'ogre' }]);
    expect(ids(foesOf(after(met, 'hum', 'north', 'south')))).toEqual(['ogre']);
  });

  test('under skirmish rules it joins them', () => {
    const start = gameOf(`rules: skirmish
monsters: { imp: { health: 1, strength: 1, defense: 0, speed: 1 } }
rooms: { a: { monsters: imp } }
events: { it: { command: hum, place: imp } }`);
    expect(foesOf(after({ ...start, wanderer: { id: 'imp', health: 1 } }, 'hum'))).toHaveLength(3);
  });

  test('a container or person is moved, contents and all, and never copied', () => {
    const moved = after(humming('place: monk, give: bag'), 'hum', 'hum');
    expect([itemsIn(moved, 'b'), itemsIn(moved).at(-1), moved.inventory, scoreOf(moved)]).toEqual([
      [],
      'monk',
      ['bag'],
      5,
    ]);
    const stored = after(humming('place: { chest: bag }'), 'north', 'get bag', 'hum', 'hum');
    expect([stored.inventory, contentsOf(stored, 'chest')]).toEqual([[], ['bag']]);
  });

  test('so is one that a monster drops', () => {
    const slain = actWithoutChance(after(humming('place: rat'), 'hum'), { verb: 'attack', operands: [] }).game;
    expect([itemsIn(slain).at(-1), itemsIn(slain, 'b')]).toEqual(['bag', ['monk']]);
  });

  test('nothing is placed inside itself', () => {
    const end = after(humming('place: { chest: bag, bag: chest }'), 'hum');
    expect([contentsOf(end, 'chest'), contentsOf(end, 'bag')]).toEqual([['bag'], ['gem']]);
  });

  test('`set` works doors and lids from anywhere, with no key', () => {
    const end = after(humming('set: { gate: closed, chest: locked }'), 'north', 'hum');
    expect([lockState(end, thing('doors', 'gate')), lockState(end, thing('items', 'chest'))]).toEqual([
      'closed',
      'locked',
    ]);
  });

  test('health stays within 0 and full', () => {
    expect(after(humming('hurt: 2, heal: 50'), 'hum').health).toBe(10);
    expect(after(humming('hurt: 6'), 'hum', 'hum')).toMatchObject({ health: 0, status: 'dead' });
  });

  test('a death stops the effects after it, though the event has fired', () => {
    const end = after(humming('hurt: 10, heal: 5, score: 3, reset: it, end: won'), 'hum');
    expect([end.status, end.health, scoreOf(end), timesFired(end, 'it')]).toEqual(['dead', 0, 0, 1]);
    expect(scoreOf(after(humming('hurt: 6, score: 3'), 'hum', 'hum'))).toBe(3);
  });

  test('an event scores the first time only, even after a reset', () => {
    const start = game('it: { command: hum, score: 3 }, undo: { command: shush, reset: it }');
    const { game: end, events } = played(start, 'hum', 'shush', 'hum');
    expect([scoreOf(after(start, 'hum', 'shush')), scoreOf(end), events]).toEqual([
      3,
      3,
      [{ type: 'fired', event: 'it' }],
    ]);
  });

  test('without chance, only a hurt of full health counts', () => {
    const hum = (effects) => actWithoutChance(humming(effects), { verb: 'hum', operands: [] }).game;
    expect([hum('hurt: 9').health, hum('hurt: 10').status]).toEqual([10, 'dead']);
  });
});

describe('events without a command', () => {
  test('after each firing the first in the file that can goes next, and none fires twice in a turn', () => {
    const start = game(
      'last: { if: { done: second } }, first: { repeat: yes }, second: { if: { done: first } }, third:',
    );
    expect(played(start, 'wait').fired).toEqual(['first', 'second', 'last', 'third']);
    expect(played(start, 'wait', 'wait').fired).toEqual(['first']);
    expect(played(game('a: { reset: b }, b: { reset: a }'), 'wait').fired).toEqual(['a', 'b']);
  });

  test('they see the turn count after it has gone up, and no refusal sets them off', () => {
    const start = game('it: { if: { after: 1 } }');
    expect([played(start, 'wait').fired, played(start, 'west').fired]).toEqual([['it'], []]);
  });

  test('`arrive` needs the present room to have been entered this turn, by an exit or an event', () => {
    const start = game(`home: { room: a, when: arrive, repeat: yes }, jump: { command: hum, move: d },
      slide: { room: d, when: arrive, move: a }, missed: { room: d, when: arrive }`);
    expect([played(start, 'wait').fired, played(start, 'north', 'south').fired]).toEqual([[], ['home']]);
    expect(played(start, 'hum').fired).toEqual(['jump', 'slide', 'home']);
  });

  test('the goal is tested after them, and an ending stops everything', () => {
    const goal = 'goal: { reach: b }';
    expect(after(game('back: { room: b, move: a }', goal), 'north').status).toBe('playing');
    const { game: end, fired } = played(game('lose: { room: b, end: lost }, next: { room: b }', goal), 'north');
    expect([end.status, fired]).toEqual(['lost', ['lose']]);
    const ambush = game('it: { move: c, end: won }');
    expect(act(ambush, WAIT, scripted()).game.status).toBe('won');
  });

  test('monsters strike after them, in the room that the player ends in', () => {
    const { events } = act(game('it: { room: b, move: c }'), going('north'), scripted(127));
    expect(events.map(({ type }) => type)).toEqual(['moved', 'fired', 'moved', 'struck']);
  });
});

describe('a run of turns', () => {
  const inLair = (events) => after(game(`jump: { command: hum, move: c }, ${events}`), 'hum');

  test('a fight stops for an event that catches the blow, speaks or takes the monster away', () => {
    expect(fight(inLair('it: { command: attack ogre, repeat: yes }'))).toMatchObject({
      stop: 'interrupted',
      game: { turn: 2 },
    });
    for (const effect of ['say: Boo.', 'remove: ogre'])
      expect(fight(inLair(`it: { if: { after: 4 }, ${effect} }`))).toMatchObject({
        stop: 'interrupted',
        game: { turn: 4 },
      });
  });

  test('a rest stops for an event that hurts, and not for a silent one', () => {
    const rested = (effect) => rest({ ...game(`it: { if: { after: 3 }, ${effect} }`), health: 9 });
    expect(rested('hurt: 1')).toMatchObject({ stop: 'interrupted', game: { turn: 3 } });
    expect(rested('score: 1')).toMatchObject({ stop: 'done', game: { turn: 10 } });
  });

  test('a journey stops where an event moves the player or catches a step, the last one too', () => {
    const home = (event) => {
      const start = after(game(`it: { if: { after: 2 }, ${event} }`), 'north', 'north');
      const { stop, game: end } = travel(start, routeTo(start, 'a'));
      return [stop, end.room];
    };
    expect(home('room: b, move: d')).toEqual(['interrupted', 'd']);
    expect(home('room: b, command: south')).toEqual(['interrupted', 'b']);
    expect(home('room: a, say: Home.')).toEqual(['done', 'a']);
  });
});
