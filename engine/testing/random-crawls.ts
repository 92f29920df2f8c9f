import fc from 'fast-check';
import { BARE_ROOM } from '../dungeon/model';
import { Table } from '../dungeon/table';
import { dungeonOf } from './helpers';

// The player's defense of 100 makes one who cannot die, and a speed of 1 on both sides makes every blow land.
export const KINDS = `rules: skirmish
player: { defense: 100, speed: 1 }
items: { red: { kind: key }, blue: { kind: key }, lamp: { kind: light }, gem: { kind: treasure } }
monsters:
  imp: { health: 1, strength: 1, defense: 0, speed: 1, drops: blue }
  moth: { health: 1, strength: 1, defense: 0, speed: 1, drops: lamp }
  idol: { health: 1, strength: 1, defense: 100, speed: 1, drops: gem }
doors: { red: { key: red }, blue: { key: blue }, shut: , jammed: { state: locked } }
`;

const base = dungeonOf(KINDS);
const rarely = (...values) => fc.constantFrom(undefined, undefined, undefined, undefined, ...values);

/** Small dungeons of keys, guards, darkness and one-way exits, with no events. */
export const smallCrawl = fc.integer({ min: 2, max: 6 }).chain((size) => {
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
      goal: { reach: reach && [reach], carry: carry ? [carry] : [], defeat: defeat ? [defeat] : [] },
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
