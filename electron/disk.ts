import { constants } from 'node:fs';
import { access, lstat, readFile, readlink, realpath, stat } from 'node:fs/promises';
import path from 'node:path';
import type { Dungeon } from '../engine/dungeon/model';
import { titleOf } from '../engine/dungeon/names';
import { areVersions } from '../engine/dungeon/versions';
import { checkSize, decode } from '../engine/file/decode';
import { readDungeon } from '../engine/file/read';
import { FileError, attempt } from '../engine/file/file-error';
import { replaceFile } from './replace-file';

const CAUSES: Record<string, string> = {
  ENOENT: 'the file or its folder does not exist',
  ENOTDIR: 'its folder does not exist',
  EISDIR: 'it is not an ordinary file',
  EACCES: 'it is read-only, or you lack permission',
  EPERM: 'it is read-only, or you lack permission',
  EROFS: 'the disk is read-only',
  ENOSPC: 'the disk is full',
  EFBIG: 'it is too large for this disk',
  EDQUOT: 'your share of the disk is full',
  EBUSY: 'another program is using it',
  ENAMETOOLONG: 'its name is too long',
};

/** A file that could not be read or written. Its message is for the user. */
export class DiskError extends Error {
  constructor(
    message: string,
    readonly code?: string,
  ) {
    super(message);
  }
}

function failure(code: string): Error {
  return Object.assign(new Error(code), { code });
}

async function explaining<T>(verb: string, file: string, work: () => Promise<T>): Promise<T> {
  try {
    return await work();
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    if (error instanceof FileError || code === undefined) throw error;
    throw new DiskError(`Cannot ${verb} ${file}: ${CAUSES[code] ?? message}.`, code);
  }
}

/** Resolves to nothing where the file does not exist. */
export async function ifPresent<T>(work: Promise<T>): Promise<T | undefined> {
  try {
    return await work;
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'ENOENT') return undefined;
    throw error;
  }
}

/** A file's bytes. One past the size limit is refused unread. */
export function readBytes(file: string): Promise<Uint8Array> {
  return explaining('read', file, async () => {
    const status = await stat(file);
    if (status.isDirectory() || status.isCharacterDevice()) throw failure('EISDIR');
    checkSize(status.size, file);
    return readFile(file);
  });
}

/** The file that a path leads to, even through a link to one that does not exist yet. */
async function followLinks(file: string): Promise<string> {
  const real = await ifPresent(realpath(file));
  const isDangling = real === undefined && (await ifPresent(lstat(file)))?.isSymbolicLink();
  return isDangling ? followLinks(path.resolve(path.dirname(file), await readlink(file))) : (real ?? file);
}

/** Writes a user's file atomically, through any symbolic link. A read-only file and a missing folder are errors. */
export function writeSafely(file: string, data: string | Uint8Array): Promise<void> {
  return explaining('write', file, async () => {
    const target = await followLinks(file);
    const status = await ifPresent(stat(target));
    if (status && !status.isFile()) throw failure('EISDIR');
    if (status && (status.mode & 0o222) === 0) throw failure('EACCES');
    if (status) await access(target, constants.W_OK);
    await replaceFile(target, data, status);
  });
}

/**
 * Fails unless the file is absent or is a saved game, so that saving a game can never replace a dungeon. Given a
 * dungeon, as where nobody is asked before a file is replaced, it must be a game of that one.
 */
export async function requireGameSlot(file: string, of?: Dungeon): Promise<void> {
  const bytes = await ifPresent(readBytes(file));
  const present = bytes && attempt(() => readDungeon(decode(bytes)).dungeon);
  const refuse = (cause: string): never => {
    throw new DiskError(`${file} is ${cause}, so it was left as it is. Save under another name.`);
  };
  if (present instanceof FileError || (present && !present.game)) refuse('not a saved game');
  else if (present && of && !areVersions(present, of)) refuse(`a saved game of another dungeon, ${titleOf(present)}`);
}

/** Whether two paths lead to one file that exists. */
export async function isSameFile(one: string, other: string): Promise<boolean> {
  const [a, b] = await Promise.all([one, other].map((file) => ifPresent(realpath(file))));
  return a !== undefined && a === b;
}
