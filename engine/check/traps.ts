import { ifDecided, type Budget } from '../solver/budget';
import { and, opposite } from '../solver/model/formula';
import type { Move } from '../solver/model/move';
import { planTo } from '../solver/search/plan';
import { Relevance } from '../solver/search/relevance';
import { Search } from '../solver/search/search';
import { Space, type Step } from '../solver/search/space';
import { WinSearch } from '../solver/search/win';
import { everyFatalStep } from '../solver/traps/exhaustion';
import { Safety, type Doubt } from '../solver/traps/safety';
import { culpritAmong, suspectsIn, takersIn } from '../solver/traps/suspects';
import { Rehearsals, identityOf, type Trap } from './rehearsals';

/** A play that is lost before it comes to the move in doubt is looked for again, without what lost it, this often. */
const MOST_DETOURS = 3;

/** The share of the budget that a suspect gets on a first and a second try, so that a hard one does not hide the rest. */
const SUSPECTS_SHARES = [0.04, 0.2];
/** Trying every play either ends soon or never. */
const LAST_RESORTS_SHARE = 0.25;

/** The traps of a dungeon, each with a play that springs it, and whether there is certain to be no other. */
export interface Traps {
  readonly traps: readonly Trap[];
  readonly isComplete: boolean;
}

class TrapFinder {
  readonly #threats: readonly Move[];
  /** The suspects, and the built-in actions that may leave the player open to one. */
  readonly #spoilers: ReadonlySet<Move>;
  /** Winning, with every move in view that could spoil it. */
  readonly #wider: WinSearch;
  readonly #safety: Safety;
  readonly #inDoubt = new Set<Move>();
  /** The moves that lead to the suspects. */
  #leading?: Space;

  constructor(
    private readonly winning: WinSearch,
    private readonly suspects: readonly Move[],
    private readonly rehearsals: Rehearsals,
    private readonly budget: Budget,
  ) {
    const { space, scarcity } = winning;
    const { model, relevance } = space;
    this.#threats = [...relevance.moves].filter(
      (move) => move.kind === 'automatic' && !move.ending && !relevance.isHarmless(move),
    );
    const builtIn = takersIn(space).filter(({ event, kind }) => event === undefined && kind !== 'tick');
    this.#spoilers = new Set([...suspects, ...builtIn]);
    this.#wider = new WinSearch(model, { others: [...this.#spoilers, ...this.#threats], scarcity });
    this.#safety = new Safety(space, this.#wider.space, scarcity);
  }

  /** Returns whether every suspect has been proved safe or shown to be a trap. */
  run(): boolean {
    // In most games, whoever can get back to the start can win, and knowing that makes for short proofs.
    this.#safety.isProvedWinnable(this.winning.space.model.start, this.budget);
    let left = this.suspects;
    for (const share of SUSPECTS_SHARES)
      left = left.filter((suspect) => !ifDecided(() => this.#examine(suspect, this.budget.share(share))));
    for (const suspect of left) this.#inDoubt.add(suspect);
    return this.#isSettled() || this.#tryEveryPlay();
  }

  #isSettled(): boolean {
    return [...this.#inDoubt].every(this.rehearsals.hasSprung);
  }

  /** Returns whether it has done all that it can, so that more steps would not help. */
  #examine(suspect: Move, budget: Budget): boolean {
    const { rehearsals } = this;
    const tries = new Map<string | Move, number>();
    const triesAt = (culprit: Move): number => tries.get(identityOf(culprit)) ?? 0;
    const isGivenUp = (culprit: Move): boolean => rehearsals.hasSprung(culprit) || triesAt(culprit) >= MOST_DETOURS;
    for (const doubt of this.#safety.doubtsAbout(suspect, isGivenUp, budget)) {
      const { culprit, undone } = doubt;
      this.#inDoubt.add(culprit);
      tries.set(identityOf(culprit), triesAt(culprit) + 1);
      const isDone = ifDecided(() => this.#comeLazily(doubt, budget.share(0.7)));
      if (undone.length > 0 && !rehearsals.hasSprung(culprit)) this.#comeShutIn(doubt, budget);
      if (!isDone && !rehearsals.hasSprung(culprit)) return false;
    }
    return true;
  }

  /** Looks for a play that comes to a doubtful move with too little. */
  #comeLazily({ move, culprit, without }: Doubt, budget: Budget): true {
    const { rehearsals } = this;
    const { model } = this.winning.space;
    const space = (this.#leading ??= new Space(new Relevance(model, [...this.suspects, ...this.#threats], false)));
    const avoided = new Set<Move>();
    for (let detours = 0; detours <= MOST_DETOURS; detours++) {
      const search = new Search(space, {
        isPending: (one) => one === culprit,
        isMet: ({ state, happened, move: made }) =>
          state.game.status === 'playing' && happened.includes(culprit) && (culprit === move || made === move),
        isFree: (one) => space.relevance.isHarmless(one),
        isBanned: (one) => one !== move && (avoided.has(one) || one.sure.some((literal) => without.has(literal))),
      });
      const stage = search.find(model.start, budget);
      if (!stage?.last) break;
      const lostBy = rehearsals.guess(
        search,
        planTo(space, stage, stage.last, () => false),
        this.#safety,
        budget,
      );
      // One who has gathered all else is likelier to be winning still when the move comes.
      if (lostBy && !rehearsals.hasSprung(culprit))
        rehearsals.guess(search, planTo(space, stage, stage.last), this.#safety, budget);
      if (!lostBy || lostBy === move || rehearsals.hasSprung(culprit)) break;
      avoided.add(lostBy);
    }
    return true;
  }

  /** Looks for a play that comes to a doubtful move with the ways out shut behind it. */
  #comeShutIn({ move, undone }: Doubt, budget: Budget): void {
    const { model } = this.winning.space;
    const target = { ...move, needs: and([move.needs, ...undone.map(opposite)]) };
    const space = new Space(new Relevance(model, [target], false));
    const search = new Search(space, {
      isPending: (one) => one === target,
      isMet: (step) => step.move === target && step.state.game.status === 'playing',
      isFree: (one) => one !== target && space.relevance.isHarmless(one),
      isHopeless: this.winning.aim.isHopeless,
    });
    const stage = search.find(model.start, budget);
    if (stage?.last)
      this.rehearsals.guess(
        search,
        planTo(space, stage, { ...stage.last, move }, () => false),
        this.#safety,
        budget,
      );
  }

  #tryEveryPlay(): boolean {
    const [{ rehearsals }, budget] = [this, this.budget.share(LAST_RESORTS_SHARE)];
    const wider = this.#wider;
    const isOfInterest = ({ happened }: Step): boolean => {
      const culprit = culpritAmong(this.winning.space, happened);
      return culprit !== undefined && !rehearsals.hasSprung(culprit);
    };
    let isShown = true;
    for (const { stage, step } of everyFatalStep(wider, this.#spoilers, isOfInterest, budget)) {
      rehearsals.confirm(wider, planTo(wider.space, stage, step), budget);
      isShown &&= !isOfInterest(step);
      if (this.#isSettled()) return true;
    }
    return isShown && wider.space.isExhaustive;
  }
}

/**
 * Finds the traps of a dungeon that can be won. Each suspect is proved safe if it can be; if not, the laziest play
 * that comes to it is tried; and what is then still in doubt is settled by trying every play.
 */
export function findTraps(winning: WinSearch, budget: Budget): Traps {
  const { model } = winning.space;
  // Areas are numbered from the far end, and what is proved there shortens the proofs nearer the start.
  const depthOf = ({ room }: Move): number =>
    room === undefined ? model.areas.length : model.bounds[model.areaOf(room)];
  const suspects = suspectsIn(winning.space).sort((a, b) => depthOf(a) - depthOf(b));
  const rehearsals = new Rehearsals(winning);
  const isComplete =
    suspects.length === 0 || ifDecided(() => new TrapFinder(winning, suspects, rehearsals, budget).run());
  return { traps: rehearsals.traps, isComplete: isComplete === true };
}
