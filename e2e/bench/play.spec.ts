import { writeDungeon, writeSave, sourceOf } from '../../engine/file/write';
import { seedDice, pick } from '../../engine/combat/dice';
import { newGame, roomOf } from '../../engine/game/game';
import { act } from '../../engine/game/turn';
import { going } from '../../engine/grammar/action';
import { maze } from '../../engine/testing/mazes';
import { dungeon } from '../support/cli';
import { test } from '../support/test';
import { frames, median, report, timed, until } from './measure';

const LARGE = { ...maze(12_700), player: { health: 9999, defense: 127, items: [] } };

/** Walks for some turns, by exits not yet taken where there are any. */
function wander(turns) {
  const dice = seedDice(1);
  let game = newGame(LARGE, 1);
  while (game.turn < turns) {
    const { exits } = roomOf(game);
    const fresh = exits.filter(({ to }) => !game.visited.has(to));
    game = act(game, going(pick(dice, fresh.length > 0 ? fresh : exits).ways[0])).game;
  }
  return game;
}

test('a turn in the window, 12,700 rooms', async ({ app }) => {
  for (const turn of [0, 10_000]) {
    const game = wander(turn);
    await app.play(writeSave(game, sourceOf(LARGE)), `turn${turn}.dungeon`);
    await app.page.getByText(`Turn ${turn} ·`).waitFor();
    await app.page.waitForTimeout(1500);
    const [{ ways, to }] = roomOf(game).exits;
    const back = LARGE.rooms.need(to).exits.find((exit) => exit.to === game.room).ways[0];
    report(
      `Enter to reply from turn ${turn} (${game.visited.size} rooms seen)`,
      await frames(app.page, (n) => app.type(n % 2 ? back : ways[0]), 60),
    );
  }
});

test('a long game is autosaved, and continued', async ({ app }) => {
  await app.play(writeDungeon({ ...LARGE, wandering: { monsters: [], chance: 0 } }));
  await app.prompt.evaluate(async (prompt) => {
    for (let turn = 0; turn < 10_000; turn++) {
      Object.assign(prompt, { value: 'wait' }).dispatchEvent(new Event('input', { bubbles: true }));
      prompt.form.requestSubmit();
      if (turn % 500 === 0) await new Promise(requestAnimationFrame);
    }
  });
  await app.page.getByText('Turn 10000 ·').waitFor();
  await app.page.waitForTimeout(1500);
  report('Enter to reply, after 10,000 commands', await frames(app.page, () => app.type('wait'), 60));
  await app.restart();
  await app.page.getByRole('button', { name: /^Continue/ }).focus();
  report('Continue that game, 12,700 rooms', await until(app, 'Enter', `document.querySelector('.exchange')`));
});

test('launch', async ({ desktop }) => {
  const times = [];
  for (let run = 0; run < 5; run++) {
    const start = performance.now();
    await desktop.start('dungeons/the-drowned-bell.dungeon');
    await desktop.prompt.waitFor();
    times.push(performance.now() - start);
    await desktop.kill();
  }
  report('launch to a prompt', median(times));
});

test('turns without a window', ({ desktop }) => {
  report('engine turns a second, 12,700 rooms', 2e8 / timed(() => wander(200_000), 3));
  const file = desktop.file('large.dungeon', writeDungeon(LARGE));
  report(
    'dungeon play: start, small and 12,700 rooms',
    ...['dungeons/wolfsgate.dungeon', file].map((input) => timed(() => dungeon(['play', input]))),
  );
  report(
    'dungeon play: 20,000 commands, 12,700 rooms',
    timed(() => dungeon(['play', file, '--json'], 'e\nw\n'.repeat(10_000)), 3),
  );
});
