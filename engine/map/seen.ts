import { areOpposite } from '../dungeon/directions';
import { BARE_DUNGEON, BARE_ROOM, startOf, type Dungeon, type Exit, type Room } from '../dungeon/model';
import { Table } from '../dungeon/table';
import { perDungeon } from '../game/dungeon-cache';
import { isMet } from '../game/evaluate';
import { itemsIn, residentsIn, type Game } from '../game/game';
import { copiesInSight, visibleExits, type Passage } from '../game/perception';
import { cellIn, type Places } from './layout/layout';
import { memoryOf, rememberedState, staysPut, type Memory, type Timeline } from './memory';

/** What a player has seen, and what that was worked out from. */
export interface Seen {
  readonly dungeon: Dungeon;
  readonly game: Game;
  readonly memory: Memory;
  /** The rooms in which the player has found a secret exit, which any turn may hide again. */
  readonly withSecrets: ReadonlySet<string>;
}

const canBeSecret = (exit: Exit): boolean => exit.if !== undefined && exit.else === undefined;

/** A dungeon with no room, and no more of its other entries than a map shows: no condition, contents or key. */
const emptyMapOf = perDungeon((dungeon): Dungeon => {
  const { title, author, rules, items, monsters, regions, doors } = dungeon;
  return {
    ...BARE_DUNGEON,
    title,
    author,
    rules,
    start: startOf(dungeon),
    items: items.map(({ name, kind, attack, defense, value, heal }) => {
      return { name, kind, attack, defense, value, heal, aliases: [] };
    }),
    monsters: monsters.map((monster) => ({ ...monster, description: undefined, says: undefined, drops: [] })),
    regions: regions.map(({ name, color }) => ({ name, color })),
    doors: doors.map(({ name }) => ({ name })),
  };
});

function wasWalked(game: Game, from: string, exit: Exit): boolean {
  return game.visited.get(from)?.walked.includes(exit.ways[0]) ?? false;
}

/** Whether the player has left a room by an exit, or seen it there on the last visit. */
function wasFound(game: Game, memory: Memory, id: string, exit: Exit): boolean {
  const then = memory.rooms.get(id);
  return wasWalked(game, id, exit) || (then !== undefined && visibleExits(then).some((seen) => seen === exit));
}

/** The exits of a visited room that the player knows of. One that has opened since is still to be found. */
function knownExits(game: Game, memory: Memory, id: string): Passage[] {
  return visibleExits(game, id).filter((exit) => !canBeSecret(exit) || wasFound(game, memory, id, exit));
}

/** What a room was like when the player last saw it or, where that is forgotten, what cannot have changed since. */
function contentsSeen(game: Game, memory: Memory, id: string): Pick<Room, 'dark' | 'items' | 'monsters'> {
  const { dark } = game.dungeon.rooms.need(id);
  const then = memory.rooms.get(id);
  const monsters = residentsIn(then ?? game, id).map((foe) => foe.id);
  if (then) {
    const items = copiesInSight(then).map(({ item }) => item);
    return { dark: typeof dark === 'boolean' ? dark : isMet(then, dark), items, monsters };
  }
  const isUnmoved = (kind: string): boolean => staysPut(game, kind);
  return {
    dark: dark !== false,
    items: dark === false ? itemsIn(game, id).filter(isUnmoved) : [],
    monsters: monsters.filter(isUnmoved),
  };
}

function seenRoom(game: Game, memory: Memory, id: string, places: Places): Room {
  const { rooms } = game.dungeon;
  const { name, level, region } = rooms.need(id);
  const contents = contentsSeen(game, memory, id);
  const known = knownExits(game, memory, id);
  const isOnlyWay = (to: string): boolean => known.filter((exit) => exit.to === to).length === 1;
  const isTried = (exit: Passage): boolean =>
    wasWalked(game, id, exit) ||
    rooms
      .need(exit.to)
      .exits.some(
        (back) => back.to === id && wasWalked(game, exit.to, back) && (areOpposite(exit, back) || isOnlyWay(exit.to)),
      );
  const exits = known.map((exit): Exit => {
    const { ways, to, door, label, guarded } = exit;
    return { ways, door, label, to: isTried(exit) ? to : undefined, guarded: guarded && contents.monsters.length > 0 };
  });
  return { ...BARE_ROOM, name, level, region, at: cellIn(game.dungeon, places, id), ...contents, exits };
}

function changedIds<T>(now: Table<T>, before: Table<T> = Table.of()): string[] {
  return now.changesSince(before).flatMap((change) => [change.before, change.after].flatMap((row) => row?.[0] ?? []));
}

/** The rooms that may be drawn otherwise than on an earlier map. */
function staleRooms(game: Game, memory: Memory, known: Seen | undefined): Set<string> {
  const visits = changedIds(game.visited, known?.game.visited);
  if (!known) return new Set(visits);
  const waysOf = (exits: readonly Exit[] = []): string => exits.map(({ ways }) => ways[0]).join();
  const hasOtherExits = (id: string): boolean =>
    waysOf(knownExits(game, memory, id)) !== waysOf(known.dungeon.rooms.get(id)?.exits);
  return new Set([
    ...visits.flatMap((id) => [id, ...game.dungeon.rooms.need(id).exits.flatMap(({ to }) => to ?? [])]),
    ...changedIds(memory.rooms, known.memory.rooms),
    ...[...known.withSecrets].filter(hasOtherExits),
  ]);
}

function seenDoors(game: Game, memory: Memory, known: Seen | undefined): Dungeon['doors'] {
  const { doors } = known?.dungeon ?? emptyMapOf(game.dungeon);
  const stale = known
    ? [...changedIds(game.doors, known.game.doors), ...changedIds(memory.doors, known.memory.doors)]
    : doors.ids();
  return stale.reduce((table, id) => {
    const state = rememberedState(game, memory, id);
    return table.update(id, (door) => (door.state === state ? door : { ...door, state }));
  }, doors);
}

/**
 * A dungeon of only the rooms that the player has visited, each as it was last seen, with every untried exit a stub.
 * Given the result for another turn, it redoes only the rooms that differ.
 */
export function seenBy({ game, past }: { game: Game; past?: Timeline }, places: Places, earlier?: Seen): Seen {
  const known = earlier?.game.dungeon === game.dungeon ? earlier : undefined;
  const memory = memoryOf({ game, earlier: past });
  let rooms = known?.dungeon.rooms ?? Table.of<Room>();
  let withSecrets = known?.withSecrets ?? new Set<string>();
  for (const id of staleRooms(game, memory, known)) {
    rooms = game.visited.has(id) ? rooms.set(id, seenRoom(game, memory, id, places)) : rooms.delete(id);
    const { exits } = game.dungeon.rooms.need(id);
    if (!withSecrets.has(id) && exits.some((exit) => canBeSecret(exit) && wasFound(game, memory, id, exit)))
      withSecrets = new Set([...withSecrets, id]);
  }
  const doors = seenDoors(game, memory, known);
  return { dungeon: { ...emptyMapOf(game.dungeon), rooms, doors }, game, memory, withSecrets };
}
