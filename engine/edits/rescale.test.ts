import { expect, test } from 'vitest';
import { dungeonOf } from '../testing/helpers';
import { changeRules, roundTripChanges } from './rescale';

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

test('events hurt and heal by the same share of full health, and only what was certain death is', () => {
  const dungeon = dungeonOf(
    'rules: skirmish\nevents: { a: { hurt: 40, heal: 2 }, b: { hurt: 99 }, c: { hurt: 100 }, d }',
  );
  const { events } = changeRules(dungeon, 'classic');
  expect(events.rows().map(([, event]) => event)).toEqual([{ hurt: 4, heal: 1 }, { hurt: 9 }, { hurt: 10 }, {}]);
  expect(roundTripChanges(dungeon, 'classic')).toEqual([
    { owner: 'the event a', stat: 'heal', before: 2, after: 10 },
    { owner: 'the event b', stat: 'hurt', before: 99, after: 90 },
  ]);
  const hardy = dungeonOf('player: { health: 50 }\nevents: { a: { hurt: 20 } }');
  expect(changeRules(hardy, 'skirmish').events.need('a').hurt).toBe(40);
});
