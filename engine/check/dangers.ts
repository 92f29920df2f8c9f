import { duelOdds } from '../combat/odds';
import { RULES } from '../combat/rules';
import type { Dungeon } from '../dungeon/model';
import { carry, copyGame, gainFrom, newGame, playerOf, slotOf } from '../game/game';
import { LIGHT, World, flood, holds } from './world';

/** How one resident's fight stands, for a player with the best gear that can be had before it. */
export interface Danger {
  readonly room: string;
  readonly monster: string;
  /** The exact chance that the player wins: from full health, struck first, with no healing or flight. */
  readonly chance: number;
  readonly weapon?: string;
  readonly armor?: string;
}

/**
 * The danger of each resident of some rooms of a playable dungeon. Gear counts if it can be picked up without entering
 * the monster's room, in a room from which that one can still be reached.
 */
export function findDangers(dungeon: Dungeon, rooms: readonly string[]): Danger[] {
  const world = new World(dungeon);
  const first = newGame(dungeon, 0);
  const caches = world.loot.flatMap((loot, room) => (loot.some((item) => slotOf(dungeon, item)) ? room : []));
  const reachOf = new Map<number, Uint8Array>();
  const leadsTo = (from: number, to: number): boolean => {
    if (!reachOf.has(from)) reachOf.set(from, flood(world, from, -1n).reached);
    return reachOf.get(from)?.[to] === 1;
  };
  const chances = new Map<string, number>();
  return rooms.flatMap((room) => {
    const lair = world.numberOf(room);
    if (lair < 0 || world.rooms[lair].monsters.length === 0) return [];
    const { reached, facts } = flood(world, world.start, world.given, lair);
    const game = copyGame(dungeon, first);
    for (const cache of caches) {
      if (!reached[cache] || (world.rooms[cache].dark && !holds(facts, LIGHT))) continue;
      for (const item of world.loot[cache]) if (gainFrom(game, item) > 0 && leadsTo(cache, lair)) carry(game, item);
    }
    const player = playerOf(game);
    return [...new Set(world.rooms[lair].monsters)].map((monster) => {
      const key = `${player.attack} ${player.defense} ${monster}`;
      const chance = chances.get(key) ?? duelOdds(RULES[dungeon.rules], dungeon.monsters.need(monster), player).b;
      chances.set(key, chance);
      return { room, monster, chance, weapon: game.weapon, armor: game.armor };
    });
  });
}
