import { wayName } from '../dungeon/directions';
import { BARE_ROOM, type Door, type Dungeon, type Exit, type Item, type Region, type Room } from '../dungeon/model';
import { counted, freeId, nameFromId } from '../dungeon/names';
import { starterDungeon } from '../edits/starter';
import { Table } from '../dungeon/table';
import { checkRoomCount } from '../file/table-limits';

/** Another tool's map as a dungeon, with a line for each thing that was changed or could not be carried over. */
export interface Imported {
  readonly dungeon: Dungeon;
  readonly report: readonly string[];
}

const LIGHTS = /\b(lamp|lantern|torch|flashlight|candles?)\b/i;

/** Text from another tool, with plain line breaks and no space around it; nothing if it is blank. */
export function tidyText(text: string | undefined): string | undefined {
  return text?.replace(/\r\n?/g, '\n').trim().normalize() || undefined;
}

/** Collects the parts of a dungeon that is being imported, and notes what had to give. */
export class Importer {
  readonly rooms = new Map<string, Room>();
  readonly regions = new Map<string, Region>();
  readonly #items = new Map<string, Item>();
  readonly #itemIds = new Map<string, string>();
  readonly #doors = new Map<string, Door>();
  readonly #notes = new Map<string, number>();

  /** Counts one more of something for the report, which shows the words and then the count. */
  note(words: string): void {
    this.#notes.set(words, (this.#notes.get(words) ?? 0) + 1);
  }

  /** Adds a room under an id that must be free. */
  addRoom(id: string, room: Partial<Room>): void {
    this.rooms.set(id, { ...BARE_ROOM, ...room });
    checkRoomCount(this.rooms.size);
  }

  /** Changes some fields of a room. */
  changeRoom(id: string, changes: Partial<Room>): void {
    this.rooms.set(id, { ...(this.rooms.get(id) ?? BARE_ROOM), ...changes });
  }

  /** Adds an exit. One whose direction is taken becomes a named exit, such as `go north 2`, so that none is lost. */
  addExit(from: string, exit: Exit): void {
    const { exits } = this.rooms.get(from) ?? BARE_ROOM;
    const taken = new Set(exits.flatMap(({ ways }) => ways));
    const ways = exit.ways.filter((way) => !taken.has(way));
    if (ways.length === 0) this.note('Second connections in one direction, kept as named exits such as "north 2"');
    for (let number = 2; ways.length === 0; number++) {
      const way = `go ${wayName(exit.ways[0])} ${number}`;
      if (!taken.has(way)) ways.push(way);
    }
    this.changeRoom(from, { exits: [...exits, { ...exit, ways }] });
  }

  /** The id of a kind of item, made if no like one has been. */
  itemFor({ name = '', ...rest }: Item): string {
    const item: Item = { ...rest, kind: rest.kind === 'thing' && LIGHTS.test(name) ? 'light' : rest.kind };
    const key = JSON.stringify([name, item]);
    const id = this.#itemIds.get(key) ?? freeId(name.slice(0, 40), this.#items);
    this.#itemIds.set(key, id);
    this.#items.set(id, { ...item, name: nameFromId('items', id) === name ? undefined : name });
    return id;
  }

  /** The id of a new door. No format here has its key, so a locked door could never be opened and is only closed. */
  doorFor(name: string, state: Door['state']): string {
    if (state === 'locked') this.note('Locked doors, left closed but unlocked because they have no key');
    const id = freeId(name.slice(0, 40), this.#doors);
    this.#doors.set(id, { name, state: state === 'open' ? state : undefined });
    return id;
  }

  /** The dungeon, ready to be played, and the report. */
  finish(details: Partial<Dungeon>): Imported {
    const rooms = [...this.rooms.values()];
    const needsLight =
      rooms.some(({ dark }) => dark) && ![...this.#items.values()].some(({ kind }) => kind === 'light');
    const player = { items: needsLight ? [this.itemFor({ name: 'lantern', kind: 'light', aliases: [] })] : [] };
    const exits = rooms.reduce((sum, room) => sum + room.exits.length, 0);
    const report = [
      `Imported ${counted(rooms.length, 'room')} and ${counted(exits, 'exit')}.`,
      ...[...this.#notes].map(([words, count]) => `${words}: ${count.toLocaleString('en')}.`),
      ...(needsLight ? ['The map has dark rooms and no light, so the player starts with a lantern.'] : []),
      'A rat was added as the wandering monster.',
    ];
    const tables = {
      rooms: Table.of(this.rooms),
      regions: Table.of(this.regions),
      items: Table.of(this.#items),
      doors: Table.of(this.#doors),
    };
    return { dungeon: { ...starterDungeon(), player, ...tables, ...details }, report };
  }
}
