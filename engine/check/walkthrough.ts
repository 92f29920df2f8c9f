import { thing } from '../dungeon/model';
import { newGame, residentsIn, slotOf } from '../game/game';
import { ifDecided, type Budget } from '../solver/budget';
import { labelOf } from '../solver/model/census';
import { literalsOf, type Literal } from '../solver/model/formula';
import type { Model } from '../solver/model/model';
import type { Move } from '../solver/model/move';
import { planTo, type Leg } from '../solver/search/plan';
import { Search } from '../solver/search/search';
import { firedIn } from '../solver/search/space';
import type { Stage } from '../solver/search/stage';
import { WinSearch } from '../solver/search/win';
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

/** What came of playing the plans. */
export interface Attempt {
  readonly walkthrough?: Walkthrough;
  readonly deadlines?: readonly Deadline[];
  readonly seedsTried: number;
  /** The room of the last death that more luck or health might have avoided. */
  readonly diedIn?: string;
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

/** Adds to `killers` the monsters that the player dies among. */
function play({ space, aim }: Search, plans: Iterable<Leg[]>, killers: Set<string>): Attempt {
  const { model } = space;
  const paths = new Pathfinder(model);
  const isPeaceful = model.dungeon.monsters.size === 0;
  const appetite = isPeaceful || model.isClocked ? undefined : { takesGear: true, hurries: true };
  let [seed, turns] = [0, 0];
  let diedIn: string | undefined;
  for (const plan of isPeaceful ? plans : inRotation(plans)) {
    for (let tries = isPeaceful ? 1 : SEEDS_IN_A_ROW; tries > 0; tries--) {
      const player = new Player(space, newGame(model.game.dungeon, ++seed), { isMortal: true, records: true });
      const guide = new Guide(new Adventurer(player, paths, appetite), aim.isFree);
      for (const leg of plan) if (guide.prepare(leg)) player.make(leg.step);
      const { game, journal } = player;
      const commands = game.status === 'won' && journal.commands();
      if (commands) {
        const walkthrough = { seed, commands, rooms: journal.trail };
        return { walkthrough, deadlines: findDeadlines(space, journal), seedsTried: seed };
      }
      if (game.status === 'dead' && !isSlain(player)) diedIn = game.room;
      if (game.status === 'dead') for (const { id } of residentsIn(game)) killers.add(id);
      turns += game.turn;
      if (seed >= TRIES.seeds || turns >= TRIES.turns) return { seedsTried: seed, diedIn };
    }
  }
  return { seedsTried: seed, diedIn };
}

/**
 * The ways to win that are worth playing: the shortest; one with no short cut, which may lead among monsters too soon;
 * any that spare a fight with the `killers` so far; and one that gathers all there is.
 */
function* plansOf(
  search: Search,
  won: Stage | undefined,
  gear: readonly Literal[],
  killers: ReadonlySet<string>,
  budget: Budget,
): Iterable<Leg[]> {
  const { space, aim } = search;
  const keepsGear = ({ happened }: Leg['step']): boolean =>
    happened.some(({ sure }) => sure.some((literal) => gear.includes(literal)));
  const leanPlanTo = (stage: Stage | undefined): Leg[][] =>
    stage?.last ? [planTo(space, stage, stage.last, keepsGear)] : [];
  const planWithout = (banned: ReadonlySet<Move>): Leg[][] => {
    const wary = new Search(space, { ...aim, isBanned: (move) => banned.has(move) });
    return banned.size > 0 ? leanPlanTo(ifDecided(() => wary.find(space.model.start, budget.share(0.2)))) : [];
  };
  yield* leanPlanTo(won);
  yield* planWithout(space.model.findChutes());
  const fights = [...space.relevance.moves].filter(({ kind }) => kind === 'fight');
  const avoided = new Set<Move>();
  for (const killer of killers) {
    const own = fights.filter(({ subject }) => subject?.id === killer);
    const plans = own.length > 0 ? planWithout(new Set([...avoided, ...own])) : [];
    if (plans.length > 0) for (const fight of own) avoided.add(fight);
    yield* plans;
  }
  if (won?.last) yield planTo(space, won, won.last);
}

/** Plays the way to a stage that wins in the real engine, seed after seed, until the player lives to win. */
export function findWalkthrough(search: WinSearch, won: Stage, budget: Budget): Attempt {
  const { model } = search.space;
  const gear = model.isClocked ? [] : hiddenGear(model);
  const armed = gear.length > 0 ? new WinSearch(model, { extras: gear, scarcity: search.scarcity }) : search;
  const killers = new Set<string>();
  return play(
    armed,
    plansOf(armed, armed === search ? won : armed.find(model.start, budget), gear, killers, budget),
    killers,
  );
}
