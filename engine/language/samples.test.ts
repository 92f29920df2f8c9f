import { expect, test } from 'vitest';
import { scoreOf } from '../game/score';
import { gameOf, sample, typed } from '../testing/helpers';

const start = (name) => gameOf(sample(`puzzles/${name}.dungeon`));

/** Plays commands one at a time, since a line stops when a monster appears. */
function played(name, commands) {
  const { game, text } = typed(start(name), ...commands.split('. '));
  return { status: game.status, score: scoreOf(game), inventory: game.inventory, room: game.room, text };
}

test('the opera house is won and lost as its header says, on one line each', () => {
  const header = (label) => new RegExp(`${label}: (.*)`).exec(sample('puzzles/opera-house.dungeon'))[1];
  const [won, lost] = [header('2 points'), header('Lost')].map((line) => typed(start('opera-house'), line).game);
  expect([won.status, scoreOf(won), lost.status]).toEqual(['won', 2, 'lost']);
});

test('one fumble in the bar is forgiven, and the second is not', () => {
  const rest = 'n. w. put cloak on peg. e. s. x sawdust';
  expect(played('opera-house', `s. read message. look. i. ${rest}`).status).toBe('won');
  expect(played('opera-house', `s. read message. e. ${rest}`).status).toBe('lost');
});

test('the bird is caught with the cage and without the rod, and the bridge comes and goes', () => {
  const roost = 'get lamp. zorrim. light lamp. take all. w';
  expect(played('bird-and-rod', `${roost}. take all`).text).toBe('It keeps well away from the rod.');
  expect(played('bird-and-rod', `${roost}. drop rod and cage. get bird`).text).toMatch(/nothing to keep it in/);
  expect(played('bird-and-rod', `${roost}. w. wave rod. again. w`).text).toBe('The gap is too wide.');
  const win = `${roost}. drop rod. get bird. get rod. n. release bird. n. get silver. go to roost. w. use rod. w. get all`;
  expect(played('bird-and-rod', `${win}. go to hut. put diamonds and silver on shelf`)).toMatchObject({
    status: 'won',
    score: 20,
  });
});

test('the tomb is won by the panel, lost by dawdling, and shut by buying ale', () => {
  const hall = 'get coin. echo. n';
  const crown = `${hall}. buy key. search. e. open chest. get crown`;
  expect(played('riddle-tomb', `${crown}. w. s. s`)).toMatchObject({ status: 'won', score: 50 });
  expect(played('riddle-tomb', `${crown}. z. z. z. z. z. z`).status).toBe('lost');
  expect(played('riddle-tomb', `${hall}. buy ale. ask pedlar for key`)).toMatchObject({
    text: '"One coin."',
    inventory: ['ale'],
  });
  expect(played('riddle-tomb', `${hall}. e`).room).toBe('hall');
});
