import type { Dice } from '../combat/dice';
import { isUnique, thing, type DoorState, type Exit, type Foe, type RoomChanges, type Thing } from '../dungeon/model';
import type { Table } from '../dungeon/table';
import { heldBy, holderOf } from './containment';
import type { GameEvent } from './game-events';
import { carry, copyGame, markVisited, slotOf, type Draft } from './game';

/** A turn while it is being played. */
export interface Turn {
  readonly game: Draft;
  readonly events: GameEvent[];
  /** Absent in a turn without chance or health, as the solver plays it. */
  readonly dice?: Dice;
}

/** Changes a room, visited or not. */
export function changeRoom(game: Draft, room: string, changes: RoomChanges): void {
  const visit = game.visited.get(room);
  if (visit) game.visited = game.visited.set(room, { ...visit, ...changes });
  else game.unvisited = game.unvisited.set(room, { ...game.unvisited.get(room), ...changes });
}

function isSameList(one: readonly string[], other: readonly string[]): boolean {
  return one.length === other.length && one.every((item, index) => item === other[index]);
}

function fill(game: Draft, { section, id }: Thing, items: readonly string[]): void {
  if (section === 'items') game.contents = game.contents.set(id, items);
  else changeRoom(game, id, { items: isSameList(items, game.dungeon.rooms.need(id).items) ? undefined : items });
}

/** Adds copies to a room or a container. */
export function addItems(game: Draft, holder: Thing, items: readonly string[]): void {
  if (items.length > 0) fill(game, holder, [...heldBy(game, holder), ...items]);
}

/** Takes one copy out of a room or a container. */
export function takeOut(game: Draft, holder: Thing, item: string): void {
  const items = heldBy(game, holder);
  fill(game, holder, items.toSpliced(items.lastIndexOf(item), 1));
}

/** Puts a copy in the player's hands, after the event that says how it came there. */
export function receive({ game, events }: Turn, item: string, how: GameEvent): void {
  events.push(how);
  if (carry(game, item)) events.push({ type: 'equipped', item });
}

/** Takes a copy out of the player's hands, after the event that says why. */
export function release({ game, events }: Turn, item: string, why: GameEvent): void {
  game.inventory = game.inventory.toSpliced(game.inventory.lastIndexOf(item), 1);
  events.push(why);
  const slot = slotOf(game.dungeon, item);
  // Of two like swords, the spare is the one that goes.
  if (slot && game[slot] === item && !game.inventory.includes(item)) {
    game[slot] = undefined;
    events.push({ type: 'unequipped', item });
  }
}

/** Takes a copy out of play: from a room or a container, or with neither from the player's hands. */
export function removeFrom(turn: Turn, holder: Thing | undefined, item: string): void {
  const removed = { type: 'removed', thing: thing('items', item), holder } as const;
  if (!holder) return release(turn, item, removed);
  takeOut(turn.game, holder, item);
  turn.events.push(removed);
}

/** Takes a container or person from wherever it is, so that it can turn up somewhere else. */
export function recall(turn: Turn, item: string): void {
  if (!isUnique(turn.game.dungeon.items.need(item))) return;
  const holder = holderOf(turn.game, item);
  if (holder || turn.game.inventory.includes(item)) removeFrom(turn, holder, item);
}

/** Sets the state of a door or a lid. */
export function setLock(game: Draft, { section, id }: Thing, state: DoorState): void {
  if (section === 'doors') game.doors = game.doors.set(id, state);
  else game.lids = game.lids.set(id, state);
}

/** A tally with one more of a kind of monster. */
export function oneMore(tally: Table<number>, { id }: Pick<Foe, 'id'>): Table<number> {
  return tally.set(id, (tally.get(id) ?? 0) + 1);
}

/** Brings the player into a room, by an exit or by an event. */
export function enter({ game, events }: Turn, room: string, exit?: Exit): void {
  const first = markVisited(game, room);
  game.room = room;
  game.wanderer = undefined;
  events.push({ type: 'moved', exit, room, first, game: copyGame(game.dungeon, game) });
}
