import { readFileSync } from 'node:fs';
import { BrowserDriver } from '../support/hosts';
import { PLAYS, puzzleFile } from '../support/puzzles';
import { expect, test } from '../support/test';

const textOf = (name) => readFileSync(puzzleFile(name), 'utf8');
const TOMB = textOf('riddle-tomb');
const TO_THE_CHEST = ['get coin', 'echo', 'n', 'buy key', 'search', 'e'];
const region = (app, name) => app.page.getByRole('region', { name, exact: true });
const heading = { won: 'Victory', lost: 'You have lost' };

async function exported(app, format, name) {
  await app.keys('Mod+e');
  await app.dialog.getByLabel('Format', { exact: true }).selectOption(format);
  const file = await app.saveVia(name, () => app.button('Export…').click());
  await expect(app.dialog).toBeHidden();
  return file;
}

async function asWebGame(app, browser) {
  const file = await exported(app, 'html', 'game.html');
  const web = Object.assign(new BrowserDriver(app.folder), { errors: app.errors });
  await web.start(await (await browser.newContext({ offline: true })).newPage(), `file://${file}`);
  return web;
}

for (const { name, status, score, lines } of PLAYS) {
  test(`${name} is ${status}, in the window and in the web game`, async ({ app, browser }) => {
    await app.play(textOf(name));
    const web = await asWebGame(app, browser);
    for (const game of [app, web]) {
      await game.type(...lines);
      await expect(region(game, 'The end')).toContainText(new RegExp(`${heading[status]}\\s*Score ${score} of`));
      await game.button('Undo', region(game, 'The end')).click();
      await expect(region(game, 'The end')).toBeHidden();
    }
    await web.page.context().close();
  });
}

test('the bird is shy of the rod and the bridge comes and goes, in the window and in the web game', async ({
  app,
  browser,
}) => {
  await app.play(textOf('bird-and-rod'));
  const web = await asWebGame(app, browser);
  for (const game of [app, web]) {
    await game.type('get lamp', 'turn on lamp', 'd', 'get all', 'w');
    await game.button('get little bird').click();
    await expect(game.reply).toContainText('It keeps well away from the rod.');
    await game.type('w', 'wave rod', 'wave rod', 'w');
    await expect(game.reply).toContainText('The gap is too wide.');
    await game.type('undo', 'w');
    await expect(region(game, 'Here')).toContainText('diamonds');
  }
  await web.page.context().close();
});

test('a secret exit shows nowhere until it is found, in the window or in the web game', async ({ app, browser }) => {
  await app.play(
    `goal: { done: zzfind, reach: yard }
doors: { slab: { name: oubliette slab } }
rooms:
  hall:
    at: [0, 0]
    exits:
      west: yard
      east, go chute: { to: crypt, if: { done: zzfind }, door: slab, label: cobwebbed gap }
  yard: { at: [-1, 0], exits: { east: hall } }
  crypt: { at: [1, 0] }
events: { zzfind: { command: search, say: Click. } }`,
  );
  const SECRETS = /east|chute|oubliette|slab|cobwebbed|crypt|zzfind/i;
  const compassOf = ({ page }) => page.getByRole('group', { name: 'Compass' }).locator('button:enabled');
  const web = await asWebGame(app, browser);
  for (const game of [app, web]) {
    await game.type('look', 'exits', 'map', 'status', 'open door', 'go', 'get all');
    await expect(region(game, 'Transcript')).not.toContainText(SECRETS);
    await expect(game.page.getByRole('complementary')).not.toContainText(SECRETS);
    await expect(compassOf(game)).toHaveText(['W', '']);
    for (const start of ['chu', 'go chu', 'open oub']) {
      await game.prompt.fill(start);
      await game.prompt.press('Tab');
      await expect(game.prompt).toHaveValue(start);
    }
  }
  await web.page.context().close();
  for (const format of ['svg', 'dot', 'mmd', 'trizbort'])
    expect(readFileSync(await exported(app, format, `seen.${format}`), 'utf8')).not.toMatch(SECRETS);

  await app.type('search');
  await expect(compassOf(app)).toHaveText(['W', '', 'E', 'chute']);
  expect(readFileSync(await exported(app, 'svg', 'found.svg'), 'utf8')).toContain('chute');
});

test('people are listed apart, and a chest is opened and emptied with the mouse', async ({ app }) => {
  await app.play(TOMB);
  await app.type(...TO_THE_CHEST.slice(0, 3));
  await expect(region(app, 'Here')).toBeHidden();
  await app.button('talk to pedlar', region(app, 'People')).click();
  await expect(app.reply).toContainText(/about (the )?tomb/i);
  await app.type(...TO_THE_CHEST.slice(3));
  await expect(region(app, 'Here')).toHaveText('Here chest locked Open');
  await app.button('open chest').click();
  await app.button('get crown from chest', app.page.getByRole('group', { name: 'Contents of chest' })).click();
  await expect(region(app, 'Carrying')).toContainText('crown');
  await app.button('close chest').click();
  await expect(region(app, 'Here')).toHaveText('Here chest closed Open');
});

test('a game goes on in mid-puzzle from its save and its autosave, with its deadline running', async ({ app }) => {
  await app.play(TOMB);
  await app.type(...TO_THE_CHEST, 'open chest', 'get crown', 'wait');
  const save = await app.saveVia('tomb-save.dungeon', () => app.type('save'));
  await app.type('z', 'z', 'z', 'z', 'z');
  await expect(region(app, 'The end')).toContainText('You have lost');
  await app.show('Start');
  await expect(region(app, 'Games in progress')).toContainText('Tomb, turn 13');
  await app.restart();
  await app.button('Continue The Riddle Tomb').click();
  await expect(app.reply).toContainText('just before you lost');
  await app.type('undo', 'undo', 'w', 's', 's');
  await expect(region(app, 'The end')).toContainText('You have lost');

  await app.choose([save], () => app.button('Load', region(app, 'The end')).click());
  await expect(region(app, 'Here')).toContainText('open · empty');
  await app.type('w', 's', 's');
  await expect(region(app, 'The end')).toContainText('Victory');
});

test('the web game keeps a puzzle through a reload', async ({ app, browser }) => {
  await app.play(TOMB);
  const web = await asWebGame(app, browser);
  await web.type(...TO_THE_CHEST, 'open chest');
  await expect.poll(() => web.kept()).toContain('turn: 7');
  await web.restart();
  await expect(region(web, 'Here')).toContainText('crown');
  await web.type('undo', 'undo', 'e', 'open chest', 'get crown', 'w', 's', 's');
  await expect(region(web, 'The end')).toContainText('Victory');
  await web.page.context().close();
});
