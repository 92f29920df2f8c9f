import { readFileSync } from 'node:fs';
import { SAMPLES, WELL } from '../support/driver';
import { expect, test } from '../support/test';
import { dungeonOf } from '../../engine/testing/helpers';

const saved = async (app) => dungeonOf(await app.savedText());
const toast = (app) => app.page.getByRole('status').first();

async function typeOver(box, text) {
  await box.selectText();
  await box.pressSequentially(text);
}

async function showToad(app) {
  await app.edit(WELL);
  await app.button('Monsters').click();
  await app.outline.last().click();
}

test('no part of a number out of range is kept, however its box is left', async ({ app }) => {
  await showToad(app);
  const leavings = [
    () => app.click([0.5, -1]),
    () => app.keys('Tab'),
    () => app.keys('Enter'),
    () => app.outline.first().click(),
  ];
  for (const leave of leavings) {
    await app.outline.last().click();
    await typeOver(app.field('Attack'), '999');
    await expect(app.inspector.getByRole('alert')).toHaveText('0 to 127');
    await leave();
    await expect(toast(app)).toHaveText('Attack was not changed. It takes a whole number, 0 to 127.');
    await expect(app.button('Undo')).toBeDisabled();
  }
  await expect(app.field('Attack')).toHaveValue('25');
  await typeOver(app.field('Attack'), '999');
  expect(await app.savedText()).toBe(WELL);
  await expect(app.field('Attack')).toBeFocused();
  await app.keys('Escape');
  await expect(app.field('Attack')).toHaveValue('25');
});

test('a number is one step of undo, an arrow step counts at once, and saving keeps the focus', async ({ app }) => {
  await showToad(app);
  await typeOver(app.field('Attack'), '120');
  await expect(app.button('Undo')).toBeDisabled();
  expect((await saved(app)).monsters.need('toad').attack).toBe(120);
  await expect(app.field('Attack')).toBeFocused();
  await app.keys('Mod+z');
  await expect(app.field('Attack')).toHaveValue('50');
  await expect(app.button('Undo')).toBeDisabled();
  await app.keys('ArrowUp');
  await expect(app.button('Undo')).toBeEnabled();

  await typeOver(app.field('Aliases'), 'frog');
  expect((await saved(app)).monsters.need('toad')).toMatchObject({ attack: 51, aliases: ['frog'] });
  await expect(app.field('Aliases')).toBeFocused();
});

test('typing goes to the entry that it was for when the selection changes first', async ({ app }) => {
  await showToad(app);
  // A dispatched click selects without moving the focus.
  await typeOver(app.field('Attack'), '77');
  await app.outline.first().dispatchEvent('click');
  await expect(app.field('Attack')).toHaveValue('25');
  await typeOver(app.field('Attack'), '999');
  await app.outline.last().dispatchEvent('click');
  await expect(app.field('Attack')).toHaveValue('77');
  await expect(toast(app)).toContainText('Attack was not changed');
  await typeOver(app.field('Health'), '9');
  await app.button('Black Pool', app.inspector).dispatchEvent('click');
  await typeOver(app.field('East'), '4');
  await app.button('giant toad', app.inspector).dispatchEvent('click');
  await typeOver(app.field('Defense'), '1');
  await app.button('Delete monster').dispatchEvent('click');
  await app.button('Undo').click();
  const { monsters, rooms } = await saved(app);
  expect([monsters.need('rat').attack, rooms.need('pool').at]).toEqual([25, [4, -1]]);
  expect(monsters.need('toad')).toMatchObject({ attack: 77, health: 9, defense: 30 });
});

test('the arena saves a number only if it is in range', async ({ app }) => {
  await app.show('Arena');
  const roster = readFileSync(`${SAMPLES}/monster.txt`, 'utf8');
  await app.choose([app.file('monster.txt', roster)], () => app.button('Open roster').click());
  await app.button('Remove Goblin').waitFor();
  const health = app.page.getByRole('listitem', { name: 'Monster 0' }).getByLabel('Health');
  const savedHealth = async () =>
    readFileSync(await app.saveVia('more.txt', () => app.keys('Mod+Shift+S')), 'utf8').split('\n')[2];
  await typeOver(health, '250');
  expect(await savedHealth()).toBe(roster.split(/\r?\n/)[2]);
  await expect(app.page.getByRole('alert')).toHaveText('1 to 100');
  await typeOver(health, '99');
  expect(await savedHealth()).toBe('99');
});

test('the random dialog waits for valid numbers, and Enter goes on', async ({ app }) => {
  await app.button('New random dungeon…').click();
  const rooms = app.page.getByLabel('Rooms');
  for (const typed of ['0', '200000', '2.5']) {
    await typeOver(rooms, typed);
    for (const go of [
      () => app.keys('Enter'),
      () => app.button('Play it').click(),
      () => app.button('Edit it').click(),
    ]) {
      await go();
      await expect(rooms).toBeFocused();
      await expect(rooms).toHaveValue(typed);
      await expect(app.dialog.getByRole('alert')).toBeVisible();
    }
  }
  await typeOver(rooms, '12');
  await app.keys('Enter');
  await expect(app.reply).toContainText('Exits:');
  await app.show('Edit');
  await expect(app.outline).toHaveCount(12);
});

test('a new entry’s id follows its name, in one step, until the author sets it', async ({ app }) => {
  await app.edit(WELL);
  await app.button('Items').click();
  await app.button('Add item').click();
  await app.enter('Sword');
  await expect(app.field('Id')).toHaveValue('sword-2');
  await expect(app.field('Name')).toBeFocused();
  await app.keys('Mod+z');
  await expect(app.field('Id')).toHaveValue('new-item');
  await expect(app.field('Name')).toHaveValue('');

  await app.button('Title, goal, player and rules').click();
  await app.pick('Add to carry', 'new item');
  await app.button('new item', app.inspector).click();
  await typeOver(app.field('Name'), 'Axe');
  await app.keys('Tab');
  await expect(app.field('Kind')).toBeFocused();
  await typeOver(app.field('Name'), 'Magic axe');
  expect((await saved(app)).goal.carry).toEqual(['crown', 'magic-axe']);

  await typeOver(app.field('Id'), 'axe');
  await typeOver(app.field('Name'), 'Cleaver');
  await app.outline.first().click();
  await typeOver(app.field('Name'), 'Dirk');
  const { items } = await saved(app);
  expect([items.need('axe').name, items.need('knife').name]).toEqual(['Cleaver', 'Dirk']);
});

test('a change of rules says first what it would lose, the saved game too', async ({ app }) => {
  await app.play(WELL);
  await app.type('e');
  const game = readFileSync(await app.saveVia('save.dungeon', () => app.type('save')), 'utf8');
  await app.show('Edit');
  await app.open(app.file('other.dungeon', game));
  await app.button('Discard the saved game').waitFor();
  await app.field('Rules').selectOption('skirmish');
  await expect(app.dialog).toContainText('Giant toad: attack 50 would come back as 49');
  await expect(app.dialog).toContainText('at turn 1, is discarded');
  await app.button('Cancel').click();
  await expect(app.field('Rules')).toHaveValue('classic');
  await expect(app.button('Undo')).toBeDisabled();
  await app.field('Rules').selectOption('skirmish');
  await app.button('Switch').click();
  await expect(app.field('Rules')).toHaveValue('skirmish');
});

test('answers that arrive late move no control', async ({ app }) => {
  await app.open(app.file('unfinished.dungeon', WELL.replace('items: [tonic]', 'items: [tonic, missing]')));
  await app.button('Monsters').click();
  await app.outline.last().click();
  await expect(app.problems).toContainText('"missing" is not defined');
  const places = () => Promise.all([app.field('Id'), app.button('Balance')].map((control) => control.boundingBox()));
  const before = await places();
  await app.button('Create the item').click();
  await expect(app.inspector).toContainText('>99.9% at best');
  expect(await places()).toEqual(before);
});
