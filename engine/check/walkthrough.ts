import { thing } from '../dungeon/model';
import { newGame, slotOf } from '../game/game';
import type { Budget } from '../solver/budget';
import { labelOf } from '../solver/census';
import { literalsOf, type Literal } from '../solver/formula';
import type { Model } from '../solver/model';
import { planTo, type Leg } from '../solver/plan';
import type { Search } from '../solver/search';
import { firedIn } from '../solver/space';
import type { Stage } from '../solver/stage';
import { WinSearch } from '../solver/win';
import { Adventurer } from './adventurer';
import { findDeadlines, type Deadline } from './deadlines';
import { prepareLeg } from './follow-plan';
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

/** Having each piece of gear that takes more than picking up: one that is given, placed or in a container. */
export function hiddenGear({ dungeon, census, facts }: Model): Literal[] {
  if (dungeon.monsters.size === 0) return [];
  return dungeon.items.ids().flatMap((id) => {
    const item = thing('items', id);
    const isHidden =
      census.given.has(id) ||
      census.placed.has(labelOf(item)) ||
      census.homesOf(item).some(({ section }) => section === 'items');
    return slotOf(dungeon, id) && isHidden ? literalsOf(facts.whereabouts(item).inHand) : [];
  });
}

/** Whether the player died of an event that nobody survives, which no other seed would change. */
function isSlain({ latest, space, game }: Player): boolean {
  return firedIn(space.model, game.room, latest).some(({ ending }) => ending === 'lost');
}

function play({ space, aim }: Search, plan: readonly Leg[]): Attempt {
  const { model } = space;
  const paths = new Pathfinder(model);
  const isPeaceful = model.dungeon.monsters.size === 0;
  let [seed, turns, hasDied] = [0, 0, false];
  do {
    const player = new Player(space, newGame(model.game.dungeon, ++seed), { isMortal: true, records: true });
    const adventurer = new Adventurer(
      player,
      paths,
      isPeaceful || model.isClocked ? undefined : { takesGear: true, hurries: true },
    );
    for (const leg of plan) if (player.isActive && prepareLeg(adventurer, leg, aim.isFree)) player.make(leg.step);
    const { status, turn } = player.game;
    const { journal } = player;
    const commands = status === 'won' && journal.commands();
    if (commands) {
      const walkthrough = { seed, commands, rooms: journal.trail };
      return { walkthrough, deadlines: findDeadlines(space, journal), seedsTried: seed, hasDied };
    }
    hasDied ||= status === 'dead' && !isSlain(player);
    turns += turn;
  } while (!isPeaceful && seed < TRIES.seeds && turns < TRIES.turns);
  return { seedsTried: seed, hasDied };
}

/** Plays the way to a stage that wins in the real engine, seed after seed, until the player lives to win. */
export function findWalkthrough(search: Search, won: Stage, budget: Budget): Attempt {
  const { model } = search.space;
  const gear = model.isClocked ? [] : hiddenGear(model);
  const armed = gear.length > 0 ? new WinSearch(model, gear) : search;
  const last = armed === search ? won : armed.find(model.start, budget);
  const keepsGear = ({ happened }: Leg['step']): boolean =>
    happened.some(({ sure }) => sure.some((literal) => gear.includes(literal)));
  const attempt = (keeps?: typeof keepsGear): Attempt | undefined =>
    last?.last && play(armed, planTo(armed.space, last, last.last, keeps));
  const lean = attempt(keepsGear) ?? { seedsTried: 0, hasDied: false };
  return lean.walkthrough || lean.hasDied ? lean : (attempt() ?? lean);
}

