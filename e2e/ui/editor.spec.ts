import { readFileSync } from 'node:fs';
import { SAMPLES, WELL } from '../support/driver';
import { expect, test } from '../support/test';
import { dungeonOf, sample } from '../../engine/testing/helpers';

const saved = async (app) => dungeonOf(await app.savedText());
const exitsOf = (dungeon, id) => dungeon.rooms.need(id).exits.map(({ ways, to }) => `${ways.join('+')} ${to}`);
const toast = (app) => app.page.getByRole('status').first();

test('moving one room changes exactly one line and keeps its comment, in one step', async ({ app }) => {
  await app.edit(WELL);
  await app.drag(await app.at([1, 0]), await app.at([1.1, 0.9]));
  expect(await app.savedText()).toBe(WELL.replace('at: [1, 0] # next', 'at: [1, 1] # next'));
  await app.keys('Mod+z');
  expect(await app.savedText()).toBe(WELL);
});

test('the keyboard digs in all twelve directions, naming each room', async ({ app }) => {
  await app.keys('Mod+n');
  await app.drawn();
  await app.keys('n');
  await app.enter('Hub');
  for (const [key, back] of ['wx', 'ez', 'da', 'cq', 'xw', 'ze', 'ad', 'qc', 'rf', 'fr', 'io', 'oi']) {
    await app.keys(key);
    await app.enter(`Room ${key}`);
    await app.keys(back);
  }
  const dungeon = await saved(app);
  expect(
    dungeon.rooms
      .need('hub')
      .exits.map(({ ways }) => ways[0])
      .join(' '),
  ).toBe('north northeast east southeast south southwest west northwest up down in out');
  expect(new Set(dungeon.rooms.rows().map(([, { at, level }]) => `${at} ${level}`)).size).toBe(13);
  expect(exitsOf(dungeon, 'room-r')).toEqual(['down hub']);
});

test('exits are drawn one-way, bent, reversed, re-aimed, named and deleted, and never overwritten', async ({ app }) => {
  await app.edit('rooms: { a: { at: [0, 0] }, b: { at: [1, 0] }, c: { at: [1, 1] } }');
  await app.page.keyboard.down('Shift');
  await app.dragHandle([0, 0], 'east', [1, 0]);
  await app.page.keyboard.up('Shift');
  await app.button('Reverse').click();
  await app.dragHandle([0, 0], 'south', [1, 1], [-77, 0]);
  let dungeon = await saved(app);
  expect(['a', 'b', 'c'].map((id) => exitsOf(dungeon, id))).toEqual([['south c'], ['west a'], ['west a']]);

  await app.dragHandle([1, 0], 'east', [1, 1]);
  await expect(toast(app)).toContainText('C already has an exit west, to A');

  await app.click([0.5, 0]);
  const end = await app.page.locator('[data-handle=end]').boundingBox();
  await app.drag([end.x + 6, end.y + 6], await app.at([1, 1]));
  await app.button('down', app.inspector).click();
  await app.field('Name').fill('chute');
  await app.keys('Enter');
  await app.field('Label').fill('greasy');
  await app.inspector.getByLabel('Guarded').check();
  expect((await saved(app)).rooms.need('b').exits).toEqual([
    { ways: ['west', 'down', 'go chute'], to: 'c', guarded: true, label: 'greasy' },
  ]);

  await app.button('Delete exit').click();
  await app.click([1, 1]);
  await app.keys('Delete');
  dungeon = await saved(app);
  expect(['a', 'b'].map((id) => exitsOf(dungeon, id))).toEqual([['south undefined'], []]);
});

test('a marquee selects, a group moves and is edited together, and a copy carries its kinds into another dungeon', async ({
  app,
}) => {
  await app.edit(WELL);
  await app.page.keyboard.down('Shift');
  await app.drag(await app.at([-0.5, -0.6]), await app.at([1.2, 0.2]));
  await app.page.keyboard.up('Shift');
  await app.drag(await app.at([0, 0]), await app.at([0, 1]));
  await app.inspector.getByLabel('Dark').check();
  await app.pick('Region', 'Farm', 'New region');
  await app.map.focus();
  await app.keys('Mod+c', 'Mod+d');
  const dungeon = await saved(app);
  expect(dungeon.rooms.need('shed')).toMatchObject({ at: [1, 1], dark: true, region: 'farm' });
  expect(exitsOf(dungeon, 'yard-2')).toEqual(['east shed-2', 'down+in undefined']);

  await app.keys('Mod+n');
  await expect(app.outline).toHaveCount(0);
  await app.map.focus();
  await app.keys('Mod+v');
  await expect(app.outline).toHaveCount(2);
  expect((await saved(app)).items.ids()).toEqual(['knife', 'sword', 'jerkin', 'lamp']);
  await app.keys('Mod+x');
  await expect(app.outline).toHaveCount(0);
});

test('forms enforce ranges, rename ids everywhere, show uses, change rules and import a roster', async ({ app }) => {
  await app.edit(WELL);
  await app.page.getByRole('searchbox').fill('corners toad');
  await app.keys('Enter');
  await app.field('Attack').fill('128');
  await expect(app.inspector.getByRole('alert')).toHaveText('0 to 127');
  await app.field('Id').fill('Frog');
  await app.keys('Enter');
  await app.button('Black Pool', app.inspector).click();
  await expect(app.page.getByRole('combobox', { name: 'Level' })).toHaveValue('-1');
  let dungeon = await saved(app);
  expect([dungeon.rooms.need('pool').monsters, dungeon.monsters.need('frog').attack]).toEqual([['frog'], 50]);

  await app.button('Title, goal, player and rules').click();
  await app.field('Rules').selectOption('skirmish');
  await app.button('Switch').click();
  await app.keys('Mod+k');
  await app.choose([`${SAMPLES}/monster.txt`], () => app.enter('import monsters'));
  await expect(toast(app)).toContainText('Added 4 monsters');
  dungeon = await saved(app);
  expect([dungeon.monsters.need('frog').attack, dungeon.monsters.need('cave-troll').speed]).toEqual([20, 4]);
});

test('text and map stay in step, share one history, and lose nothing while the text is invalid', async ({ app }) => {
  const windows = `\ufeff${WELL.replaceAll('\n', '\r\n')}`;
  await app.edit(windows);
  await app.button('Text').click();
  await app.outline.nth(1).click();
  await app.field('Name').fill('Hut');
  const line = app.page.locator('.cm-line', { hasText: 'name: Hut' });
  await line.click();
  await app.page.keyboard.type(' Two');
  await expect(app.outline.nth(1)).toHaveText('Hut Two');

  await app.page.keyboard.type(': x');
  await expect(app.problems).toContainText('A colon and a space');
  await expect(line.locator('.cm-lintRange-error')).toHaveText(': x');
  await app.map.focus();
  await app.keys('Delete');
  await expect(toast(app)).toContainText('Mend the text first');
  await expect(app.outline).toHaveCount(6);
  expect(await app.savedText()).toBe(windows.replace('Tool Shed', 'Hut Two: x'));

  await app.show('Start');
  await app.show('Edit');
  while (await app.button('Undo').isEnabled()) await app.keys('Mod+z');
  expect(await app.savedText()).toBe(windows);
});

test('a refused file opens in the text at its fault, and can be mended and played', async ({ app }) => {
  await app.open(app.file('broken.dungeon', sample('broken/hash-in-text.dungeon')));
  await expect(app.problems).toContainText('line 3');
  await expect(app.page.locator('.cm-content')).toBeFocused();
  await app.keys('Delete');
  await expect(app.outline).toHaveText(['Cell 4']);
  await app.show('Play');
  await expect(app.reply).toContainText('Cell 4');
});

test('an unfinished file lists its problem, which jumps to its place and can be fixed', async ({ app }) => {
  await app.open(app.file('missing.dungeon', sample('broken/missing-room.dungeon')));
  await app.button('Test play').click();
  await expect(toast(app)).toContainText('cannot be played yet');
  await app.problems.getByRole('button', { name: /"kitchen" is not defined/ }).click();
  await expect(app.field('Leads to')).toHaveValue('Kitchen');
  await app.button('Create the room').click();
  await expect(app.outline).toHaveText(['Hall', 'Kitchen']);
});

test('stairs jump between levels, and playing from a room comes back to the same view', async ({ app }) => {
  await app.edit(WELL);
  await app.click([0, 0], [-33, 56]);
  await expect(app.field('Name')).toHaveValue('Foot of the Shaft');
  await app.page.mouse.wheel(0, 120);
  await app.keys('ArrowRight');
  await app.drawn();
  const view = await app.map.getAttribute('data-view');
  await app.button('Play from here').click();
  await expect(app.reply).toContainText('Silted Vault');
  await app.type('quit');
  await expect(app.field('Name')).toHaveValue('Silted Vault');
  await expect(app.map).toHaveAttribute('data-view', view);
});

test('Tidy is one step, and notes can be written', async ({ app }) => {
  const text = 'rooms:\n  a: { at: [0, 0], exits: { n: b } }\n  b: { at: [2, 1], exits: { s: a } }\n';
  await app.edit(text);
  await app.button('Tidy').click();
  await expect(app.button('Undo')).toBeEnabled();
  expect(await app.savedText()).toBe(text.replace('[2, 1]', '[0, -1]'));
  await app.keys('Mod+z');
  await app.button('Note').click();
  await app.field('Text').fill('Mind the step');
  expect(await app.savedText()).toMatch(/\[2, 1\][^]*notes:\n {2}- \{ text: Mind the step, at/);
});

test('an import reports, opens unsaved in the editor, and plays', async ({ app }) => {
  await app.open(...['1.wld', '2.wld'].map((name) => app.file(name, readFileSync(`${SAMPLES}/${name}`))));
  await expect(app.dialog).toContainText('Imported 4 rooms and 6 exits.');
  await app.button('OK').click();
  await app.button('Test play').click();
  await app.type('nw');
  await expect(app.reply).toContainText('Mast TopWindy.');
  await app.open(app.file('cut.trizbort', sample('lighthouse.trizbort').slice(0, 300)));
  await expect(app.dialog).toContainText('cut short');
});

test('what is typed in a form is kept, or wholly dropped, and new things take the keyboard', async ({ app }) => {
  await app.edit(WELL);
  await app.click([0.5, 0]);
  await app.field('Name').fill('path');
  await app.click([1, 0]);
  await app.field('Id').fill('hut');
  await app.click([0, 0]);
  await app.field('East').fill('1');
  await app.click([0.5, -1]);
  await app.field('Health').selectText();
  await app.page.keyboard.type('20000');
  await app.click([0.5, -1]);
  await app.keys('t');
  await app.page.keyboard.type('sad note');
  await app.button('Items').click();
  await app.button('Add item').click();
  await app.enter('Magic axe');
  const dungeon = await saved(app);
  expect(exitsOf(dungeon, 'hut')).toContain('west+out+go path yard');
  expect(dungeon.rooms.need('yard').at).not.toEqual(dungeon.rooms.need('hut').at);
  expect([
    dungeon.player.health,
    dungeon.notes[0].text,
    dungeon.items.need('magic-axe').name,
    dungeon.rooms.size,
  ]).toEqual([12, 'sad note', 'Magic axe', 6]);
});
