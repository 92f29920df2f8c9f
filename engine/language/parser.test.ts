import { expect, test } from 'vitest';
import { gameOf, typed } from '../testing/helpers';
import { walkTo } from './session';

const SHOP = gameOf(`
player: { health: 500, items: [ring, biscuit, cordial, key, gaff, apron] }
items:
  ring: { kind: treasure, value: 1 }
  biscuit: { kind: potion, heal: 1 }
  cordial: { kind: potion, heal: 1 }
  key: { kind: key }
  gaff: { kind: weapon, attack: 60 }
  apron: { kind: armor, defense: 60 }
  snuffer: { kind: weapon, name: brass snuffer, attack: 90 }
  lantern: { kind: light }
  quill: { kind: scenery, name: Master Quill, aliases: [chair] }
  casks: { kind: scenery, name: oil casks }
  coin:
  chest: { kind: scenery, state: open, holds: [coin, coin, pouch] }
  pouch: { state: closed, holds: [pearl] }
  pearl:
  shelf: { kind: scenery, surface: true, keeps: true, holds: [cup] }
  cup: { kind: treasure, value: 1 }
monsters:
  eel: { health: 500, attack: 0, defense: 0 }
doors:
  wicket: { key: key }
rooms:
  shop:
    description: A peg is fixed by the racks, and steps lead down.
    items: [snuffer, lantern, quill, casks, chest, shelf]
    monsters: [eel]
    exits:
      north: { to: yard, door: wicket }
      east, out: { to: lane, label: low arch }
      go ladder, up: roof
      down: cellar
  yard:
  lane: { exits: { west: shop } }
  roof:
  cellar:
`);

test.each([
  ['put ring on finger', 'You see no "finger" here.'],
  ['unlock wicket with biscuit', 'The biscuit does not fit the lock.'],
  ['open wicket with ring', 'The ring does not fit the lock.'],
  ['unlock wicket with banana', 'You see no "banana" here.'],
  ['kill eel with banana', 'You see no "banana" here.'],
  ['kill eel with biscuit', 'The biscuit is no weapon.'],
  ['fight eel with ring', 'The ring is no weapon.'],
  ['attack with snuffer', 'You are not holding the brass snuffer.'],
  ['use biscuit on eel', 'You find no way to use the biscuit on the eel.'],
  ['use key on chest', 'The chest is not locked.'],
  ['light cordial', 'You cannot light or switch on the cordial.'],
  ['light lantern', 'The lantern is already shining.'],
  ['eat snuffer', 'You would rather not eat the brass snuffer.'],
  ['eat key', 'You would rather not eat the key.'],
  ['drink gaff', 'You cannot drink the gaff.'],
  ['climb down ladder', 'That leads up from here, not down.'],
  ['go down the ladder', 'That leads up from here, not down.'],
  ['drop all except the ring and a sword', 'You see no "sword" here.'],
  ['drop ring, key and a sword', 'You see no "sword" here.'],
  ['get lantern and rope', 'You see no "rope" here.'],
  ['put ring and key in sack', 'You see no "sack" here.'],
  ['put ring in casks', 'The oil casks cannot hold things.'],
  ['put ring on chest', 'Things go in the chest, not on top.'],
  ['put ring in pouch', 'The pouch is closed.'],
  ['put ring and key in pouch', 'The pouch is closed.'],
  ['put ring under casks', 'I understood all of that but "under casks".'],
  ['push casks north', 'I understood all of that but "north".'],
  ['get ring from chest', 'You already have the ring.'],
  ['get lantern from chest', 'The lantern is not there.'],
  ['get pearl', 'You see no "pearl" here.'],
  ['get all from pouch', 'The pouch is closed.'],
  ['get three coins', 'There are only 2.'],
  ['take all from racks', 'You can do nothing with the racks: that is only part of the scene.'],
  ['take all from casks', 'There is nothing to take from the oil casks.'],
  ['take apron off', 'Gear stays in use until you drop it or pick up something better.'],
  ['take off ring', 'You are only carrying the ring. You can drop it.'],
  ['look behind chair', 'You find nothing behind Master Quill.'],
  ['look in chest', 'In the chest you see 2 coins and a pouch.'],
  ['throw gaff at eel', 'Throwing the gaff at the eel would do no good, so you hold on.'],
  ['throw lantern', 'You are not holding the lantern.'],
  ['quill, go east', 'Master Quill pays no heed.'],
  ['tell quill to go east', 'Master Quill pays no heed.'],
  ['give quill the ring', 'Master Quill does not take the ring.'],
  ['give ring', 'Who do you want to give the ring to?'],
  ['put ring in', 'What do you want to put the ring in?'],
  ['x cask', 'You see nothing unusual about the oil casks.'],
  ['x ring and key', '(ring)\nRing: worth 1.\n(key)\nYou see nothing unusual about the key.'],
  ['empty chest', 'To do that, "get all from the chest".'],
  ['tie ring', 'Say what you want to tie the ring to.'],
  ['open casks', 'The oil casks do not open or close.'],
  ['get quill', 'Master Quill would not care for that.'],
  ['attack me', 'You cannot do that to yourself.'],
  ['wield gaff and snuffer', 'You can do that with only one thing at a time.'],
  ['wait for a bus', 'I know the word "wait", but not in that sentence.'],
  ['lantern', 'Begin with a verb, as in "examine lantern".'],
])('%s takes no turn: %s', (line, reply) => {
  const { text, game } = typed(SHOP, line);
  expect(text).toBe(reply);
  expect(game).toBe(SHOP);
});

test.each([
  ['use ladder', 'roof'],
  ['climb up the ladder', 'roof'],
  ['go through arch', 'lane'],
  ['leave the shop', 'lane'],
  ['go through wicket', 'yard'],
  ['use wicket', 'yard'],
  ['go through the north door', 'yard'],
  ['go down the steps', 'cellar'],
  ['e, w, e', 'shop'],
])('%s leads to the %s', (line, room) => {
  expect(typed(SHOP, line).game.room).toBe(room);
  expect(typed(SHOP, line).game.turn).toBeGreaterThan(0);
});

const gained = ({ game }) => game.inventory.filter((id) => !SHOP.inventory.includes(id));

test.each([
  [['take lantern from peg'], ['lantern']],
  [['take lantern off casks'], ['lantern']],
  [['remove lantern'], ['lantern']],
  [['take all'], ['snuffer', 'lantern', 'coin', 'coin', 'pouch']],
  [['take all from chest'], ['coin', 'coin', 'pouch']],
  [['take all but coins from chest'], ['pouch']],
  [['take all from chest, except the coins'], ['pouch']],
  [['take everything from shelf'], ['cup']],
  [['take a coin out of the chest'], ['coin']],
  [['get two coins'], ['coin', 'coin']],
  [['get quill and lantern'], ['lantern']],
  [
    ['get pouch', 'open it', 'get pearl'],
    ['pouch', 'pearl'],
  ],
  [['get lantern', 'put it in chest', 'close it', 'get lantern'], []],
  [['get lantern', 'put lantern in', 'chest'], []],
  [['x quill', 'take snuffer', 'drop him'], ['snuffer']],
])('%j gains %j', (lines, items) => {
  expect(gained(typed(SHOP, ...lines))).toEqual(items);
});

test('exceptions and destinations apply to all', () => {
  expect(typed(SHOP, 'drop all, except ring').game.inventory).toEqual(['ring']);
  expect(typed(SHOP, 'drop all except the ring and a gaff').game.inventory).toEqual(['ring', 'gaff']);
  expect(typed(SHOP, 'get pouch', 'open pouch', 'put all but key in pouch').game.inventory).toEqual(['key', 'pouch']);
});

test('a tool that is the right one is used', () => {
  for (const line of ['unlock wicket with key', 'use key on wicket', 'unlock north door'])
    expect(typed(SHOP, line).game.doors.get('wicket')).toBe('closed');
  for (const line of ['attack with gaff', 'hit eel with the gaff', 'use gaff on eel', 'swing gaff at eel'])
    expect(typed(SHOP, line).events[0]).toMatchObject({ type: 'struck', by: 'player' });
  for (const line of ['eat biscuit', 'drink cordial', 'use cordial on me'])
    expect(typed(SHOP, line).events[0].type).toBe('drank');
});

test.each(['listen', 'frobnicate', 'get banana'])('again repeats "%s", and not the move before it', (line) => {
  const corridor = gameOf('rooms: { a: { exits: { n: b } }, b: { exits: { n: c } }, c: }');
  const before = typed(corridor, 'n', line);
  expect(typed(before.session, 'g')).toMatchObject({ text: before.text, game: { room: 'b' } });
});

test.each([
  ['save then e', '', 'Not done: e'],
  ['save a.dungeon. e', 'a.dungeon', 'Not done: e'],
  ['save.', '', ''],
  ['save now and then.dungeon', 'now and then.dungeon', ''],
  ['load ./St. Elmo, again.dungeon', './St. Elmo, again.dungeon', ''],
])('%s asks for the path "%s", and owns up to the rest', (line, path, text) => {
  expect(typed(SHOP, line)).toMatchObject({ request: { path }, text });
});

test('rooms and things of one name are told apart', () => {
  const tunnels = gameOf(`
    items: { a: { name: key }, b: { name: key }, box: { holds: [b] } }
    rooms:
      a: { name: Tunnel, exits: { e: b } }
      b: { name: Tunnel, exits: { e: c, w: a } }
      c: { name: "Hall, West", exits: { e: d, w: b } }
      d: { name: Sleep, items: [a, box], exits: { w: c } }`);
  const { session } = typed(tunnels, 'e. e. e');
  expect(typed(session, 'go to tunnel').text).toBe(
    'Which do you mean: (1) Tunnel [3 moves, starting west] or (2) Tunnel [2 moves, starting west]?',
  );
  expect(typed(session, 'go to tunnel', '2', 'go to tunnel').game.room).toBe('a');
  expect(typed(session, 'get key').text).toBe('Which do you mean: (1) key [here] or (2) key [in the box]?');
  expect(typed(session, 'go to Hall, West. w').game.room).toBe('b');
  expect(walkTo(typed(session, 'w').session, 'd').reply.session.game.room).toBe('d');
});
