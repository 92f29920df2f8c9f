import { readFile } from 'node:fs/promises';
import path from 'node:path';
import { requirePlayable } from '../../engine/check/unfinished';
import { listed } from '../../engine/dungeon/names';
import { naming } from '../../engine/file/file-error';
import { withoutGame } from '../../engine/file/write';
import { WRITERS, isWritable } from '../../engine/formats/writers';
import { Atlas } from '../../engine/map/atlas';
import type { DiagramStyle } from '../../engine/map/svg';
import { DiskError, isSameFile, writeSafely } from '../disk';
import { openFiles, requireFree, writeDungeonFile } from './sources';
import { UsageError, warn } from './terminal';

/** The options of `dungeon export`. */
export interface ExportOptions extends DiagramStyle {
  readonly force?: boolean;
}

/** `dungeon export`: reads the inputs, and writes the format that the last path's extension names. */
export async function exportFiles(paths: readonly string[], options: ExportOptions): Promise<void> {
  const [inputs, output] = [paths.slice(0, -1), paths[paths.length - 1]];
  if (inputs.length === 0) throw new UsageError('Give at least one input, and then the output.');
  const typed = path.extname(output).slice(1).toLowerCase();
  const extension = { gv: 'dot', mermaid: 'mmd', htm: 'html' }[typed] ?? typed;
  if (!isWritable(extension)) {
    const known = listed(
      Object.keys(WRITERS).map((name) => `.${name}`),
      'or',
    );
    throw new UsageError(`The output must end in ${known}. PNG and PDF are exported from the app.`);
  }
  requireFree(output, options.force);
  const { source, report } = await openFiles(inputs);
  for (const input of report ? inputs : []) {
    if (await isSameFile(input, output))
      throw new DiskError(`${output} is being imported, so it was left as it is. Choose another name.`);
  }

  const isEmptyPicture = extension !== 'dungeon' && source.dungeon.rooms.size === 0;
  if (extension === 'html' || isEmptyPicture) naming(inputs[0], () => requirePlayable(withoutGame(source)));
  const text = await WRITERS[extension]({
    source,
    atlas: () => new Atlas(source.dungeon),
    style: options,
    webTemplate: () => readFile(path.join(__dirname, 'renderer', 'web-game.html'), 'utf8'),
  });
  // A dungeon that was not imported is copied as it is, and has just been read.
  await (extension === 'dungeon' && report
    ? writeDungeonFile(output, text, source.dungeon)
    : writeSafely(output, text));
  for (const line of report ?? []) warn(line);
}
