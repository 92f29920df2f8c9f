import { existsSync } from 'node:fs';
import { requirePlayable } from '../../engine/check/unfinished';
import type { Dungeon } from '../../engine/dungeon/model';
import type { Source } from '../../engine/file/read';
import { UnsafeToSave, requireReadBack } from '../../engine/file/read-back';
import { naming } from '../../engine/file/file-error';
import { openMap, type Opened } from '../../engine/formats/open';
import { DiskError, readBytes, writeSafely } from '../disk';

/** Reads one file of any format that the app opens, or several zone files together. */
export async function openFiles(files: readonly string[]): Promise<Opened> {
  return openMap(await Promise.all(files.map(async (name) => ({ name, bytes: await readBytes(name) }))));
}

/** Reads a file, and refuses it unless it can be played. */
export async function openPlayable(file: string): Promise<Source> {
  const { source } = await openFiles([file]);
  return naming(file, () => requirePlayable(source));
}

/** Fails if writing would replace a file and that was not asked for. */
export function requireFree(file: string, force: boolean | undefined, cure = 'Add --force to replace it.'): void {
  if (!force && existsSync(file)) throw new DiskError(`${file} already exists. ${cure}`);
}

/** Writes the text of a dungeon or a saved game, unless it would not read back as that. */
export async function writeDungeonFile(file: string, text: string, dungeon: Dungeon): Promise<void> {
  try {
    requireReadBack(text, dungeon);
  } catch (error) {
    throw error instanceof UnsafeToSave ? new DiskError(`${file}: ${error.message}`) : error;
  }
  await writeSafely(file, text);
}
