import { readFileSync } from 'node:fs';
import { WELL } from '../support/driver';
import { expect, test } from '../support/test';

const choose = (app, label, option) => app.dialog.getByLabel(label, { exact: true }).selectOption(option);
const exported = async (app, name) => readFileSync(await app.saveVia(name, () => app.button('Export…').click()));

test("from a game, the export is the player's map, with nothing unseen in its markup", async ({ app }) => {
  await app.play(WELL);
  await app.type('e');
  await app.keys('Mod+e');
  await expect(app.page.getByAltText('Preview of the map')).toBeVisible();
  const svg = String(await exported(app, 'seen.svg'));
  expect(svg).toContain('Tool Shed');
  expect(svg).not.toMatch(/shaft|loft|vault|pool|crown|toad|depths/i);
});

test('a region can be exported alone, without its monsters or a title', async ({ app }) => {
  await app.edit(WELL);
  await app.keys('Mod+e');
  await choose(app, 'What', 'Region: The Depths');
  for (const option of ['Monsters', 'Title']) await app.dialog.getByLabel(option).uncheck();
  const svg = String(await exported(app, 'depths.svg'));
  expect(svg).toContain('tin crown');
  expect(svg).not.toMatch(/toad|Well Yard|The Old Well/);
});

test('a PNG has the size shown, and one too large is offered as tiles', async ({ app }) => {
  await app.edit(WELL);
  await app.keys('Mod+e');
  await choose(app, 'Format', 'png');
  const status = app.dialog.getByRole('status');
  await expect(status).toContainText(/^1,\d+ × 1,\d+ pixels/);
  const size = (await status.textContent()).replaceAll(',', '').match(/\d+/g).map(Number);
  const png = await exported(app, 'map.png');
  expect([png.readUInt32BE(16), png.readUInt32BE(20)]).toEqual(size);
  expect(png.length).toBeGreaterThan(40_000);

  await app.open(app.file('wide.dungeon', 'title: Wide\nrooms: { a: { at: [0, 0] }, b: { at: [50, 0] } }'));
  await expect(app.outline).toHaveCount(2);
  await app.keys('Mod+e');
  await expect(status).toContainText('too large for one image, so it is cut into 3 tiles');
});

test('a shared web page plays offline, keeps its game, and runs no dungeon text', async ({ app, browser }) => {
  await app.edit(readFileSync('e2e/fixtures/awkward.dungeon'));
  await app.keys('Mod+e');
  await choose(app, 'Format', 'html');
  const html = String(await exported(app, 'game.html'));
  expect(html).not.toMatch(/cm-content|Inspector|Test play/);

  const page = await (await browser.newContext({ offline: true })).newPage();
  const errors = [];
  page.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
  await page.goto(`file://${app.file('game.html')}`);
  await expect(page.getByRole('region', { name: 'Transcript' })).toContainText('<img src=x onerror=');
  await expect(page.getByRole('img', { name: /Map of the rooms/ })).toHaveAttribute('aria-busy', 'false');
  await page.getByRole('textbox').fill('e');
  await page.keyboard.press('Enter');
  await expect(async () => {
    const next = await page.context().newPage();
    await next.goto(page.url());
    await expect(next.getByRole('region', { name: 'Transcript' })).toContainText('This is where you left off', {
      timeout: 2000,
    });
  }).toPass();
  expect([await page.evaluate('window.hacked'), await app.page.evaluate('window.hacked'), errors]).toEqual([
    undefined,
    undefined,
    [],
  ]);
  await page.context().close();
});
