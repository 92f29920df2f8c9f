import { FileError } from './file-error';

/** The largest file that is read, in bytes. */
export const MAX_BYTES = 64 * 1024 * 1024;

/** Refuses a file by its size, so that a caller can do so before reading it. */
export function checkSize(bytes: number, file?: string): void {
  if (bytes > MAX_BYTES)
    throw FileError.at(1, 'This file is larger than the limit of 64 MB. Split it into smaller ones.', file);
}

/** A file's text. A byte-order mark stays, so that saving gives the same bytes. */
export function decode(bytes: Uint8Array): string {
  checkSize(bytes.length);
  try {
    return new TextDecoder('utf-8', { fatal: true, ignoreBOM: true }).decode(bytes);
  } catch {
    throw FileError.at(1, 'This file is not UTF-8 text. Open it in a text editor and save it as UTF-8.');
  }
}
