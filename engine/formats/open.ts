import { decode } from '../file/decode';
import { readDungeon, type Source } from '../file/read';
import { FileError, naming } from '../file/file-error';
import { checkRoomCount } from '../file/table-limits';
import { sourceOf } from '../file/write';
import { formatOf, type Format } from './detect';
import type { Imported } from './importer';
import { importMud } from './mud';
import { importTrizbort } from './trizbort';
import { importTrizbortIo } from './trizbort-io';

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

/** What each room of a format starts with, for refusing too many before the cost of parsing them. */
const ROOM_MARKS: Partial<Record<Format, RegExp>> = {
  trizbort: /<room\s+(?!size=)/g,
  'trizbort-io': /type"\s*:\s*"Room"/g,
  wld: /^#\d+\s*$/gm,
};

function checkRoomMarks(name: string, text: string): void {
  const mark = ROOM_MARKS[formatOf(name, text)];
  if (mark) naming(name, () => checkRoomCount(text.match(mark)?.length ?? 0));
}

function opened({ dungeon, report }: Imported, file: string): Opened {
  const title = dungeon.title ?? file.replace(/^.*[\\/]|\.\w+$/g, '').normalize();
  return { source: sourceOf({ ...dungeon, title }), report };
}

/** Reads one file of any format that holds a map, or several `.wld` files as one world. */
export function openMap(files: readonly NamedBytes[], onProgress: (share: number) => void = () => {}): Opened {
  const texts = files.map(({ name, bytes }) => ({ name, text: naming(name, () => decode(bytes)) }));
  for (const { name, text } of texts) checkRoomMarks(name, text);
  const stray = texts.find(({ name, text }) => formatOf(name, text) !== 'wld');
  if (!stray) return opened(importMud(texts, onProgress), texts[0].name);
  const { name, text } = stray;
  return naming(name, () => {
    if (texts.length > 1)
      throw FileError.at(1, 'This is not a .wld file, and only those can be opened together. Open it on its own.');
    const format = formatOf(name, text);
    if (format === 'roster')
      throw FileError.at(1, 'This is a roster of monsters, which has no map. Use it for a duel.');
    if (format === 'dungeon') return { source: readDungeon(text) };
    return opened(format === 'trizbort' ? importTrizbort(text) : importTrizbortIo(text), name);
  });
}
