import { readFileSync } from 'node:fs';
import { SAMPLES, WELL } from '../support/driver';
import { expect, test } from '../support/test';

const QUIET_WELL = WELL.replace('monsters: [rat]', 'monsters: []');
const side = (app) => app.page.getByRole('complementary');

test('a shipped game is one click away, and can be played with the mouse alone', async ({ app }) => {
  await app.page.getByRole('button', { name: /The Lamplighter's Cellar/ }).click();
  await expect(side(app).getByRole('region', { name: 'Here' })).toContainText('better by 35');
  await app.button('get brass snuffer').click();
  await expect(app.reply).toContainText('get brass snuffer');
  await expect(side(app).getByRole('region', { name: 'You' })).toContainText('brass snuffer75');
  await app.button('east', app.page.getByRole('group', { name: 'Compass' })).click();
  await app.button('north', app.reply).click();
  await expect(app.reply).toContainText('Wick Store');
});

test('a click on the map walks there', async ({ app }) => {
  await app.play(QUIET_WELL);
  await app.type('e');
  const map = app.page.getByRole('img', { name: /Map of the rooms/ });
  await expect(map).toHaveAttribute('aria-busy', 'false');
  await app.page.mouse.click(...(await app.at([0, 0], [40, 0], map)));
  await expect(app.reply).toContainText('go to Well YardWell Yard');
});

test('the prompt recalls and completes, and only new output is announced', async ({ app }) => {
  await app.play(QUIET_WELL);
  await expect(app.prompt).toBeFocused();
  await app.page.keyboard.type('get ru');
  await app.keys('Tab');
  await expect(app.prompt).toHaveValue('get rusty knife');
  await app.keys('Enter');
  await app.enter('score');
  await expect(app.page.getByTestId('announcer')).toHaveText(/^Your score is 0[^]*1 room\.$/);
  await app.keys('ArrowUp', 'ArrowUp');
  await expect(app.prompt).toHaveValue('get rusty knife');
  expect(readFileSync(await app.saveVia('told.txt', () => app.type('transcript')), 'utf8')).toMatch(
    /^The Old Well[^]*> get rusty knife\nYou take/,
  );
});

test('death offers undo, load and restart, and quit asks about unsaved progress', async ({ app }) => {
  await app.play(
    'player: { health: 1, defense: 0 }\nmonsters: { m: { health: 9, attack: 127, defense: 0 } }\nrooms: { a: { exits: { n: b } }, b: { monsters: m } }',
  );
  await app.type('wait', 'n');
  const end = app.page.getByRole('region', { name: 'The end' });
  await expect(end.getByRole('button')).toHaveText(['Undo', 'Load', 'Restart']);
  await app.button('Undo', end).click();
  await app.type('quit');
  await app.button('Cancel').click();
  await app.type('q');
  await app.button('Don’t save').click();
  await expect(app.page.getByRole('heading', { name: 'Dungeon' })).toBeVisible();
});

test('a game and the settings are there at the next launch, and a test play is not', async ({ app }) => {
  await app.play(QUIET_WELL);
  await app.type('get knife', 'e');
  await app.show('Edit');
  await app.button('Test play').click();
  await app.type('d');
  await app.button('Settings…').click();
  await app.page.getByLabel('Theme').selectOption('light');
  await app.button('Done').click();
  await app.show('Start');
  await expect(app.page.getByRole('region', { name: 'Games in progress' })).toContainText('Tool Shed, turn 2');
  await app.restart();
  await expect(app.page.locator('html')).toHaveAttribute('data-theme', 'light');
  await app.button('Continue The Old Well').click();
  await expect(app.reply).toContainText('turn 2.Tool Shed');
});

test('a save that names something since deleted offers a restart', async ({ app }) => {
  await app.open(
    app.file('old.dungeon', 'rooms: { a: }\ngame: { seed: 1, turn: 4, room: gone, health: 3, dice: [1, 2, 3, 4] }'),
  );
  await expect(app.dialog).toContainText('"gone", which the dungeon no longer has');
  await app.button('Restart').click();
  await expect(side(app)).toContainText('Turn 0');
});

test('the arena edits a roster, gives exact odds, and shows a duel blow by blow', async ({ app }) => {
  await app.show('Arena');
  await app.choose([app.file('monster.txt', readFileSync(`${SAMPLES}/monster.txt`))], () =>
    app.button('Open roster').click(),
  );
  await app.button('Pick Stone Idol as B').click();
  await expect(app.page.getByTestId('odds-b')).toHaveText('100%');
  await app.button('Step').click();
  await expect(app.page.getByRole('row')).toHaveCount(2);
  await app.button('Skip').click();
  await expect(app.page.getByRole('region', { name: 'Duel' })).toContainText('Stone Idol wins.');

  await app.button('All against all').click();
  await app.button('Stone Idol against Stone Idol: draw').click();
  await app.button('Copy Wisp').click();
  await app.page.getByRole('listitem', { name: 'Monster 4' }).getByLabel('Speed').fill('7');
  await app.button('Remove Goblin').click();
  const text = readFileSync(await app.saveVia('more.txt', () => app.keys('Mod+Shift+S')), 'utf8');
  expect(text).toMatch(/^4\nCave Troll\n[^]*Wisp copy\n5\n3\n0\n7\n$/);
});

test('a test play leaves the game where it was, and a death leaves the turn before it to continue from', async ({
  app,
}) => {
  await app.play(
    'player: { health: 1, defense: 0 }\nmonsters: { m: { health: 9, attack: 127, defense: 0 } }\nrooms: { a: { exits: { n: b } }, b: { monsters: m } }',
  );
  await app.type('wait');
  await app.show('Edit');
  await app.button('Test play').click();
  await app.type('quit');
  await app.show('Play');
  await expect(side(app)).toContainText('Turn 1');
  await app.type('n');
  await app.show('Start');
  await app.button('Continue Untitled dungeon').click();
  await expect(app.reply).toContainText('turn 1.A');
});
