import { duelOdds } from '../combat/odds';
import { RULES } from '../combat/rules';
import { thing, type Dungeon } from '../dungeon/model';
import { carry, copyGame, newGame, playerOf, slotOf, type Game } from '../game/game';
import { UNLIMITED } from '../solver/budget';
import { literalsOf } from '../solver/formula';
import { listUnder } from '../solver/lists';
import { Model } from '../solver/model';
import { Relaxation } from '../solver/relaxation';
import { Relevance } from '../solver/relevance';
import { Space } from '../solver/space';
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
  return (lair) => {
    // In the component where play begins, every area leads to every other.
    const bound = model.bounds[model.areaOf(lair)];
    const leading = bound === model.bounds[model.areaOf(model.game.room)] ? undefined : areasLeadingTo(model, lair);
    const isAstray = (room: string): boolean =>
      leading ? !leading.has(model.areaOf(room)) : model.bounds[model.areaOf(room)] !== bound;
    const before = Relaxation.from(
      space,
      model.start,
      UNLIMITED,
      ({ room, to }) => room === lair || (to !== undefined && (to === lair || isAstray(to))),
    );
    const game = copyGame(dungeon, model.game);
    for (const [index, id] of gear.entries()) if (before.has(facts[index])) carry(game, id);
    return game;
  };
}

function areasLeadingTo(model: Model, room: string): Set<number> {
  const sources = new Map<number, number[]>();
  for (const { room: from, to } of [...model.walks, ...model.events])
    if (from !== undefined && to !== undefined) listUnder(sources, model.areaOf(to), model.areaOf(from));
  const leading = new Set([model.areaOf(room)]);
  for (const area of leading) for (const source of sources.get(area) ?? []) leading.add(source);
  return leading;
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
