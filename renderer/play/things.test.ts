import { expect, test } from 'vitest';
import { gameOf, typed } from '../../engine/testing/helpers';
import { thingsAtHand } from './things';

const SHOP = `
player: { items: [bag] }
items:
  bag: { state: open, holds: [tonic, tonic] }
  tonic: { kind: potion, heal: 2 }
  clerk: { kind: person }
  safe: { kind: scenery, state: closed, holds: [tin] }
  tin: { state: closed, holds: [gem] }
  gem: {}
rooms:
  shop: { items: [clerk, safe], exits: { down: cellar } }
  cellar: { dark: true, items: [gem] }
`;
const after = (...lines) => typed(gameOf(SHOP), ...lines).game;
const flattened = (rows) => rows.flatMap((row) => [row, ...flattened(row.contents)]);
const idsHere = (...lines) => flattened(thingsAtHand(after(...lines)).Here).map(({ id }) => id);

test('nothing behind a closed lid or in the dark is listed', () => {
  expect(idsHere()).toEqual(['safe']);
  expect(idsHere('open safe')).toEqual(['safe', 'tin']);
  expect(idsHere('open safe', 'open tin')).toEqual(['safe', 'tin', 'gem']);
  expect(idsHere('open safe', 'open tin', 'close safe')).toEqual(['safe']);
  expect(idsHere('down')).toEqual([]);
  expect(thingsAtHand(after('close bag')).Carrying).toMatchObject([{ notes: ['closed'], contents: [] }]);
});

test('people stand apart, and cannot be taken', () => {
  expect(thingsAtHand(after()).People).toMatchObject([{ id: 'clerk', actions: [{ command: 'talk to clerk' }] }]);
});

test('every button of an item sends a command that takes a turn', () => {
  const game = after('open safe', 'open tin');
  const { Here, Carrying } = thingsAtHand(game);
  const commands = flattened([...Here, ...Carrying]).flatMap(({ actions }) => actions.map(({ command }) => command));
  expect(commands).toEqual([
    'close safe',
    'close tin',
    'get tin from safe',
    'get gem from tin',
    'close bag',
    'drop bag',
    'get tonic from bag',
  ]);
  expect(commands.filter((command) => typed(game, command).game.turn !== game.turn + 1)).toEqual([]);
});
