import AxeBuilder from '@axe-core/playwright';
import { readFileSync } from 'node:fs';
import { WELL } from '../support/driver';
import { expect, test } from '../support/test';

for (const theme of ['dark', 'light']) {
  test(`axe finds nothing serious in any view of the ${theme} theme`, async ({ app }) => {
    const found = [];
    const audit = async (view) => {
      const { violations } = await new AxeBuilder({ page: app.page })
        .setLegacyMode()
        .options({ preload: false })
        .analyze();
      for (const { id, impact, nodes } of violations)
        if (['serious', 'critical'].includes(impact)) found.push(`${view}: ${id} at ${nodes[0].html}`);
    };
    const auditDialog = async (name, open) => {
      await open();
      await expect(app.dialog).toBeVisible();
      await audit(name);
      await app.keys('Escape');
    };
    await auditDialog('settings', async () => {
      await app.button('Settings…').click();
      await app.page.getByLabel('Theme').selectOption(theme);
    });
    await audit('start');
    await app.play(readFileSync('e2e/fixtures/format-2/chapel.dungeon'), 'chapel.dungeon');
    await app.type('open coffer');
    await audit('people and containers');
    await app.show('Edit');
    await audit('values that only the text can edit');
    await app.show('Play');
    await app.play(WELL);
    await app.type('get knife', 'e', 'get all', 'w', 'd', 'n', 'help');
    await audit('play');
    await app.show('Edit');
    await audit('dungeon form');
    await app.outline.first().click();
    await app.button('Text').click();
    await app.page.locator('.cm-content').waitFor();
    await audit('room form and text');
    await app.button('east to Tool Shed').click();
    await audit('exit form');
    await app.button('Monsters').click();
    await app.outline.last().click();
    await audit('monster form');
    await auditDialog('palette', () => app.keys('Mod+k'));
    await auditDialog('shortcuts', () => app.keys('F1'));
    await auditDialog('manual', () => app.button('Manual').click());
    await auditDialog('generate', async () => {
      await app.keys('Mod+k');
      await app.enter('random');
      await app.button('Play it').waitFor();
    });
    await app.button('Balance').click();
    await app.button('Play 1,000 games').click();
    await app.page.getByText('95% interval').waitFor();
    await audit('balance');
    await auditDialog('export', () => app.keys('Mod+e'));
    await app.show('Arena');
    await app.button('Step').click();
    await audit('duel');
    await app.button('All against all').click();
    await app.button('well rat against well rat: 55%').waitFor();
    await audit('table of odds');
    expect(found).toEqual([]);
  });
}
