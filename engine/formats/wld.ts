import type { Direction } from '../dungeon/directions';
import { FileError, quote } from '../file/file-error';

/** An exit of a MUD room. `to` is absent where it leads nowhere. */
export interface MudExit {
  readonly way: Direction;
  readonly description: string;
  /** The words that name its door, if it has one. */
  readonly door?: string;
  readonly to?: string;
}

/** A room of a `.wld` file. */
export interface MudRoom {
  readonly number: string;
  readonly line: number;
  readonly name: string;
  readonly description: string;
  readonly dark: boolean;
  readonly exits: MudExit[];
  /** Things that can be looked at. */
  readonly extras: { readonly keywords: string; readonly description: string }[];
  triggers: number;
}

const WAYS: readonly Direction[] = [
  'north',
  'east',
  'south',
  'west',
  'up',
  'down',
  'northwest',
  'northeast',
  'southeast',
  'southwest',
];

class Lines {
  /** The number of the line last read. */
  number = 0;
  readonly #lines: string[];

  constructor(text: string) {
    this.#lines = text.replace(/^\ufeff/, '').split(/\r\n|\n\r?|\r/);
  }

  /** The next line that is neither blank nor a comment. */
  record(): string {
    for (;;) {
      const line = this.#next().trim();
      if (line && !line.startsWith('*')) return line;
    }
  }

  /** The lines up to one that ends in `~`. */
  string(): string {
    const lines = [this.#next()];
    while (!lines[lines.length - 1].endsWith('~')) lines.push(this.#next());
    return lines.join('\n').slice(0, -1);
  }

  refuse(expected: string, found: string): never {
    // A wrong last line after good ones is where the file was cut.
    if (this.number > 1 && this.number === this.#lines.length) this.#next();
    throw FileError.at(
      this.number,
      `Expected ${expected} here, but found ${quote(found)}. Check that this is a .wld file, and that no ~ is missing above.`,
    );
  }

  #next(): string {
    if (this.number < this.#lines.length) return this.#lines[this.number++].trimEnd();
    throw FileError.at(
      this.number,
      'The file ends before its closing $, so it has been cut short. Use a complete copy.',
    );
  }
}

/** Joins lines that were wrapped for a terminal. An indented or blank line starts a paragraph. */
function reflow(text: string): string {
  return text
    .split(/\n(?=\s)/)
    .map((paragraph) => paragraph.replace(/\s+/g, ' ').trim())
    .filter(Boolean)
    .join('\n')
    .normalize();
}

function readRoom(lines: Lines, number: string): MudRoom {
  const line = lines.number;
  const [name, description, flagLine] = [lines.string(), lines.string(), lines.record()];
  const fields = flagLine.split(/\s+/);
  if (fields.length < 3 || !/^-?\d+$/.test(fields[0])) lines.refuse('a zone, flags and a sector', flagLine);
  // Only tbaMUD has six fields. It has colour codes too, and no exit there leads to room 0.
  const isTba = fields.length >= 6;
  const clean = (text: string): string =>
    reflow(isTba ? text.replace(/@(\[[^\]\n]*\]|.)/g, (_, code) => (code === '@' ? code : '')) : text);
  const dark = /^\d+$/.test(fields[1]) ? Number(fields[1].at(-1)) % 2 === 1 : fields[1].includes('a');
  const room: MudRoom = {
    number,
    line,
    name: clean(name).replaceAll('\n', ' '),
    description: clean(description),
    dark,
    exits: [],
    extras: [],
    triggers: 0,
  };
  for (let record = lines.record(); record !== 'S'; record = lines.record()) {
    const way = WAYS.at(Number(/^D\s*(\d)$/.exec(record)?.[1] ?? WAYS.length));
    if (record === 'E') {
      room.extras.push({ keywords: clean(lines.string()), description: clean(lines.string()) });
    } else if (way) {
      const [about, keywords, numbers] = [clean(lines.string()), clean(lines.string()), lines.record()];
      const [, flag, to] =
        /^(-?\d+)\s+-?\d+\s+(-?\d+)/.exec(numbers)?.map(Number) ??
        lines.refuse('a door flag, a key and a destination', numbers);
      room.exits.push({
        way,
        description: about,
        door: flag > 0 ? keywords : undefined,
        to: to < 0 || (isTba && to === 0) ? undefined : String(to),
      });
    } else {
      lines.refuse('D0 to D9, E or S', record);
    }
  }
  return room;
}

/** Reads the rooms of one CircleMUD or tbaMUD zone. */
export function readZone(text: string): MudRoom[] {
  const lines = new Lines(text);
  const rooms: MudRoom[] = [];
  for (let record = lines.record(); !record.startsWith('$'); record = lines.record()) {
    const number = /^#(\d{1,9})$/.exec(record)?.[1];
    if (number !== undefined) rooms.push(readRoom(lines, String(Number(number))));
    else if (/^T\s+\d/.test(record) && rooms.length > 0) rooms[rooms.length - 1].triggers++;
    else lines.refuse('# and a room number', record);
  }
  return rooms;
}
