import { expect, test } from 'vitest';
import { dungeonOf } from '../testing/helpers';
import { roundTripChanges } from './rescale';

test('what a change of rules and back would alter is listed, speed and healing too', () => {
  const dungeon = dungeonOf(`
rules: skirmish
player: { speed: 15, health: 100 }
items: { tonic: { kind: potion, heal: 14 } }
monsters: { imp: { health: 15, strength: 50, defense: 0, speed: 10 } }
rooms: { a: {} }
`);
  expect(roundTripChanges(dungeon, 'classic')).toEqual([
    { owner: 'the player', stat: 'speed', before: 15, after: 10 },
    { owner: 'imp', stat: 'health', before: 15, after: 20 },
    { owner: 'tonic', stat: 'heal', before: 14, after: 10 },
  ]);
});

test('a dungeon with no numbers of its own loses none', () => {
  expect(roundTripChanges(dungeonOf('rooms: { a: {} }'), 'skirmish')).toEqual([]);
});
