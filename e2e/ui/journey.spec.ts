import { readFileSync } from 'node:fs';
import { WELL } from '../support/driver';
import { expect, test } from '../support/test';

test('play, save, reload, dig a room with the mouse, walk into it, and export it', async ({ app }) => {
  await app.play(WELL);
  await app.type('get knife', 'e');
  const save = await app.saveVia('save.dungeon', () => app.type('save'));
  await app.type('drop knife', 'w');
  await app.choose([save], async () => {
    await app.type('load');
    await app.button('Don’t save').click();
  });
  await expect(app.reply).toContainText('You take up the game at turn 2.Tool Shed');
  await app.type('i');
  await expect(app.reply).toContainText('rusty knife (in hand');

  await app.show('Edit');
  await app.click([0, 1], undefined, { clickCount: 2 });
  await app.enter('Nettle Patch');
  await app.dragHandle([0, 0], 'south', [0, 1]);
  await app.button('Test play').click();
  await app.type('s');
  await expect(app.reply).toContainText('Nettle PatchExits: north.');

  await app.button('Export').click();
  const svg = await app.saveVia('map.svg', () => app.button('Export…').click());
  expect(readFileSync(svg, 'utf8')).toContain('>Nettle Patch</text>');
});

test('build a winnable dungeon from nothing, win it, and undo back to empty', async ({ app }) => {
  await app.button('New dungeon').click();
  await app.drawn();
  const empty = await app.savedText();
  await app.click([0, 0], undefined, { clickCount: 2 });
  await app.enter('Porch');
  await app.pick('Add to items', 'club', 'New weapon');
  await app.dragHandle([0, 0], 'east', [1, 0]);
  await app.enter('Den');
  await app.pick('Add to monsters', 'imp', 'New monster');
  await app.button('imp', app.inspector).click();
  await app.field('Health').fill('1');
  await app.field('Attack').fill('0');
  await app.pick('Add to drops', 'brass key', 'New key');
  await app.click([1, 0]);
  await app.keys('w');
  await app.enter('Vault');
  await app.click([1, -1], undefined, { button: 'right' });
  await app.page.getByRole('menuitem', { name: 'Make this the goal' }).click();
  await app.click([1, -0.5]);
  await app.pick('Door', 'gate', 'New door');
  await app.button('Go to gate').click();
  await app.pick('Key', 'brass key');

  await app.button('Test play').click();
  await app.type('get club', 'e', 'n');
  await expect(app.reply).toContainText('The gate is locked');
  await app.type('fight', 'get key', 'n');
  await expect(app.page.getByRole('heading', { name: 'Victory' })).toBeVisible();

  await app.show('Edit');
  while (await app.button('Undo').isEnabled()) await app.keys('Mod+z');
  await expect(app.outline).toHaveCount(0);
  expect(await app.savedText()).toBe(empty);
});
