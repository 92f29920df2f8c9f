import { readFileSync } from 'node:fs';
import { WELL } from '../support/driver';
import { expect, test } from '../support/test';

test('100 kills during saves damage no file', async ({ desktop }) => {
  test.setTimeout(900_000);
  // Large enough that most of the time goes on writing, which is then where most kills land.
  const versions = ['a', 'b'].map((letter) => `${WELL}# ${letter.repeat(2_000_000)}\n`);
  const file = desktop.file('well.dungeon', versions[0]);
  const found = new Set();
  for (let kill = 0; kill < 100; kill++) {
    await desktop.start(file);
    await desktop.page.evaluate(
      async ([path, head]) => {
        const { dungeonHost: host } = window;
        let { stamp } = await host.read(path);
        const save = async (turn) =>
          ({ stamp } = (await host.save({ path, stamp }, `${head}# ${'ab'[turn % 2].repeat(2_000_000)}\n`)).saved);
        await save(1);
        void (async () => {
          for (let turn = 0; ; turn++) await save(turn);
        })();
      },
      [file, WELL],
    );
    await desktop.page.waitForTimeout((kill * 7) % 90);
    await desktop.kill();
    found.add(versions.indexOf(readFileSync(file, 'utf8')));
  }
  expect([...found].sort()).toEqual([0, 1]);
});
