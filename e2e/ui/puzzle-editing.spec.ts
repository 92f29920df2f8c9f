import { readFileSync } from 'node:fs';
import { dungeonOf } from '../../engine/testing/helpers';
import { expect, test } from '../support/test';

const CHAPEL = readFileSync('e2e/fixtures/format-2/chapel.dungeon', 'utf8');
const BEFORE = dungeonOf(CHAPEL);
const group = (app, name) => app.inspector.getByRole('group', { name, exact: true });
const saved = async (app) => dungeonOf(await app.savedText());

async function select(app, tab, name) {
  await app.button(tab, app.page.getByRole('navigation', { name: 'Outline' })).click();
  await app.outline.filter({ hasText: name }).click();
}

async function expectCaretOn(app, words) {
  const line = CHAPEL.split('\n').findIndex((text) => text.includes(words)) + 1;
  await expect(app.page.locator('.cm-lineNumbers .cm-activeLineGutter')).toHaveText(String(line));
  await expect(app.page.locator('.cm-content')).toBeFocused();
}

test('a value with no form is shown, with a button that goes to its line', async ({ app }) => {
  await app.edit(CHAPEL);
  const check = async (label, summary, words) => {
    await expect(group(app, label)).toContainText(summary);
    await app.button('Edit in the text', group(app, label)).click();
    await expectCaretOn(app, words);
  };
  await check('Ending', 'Depends on a condition', 'ending:');
  await check('Reach', 'Chapel or Porch', 'goal:');
  await check('Also needed', 'condition', 'goal:');
  await select(app, 'Rooms', 'Crypt');
  await check('Dark', 'Depends on a condition', 'dark:');
  await select(app, 'Rooms', 'Chapel');
  await app.button('north to Crypt, secret').click();
  await check('Condition', 'Secret', 'north:');
  await select(app, 'Items', 'coffer');
  await check('Container', 'Holds bell; closed', 'coffer:');
  await select(app, 'Items', 'candle');
  await check('Shines', 'Depends on a condition', 'candle:');
  await select(app, 'Monsters', 'ghost');
  await check('Its own lines', 'Meet and miss', 'ghost:');
  await select(app, 'Regions', 'Outside');
  await check('Its own wanderers', 'Bat, 10% a turn', 'outside:');
  await select(app, 'Events', 'banish');
  await check('Set off by', 'pray', 'banish:');
  await select(app, 'Items', 'chalice');
  await app.button('Event ring', app.inspector).click();
  await expectCaretOn(app, 'command: ring bell');
  expect(await app.savedText()).toBe(CHAPEL);
});

test('edits beside such values keep them, and undo gives the very same text', async ({ app }) => {
  await app.edit(CHAPEL);
  await app.pick('Add to carry', 'bell');
  for (const [item, ...kinds] of [
    ['coffer', 'person', 'weapon', 'scenery'],
    ['candle', 'thing', 'light'],
    ['verger', 'thing', 'person'],
  ]) {
    await select(app, 'Items', item);
    for (const kind of kinds) await app.field('Kind').selectOption(kind);
  }
  await select(app, 'Monsters', 'ghost');
  await app.field('Name').fill('shade');
  await select(app, 'Regions', 'Outside');
  await app.field('Name').fill('Yard');
  await select(app, 'Rooms', 'Chapel');
  await app.button('south to Porch, on a condition').click();
  await app.field('Label').fill('oak door');
  await app.button('down', group(app, 'Directions')).click();
  await app.map.focus();
  await app.keys('Mod+a');
  await app.field('Description').fill('Cold.');
  await app.field('Dark: needs a light').check();
  await expect(group(app, 'Dark in 1 of these rooms')).toBeVisible();

  const { goal, ending, items, monsters, regions, rooms, events } = await saved(app);
  expect([goal, ending]).toEqual([{ ...BEFORE.goal, carry: ['bell'] }, BEFORE.ending]);
  expect([items.rows(), events.rows()]).toEqual([BEFORE.items.rows(), BEFORE.events.rows()]);
  expect(monsters.need('ghost')).toEqual({ ...BEFORE.monsters.need('ghost'), name: 'shade' });
  expect(regions.need('outside')).toEqual({ ...BEFORE.regions.need('outside'), name: 'Yard' });
  const chapel = BEFORE.rooms.need('chapel');
  const south = { ...chapel.exits[1], ways: ['south', 'down'], label: 'oak door' };
  expect(rooms.need('chapel')).toEqual({ ...chapel, dark: true, exits: [chapel.exits[0], south] });
  expect(rooms.need('crypt')).toEqual({ ...BEFORE.rooms.need('crypt'), description: 'Cold.' });

  while (await app.button('Undo').isEnabled()) await app.button('Undo').click();
  expect(await app.savedText()).toBe(CHAPEL);
});

test('reversing, digging, duplicating and renaming keep conditions', async ({ app }) => {
  await app.edit(CHAPEL);
  await select(app, 'Rooms', 'Chapel');
  await app.button('south to Porch, on a condition').click();
  await app.button('Reverse').click();
  await select(app, 'Rooms', 'Crypt');
  await app.map.focus();
  await app.keys('d');
  await app.enter('Ossuary');
  await select(app, 'Rooms', 'Crypt');
  await app.button('Duplicate').click();
  await select(app, 'Events', 'banish');
  await app.field('Id').fill('amen');
  await app.keys('Enter');

  const { rooms, events } = await saved(app);
  const done = [{ event: 'amen', times: 1 }];
  expect(rooms.need('porch').exits).toMatchObject([{ to: 'chapel', if: { done }, else: 'The ghost is in the way.' }]);
  expect([rooms.need('crypt').dark, rooms.need('crypt-2').dark]).toEqual([{ not: { done } }, { not: { done } }]);
  expect(events.ids()).toEqual(['ring', 'amen']);
});

test('deleting what an event names leaves a problem, which goes to its line', async ({ app }) => {
  await app.edit(CHAPEL);
  await select(app, 'Events', 'ring');
  await app.button('Delete event').click();
  await expect(app.problems.getByRole('button', { name: /"ring" is not defined/ })).toHaveCount(5);
  await app.button('Undo').click();
  await app.open(app.file('typo.dungeon', CHAPEL.replace('remove: ghost', 'remove: goat')));
  await app.problems
    .getByRole('button', { name: /"goat"/ })
    .first()
    .click();
  await expectCaretOn(app, 'banish:');
});

test('a test play has the puzzles, from the start or from any room', async ({ app }) => {
  await app.edit(CHAPEL);
  await app.button('Test play').click();
  await app.type('open coffer', 'ring bell', 'pray', 'n');
  await expect(app.reply).toContainText('chalice');
  await app.type('quit');
  await select(app, 'Rooms', 'Crypt');
  await app.button('Play from here').click();
  await expect(app.reply).toContainText('too dark');
  await app.type('s', 'ring bell', 'open coffer', 'ring bell');
  await expect(app.reply).toContainText('Stone grates');
});

test('an event typed straight through is indented as it goes', async ({ app }) => {
  await app.edit('format: 2\nrooms: { hall: }\n');
  await app.button('Text').click();
  await app.page.locator('.cm-content').click();
  await app.keys('Mod+End');
  await app.page.keyboard.type('events:\nkick:\ncommand: jump\nsay: Ow.');
  expect(await app.savedText()).toContain('events:\n  kick:\n    command: jump\n    say: Ow.');
});

test('the message about a deletion goes on undo, and when the view changes', async ({ app }) => {
  const toast = app.page.getByRole('status').first();
  const deleteThen = async (next) => {
    await select(app, 'Events', 'ring');
    await app.button('Delete event').click();
    await expect(toast).toHaveText('Still named in 5 places: see Problems.');
    await next();
    await expect(toast).toHaveText('', { timeout: 1500 });
  };
  await app.edit(CHAPEL);
  await deleteThen(() => app.button('Undo').click());
  await deleteThen(() => app.button('Text').click());
  await app.button('Undo').click();
  await deleteThen(() => app.show('Start'));
});
