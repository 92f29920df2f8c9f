import { duelOdds } from '../combat/odds';
import { RULES } from '../combat/rules';
import { thing, type Dungeon } from '../dungeon/model';
import { carry, copyGame, newGame, playerOf, slotOf, type Game } from '../game/game';
import { listUnder } from '../solver/lists';
import { literalsOf } from '../solver/model/formula';
import { Model } from '../solver/model/model';
import { Landmarks } from '../solver/search/landmarks';
import { Relevance } from '../solver/search/relevance';
import { Space } from '../solver/search/space';
import { Explorer } from './explorer';

/** How a fight stands with some gear. */
export interface Odds {
  /** The exact chance that the player wins: from full health, struck first, with no healing or flight. */
  readonly chance: number;
  readonly weapon?: string;
  readonly armor?: string;
}

/** One resident's fight, with the best gear that can be had before it. */
export interface Danger extends Odds {
  readonly room: string;
  readonly monster: string;
  /** With the gear that a player usually has on first coming to its room. */
  readonly first: Odds;
}

type Gear = Pick<Game, 'weapon' | 'armor'>;

/** First arrivals are taken from this many simulated games, or from as few as explore this many rooms in all. */
const SAMPLE = { games: 9, rooms: 3000 };

/**
 * Returns a function that finds the best gear for a room: what can be had without entering it, in places from which it
 * can still be reached.
 */
function bestGearFinder(dungeon: Dungeon, lairs: readonly string[]): (lair: string) => Gear {
  const model = new Model(newGame(dungeon, 0), { apart: lairs });
  const gear = dungeon.items.ids().filter((id) => slotOf(dungeon, id));
  const facts = gear.map((id) => literalsOf(model.facts.whereabouts(thing('items', id)).inHand)[0]);
  const space = new Space(new Relevance(model, [], true, facts));
  const bits = new Map(lairs.map((lair, index) => [lair, 1n << BigInt(index)]));
  const bitOf = (room: string | undefined): bigint => bits.get(room ?? '') ?? 0n;
  const ahead = lairsAhead(model, bits);
  // A move counts against the lairs that it enters, and those that it leaves behind for good.
  const landmarks = new Landmarks(space, ({ room, to }) =>
    to === undefined ? bitOf(room) : bitOf(room) | bitOf(to) | ~ahead[model.bounds[model.areaOf(to)]],
  );
  const barred = facts.map((fact) => landmarks.of(fact) ?? -1n);
  return (lair) => {
    const game = copyGame(dungeon, model.game);
    for (const [index, id] of gear.entries()) if ((barred[index] & bitOf(lair)) === 0n) carry(game, id);
    return game;
  };
}

/** By each of a model's bounds, the bits of the lairs that could be reached from there with every exit open. */
function lairsAhead(model: Model, bits: ReadonlyMap<string, bigint>): bigint[] {
  const boundOf = (room: string): number => model.bounds[model.areaOf(room)];
  const ahead = new Array<bigint>(model.bounds.length).fill(0n);
  for (const [lair, bit] of bits) ahead[boundOf(lair)] |= bit;
  const anywhere = model.bounds[model.areas.length];
  const ways = [...model.walks, ...model.events].flatMap(({ room, to }) =>
    to === undefined ? [] : [[room === undefined ? anywhere : boundOf(room), boundOf(to)]],
  );
  for (const bound of model.bounds) ways.push([bound, anywhere]);
  // No way leads to a higher bound.
  for (const [from, to] of ways.sort(([a], [b]) => a - b)) ahead[from] |= ahead[to];
  return ahead;
}

/** For each of some rooms, the gear that the simulated player had on first entering it, once for each game. */
function gearOnArrival(dungeon: Dungeon, lairs: readonly string[]): Map<string, Gear[]> {
  const explorer = new Explorer(dungeon);
  const arrivals = new Map<string, Gear[]>();
  const games = Math.min(SAMPLE.games, Math.ceil(SAMPLE.rooms / dungeon.rooms.size));
  for (let seed = 1; seed <= games; seed++) {
    const unseen = new Set(lairs);
    const onEntry = ({ room, weapon, armor }: Game): boolean => {
      if (unseen.delete(room)) listUnder(arrivals, room, { weapon, armor });
      return unseen.size === 0;
    };
    explorer.play({ seed, takesGear: true, isMortal: false, onEntry });
  }
  return arrivals;
}

/** The danger of each resident of some rooms of a playable dungeon. */
export function findDangers(dungeon: Dungeon, rooms: readonly string[]): Danger[] {
  const lairs = rooms.filter((id) => dungeon.rooms.get(id)?.monsters.length);
  if (lairs.length === 0) return [];
  const [bestGearFor, arrivals] = [bestGearFinder(dungeon, lairs), gearOnArrival(dungeon, lairs)];
  const { health } = newGame(dungeon, 0);
  const chances = new Map<string, number>();
  const oddsOf = (monster: string, { weapon, armor }: Gear): Odds => {
    const player = playerOf({ dungeon, health, weapon, armor });
    const key = `${player.attack} ${player.defense} ${monster}`;
    const chance = chances.get(key) ?? duelOdds(RULES[dungeon.rules], dungeon.monsters.need(monster), player).b;
    chances.set(key, chance);
    return { chance, weapon, armor };
  };
  return lairs.flatMap((room) => {
    const best = bestGearFor(room);
    return [...new Set(dungeon.rooms.need(room).monsters)].map((monster) => {
      const firsts = (arrivals.get(room) ?? [best])
        .map((gear) => oddsOf(monster, gear))
        .sort((a, b) => a.chance - b.chance);
      return { room, monster, ...oddsOf(monster, best), first: firsts[(firsts.length - 1) >> 1] };
    });
  });
}
