import { seedDice } from '../combat/dice';
import { RULES } from '../combat/rules';
import {
  hasLid,
  initialState,
  startOf,
  type DoorState,
  type Dungeon,
  type Fighter,
  type Foe,
  type Progress,
  type Room,
  type RoomChanges,
  type Thing,
  type Wandering,
} from '../dungeon/model';
import { Table } from '../dungeon/table';

/** A playable dungeon plus what play has changed. Immutable. */
export interface Game extends Progress {
  readonly dungeon: Dungeon;
}

/** A copy of a game that one turn is free to change. */
export type Draft = { -readonly [K in keyof Game]: Game[K] };

/** Each place for gear, named after the kind of item that goes there, with the number that it replaces. */
export const GEAR_STAT = { weapon: 'attack', armor: 'defense' } as const;
/** A place for gear. */
export type Slot = keyof typeof GEAR_STAT;

/** Spelt out, and not spread, so that every game has one hidden class: a turn is several times quicker for it. */
export function copyGame(dungeon: Dungeon, from: Progress): Draft {
  const { seed, turn, status, room, health, inventory, weapon, armor, wanderer, defeated, doors, visited, dice } = from;
  const { unvisited, contents, lids, fired, placed, removed } = from;
  return {
    dungeon,
    seed,
    turn,
    status,
    room,
    health,
    inventory,
    weapon,
    armor,
    wanderer,
    defeated,
    doors,
    visited,
    unvisited,
    contents,
    lids,
    fired,
    placed,
    removed,
    dice,
  };
}

/** The parts of a game that say that nothing has happened yet. */
export const UNPLAYED = {
  status: 'playing',
  inventory: [],
  defeated: Table.of(),
  doors: Table.of(),
  visited: Table.of(),
  unvisited: Table.of(),
  contents: Table.of(),
  lids: Table.of(),
  fired: Table.of(),
  placed: Table.of(),
  removed: Table.of(),
} satisfies Partial<Progress>;

/** A game at turn 0. The dungeon must have no fault that stops play. */
export function newGame(dungeon: Dungeon, seed: number): Game {
  const room = startOf(dungeon) ?? '';
  const game = copyGame(dungeon, {
    seed,
    turn: 0,
    ...UNPLAYED,
    room,
    health: fullHealth(dungeon),
    visited: Table.of([[room, { walked: [] }]]),
    dice: seedDice(seed).state(),
  });
  for (const item of dungeon.player.items) carry(game, item);
  return game;
}

/** The saved game that a dungeon holds, or else a new one. */
export function resumeGame(dungeon: Dungeon, seed: number): Game {
  if (!dungeon.game) return newGame(dungeon, seed);
  const game = copyGame(dungeon, dungeon.game);
  markVisited(game, game.room);
  return game;
}

/** Records a room as visited, with what events have changed there. Returns whether this is the first visit. */
export function markVisited(game: Draft, room: string): boolean {
  if (game.visited.has(room)) return false;
  const changes = game.unvisited.get(room);
  game.visited = game.visited.set(room, changes ? { walked: [], ...changes } : { walked: [] });
  if (changes) game.unvisited = game.unvisited.delete(room);
  return true;
}

/** The dungeon with this game as its `game`, ready to be written as a save. */
export function withProgress({ dungeon, ...progress }: Game): Dungeon {
  return { ...dungeon, game: progress };
}

/** Adds an item to the inventory. Returns whether it became the current weapon or armor. */
export function carry(game: Draft, item: string): boolean {
  game.inventory = [...game.inventory, item];
  const slot = slotOf(game.dungeon, item);
  if (!slot || gainFrom(game, item) <= 0) return false;
  game[slot] = item;
  return true;
}

/** Where an item goes, if it is gear. */
export function slotOf(dungeon: Dungeon, item: string): Slot | undefined {
  const { kind } = dungeon.items.need(item);
  return kind === 'weapon' || kind === 'armor' ? kind : undefined;
}

/** How much higher a piece of gear's number is than the player's present one; 0 for anything else. */
export function gainFrom(game: Game, item: string): number {
  const slot = slotOf(game.dungeon, item);
  if (!slot) return 0;
  const stat = GEAR_STAT[slot];
  return (game.dungeon.items.need(item)[stat] ?? 0) - playerOf(game)[stat];
}

/** The player's health when unhurt. */
export function fullHealth({ player, rules }: Dungeon): number {
  return player.health ?? RULES[rules].player.health;
}

/** The player's numbers as they stand, with current gear. */
export function playerOf({ dungeon, health, weapon, armor }: Pick<Game, 'dungeon' | 'health' | Slot>): Fighter {
  const { player, items } = dungeon;
  const usual = RULES[dungeon.rules].player;
  return {
    health,
    attack: items.get(weapon)?.attack ?? player.attack ?? usual.attack,
    defense: items.get(armor)?.defense ?? player.defense ?? usual.defense,
    speed: player.speed ?? usual.speed,
  };
}

/** The player's room, as the author made it. */
export function roomOf(game: Game): Room {
  return game.dungeon.rooms.need(game.room);
}

/** What play has changed in a room, visited or not. */
export function changesIn(game: Game, room: string): RoomChanges | undefined {
  return game.visited.get(room) ?? game.unvisited.get(room);
}

/** What lies directly in a room now, whether or not it can be seen. */
export function itemsIn(game: Game, room = game.room): readonly string[] {
  return changesIn(game, room)?.items ?? game.dungeon.rooms.need(room).items;
}

const NOBODY: readonly Foe[] = [];

/** The residents still alive in a room. */
export function residentsIn(game: Game, room = game.room): readonly Foe[] {
  const { rooms, monsters } = game.dungeon;
  const changed = changesIn(game, room)?.monsters;
  if (changed) return changed;
  const placed = rooms.need(room).monsters;
  return placed.length === 0 ? NOBODY : placed.map((id) => ({ id, health: monsters.need(id).health }));
}

/** Every monster in the player's room. */
export function foesOf(game: Game): readonly Foe[] {
  return game.wanderer ? [...residentsIn(game), game.wanderer] : residentsIn(game);
}

/** What lies directly in a container now, whether or not it is open. Nothing for any other item. */
export function contentsOf(game: Game, item: string): readonly string[] {
  return game.contents.get(item) ?? game.dungeon.items.need(item).holds ?? [];
}

/** The state that a door or a container is in now. A container without a lid is open. */
export function lockState(game: Game, { section, id }: Thing): DoorState {
  if (section === 'doors') return game.doors.get(id) ?? initialState(game.dungeon.doors.need(id));
  const item = game.dungeon.items.need(id);
  return hasLid(item) ? (game.lids.get(id) ?? initialState(item)) : 'open';
}

/** The item that locks and unlocks a door or a container. */
export function keyFor(dungeon: Dungeon, { section, id }: Thing): string | undefined {
  return (section === 'doors' ? dungeon.doors : dungeon.items).need(id).key;
}

/** How often an event has fired since it was last reset. */
export function timesFired(game: Game, event: string): number {
  return game.fired.get(event)?.times ?? 0;
}

/** What wanders in a room: its region's, as far as that says, and otherwise the dungeon's. */
export function wanderingIn({ wandering, regions }: Dungeon, { region }: Room): Wandering {
  const own = region === undefined ? undefined : regions.get(region)?.wandering;
  return own ? { monsters: own.monsters ?? wandering.monsters, chance: own.chance ?? wandering.chance } : wandering;
}

const residentCounts = new WeakMap<Table<Room>, Map<string, number>>();

/** How many residents of each kind the author placed. */
export function countResidents({ rooms }: Dungeon): ReadonlyMap<string, number> {
  let counts = residentCounts.get(rooms);
  if (!counts) {
    residentCounts.set(rooms, (counts = new Map<string, number>()));
    for (const [, room] of rooms) for (const id of room.monsters) counts.set(id, (counts.get(id) ?? 0) + 1);
  }
  return counts;
}
