import type { Dungeon } from '../dungeon/model';
import { Table } from '../dungeon/table';
import { MAX_BYTES } from './decode';
import { normalize } from './normalize';
import { parseDungeon } from './read';
import { FileError, attempt } from './file-error';

/** Thrown for a text that must not be saved. Its message is for the user. */
export class UnsafeToSave extends Error {}

/** Throws for a text whose file would be too large to open again. */
export function requireWithinSize(text: string): void {
  // A UTF-16 unit takes from one to three bytes.
  if (text.length * 3 <= MAX_BYTES) return;
  if (text.length > MAX_BYTES || new TextEncoder().encode(text).length > MAX_BYTES)
    throw new UnsafeToSave('Nothing was saved: the file would be larger than the limit of 64 MB, and would not open.');
}

/** Deep equality, in which the order of a table counts and a field that is `undefined` is absent. */
export function isEqual(one: unknown, other: unknown): boolean {
  if (one === other) return true;
  if (typeof one !== 'object' || typeof other !== 'object' || !one || !other) return false;
  if (one instanceof Table) return other instanceof Table && isEqual(one.rows(), other.rows());
  if (Array.isArray(one))
    return Array.isArray(other) && one.length === other.length && one.every((part, at) => isEqual(part, other[at]));
  const [left, right] = [one, other] as Record<string, unknown>[];
  return (
    Object.keys(left).every((key) => isEqual(left[key], right[key])) &&
    Object.keys(right).every((key) => key in left || right[key] === undefined)
  );
}

/** Reads a whole text, and throws unless it says this dungeon. Writing may have raised its `format`. */
export function requireReadBack(text: string, written: Dungeon): void {
  requireWithinSize(text);
  const read = attempt(() => parseDungeon(text).dungeon);
  if (read instanceof FileError) {
    const [{ line, message }] = read.diagnostics;
    throw new UnsafeToSave(`Nothing was saved: the file would not open again. Line ${line}: ${message}`);
  }
  const expected = (read.format ?? 1) > (written.format ?? 1) ? { ...written, format: read.format } : written;
  if (isEqual(read, expected)) return;
  const { dungeon, diagnostics } = normalize(expected);
  if (diagnostics.length > 0 || !isEqual(read, dungeon))
    throw new UnsafeToSave('Nothing was saved: the file would not read back as the same dungeon.');
}
