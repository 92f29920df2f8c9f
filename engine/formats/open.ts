import { decode } from '../file/decode';
import { readDungeon, type Source } from '../file/read';
import { naming } from '../file/refusal';

/** A file as it came from the disk. */
export interface NamedBytes {
  readonly name: string;
  readonly bytes: Uint8Array;
}

/** A map that has been read. Only an import has a report, of what it changed or could not carry over. */
export interface Opened {
  readonly source: Source;
  readonly report?: readonly string[];
}

/** Reads a dungeon file. */
export function openMap([{ name, bytes }]: readonly NamedBytes[]): Opened {
  return naming(name, () => ({ source: readDungeon(decode(bytes)) }));
}
