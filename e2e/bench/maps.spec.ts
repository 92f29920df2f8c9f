import { existsSync, readFileSync, readdirSync } from 'node:fs';
import path from 'node:path';
import { writeDungeon } from '../../engine/file/write';
import { Atlas } from '../../engine/map/atlas';
import { layOut, trueShare } from '../../engine/map/layout/layout';
import { dungeonOf } from '../../engine/testing/helpers';
import { clearShare, maze } from '../../engine/testing/mazes';
import { dungeon } from '../support/cli';
import { test } from '../support/test';
import { report, timed, until } from './measure';

/** Real maps are other people's and are not in the repository. These name them, if you have them. */
const { BENCH_DUNGEON, BENCH_ZONES } = process.env;
const share = (value) => `${(value * 100).toFixed(1)}%`;

function reportLayout(name, map) {
  const places = layOut(map, () => undefined);
  const bare = { ...map, rooms: map.rooms.map((room) => ({ ...room, at: undefined })) };
  report(
    `${name}: ms, exits true, lines clear`,
    timed(() => layOut(bare), 3),
    share(trueShare(map, places)),
    share(clearShare(new Atlas(bare, places))),
  );
}

test('layout', () => {
  reportLayout('maze of 12,700', maze(12_700));
  reportLayout('tangled maze of 12,700', maze(12_700, 1, { tangle: 0.2 }));
  if (BENCH_DUNGEON) reportLayout(path.basename(BENCH_DUNGEON), dungeonOf(readFileSync(BENCH_DUNGEON, 'utf8')));
});

test('export', async ({ app }) => {
  const file = app.file('large.dungeon', writeDungeon(maze(12_700)));
  for (const format of ['svg', 'dot', 'mmd', 'trizbort', 'html']) {
    report(
      `dungeon export, 12,700 rooms to .${format}`,
      timed(() => dungeon(['export', file, app.file(`out.${format}`), '--force']), 3),
    );
  }
  await app.open(file);
  await app.show('Edit');
  report(
    'window: export preview, 12,700 rooms',
    await until(app, 'Mod+e', `document.querySelector('dialog img')?.complete`),
  );
  await app.answerSaveDialog(app.file('window.svg'));
  await app.button('Export…').focus();
  report('window: SVG written, 12,700 rooms', await until(app, 'Enter', `!document.querySelector('dialog')`));
});

test('import', async ({ app }) => {
  test.skip(!BENCH_ZONES || !existsSync(BENCH_ZONES), 'BENCH_ZONES names no folder of .wld files.');
  const zones = readdirSync(BENCH_ZONES)
    .filter((name) => name.endsWith('.wld'))
    .map((name) => [name, readFileSync(path.join(BENCH_ZONES, name), 'utf8')]);
  for (const copies of [1, 7]) {
    const renumbered = (text, copy) =>
      text.replace(/^(#|\d+ -?\d+ )(\d+)\s*$/gm, (_, lead, number) => lead + (Number(number) + copy * 100_000));
    const files = Array.from({ length: copies }, (_, copy) =>
      zones.map(([name, text]) => app.file(`${copy}-${name}`, renumbered(text, copy))),
    ).flat();
    const output = app.file('world.dungeon');
    const commandLine = timed(() => dungeon(['export', ...files, output, '--force']), 3);
    const world = dungeonOf(readFileSync(output, 'utf8'));
    let inWindow;
    await app.choose(
      files,
      async () => (inWindow = await until(app, 'Mod+o', `document.querySelector('dialog')?.ariaLabel === 'Imported'`)),
    );
    await app.button('OK').click();
    await app.savedText();
    report(`import of ${world.rooms.size} rooms: command line, window`, commandLine, inWindow);
    if (copies === 1)
      report('  exits true, lines clear', share(trueShare(world, new Map())), share(clearShare(new Atlas(world))));
  }
});
