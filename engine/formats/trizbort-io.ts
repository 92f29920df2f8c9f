import type { Item, Point } from '../dungeon/model';
import { FileError } from '../file/file-error';
import { importDrawing, type DrawnEnd, type DrawnLine, type DrawnRoom } from './drawn-map';
import { tidyText, type Imported } from './importer';

const END_TYPES = [undefined, 'in', 'out', 'up', 'down'];
/** Of the kinds of object, only this one can be carried. The rest are people and scenery. */
const CARRIED = 5;
const DEEPEST_CONTENT = 50;

/** An object of the file, whose keys come plain or with an underscore. A value of the wrong type counts as absent. */
class Fields {
  readonly #values: Record<string, unknown>;

  constructor(value: unknown) {
    this.#values = typeof value === 'object' && value !== null ? (value as Record<string, unknown>) : {};
  }

  text(key: string): string | undefined {
    const value = this.#get(key);
    return typeof value === 'string' || typeof value === 'number' ? String(value) : undefined;
  }

  number(...keys: string[]): number | undefined {
    return keys.map((key) => Number(this.text(key))).find(Number.isFinite);
  }

  flag(key: string): boolean {
    return this.#get(key) === true;
  }

  list(key: string): Fields[] {
    const value = this.#get(key);
    return Array.isArray(value) ? value.map((element) => new Fields(element)) : [];
  }

  #get(key: string): unknown {
    return this.#values[key] ?? this.#values[`_${key}`];
  }
}

function parse(text: string): unknown {
  try {
    return JSON.parse(text.replace(/^\ufeff/, ' '));
  } catch (error) {
    const offset = Number(/position (\d+)/.exec((error as Error).message)?.[1] ?? text.length);
    const isCutOff = offset >= text.trimEnd().length && !/Unexpected token/.test((error as Error).message);
    const message = isCutOff
      ? 'The file ends in the middle of its JSON, so it has been cut short. Use a complete copy.'
      : 'This is not valid JSON. Save the map again from Trizbort.io.';
    throw FileError.in(text, [{ offset, message }]);
  }
}

function middleOf(box: Fields): Point {
  return [
    (box.number('x') ?? 0) + (box.number('width', 'w') ?? 96) / 2,
    (box.number('y') ?? 0) + (box.number('height', 'h') ?? 64) / 2,
  ];
}

function thingsIn(objects: readonly Fields[], depth = 0): Item[] {
  return objects.flatMap((object): Item[] => {
    const kind = (object.number('kind') ?? CARRIED) === CARRIED ? 'thing' : 'scenery';
    const thing: Item = {
      name: tidyText(object.text('name')) ?? 'object',
      description: tidyText(object.text('description')),
      kind,
      aliases: [],
    };
    return [thing, ...(depth < DEEPEST_CONTENT ? thingsIn(object.list('content'), depth + 1) : [])];
  });
}

function endOf(line: Fields, side: 'start' | 'end'): DrawnEnd {
  const room = line.text(side === 'start' ? 'dockStart' : 'dockEnd');
  const text = END_TYPES[line.number(`${side}Type`) ?? 0] ?? line.text(`${side}Label`);
  return {
    room: room === '0' ? undefined : room,
    port: Math.abs(Math.round(line.number(`${side}Dir`) ?? 0)) % 16,
    text,
  };
}

/** Reads a map saved by Trizbort.io. */
export function importTrizbortIo(text: string): Imported {
  const root = new Fields(parse(text));
  const ofType = (type: string): Fields[] => root.list('elements').filter((element) => element.text('type') === type);
  const rooms = ofType('Room').map((room, index): DrawnRoom => {
    const key = room.text('id') ?? `#${index}`;
    return {
      key,
      name: room.text('name'),
      subtitle: room.text('subtitle'),
      description: room.text('description'),
      middle: middleOf(room),
      dark: room.flag('dark'),
      isStart: key === root.text('startRoom'),
      isEnd: room.flag('endroom'),
      things: thingsIn(room.list('objects')),
    };
  });
  const lines = ofType('Connector').map((line): DrawnLine => ({
    ends: [endOf(line, 'start'), endOf(line, 'end')],
    oneWay: line.flag('oneWay'),
    conditional: false,
    label: line.text('name'),
    door: !line.flag('hasDoor') ? undefined : line.flag('locked') ? 'locked' : 'closed',
  }));
  const notes = ofType('Note')
    .map((note) => ({ text: tidyText(note.text('text')) ?? '', middle: middleOf(note) }))
    .filter((note) => note.text);
  const [title, author, description] = ['title', 'author', 'description'].map((key) => root.text(key));
  const { dungeon, report } = importDrawing({ title, author, description, rooms, lines, notes, colors: new Map() });
  const blocks = ofType('Block').length;
  return { dungeon, report: blocks > 0 ? [...report, `Background blocks, left out: ${blocks}.`] : report };
}
