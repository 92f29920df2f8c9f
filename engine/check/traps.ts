import { thing } from '../dungeon/model';
import { takeOut } from '../game/changes';
import { carry, copyGame } from '../game/game';
import { ifDecided, type Budget } from '../solver/budget';
import { everyFatalStep } from '../solver/exhaustion';
import { countIn } from '../solver/facts';
import { and, opposite } from '../solver/formula';
import type { Move } from '../solver/move';
import { planTo, type Leg } from '../solver/plan';
import { Relevance } from '../solver/relevance';
import { Safety, culpritAmong, suspectsIn, takersIn, type Doubt } from '../solver/safety';
import { Search } from '../solver/search';
import { Space, firedIn, type Step } from '../solver/space';
import type { State } from '../solver/state';
import { WinSearch } from '../solver/win';
import { Adventurer } from './adventurer';
import { prepareLeg } from './follow-plan';
import { Pathfinder } from './pathfinder';
import { Player } from './player';

/** An exit or an event after which a game that could be won goes on and cannot be. */
export interface Trap {
  readonly culprit: Move;
  readonly before: State;
  readonly after: State;
  /** The commands from the start that end with it. */
  readonly moves: readonly string[];
}

/** A move that can be made again is tried this often in a row, since only its second or third time may be fatal. */
const MOST_REPEATS = 4;
/** A play that is lost before it comes to the move in doubt is looked for again, without what lost it, this often. */
const MOST_DETOURS = 3;

/** All the moves of one event are one culprit. */
function identityOf(culprit: Move): string | Move {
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

/**
 * Finds the traps of a dungeon that can be won. Each suspect is proved safe if it can be; if not, the laziest play
 * that comes to it is tried; and what is then still in doubt is settled by trying every play.
 */
export class TrapFinder {
  readonly #traps = new Map<string | Move, Trap>();
  readonly #paths: Pathfinder;
  readonly #suspects: readonly Move[];
  readonly #threats: readonly Move[];
  #leading?: Space;

  constructor(
    private readonly winning: WinSearch,
    private readonly budget: Budget,
  ) {
    const { model, relevance } = winning.space;
    this.#paths = new Pathfinder(model);
    // Areas are numbered from the far end, and what is proved there shortens the proofs nearer the start.
    const depthOf = ({ room }: Move): number => (room === undefined ? Infinity : model.bounds[model.areaOf(room)]);
    this.#suspects = suspectsIn(winning.space).sort((a, b) => depthOf(a) - depthOf(b) || 0);
    this.#threats = [...relevance.moves].filter(
      (move) => move.kind === 'automatic' && !move.ending && !relevance.isHarmless(move),
    );
  }

  /** The traps, each with a play that springs it, and whether there is certain to be no other. */
  find(): { traps: Trap[]; isComplete: boolean } {
    const { winning, budget } = this;
    const inDoubt = new Set<string | Move>();
    const isSettled = (culprit: Move): boolean => this.#traps.has(identityOf(culprit));
    const remaining = (): boolean => [...inDoubt].some((identity) => !this.#traps.has(identity));
    const isComplete = ifDecided(() => {
      if (this.#suspects.length === 0) return true;
      const wider = new WinSearch(winning.space.model, [], [...this.#suspects, ...this.#threats, ...takersIn(winning.space).filter(({ event, kind }) => event === undefined && kind !== 'tick')]);
      const safety = new Safety(winning.space, wider.space, winning.scarcity, budget);
      for (const suspect of this.#suspects) {
        const tries = new Map<string | Move, number>();
        const isGivenUp = (culprit: Move): boolean =>
          isSettled(culprit) || (tries.get(identityOf(culprit)) ?? 0) >= MOST_DETOURS;
        for (const doubt of safety.doubtsAbout(suspect, isGivenUp)) {
          const identity = identityOf(doubt.culprit);
          inDoubt.add(identity);
          tries.set(identity, (tries.get(identity) ?? 0) + 1);
          ifDecided(() => this.#spring(doubt, budget.share(0.1)));
          if (doubt.undone.length > 0 && !isSettled(doubt.culprit))
            ifDecided(() => this.#springShutIn(doubt, budget.share(0.1)));
        }
      }
      if (!remaining()) return true;
      const isOfInterest = ({ happened }: Step): boolean => {
        const culprit = culpritAmong(winning.space, happened);
        return culprit !== undefined && !isSettled(culprit);
      };
      let isShown = true;
      for (const { stage, step } of everyFatalStep(wider, new Set(this.#suspects), isOfInterest, budget)) {
        this.#rehearse(wider, planTo(wider.space, stage, step), () => false, budget, false);
        isShown &&= !isOfInterest(step);
        if (!remaining()) return true;
      }
      return isShown && wider.space.relevance.isExhaustive;
    });
    return { traps: [...this.#traps.values()], isComplete: isComplete === true };
  }

  /** Looks for a play that comes to a doubtful move with too little. */
  #spring({ move, culprit, without }: Doubt, budget: Budget): void {
    const { model } = this.winning.space;
    const space = (this.#leading ??= new Space(new Relevance(model, [...this.#suspects, ...this.#threats], false)));
    const isFree = (one: Move): boolean => space.relevance.isHarmless(one);
    const avoided = new Set<Move>();
    for (let detours = 0; detours <= MOST_DETOURS; detours++) {
      const search = new Search(space, {
        isPending: (one) => one === culprit,
        isMet: (step) =>
          step.state.game.status === 'playing' &&
          step.happened.includes(culprit) &&
          (culprit === move || step.move === move),
        isFree,
        isBanned: (one) => one !== move && (avoided.has(one) || one.sure.some((literal) => without.has(literal))),
      });
      const stage = search.find(model.start, budget);
      if (!stage?.last) return;
      const lostBy = this.#rehearse(
        this.winning,
        planTo(space, stage, stage.last, () => false),
        isFree,
        budget,
        true,
        space,
      );
      if (this.#traps.has(identityOf(culprit))) return;
      // One who has gathered all else is likelier to be winning still when the move comes.
      if (lostBy) this.#rehearse(this.winning, planTo(space, stage, stage.last), isFree, budget, true, space);
      if (!lostBy || lostBy === move || this.#traps.has(identityOf(culprit))) return;
      avoided.add(lostBy);
    }
  }

  /** Looks for a play that comes to a doubtful move with the ways out shut behind it. */
  #springShutIn({ move, undone }: Doubt, budget: Budget): void {
    const { model } = this.winning.space;
    const target = { ...move, needs: and([move.needs, ...undone.map(opposite)]) };
    const space = new Space(new Relevance(model, [target], false));
    const isFree = (one: Move): boolean => one !== target && space.relevance.isHarmless(one);
    const stage = new Search(space, {
      isPending: (one) => one === target,
      isMet: (step) => step.move === target && step.state.game.status === 'playing',
      isFree,
      isHopeless: (state) => this.winning.scarcity.isShort(state),
    }).find(model.start, budget);
    if (!stage?.last) return;
    const plan = planTo(space, stage, { ...stage.last, move }, () => false);
    this.#rehearse(this.winning, plan, isFree, budget, true, space);
  }

  /** Plays a plan in the game, as typed, and notes the trap if it has one. Returns the move that lost the game, if any. */
  #rehearse(
    winning: Search,
    plan: readonly Leg[],
    isFree: (move: Move) => boolean,
    budget: Budget,
    isGuess: boolean,
    space = winning.space,
  ): Move | undefined {
    const { model } = space;
    const player = new Player(space, model.game, { isMortal: false, records: true });
    const adventurer = new Adventurer(player, this.#paths);
    const last = plan[plan.length - 1];
    const repeats = isGuess && last.step.move.repeats && last.step.move.to === undefined ? MOST_REPEATS - 1 : 0;
    const turns: (Omit<Trap, 'culprit' | 'moves'> & { step: Step; happened: Move[]; typed: number })[] = [];
    for (const leg of [...plan, ...new Array<Leg>(repeats).fill({ gains: [], step: last.step })]) {
      if (!player.isActive || !prepareLeg(adventurer, leg, isFree)) break;
      const { state: before } = player;
      const { step } = leg;
      player.make(step);
      const happened = [
        ...(step.move.kind === 'command' ? [] : [step.move]),
        ...firedIn(model, step.room, player.latest),
      ];
      if (player.isActive) turns.push({ before, after: player.state, step, happened, typed: player.journal.length });
    }
    // Once lost, a game stays lost, so the turn that lost it can be found by halving.
    const canWin = (state: State): boolean => winning.canMeet(state, budget);
    if (turns.length === 0 || canWin(turns[turns.length - 1].after)) return undefined;
    let [won, lost] = [-1, turns.length - 1];
    while (lost - won > 1) {
      const middle = won < 0 && lost === plan.length - 1 ? lost - 1 : (won + lost) >> 1;
      if (canWin(turns[middle].after)) won = middle;
      else lost = middle;
    }
    const { before, after, step, happened, typed } = turns[lost];
    const culprit = step.move.kind === 'careless' ? undefined : culpritAmong(this.winning.space, happened);
    const isFair =
      !isGuess || !plan.some((leg) => leg.step.move.kind === 'careless') || !canWin(withAllKept(after, plan));
    const isTrap = culprit && !this.#traps.has(identityOf(culprit)) && isFair && canWin(before);
    const moves = isTrap && player.journal.commands(0, typed);
    if (moves) this.#traps.set(identityOf(culprit), { culprit, before, after, moves });
    return step.move;
  }
}
