import { thing } from '../dungeon/model';
import { newGame, slotOf } from '../game/game';
import { ifDecided, type Budget } from '../solver/budget';
import { labelOf } from '../solver/census';
import { literalsOf, type Literal } from '../solver/formula';
import type { Model } from '../solver/model';
import { planTo, type Leg } from '../solver/plan';
import { Search } from '../solver/search';
import { firedIn } from '../solver/space';
import type { Stage } from '../solver/stage';
import { WinSearch } from '../solver/win';
import { Adventurer } from './adventurer';
import { findDeadlines, type Deadline } from './deadlines';
import { Guide } from './guide';
import { Pathfinder } from './pathfinder';
import { Player } from './player';

/** A way to win: type these commands into a game begun with this seed. */
export interface Walkthrough {
  readonly seed: number;
  readonly commands: readonly string[];
  /** The rooms that it passes through, in order. */
  readonly rooms: readonly string[];
}

/** What came of playing a plan. Without a walkthrough, `hasDied` tells whether bad luck alone may be to blame. */
export interface Attempt {
  readonly walkthrough?: Walkthrough;
  readonly deadlines?: readonly Deadline[];
  readonly seedsTried: number;
  readonly hasDied: boolean;
}

/** Seeds are tried until one survives, up to this many, and until this many turns have been lost on those that did not. */
const TRIES = { seeds: 300, turns: 400_000 };
/** Plans take turns, this many seeds at a time. */
const SEEDS_IN_A_ROW = 5;

/** Having each piece of gear that takes more than picking up: one that is given, placed or in a container. */
export function hiddenGear({ dungeon, census, facts }: Model): Literal[] {
  if (dungeon.monsters.size === 0) return [];
  return dungeon.items.ids().flatMap((id) => {
    const item = thing('items', id);
    const isHidden = census.given.has(id) || census.placed.has(labelOf(item)) || census.containersOf(item).length > 0;
    return slotOf(dungeon, id) && isHidden ? literalsOf(facts.whereabouts(item).inHand) : [];
  });
}

/** Whether the player died of an event that nobody survives, which no other seed would change. */
function isSlain({ latest, space, game }: Player): boolean {
  return firedIn(space.model, game.room, latest).some(({ ending }) => ending === 'lost');
}

/** Each of some plans in turn, for ever. None is made before it is asked for. */
function* inRotation(plans: Iterable<Leg[]>): Generator<Leg[], void> {
  const made: Leg[][] = [];
  for (const plan of plans) yield (made[made.length] = plan);
  while (made.length > 0) yield* made;
}

function play({ space, aim }: Search, plans: Iterable<Leg[]>): Attempt {
  const { model } = space;
  const paths = new Pathfinder(model);
  const isPeaceful = model.dungeon.monsters.size === 0;
  const appetite = isPeaceful || model.isClocked ? undefined : { takesGear: true, hurries: true };
  let [seed, turns, hasDied] = [0, 0, false];
  for (const plan of isPeaceful ? plans : inRotation(plans)) {
    for (let tries = isPeaceful ? 1 : SEEDS_IN_A_ROW; tries > 0; tries--) {
      const player = new Player(space, newGame(model.game.dungeon, ++seed), { isMortal: true, records: true });
      const guide = new Guide(new Adventurer(player, paths, appetite), aim.isFree);
      for (const leg of plan) if (guide.prepare(leg)) player.make(leg.step);
      const { game, journal } = player;
      const commands = game.status === 'won' && journal.commands();
      if (commands) {
        const walkthrough = { seed, commands, rooms: journal.trail };
        return { walkthrough, deadlines: findDeadlines(space, journal), seedsTried: seed, hasDied };
      }
      hasDied ||= game.status === 'dead' && !isSlain(player);
      turns += game.turn;
      if (seed >= TRIES.seeds || turns >= TRIES.turns) return { seedsTried: seed, hasDied };
    }
  }
  return { seedsTried: seed, hasDied };
}

/** The ways to win that are worth playing, shortest first: with what is needed, with no short cut that may lead among monsters too soon, and with all there is. */
function* plansOf(search: Search, won: Stage | undefined, gear: readonly Literal[], budget: Budget): Iterable<Leg[]> {
  const { space, aim } = search;
  const { model } = space;
  if (!won?.last) return;
  const keepsGear = ({ happened }: Leg['step']): boolean =>
    happened.some(({ sure }) => sure.some((literal) => gear.includes(literal)));
  yield planTo(space, won, won.last, keepsGear);
  const chutes = model.findChutes();
  const wary = new Search(space, { ...aim, isBanned: (move) => chutes.has(move) });
  const safer = chutes.size > 0 ? ifDecided(() => wary.find(model.start, budget.share(0.5))) : undefined;
  if (safer?.last) yield planTo(space, safer, safer.last, keepsGear);
  yield planTo(space, won, won.last);
}

/** Plays the way to a stage that wins in the real engine, seed after seed, until the player lives to win. */
export function findWalkthrough(search: Search, won: Stage, budget: Budget): Attempt {
  const { model } = search.space;
  const gear = model.isClocked ? [] : hiddenGear(model);
  const armed = gear.length > 0 ? new WinSearch(model, gear) : search;
  return play(armed, plansOf(armed, armed === search ? won : armed.find(model.start, budget), gear, budget));
}
