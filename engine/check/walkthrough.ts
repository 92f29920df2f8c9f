import { thing } from '../dungeon/model';
import { copyGame, newGame, slotOf, type Game } from '../game/game';
import { respond, startSession } from '../language/session';
import type { Budget } from '../solver/budget';
import { labelOf } from '../solver/census';
import { elapsedOn } from '../solver/facts';
import { literalsOf, opposite, type Literal } from '../solver/formula';
import type { Model } from '../solver/model';
import { planTo, type Leg } from '../solver/plan';
import type { Search } from '../solver/search';
import { firedIn } from '../solver/space';
import type { Stage } from '../solver/stage';
import { WinSearch } from '../solver/win';
import { Adventurer } from './adventurer';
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

/** A limit on time that a walkthrough meets: counted from an event, or without one from the start. */
export interface Deadline {
  readonly event?: string;
  /** How many more turns could have passed. */
  readonly spare: number;
}

/** What came of playing a plan. Without a walkthrough, `hasDied` tells whether bad luck alone may be to blame. */
export interface Attempt {
  readonly walkthrough?: Walkthrough;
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
    if (status === 'won')
      return { walkthrough: { seed, commands: player.commands, rooms: player.trail }, seedsTried: seed, hasDied };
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

/** Whether some commands win when, after the first `pause` of them, some turns pass with nothing happening. */
function winsDespite(start: Game, commands: readonly string[], pause: number, turns: number): boolean {
  let session = startSession(start);
  for (const [index, line] of commands.entries()) {
    const { game } = session;
    if (index === pause) session = { ...session, game: copyGame(game.dungeon, { ...game, turn: game.turn + turns }) };
    session = respond(session, line).session;
  }
  return session.game.status === 'won';
}

/** The deadlines that a walkthrough meets, each found by playing it again with longer and longer delays. */
export function findDeadlines({ space: { model, relevance } }: Search, { seed, commands }: Walkthrough): Deadline[] {
  const start = newGame(model.game.dungeon, seed);
  const clocks = [...model.census.delays.keys()].map((event) => model.facts.clock(event));
  const running = clocks.filter(({ after }) =>
    [...after.values()].some((fact) => relevance.wanted.has(opposite(fact))),
  );
  const games = [start];
  let session = startSession(start);
  for (const line of running.length > 0 ? commands : []) games.push((session = respond(session, line).session).game);
  return running.flatMap(({ event, after }) => {
    const startedAt = (game: Game): number => (elapsedOn(game, event) < 0 ? -1 : game.turn - elapsedOn(game, event));
    const pause = games.findLastIndex(
      (game, index) => startedAt(game) >= 0 && (index === 0 || startedAt(games[index - 1]) !== startedAt(game)),
    );
    let [safe, late] = [0, Math.max(...after.keys())];
    if (pause < 0 || winsDespite(start, commands, pause, late)) return [];
    while (late - safe > 1) {
      const middle = Math.floor((safe + late) / 2);
      if (winsDespite(start, commands, pause, middle)) safe = middle;
      else late = middle;
    }
    return { event, spare: safe };
  });
}
