import { randomUUID } from 'node:crypto';
import type { Stats } from 'node:fs';
import { open, rename, rm } from 'node:fs/promises';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';

/** On Windows a scanner or an indexer may hold the old file for a moment. */
const RENAME_TRIES = process.platform === 'win32' ? 20 : 1;

async function renamePatiently(from: string, to: string): Promise<void> {
  for (let tries = 1; ; tries++) {
    try {
      return await rename(from, to);
    } catch (error) {
      if (tries === RENAME_TRIES) throw error;
      await sleep(100);
    }
  }
}

/**
 * Replaces a file all at once, and only when the new bytes are on the disk, so that a crash leaves the old file or
 * the new one. The new file takes the mode and owner of `like`.
 *
 * The `atomically` package is not used because it makes one write call and ignores its count, so a disk that fills
 * part of the way through leaves a cut-off file in place of the good one.
 */
export async function replaceFile(
  file: string,
  data: string | Uint8Array,
  like?: Partial<Pick<Stats, 'mode' | 'uid' | 'gid'>>,
): Promise<void> {
  const temporary = path.join(path.dirname(file), `.dungeon-${randomUUID()}.tmp`);
  const handle = await open(temporary, 'wx', like?.mode);
  try {
    try {
      await handle.writeFile(data);
      // Some file systems have no owners or modes, and only root may give a file away.
      if (like?.uid !== undefined) await handle.chown(like.uid, like.gid ?? -1).catch(() => undefined);
      if (like?.mode !== undefined) await handle.chmod(like.mode).catch(() => undefined);
      await handle.sync();
    } finally {
      await handle.close();
    }
    await renamePatiently(temporary, file);
  } catch (error) {
    await rm(temporary, { force: true });
    throw error;
  }
  // The rename lasts through a power cut only once its folder is flushed. Windows and some mounts cannot do that.
  const folder = await open(path.dirname(file), 'r').catch(() => undefined);
  await folder?.sync().catch(() => undefined);
  await folder?.close();
}
