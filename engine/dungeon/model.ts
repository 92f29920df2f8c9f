import { Table } from './table';

/** A position: grid cells in a dungeon, pixels in a drawing. x runs east and y south. */
export type Point = readonly [x: number, y: number];

/** The rule sets for combat. */
export const RULE_NAMES = ['classic', 'skirmish'] as const;
/** One of {@link RULE_NAMES}. */
export type RuleName = (typeof RULE_NAMES)[number];

/** Each kind of item, with the one number that it has, if any. */
export const ITEM_STAT = {
  thing: undefined,
  weapon: 'attack',
  armor: 'defense',
  potion: 'heal',
  treasure: 'value',
  key: undefined,
  light: undefined,
  scenery: undefined,
} as const;
/** What an item is for. */
export type ItemKind = keyof typeof ITEM_STAT;
/** In the order that lists show them. */
export const ITEM_KINDS = Object.keys(ITEM_STAT) as ItemKind[];

/** From least to most in the way. */
export const DOOR_STATES = ['open', 'closed', 'locked'] as const;
/** One of {@link DOOR_STATES}. */
export type DoorState = (typeof DOOR_STATES)[number];

/** How a game stands. */
export const STATUSES = ['playing', 'won', 'dead'] as const;
/** One of {@link STATUSES}. */
export type Status = (typeof STATUSES)[number];

/** What the player can refer to and examine. */
export interface Described {
  readonly name?: string;
  readonly description?: string;
  readonly aliases: readonly string[];
}

/** A kind of item. Each mention of its id places one more copy. */
export interface Item extends Described {
  readonly kind: ItemKind;
  readonly attack?: number;
  readonly defense?: number;
  readonly value?: number;
  readonly heal?: number;
}

/** The numbers that a fight reads. Skirmish files spell `attack` as `strength`, and only they have a speed. */
export interface Fighter {
  readonly health: number;
  readonly attack: number;
  readonly defense: number;
  readonly speed?: number;
}

/** A kind of monster. */
export interface Monster extends Described, Fighter {
  readonly drops: readonly string[];
  readonly value?: number;
}

/** Shared by every exit that names it. */
export interface Door {
  readonly name?: string;
  readonly state?: DoorState;
  readonly key?: string;
}

/** A group of rooms with one colour on the map. */
export interface Region {
  readonly name?: string;
  readonly color?: string;
}

/** One way out of a room. Without `to` it is a stub. */
export interface Exit {
  /** Never empty. Each is a full direction, or `go NAME`. */
  readonly ways: readonly string[];
  readonly to?: string;
  readonly door?: string;
  readonly guarded: boolean;
  readonly label?: string;
}

/** A room as its author made it, before any play. */
export interface Room {
  readonly name?: string;
  readonly description?: string;
  readonly at?: Point;
  readonly level: number;
  readonly region?: string;
  readonly dark: boolean;
  readonly items: readonly string[];
  readonly monsters: readonly string[];
  readonly exits: readonly Exit[];
}

/** A caption on the map. */
export interface Note {
  readonly text: string;
  readonly at: Point;
  readonly level: number;
}

/** Met when every part holds at once. With no part, the game is open-ended. */
export interface Goal {
  readonly reach?: string;
  readonly carry: readonly string[];
  readonly defeat: readonly string[];
}

/** A living copy of a monster. */
export interface Foe {
  readonly id: string;
  readonly health: number;
}

/** What play has changed in a visited room. A list that is absent is still as the author made it. */
export interface Visit {
  /** The first way of each exit that the player has left by. */
  readonly walked: readonly string[];
  readonly items?: readonly string[];
  readonly monsters?: readonly Foe[];
}

/** Everything that play has changed: the `game` section of a saved game. */
export interface Progress {
  readonly seed: number;
  readonly turn: number;
  readonly status: Status;
  readonly room: string;
  readonly health: number;
  readonly inventory: readonly string[];
  readonly weapon?: string;
  readonly armor?: string;
  readonly wanderer?: Foe;
  /** How many residents of each kind have been destroyed. */
  readonly defeated: Table<number>;
  readonly doors: Table<DoorState>;
  readonly visited: Table<Visit>;
  /** The state of the generator behind every roll. */
  readonly dice: readonly number[];
}

/** What each of a dungeon's tables holds. */
export interface Entities {
  items: Item;
  monsters: Monster;
  doors: Door;
  regions: Region;
  rooms: Room;
}
/** The name of one of a dungeon's tables. */
export type Section = keyof Entities;
/** A dungeon's tables, by name. */
export type Tables = { readonly [S in Section]: Table<Entities[S]> };

/** What one entry of each table is called. */
export const SINGULAR: Record<Section, string> = {
  items: 'item',
  monsters: 'monster',
  doors: 'door',
  regions: 'region',
  rooms: 'room',
};
/** In file order. */
export const SECTIONS = Object.keys(SINGULAR) as Section[];

/** All that a dungeon file says, as an immutable value. Ids are folded; references may dangle while it is unfinished. */
export interface Dungeon extends Tables {
  readonly format?: number;
  readonly title?: string;
  readonly author?: string;
  readonly intro?: string;
  readonly ending?: string;
  readonly rules: RuleName;
  readonly start?: string;
  readonly goal: Goal;
  readonly player: Partial<Fighter> & { readonly items: readonly string[] };
  readonly wandering: { readonly monsters: readonly string[]; readonly chance: number };
  readonly notes: readonly Note[];
  readonly game?: Progress;
}

/** The keys that lead to a place in a dungeon file, such as `['rooms', 'hall', 'exits', 'north']`. */
export type Path = readonly (string | number)[];

/** A room with every default. */
export const BARE_ROOM: Room = { level: 0, dark: false, items: [], monsters: [], exits: [] };

/** A dungeon with every default. */
export const BARE_DUNGEON: Dungeon = {
  rules: 'classic',
  goal: { carry: [], defeat: [] },
  player: { items: [] },
  wandering: { monsters: [], chance: 5 },
  items: Table.of(),
  monsters: Table.of(),
  doors: Table.of(),
  regions: Table.of(),
  rooms: Table.of(),
  notes: [],
};

/** One table, typed by its name. */
export function tableOf<S extends Section>(tables: Tables, section: S): Table<Entities[S]> {
  return tables[section];
}

/** The room that play begins in: `start`, or else the first. */
export function startOf(dungeon: Dungeon): string | undefined {
  return dungeon.start ?? dungeon.rooms.firstId;
}

/** False for an open-ended game. */
export function hasGoal({ goal }: Dungeon): boolean {
  return goal.reach !== undefined || goal.carry.length > 0 || goal.defeat.length > 0;
}

/** The state that a door is in before play. */
export function initialState(door: Door): DoorState {
  return door.state ?? (door.key === undefined ? 'closed' : 'locked');
}
