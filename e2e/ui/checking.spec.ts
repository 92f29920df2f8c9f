import { readFileSync } from 'node:fs';
import { WELL } from '../support/driver';
import { VERDICTS, puzzleFile } from '../support/puzzles';
import { expect, test } from '../support/test';

const findings = (app) => app.page.getByRole('region', { name: 'Findings' });

test('the verdict follows edits, and a fix makes the dungeon winnable again', async ({ app }) => {
  await app.edit(
    'goal: { reach: b }\nitems: { key: { kind: key } }\ndoors: { gate: { key: key } }\nrooms:\n  a: { exits: { n: { to: b, door: gate } } }\n  b: { items: key }\n',
  );
  await expect(app.page.getByTestId('verdict')).toHaveText('Cannot be won');
  await expect(app.problems).toContainText('The key is in B, behind the gate that it opens.');
  await app.button('Move it to A').click();
  await expect(app.page.getByTestId('verdict')).toHaveText('Can be won');
  await expect(app.problems).toHaveText('No problems.');
});

test('the walkthrough is replayed to victory in the play view', async ({ app }) => {
  await app.edit(WELL);
  await app.button('Solution').click();
  await app.button('Route').click();
  await app.button('Replay').click();
  await app.button('Step').click();
  await expect(app.reply).toContainText('You take the rusty knife');
  await app.button('To the end').click();
  await expect(app.page.getByRole('heading', { name: 'Victory' })).toBeVisible();
});

for (const { name, words, traps } of VERDICTS) {
  test(`${name} has its verdict and its traps, and its walkthrough wins`, async ({ app }) => {
    await app.edit(readFileSync(puzzleFile(name)));
    await expect(app.page.getByTestId('verdict')).toHaveText(words);
    await expect(app.problems.getByRole('listitem')).toHaveCount(traps.length || 1);
    await expect(app.problems.getByTitle('trap', { exact: true })).toHaveCount(traps.length);
    await app.button('Solution').click();
    await app.button('Replay').click();
    await app.button('To the end').click();
    await expect(app.page.getByRole('heading', { name: 'Victory' })).toBeVisible();
  });
}

test("a monster's chance follows its stats, and simulated games show where players die", async ({ app }) => {
  await app.edit(WELL);
  await app.button('Danger').click();
  await app.button('Monsters').click();
  await app.outline.last().click();
  const chance = app.inspector.getByRole('group', { name: 'Chance that the player wins' });
  await expect(chance).toContainText(/99\.\d% in Black Pool on arrival, with rusty knife/);
  await expect(chance).toContainText('>99.9% at best, with short sword, leather jerkin');
  await app.field('Health').fill('60');
  await app.keys('Enter');
  await expect(chance).toContainText(/(?<![\d.>])\d{1,2}(\.\d)?% at best/);

  await app.button('Balance').click();
  await app.button('Play 1,000 games').click();
  await expect(findings(app).getByRole('status')).toContainText(/Won [\d.]+% of 1,000 games \(95% interval/);
  await app.button('Black Pool', findings(app)).click();
  await expect(app.field('Name')).toHaveValue('Black Pool');
});

test('a random dungeon can be played at once, and has no problems', async ({ app }) => {
  await app.button('New random dungeon…').click();
  await app.page.getByLabel('Rooms').fill('15');
  await app.button('Play it').click();
  await expect(app.reply).toContainText('Exits:');
  await app.show('Edit');
  await expect(app.outline).toHaveCount(15);
  await expect(app.page.getByTestId('verdict')).toHaveText('Can be won');
  await expect(app.problems).toHaveText('No problems.');
});
