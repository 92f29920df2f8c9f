import type { Dungeon, Foe, Path, Progress, Section } from '../dungeon/model';
import { mapShared, type Table } from '../dungeon/table';

/** Told of one reference and its place. Returns the id to put there, or `undefined` to remove the reference. */
export type Swap = (id: string, path: Path) => string | undefined;

/** A mention of an id, and where it stands. */
export interface Reference {
  readonly id: string;
  readonly path: Path;
}

/** Returns `owner` itself when the changes change nothing. */
function amend<T extends object>(owner: T, changes: Partial<T>): T {
  for (const key in changes) if (changes[key] !== owner[key]) return { ...owner, ...changes };
  return owner;
}

function swapOne(id: string | undefined, swap: Swap, ...path: Path): string | undefined {
  return id === undefined ? id : swap(id, path);
}

function swapAll(ids: readonly string[], swap: Swap, ...path: Path): readonly string[] {
  const swapped = mapShared<string | undefined>(ids, (id, index) => swapOne(id, swap, ...path, index));
  return swapped === ids ? ids : swapped.filter((id) => id !== undefined);
}

function swapKeys<T>(table: Table<T>, swap: Swap, ...path: Path): Table<T> {
  return table.ids().reduce((result, id) => {
    const swapped = swap(id, [...path, id]);
    if (swapped === id) return result;
    return swapped === undefined || result.has(swapped) ? result.delete(id) : result.rename(id, swapped);
  }, table);
}

function swapFoe(foe: Foe, swap: Swap, ...path: Path): Foe {
  return amend(foe, { id: swap(foe.id, path) ?? foe.id });
}

const IN_DUNGEON: Record<Section, (dungeon: Dungeon, swap: Swap) => Partial<Dungeon>> = {
  rooms: ({ start, goal, rooms }, swap) => ({
    start: swapOne(start, swap, 'start'),
    goal: amend(goal, { reach: swapOne(goal.reach, swap, 'goal', 'reach') }),
    rooms: rooms.map((room, id) =>
      amend(room, {
        exits: mapShared(room.exits, (exit) =>
          amend(exit, { to: swapOne(exit.to, swap, 'rooms', id, 'exits', exit.ways[0], 'to') }),
        ),
      }),
    ),
  }),
  items: ({ goal, player, monsters, doors, rooms }, swap) => ({
    goal: amend(goal, { carry: swapAll(goal.carry, swap, 'goal', 'carry') }),
    player: amend(player, { items: swapAll(player.items, swap, 'player', 'items') }),
    monsters: monsters.map((kind, id) => amend(kind, { drops: swapAll(kind.drops, swap, 'monsters', id, 'drops') })),
    doors: doors.map((door, id) => amend(door, { key: swapOne(door.key, swap, 'doors', id, 'key') })),
    rooms: rooms.map((room, id) => amend(room, { items: swapAll(room.items, swap, 'rooms', id, 'items') })),
  }),
  monsters: ({ goal, wandering, rooms }, swap) => ({
    goal: amend(goal, { defeat: swapAll(goal.defeat, swap, 'goal', 'defeat') }),
    wandering: amend(wandering, { monsters: swapAll(wandering.monsters, swap, 'wandering', 'monsters') }),
    rooms: rooms.map((room, id) => amend(room, { monsters: swapAll(room.monsters, swap, 'rooms', id, 'monsters') })),
  }),
  doors: ({ rooms }, swap) => ({
    rooms: rooms.map((room, id) =>
      amend(room, {
        exits: mapShared(room.exits, (exit) =>
          amend(exit, { door: swapOne(exit.door, swap, 'rooms', id, 'exits', exit.ways[0], 'door') }),
        ),
      }),
    ),
  }),
  regions: ({ rooms }, swap) => ({
    rooms: rooms.map((room, id) => amend(room, { region: swapOne(room.region, swap, 'rooms', id, 'region') })),
  }),
};

const IN_GAME: Record<Section, (game: Progress, swap: Swap) => Partial<Progress>> = {
  rooms: ({ room, visited }, swap) => ({
    room: swap(room, ['game', 'room']) ?? room,
    visited: swapKeys(visited, swap, 'game', 'visited'),
  }),
  items: ({ inventory, weapon, armor, visited }, swap) => ({
    inventory: swapAll(inventory, swap, 'game', 'inventory'),
    weapon: swapOne(weapon, swap, 'game', 'weapon'),
    armor: swapOne(armor, swap, 'game', 'armor'),
    visited: visited.map((visit, id) =>
      amend(visit, { items: visit.items && swapAll(visit.items, swap, 'game', 'visited', id, 'items') }),
    ),
  }),
  monsters: ({ wanderer, defeated, visited }, swap) => ({
    wanderer: wanderer && swapFoe(wanderer, swap, 'game', 'wanderer'),
    defeated: swapKeys(defeated, swap, 'game', 'defeated'),
    visited: visited.map((visit, id) =>
      amend(visit, {
        monsters:
          visit.monsters &&
          mapShared(visit.monsters, (foe, index) => swapFoe(foe, swap, 'game', 'visited', id, 'monsters', index)),
      }),
    ),
  }),
  doors: ({ doors }, swap) => ({ doors: swapKeys(doors, swap, 'game', 'doors') }),
  regions: () => ({}),
};

/** Passes every mention of an id of one section through `swap`, in a saved game too. Untouched parts stay shared. */
export function swapReferences(dungeon: Dungeon, section: Section, swap: Swap): Dungeon {
  const { game } = dungeon;
  return amend(dungeon, {
    ...IN_DUNGEON[section](dungeon, swap),
    game: game && amend(game, IN_GAME[section](game, swap)),
  });
}

/** The mentions of ids of one section that pass a test. */
export function findReferences(dungeon: Dungeon, section: Section, wanted: (id: string) => boolean): Reference[] {
  const found: Reference[] = [];
  swapReferences(dungeon, section, (id, path) => {
    if (wanted(id)) found.push({ id, path });
    return id;
  });
  return found;
}
