import { thing } from '../dungeon/model';
import { takeOut } from '../game/changes';
import { carry, copyGame, newGame } from '../game/game';
import type { Budget } from '../solver/budget';
import { countIn } from '../solver/model/facts';
import type { Move } from '../solver/model/move';
import type { State } from '../solver/model/state';
import type { Leg } from '../solver/search/plan';
import type { Search } from '../solver/search/search';
import { firedIn, type Space, type Step } from '../solver/search/space';
import type { Safety } from '../solver/traps/safety';
import { culpritAmong } from '../solver/traps/suspects';
import { Adventurer } from './adventurer';
import { Guide } from './guide';
import type { Journal } from './journal';
import { Pathfinder } from './pathfinder';
import { Player } from './player';

/** An exit or an event after which a game that could be won goes on and cannot be. */
export interface Trap {
  readonly culprit: Move;
  readonly before: State;
  readonly after: State;
  /** The commands from the start that end with it. */
  readonly moves: readonly string[];
  /** The seed that they were played with. Absent if none was survived, and then a `fight` may need repeating. */
  readonly seed?: number;
}

/** A plan, with the space that it was made in and the moves that were free there. */
interface Script {
  readonly space: Space;
  readonly plan: readonly Leg[];
  isFree(move: Move): boolean;
}

/** A step of a plan, as it went in the real game. */
interface Turn {
  readonly step: Step;
  readonly before: State;
  readonly after: State;
  readonly happened: readonly Move[];
  /** Its place in the plan. */
  readonly leg: number;
  readonly journal: Journal;
  /** How many actions had been played by its end. */
  readonly played: number;
}

/** A move that can be made again is tried this often in a row, since only its second or third time may be fatal. */
const MOST_REPEATS = 4;

/** The seeds with which the way into a trap is played among real monsters. */
const SEEDS = [1, 2, 3];

/** All the moves of one event are one culprit. */
export function identityOf(culprit: Move): string | Move {
  return culprit.event ?? culprit;
}

/** The same state with all that the player has put down back in hand. */
function withAllKept(state: State, plan: readonly Leg[]): State {
  const game = copyGame(state.game.dungeon, state.game);
  for (const { step } of plan) {
    const [event] = step.events;
    if (step.move.kind !== 'careless' || (event.type !== 'dropped' && event.type !== 'put')) continue;
    const holder = event.type === 'put' ? thing('items', event.container) : thing('rooms', step.room);
    if (countIn(game, thing('items', event.item), holder) === 0) continue;
    takeOut(game, holder, event.item);
    carry(game, event.item);
  }
  return { ...state, game };
}

/** The turn that lost the game, if one did. Once lost, a game stays lost, so it can be found by halving. */
function fatalAmong(turns: readonly Turn[], canWin: (state: State) => boolean): Turn | undefined {
  let [won, lost] = [-1, turns.length - 1];
  if (lost < 0 || canWin(turns[lost].after)) return undefined;
  // The last turn is the one that the plan was made for.
  for (let middle = lost - 1; lost - won > 1; middle = (won + lost) >> 1) {
    if (canWin(turns[middle].after)) won = middle;
    else lost = middle;
  }
  return canWin(turns[lost].before) ? turns[lost] : undefined;
}

/** Plays plans in the real game, and keeps the traps that they spring. */
export class Rehearsals {
  readonly #traps = new Map<string | Move, Trap>();
  readonly #paths: Pathfinder;

  constructor(private readonly winning: Search) {
    this.#paths = new Pathfinder(winning.space.model);
  }

  /** One for each culprit. */
  get traps(): Trap[] {
    return [...this.#traps.values()];
  }

  /** Whether a move has been shown to be a trap. */
  readonly hasSprung = (culprit: Move): boolean => this.#traps.has(identityOf(culprit));

  /** Plays a plan of a search that may or may not lose the game. Returns the move that did, if any. */
  guess({ space, aim }: Search, plan: readonly Leg[], safety: Safety, budget: Budget): Move | undefined {
    const { step } = plan[plan.length - 1];
    const repeats = step.move.repeats && step.move.to === undefined ? MOST_REPEATS - 1 : 0;
    const script = { space, plan: [...plan, ...new Array<Leg>(repeats).fill({ gains: [], step })], isFree: aim.isFree };
    const isCareful = plan.every((leg) => leg.step.move.kind !== 'careless');
    const canWin = (state: State): boolean => this.winning.canMeet(state, budget);
    const fatal = fatalAmong(
      this.#play(script),
      (state) => (isCareful && safety.isProvedWinnable(state, budget)) || canWin(state),
    );
    if (fatal && (isCareful || !canWin(withAllKept(fatal.after, plan)))) this.#keep(fatal, script);
    return fatal?.step.move;
  }

  /** Plays, step for step, a plan that a search for a win has found to end in a trap. */
  confirm(winning: Search, plan: readonly Leg[], budget: Budget): void {
    const script = { space: winning.space, plan, isFree: () => false };
    const fatal = fatalAmong(this.#play(script), (state) => winning.canMeet(state, budget));
    if (fatal) this.#keep(fatal, script);
  }

  /** With no seed, the player is never hurt, and destroys a monster at one blow. */
  #play({ space, plan, isFree }: Script, seed?: number): Turn[] {
    const game = seed === undefined ? space.model.game : newGame(space.model.game.dungeon, seed);
    const player = new Player(space, game, { isMortal: seed !== undefined, records: true });
    const guide = new Guide(new Adventurer(player, this.#paths), isFree);
    const turns: Turn[] = [];
    for (const [leg, { step }] of plan.entries()) {
      if (!guide.prepare(plan[leg])) break;
      const { state: before, journal } = player;
      player.make(step);
      const fired = firedIn(space.model, step.room, player.latest);
      const happened = step.move.kind === 'command' ? fired : [step.move, ...fired];
      if (player.isActive)
        turns.push({ step, before, after: player.state, happened, leg, journal, played: journal.length });
    }
    return turns;
  }

  /** The same turn in a game with dice, which comes to the same in all that bears on winning. */
  #withDice(fatal: Turn, script: Script): Turn & { readonly seed?: number } {
    const { space } = this.winning;
    const outcomeOf = ({ before, after }: Turn): string =>
      `${space.keyOf(before)} ${after.game.room} ${space.keyOf(after)}`;
    if (space.model.dungeon.monsters.size === 0) return { ...fatal, seed: SEEDS[0] };
    for (const seed of SEEDS) {
      const turn = this.#play({ ...script, plan: script.plan.slice(0, fatal.leg + 1) }, seed).at(fatal.leg);
      if (turn && outcomeOf(turn) === outcomeOf(fatal)) return { ...turn, seed };
    }
    return fatal;
  }

  #keep(fatal: Turn, script: Script): void {
    const culprit = fatal.step.move.kind === 'careless' ? undefined : culpritAmong(this.winning.space, fatal.happened);
    if (!culprit || this.hasSprung(culprit)) return;
    const { before, after, journal, played, seed } = this.#withDice(fatal, script);
    const moves = journal.commands(0, played);
    if (moves) this.#traps.set(identityOf(culprit), { culprit, before, after, moves, seed });
  }
}
