import { describe, expect, test } from 'vitest';
import { withItems } from '../grammar/action';
import { after, played } from '../testing/commands';
import { gameOf } from '../testing/helpers';

const game = (events, room = '') =>
  gameOf(`
rules: skirmish
player: { defense: 100, speed: 1, items: [coin] }
items:
  coin:
  bird:
  pin: { kind: key }
  egg:
  wand:
  axe: { kind: weapon, attack: 20 }
  ale: { kind: potion, heal: 1 }
  monk: { kind: person }
  box: { holds: [egg], state: closed }
monsters: { imp: { health: 1, strength: 1, defense: 0, speed: 1 } }
doors: { gate: { key: pin } }
rooms:
  a:
    items: [bird, pin, axe, ale, monk, box]
    exits: { "n, up": b, e: { to: c, door: gate }, w: { to: c, if: { carry: wand } } }
    ${room}
  b: { exits: { s: a } }
  c:
events: { ${events} }`);
const firedBy = (start, ...commands) => played(start, ...commands).fired;

describe('one rule of precedence', () => {
  test('an event fires instead of the built-in action, takes one turn, and is then spent', () => {
    const start = game('shy: { command: get bird }');
    expect(played(start, 'get bird')).toMatchObject({ fired: ['shy'], game: { turn: 1, inventory: ['coin'] } });
    expect(played(start, 'get bird', 'get bird')).toMatchObject({ fired: [], game: { inventory: ['coin', 'bird'] } });
    expect(firedBy(game('shy: { command: get bird, repeat: yes }'), 'get bird', 'get bird')).toEqual(['shy']);
  });

  test('the first in the file wins, whether it works in one room, several or anywhere', () => {
    const start =
      game(`far: { room: c, command: hum }, one: { command: hum }, two: { room: [b, a], command: [sing, hum] },
      three: { command: anything }, four: { room: a, command: hum }`);
    const order = [1, 2, 3, 4, 5].map((times) => firedBy(start, ...Array(times).fill('hum')));
    expect(order).toEqual([['one'], ['two'], ['three'], ['four'], []]);
  });

  test('a later event that can fire beats an earlier `else`, and the first `else` beats the built-in action', () => {
    const start =
      game(`mute: { command: get bird, if: { carry: egg } }, far: { room: b, command: get bird, if: { carry: egg }, else: Far. },
      one: { command: get bird, if: { carry: egg }, else: One. }, two: { command: get bird, if: { carry: pin }, else: Two. }`);
    expect(played(start, 'get bird').refusal).toBe('One.');
    expect(played(start, 'get bird').game).toBe(start);
    expect(firedBy(start, 'get pin', 'get bird')).toEqual(['two']);
  });

  test('`else` is not said for an event that is spent, or whose thing is not at hand', () => {
    const start = game('pay: { command: pull bird, if: { carry: coin }, else: No., remove: coin }');
    expect(played(start, 'pull bird', 'pull bird').refusal).toBe('no-effect');
    expect(played(start, 'drop coin', 'north', 'pull bird').refusal).toBe('no-effect');
    expect(played(start, 'drop coin', 'pull bird').refusal).toBe('No.');
  });

  test('nothing fires once the game is over', () => {
    const start = game('quit: { command: hum, repeat: yes, end: lost }');
    expect(played(start, 'hum', 'hum')).toMatchObject({ refusal: 'over', game: { status: 'lost', turn: 1 } });
  });
});

describe('matching as an action', () => {
  test.each([
    ['north', 'up', true],
    ['south', 'south', true],
    ['attack imp', 'attack', true],
    ['attack', 'attack imp', true],
    ['drink ale', 'get ale, use ale', true],
    ['use ale', 'get ale, drink ale', true],
    ['get egg', 'open box, get egg from box', true],
    ['get egg from box', 'open box, get egg', true],
    ['get bird from box', 'open box, get bird', false],
    ['unlock gate', 'get pin, use pin', true],
    ['unlock gate with pin', 'get pin, unlock gate', true],
    ['unlock gate with coin', 'get pin, unlock gate', false],
    ['unlock gate with coin', 'unlock gate with coin', true],
  ])('`%s` and "%s": %s', (command, commands, catches) => {
    const start = game(`it: { command: ${command} }`, 'monsters: imp');
    expect(firedBy(start, ...commands.split(', '))).toEqual(catches ? ['it'] : []);
  });

  test('what wielding stands for is offered to the events, and `use` on gear is wielding', () => {
    expect(firedBy(game('hot: { command: get axe }'), withItems('equip', 'axe'))).toEqual(['hot']);
    expect(firedBy(game('hot: { command: wield axe }'), 'use axe')).toEqual(['hot']);
  });

  test('`anything` catches all but leaving by an exit, `look` and `inventory`', () => {
    const start = game('fumble: { command: anything, repeat: yes }');
    expect([firedBy(start, 'look'), firedBy(start, 'inventory')]).toEqual([[], []]);
    const commands = ['wait', 'hum', 'get bird', 'drop coin', 'south', 'west', 'north', 'east'];
    expect(commands.filter((command) => firedBy(start, command).length === 0)).toEqual(['north', 'east']);
  });
});

describe('at hand', () => {
  const fires = (command, before = [], room = '', more = '') =>
    firedBy(after(game(`it: { command: ${command}, ${more} }`, room), ...before), command).length > 0;

  test('a thing is carried, or in the room while there is light, with no closed lid between', () => {
    expect([fires('pull bird'), fires('pull bird', ['north']), fires('pull bird', [], 'dark: yes')]).toEqual([
      true,
      false,
      false,
    ]);
    expect(fires('pull coin', [], 'dark: yes')).toBe(true);
    expect([fires('pull egg'), fires('pull egg', ['get box']), fires('pull egg', ['open box'])]).toEqual([
      false,
      false,
      true,
    ]);
    expect([fires('give coin to monk'), fires('give coin to monk', ['north'])]).toEqual([true, false]);
  });

  test('fighting and working a door need no light', () => {
    const dark = 'dark: yes\n    monsters: imp';
    const commands = ['attack imp', 'open gate', 'pull imp', 'pull gate'];
    expect(commands.map((command) => fires(command, [], dark))).toEqual([true, true, false, false]);
  });

  test('that is waived for what the event gives or places, and for a topic', () => {
    expect(['', 'give: wand', 'place: wand'].map((more) => fires('buy wand', [], '', more))).toEqual([
      false,
      true,
      true,
    ]);
    expect([fires('ask monk about wand'), fires('ask monk for wand')]).toEqual([true, true]);
  });

  test('what `get` names is not in hand, and what is handed over is', () => {
    expect([fires('get coin'), fires('get coin', ['drop coin'])]).toEqual([false, true]);
    for (const command of ['drop bird', 'put bird in box', 'give bird to monk', 'throw bird at monk'])
      expect([command, fires(command), fires(command, ['get bird'])]).toEqual([command, false, true]);
  });
});

describe('`use`', () => {
  test('fires the one event that names the thing and would fire', () => {
    const start = game('one: { command: [pull bird, push bird] }, two: { command: wave bird, if: { carry: bird } }');
    expect(firedBy(start, 'use bird')).toEqual(['one']);
    expect(played(start, 'get bird', 'use bird').refusal).toBe('no-use');
    expect(firedBy(start, 'use bird', 'get bird', 'use bird')).toEqual(['two']);
    expect(firedBy(game('pay: { command: give coin to monk }'), 'use monk')).toEqual(['pay']);
  });

  test('keeps its built-in meaning for as long as that does anything', () => {
    const start = game('chop: { command: wave axe }, spill: { command: wave ale }, pick: { command: wave pin }');
    expect(played(start, 'use axe')).toMatchObject({ fired: [], game: { weapon: 'axe' } });
    expect(firedBy(start, 'use axe', 'use axe')).toEqual(['chop']);
    expect(played(start, 'get ale', 'use ale').events[0].type).toBe('drank');
    expect([firedBy(start, 'get pin', 'use pin'), firedBy(start, 'get pin', 'use pin', 'use pin')]).toEqual([
      [],
      ['pick'],
    ]);
  });

  test('gives away no magic word', () => {
    expect(played(game('it: { command: [say coin, hum] }'), 'use coin').refusal).toBe('no-use');
  });
});
