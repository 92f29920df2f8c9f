import { seedDice } from '../combat/dice';
import { RULES } from '../combat/rules';
import {
  hasGoal,
  initialState,
  startOf,
  type DoorState,
  type Dungeon,
  type Fighter,
  type Foe,
  type Progress,
  type Room,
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
    dice,
  };
}

/** A game at turn 0. The dungeon must have no fault that stops play. */
export function newGame(dungeon: Dungeon, seed: number): Game {
  const room = startOf(dungeon) ?? '';
  const game = copyGame(dungeon, {
    seed,
    turn: 0,
    status: 'playing',
    room,
    health: fullHealth(dungeon),
    inventory: [],
    defeated: Table.of(),
    doors: Table.of(),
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
  if (!game.visited.has(game.room)) game.visited = game.visited.set(game.room, { walked: [] });
  return game;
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

/** What lies in a room now, whether or not it can be seen. */
export function itemsIn(game: Game, room = game.room): readonly string[] {
  return game.visited.get(room)?.items ?? game.dungeon.rooms.need(room).items;
}

/** The residents still alive in a room. */
export function residentsIn(game: Game, room = game.room): readonly Foe[] {
  const { rooms, monsters } = game.dungeon;
  return (
    game.visited.get(room)?.monsters ??
    rooms.need(room).monsters.map((id) => ({ id, health: monsters.need(id).health }))
  );
}

/** Every monster in the player's room. */
export function foesOf(game: Game): readonly Foe[] {
  return game.wanderer ? [...residentsIn(game), game.wanderer] : residentsIn(game);
}

/** False in a dark room with no light carried or lying there. */
export function canSee(game: Game, room = game.room): boolean {
  const isLight = (item: string): boolean => game.dungeon.items.need(item).kind === 'light';
  return !game.dungeon.rooms.need(room).dark || game.inventory.some(isLight) || itemsIn(game, room).some(isLight);
}

/** The items that the player can see in the room. */
export function visibleItems(game: Game): readonly string[] {
  return canSee(game) ? itemsIn(game) : [];
}

/** The state that a door is in now. */
export function doorState(game: Game, door: string): DoorState {
  return game.doors.get(door) ?? initialState(game.dungeon.doors.need(door));
}

/** The doors in the exits of the player's room, each once. */
export function doorsHere(game: Game): string[] {
  return [...new Set(roomOf(game).exits.flatMap(({ door }) => door ?? []))];
}

/** Whether the player carries the key of a door. */
export function hasKey(game: Game, door: string): boolean {
  const { key } = game.dungeon.doors.need(door);
  return key !== undefined && game.inventory.includes(key);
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

/** Whether every resident of a kind has been destroyed. */
export function isDefeated(game: Game, monster: string): boolean {
  return (game.defeated.get(monster) ?? 0) >= (countResidents(game.dungeon).get(monster) ?? 0);
}

/** Whether every part of the goal holds. Never, in an open-ended game. */
export function goalHolds(game: Game): boolean {
  const { reach, carry, defeat } = game.dungeon.goal;
  return (
    hasGoal(game.dungeon) &&
    (reach === undefined || reach === game.room) &&
    carry.every((item) => game.inventory.includes(item)) &&
    defeat.every((monster) => isDefeated(game, monster))
  );
}

/** Treasure carried plus residents destroyed. */
export function scoreOf({ dungeon, inventory, defeated }: Game): number {
  const treasure = inventory.reduce((sum, item) => sum + (dungeon.items.need(item).value ?? 0), 0);
  return defeated.rows().reduce((sum, [id, count]) => sum + count * (dungeon.monsters.need(id).value ?? 0), treasure);
}

/** The score of a player who destroys every resident and carries every treasure. */
export function bestScore(dungeon: Dungeon): number {
  const worth = (items: readonly string[]): number =>
    items.reduce((sum, item) => sum + (dungeon.items.need(item).value ?? 0), 0);
  let best = worth(dungeon.player.items);
  for (const [, room] of dungeon.rooms) best += worth(room.items);
  for (const [id, count] of countResidents(dungeon)) {
    const { value = 0, drops } = dungeon.monsters.need(id);
    best += count * (value + worth(drops));
  }
  return best;
}
