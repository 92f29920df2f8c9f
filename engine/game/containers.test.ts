import { expect, test } from 'vitest';
import { thing } from '../dungeon/model';
import { withItems } from '../grammar/action';
import { after, played } from '../testing/commands';
import { gameOf } from '../testing/helpers';
import { contentsOf, foesOf, lockState } from './game';
import { canSee } from './perception';
import { bestScore, scoreOf } from './score';

const start = gameOf(`
player: { items: [key, lamp, tonic, sword, gem, bag] }
items:
  key: { kind: key }
  lamp: { kind: light }
  tonic: { kind: potion, heal: 2 }
  sword: { kind: weapon, attack: 100 }
  gem: { kind: treasure, value: 5 }
  egg:
  monk: { kind: person }
  bag: { holds: [], state: open, key: key }
  basket: { holds: [] }
  tin: { holds: [egg], state: closed }
  chest: { kind: scenery, key: key, holds: [tin] }
  shelf: { kind: scenery, holds: [], surface: yes, keeps: yes }
doors: { gate: { key: key }, flap: }
rooms:
  a: { items: [basket, chest, shelf, monk], exits: { n: cave, e: { to: cave, door: gate }, w: { to: cave, door: flap } } }
  cave: { dark: yes, exits: { s: a } }`);
const refusalOf = (commands) => played(start, ...commands.split(', ')).refusal;

test('a lid works as a door does, a turn at a time, and with neither state nor key there is none', () => {
  const lid = (...commands) => lockState(after(start, ...commands), thing('items', 'chest'));
  expect([
    lid(),
    lid('unlock chest'),
    lid('open chest'),
    lid('open chest', 'close chest'),
    lid('open chest', 'lock chest'),
  ]).toEqual(['locked', 'closed', 'open', 'closed', 'locked']);
  expect([after(start, 'open chest').turn, lockState(start, thing('items', 'basket'))]).toEqual([1, 'open']);
});

test('`get` finds a thing in any open container at hand, however deep', () => {
  const opened = after(start, 'open chest', 'open tin');
  for (const command of ['get egg', 'get egg from tin']) {
    const end = after(opened, command);
    expect([end.inventory.at(-1), contentsOf(end, 'tin'), end.turn]).toEqual(['egg', [], 3]);
  }
  expect(after(start, 'drop lamp', 'put gem in bag', 'north', 'get gem').inventory).toContain('gem');
});

test.each([
  ['close basket', 'no-lid'],
  ['drop key, open chest', 'locked'],
  ['unlock chest with gem', 'wrong-key'],
  ['open flap with gem', 'wrong-key'],
  ['close bag with gem', 'wrong-key'],
  ['open chest, get egg', 'not-here'],
  ['open chest, get egg from tin', 'closed'],
  ['get gem from basket', 'not-inside'],
  ['put gem in chest', 'closed'],
  ['put gem in lamp', 'not-container'],
  ['put gem in monk', 'not-container'],
  ['put basket in bag', 'not-carried'],
  ['north, put gem in basket', 'not-here'],
  ['put bag in bag', 'inside-itself'],
  ['get basket, put basket in bag, put bag in basket', 'inside-itself'],
  ['put key in bag, lock bag', 'no-key'],
  ['drop lamp, north, drop bag, put gem in bag', 'dark'],
  ['get monk', 'fixed'],
  ['attack monk', 'no-effect'],
])('"%s" is refused: %s', (commands, reason) => {
  expect(refusalOf(commands)).toBe(reason);
});

test('a key, a light or a potion works from an open container that is carried, and not from behind a lid', () => {
  const packed = after(start, 'put key in bag', 'put lamp in bag', 'put tonic in bag');
  const works = (game) => [
    !played(game, 'east').refusal,
    canSee(after(game, 'north')),
    !played(game, 'use tonic').refusal,
  ];
  expect(works(packed)).toEqual([true, true, true]);
  expect(works(after(packed, 'close bag'))).toEqual([false, false, false]);
  expect(contentsOf(after(packed, 'use tonic'), 'bag')).toEqual(['key', 'lamp']);
});

test('gear that is put away stops being current, until it is picked up again', () => {
  const packed = after(start, 'put sword in bag');
  expect([start.weapon, packed.weapon]).toEqual(['sword', undefined]);
  expect(after(packed, withItems('equip', 'sword'))).toMatchObject({ weapon: 'sword', turn: 2 });
  expect(played(packed, 'close bag', withItems('equip', 'sword')).refusal).toBe('not-here');
});

test('treasure scores once, when it is carried or lies in a container that keeps', () => {
  const score = (...commands) => scoreOf(after(start, ...commands));
  expect([score(), score('put gem in bag', 'close bag'), score('put gem in basket')]).toEqual([5, 5, 0]);
  expect([score('put gem on shelf', 'north'), score('put gem in bag', 'put bag on shelf')]).toEqual([5, 5]);
  expect(bestScore(start.dungeon)).toBe(5);
});

test('a person does not fight', () => {
  expect([foesOf(start), refusalOf('attack'), after(start, 'wait').health]).toEqual([[], 'no-monster', 10]);
});
