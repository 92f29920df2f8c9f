import type { Condition, Prose, PuzzleEvent } from './puzzles';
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
  person: undefined,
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
export const STATUSES = ['playing', 'won', 'lost', 'dead'] as const;
/** One of {@link STATUSES}. */
export type Status = (typeof STATUSES)[number];

/** What goes before a name. `a` becomes "an" where it should. */
export const ARTICLES = ['a', 'the', 'some', 'none'] as const;
/** One of {@link ARTICLES}. */
export type Article = (typeof ARTICLES)[number];

/** What the player can refer to and examine. */
export interface Described {
  readonly name?: string;
  readonly article?: Article;
  readonly description?: Prose;
  readonly aliases: readonly string[];
}

/** What a door and a container's lid have in common. */
export interface Lock {
  readonly state?: DoorState;
  readonly key?: string;
}

/** A kind of item. Each mention of its id places one more copy, except that a container or person exists once. */
export interface Item extends Described, Lock {
  readonly kind: ItemKind;
  readonly attack?: number;
  readonly defense?: number;
  readonly value?: number;
  readonly heal?: number;
  /** A light shines only while this holds. */
  readonly if?: Condition;
  /** Makes it a container, even when empty. */
  readonly holds?: readonly string[];
  /** Things lie on it, and not in it. */
  readonly surface?: boolean;
  /** Treasure in it scores. */
  readonly keeps?: boolean;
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
  readonly says?: MonsterLines;
}

/** The author's own lines for the moments of a fight. `hit` and `miss` are about the monster's blows. */
export type MonsterLines = { readonly [Moment in 'meet' | 'hit' | 'miss' | 'die']?: readonly string[] };

/** Shared by every exit that names it. */
export interface Door extends Lock {
  readonly name?: string;
}

/** The monsters that may walk in on the player, and the chance of one each turn, in percent. */
export interface Wandering {
  readonly monsters: readonly string[];
  readonly chance: number;
}

/** A group of rooms with one colour on the map. */
export interface Region {
  readonly name?: string;
  readonly color?: string;
  /** What it leaves out is as in the rest of the dungeon. */
  readonly wandering?: Partial<Wandering>;
}

/** One way out of a room. Without `to` it is a stub. */
export interface Exit {
  /** Never empty. Each is a full direction, or `go NAME`. */
  readonly ways: readonly string[];
  readonly to?: string;
  readonly door?: string;
  readonly guarded: boolean;
  readonly label?: string;
  /** While this fails the exit refuses with `else`, or, without one, is secret. */
  readonly if?: Condition;
  readonly else?: string;
}

/** A room as its author made it, before any play. */
export interface Room {
  readonly name?: string;
  readonly description?: Prose;
  readonly at?: Point;
  readonly level: number;
  readonly region?: string;
  readonly dark: boolean | Condition;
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

/** A living copy of a monster. */
export interface Foe {
  readonly id: string;
  readonly health: number;
}

/** What play has changed in a room. A list that is absent is still as the author made it. */
export interface RoomChanges {
  readonly items?: readonly string[];
  readonly monsters?: readonly Foe[];
}

/** A room that the player has been in. */
export interface Visit extends RoomChanges {
  /** The first way of each exit that the player has left by. */
  readonly walked: readonly string[];
}

/** An event that has fired, and so has scored unless it is `fatal`. */
export interface Firing {
  /** Since it was last reset, so it may be 0. */
  readonly times: number;
  /** When it last fired. */
  readonly turn: number;
  /** Its first firing killed the player, and so stopped short of its score. */
  readonly fatal?: boolean;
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
  /** Rooms that events have changed before the player's first visit. */
  readonly unvisited: Table<RoomChanges>;
  /** What lies in each container whose contents have changed. */
  readonly contents: Table<readonly string[]>;
  readonly lids: Table<DoorState>;
  readonly fired: Table<Firing>;
  /** How many residents of each kind events have placed, and how many they have removed. */
  readonly placed: Table<number>;
  readonly removed: Table<number>;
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
  events: PuzzleEvent;
}
/** The name of one of a dungeon's tables. */
export type Section = keyof Entities;
/** A dungeon's tables, by name. */
export type Tables = { readonly [S in Section]: Table<Entities[S]> };

/** One entry of one of a dungeon's tables. */
export interface Thing {
  readonly section: Section;
  readonly id: string;
}

/** What one entry of each table is called. */
export const SINGULAR: Record<Section, string> = {
  items: 'item',
  monsters: 'monster',
  doors: 'door',
  regions: 'region',
  rooms: 'room',
  events: 'event',
};
/** In file order. */
export const SECTIONS = Object.keys(SINGULAR) as Section[];

/** All that a dungeon file says, as an immutable value. Ids are folded; references may dangle while it is unfinished. */
export interface Dungeon extends Tables {
  readonly format?: number;
  readonly title?: string;
  readonly author?: string;
  readonly intro?: string;
  readonly ending?: Prose;
  readonly rules: RuleName;
  readonly start?: string;
  /** With no part, only an event can win the game. */
  readonly goal: Condition;
  readonly player: Partial<Fighter> & { readonly items: readonly string[] };
  readonly wandering: Wandering;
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
  goal: {},
  player: { items: [] },
  wandering: { monsters: [], chance: 5 },
  items: Table.of(),
  monsters: Table.of(),
  doors: Table.of(),
  regions: Table.of(),
  rooms: Table.of(),
  events: Table.of(),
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

/** The state that a door or lid is in before play. */
export function initialState(lock: Lock): DoorState {
  return lock.state ?? (lock.key === undefined ? 'closed' : 'locked');
}

/** Whether an item is a container that can be opened and closed. */
export function hasLid(item: Item): boolean {
  return item.holds !== undefined && (item.state !== undefined || item.key !== undefined);
}

/** Whether an item cannot be picked up. */
export function isFixed({ kind }: Item): boolean {
  return kind === 'scenery' || kind === 'person';
}

/** Whether there is never more than one copy of an item. */
export function isUnique({ kind, holds }: Item): boolean {
  return kind === 'person' || holds !== undefined;
}

/** A thing of one table. */
export function thing(section: Section, id: string): Thing {
  return { section, id };
}
