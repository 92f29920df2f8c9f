import type { Budget } from '../budget';
import { and, type Formula, type Literal } from '../model/formula';
import type { Move } from '../model/move';
import type { State } from '../model/state';
import { Certainties } from '../search/certainties';
import { Relaxation } from '../search/relaxation';
import type { Scarcity } from '../search/scarcity';
import type { Space } from '../search/space';
import { LONGEST_CHAIN, aftermathsOf, type Aftermath } from './aftermath';
import { Enclosures } from './enclosures';
import { Knowledge } from './knowledge';
import { Recovery } from './recovery';
import type { Premises } from './supplies';
import { culpritAmong } from './suspects';

/** A move that could not be shown to be safe. */
export interface Doubt {
  readonly move: Move;
  /** The exit or event that would be to blame: the move itself, or an event that it sets off. */
  readonly culprit: Move;
  /** A play that springs it is likeliest among those that never gain these. */
  readonly without: ReadonlySet<Literal>;
  /** Or else it is one that has undone these again, and so shut the ways out. */
  readonly undone: readonly Literal[];
}

/** One move in one room, which is to be proved safe. */
interface Inquiry {
  readonly move: Move;
  readonly room: string;
  /** The area of the room. */
  readonly home: number;
  isSettled(culprit: Move): boolean;
  readonly budget: Budget;
}

/** The fewest of some literals for which a test still holds, as it does for them all. */
function fewest(literals: readonly Literal[], suffice: (some: readonly Literal[]) => boolean): readonly Literal[] {
  return literals.reduce((kept, literal) => {
    const fewer = kept.filter((other) => other !== literal);
    return suffice(fewer) ? fewer : kept;
  }, literals);
}

/** Proves moves safe without playing any game: whatever led to them, what they cost can be had again, or is not needed. */
export class Safety {
  readonly #premises: Premises;
  readonly #recovery: Recovery;
  readonly #enclosures: Enclosures;

  /** `space` is that of winning, and `plays` one that also has all that leads to any suspect. */
  constructor(
    private readonly space: Space,
    private readonly plays: Space,
    scarcity: Scarcity,
  ) {
    this.#premises = { space, certainties: new Certainties(plays), scarcity };
    this.#enclosures = new Enclosures(space.model, this.#premises.certainties);
    this.#recovery = new Recovery(space);
  }

  /** Whether a state can be seen to be winnable from its place alone, given that the player has thrown nothing away. */
  isProvedWinnable(state: State, budget: Budget): boolean {
    const area = this.space.model.areaOf(state.game.room);
    return !this.#premises.scarcity.hasWasted(state) && this.#isHaven(area, budget);
  }

  /** The ways in which a move might be a trap, one by one. None if it never is. */
  *doubtsAbout(move: Move, isSettled: (culprit: Move) => boolean, budget: Budget): Generator<Doubt, void> {
    const { model } = this.space;
    const rooms =
      move.room === undefined
        ? model.areas.flatMap((area) => area.find((room) => !move.except?.has(room)) ?? [])
        : [move.room];
    for (const room of rooms)
      yield* this.#doubtsIn({ move, room, home: model.areaOf(room), isSettled, budget }, [], []);
  }

  /** Splits on the lasting literals that a recovery lacked: the player has either none of them, or one. */
  *#doubtsIn(inquiry: Inquiry, had: readonly Literal[], lacked: readonly Literal[]): Generator<Doubt, void> {
    const { move, room, home, isSettled } = inquiry;
    const before = this.#knowledgeIn(home, [move.needs, ...had]);
    for (const aftermath of aftermathsOf(this.space, move, room, before)) {
      const culprit = culpritAmong(this.space, aftermath.done);
      if (!culprit || isSettled(culprit) || this.#isRecoverable(inquiry, aftermath, before)) continue;
      const uncertain = [...this.#recovery.missing].filter((one) => !lacked.includes(one) && !before.has(one));
      const missing = uncertain.filter((literal) => this.#premises.certainties.isLasting(literal));
      const without = [...lacked, ...missing];
      const lazy = this.#playsWithout(without, inquiry);
      const comes = (plays: Relaxation): boolean => plays.moves.has(move) && plays.areas.has(home);
      if (comes(lazy) && this.#couldWin(inquiry, lazy, []) && !this.#isSafeIn(lazy, inquiry, had, uncertain)) {
        const undone = uncertain.filter((literal) => this.#enclosures.canShut(literal));
        if (undone.length === 0 || this.#couldWin(inquiry, lazy, undone)) {
          yield { move, culprit, without: new Set(without), undone };
          continue;
        }
        // With every way shut the game was lost before the move, so one of them is open.
        for (const literal of fewest(undone, (shut) => !this.#couldWin(inquiry, lazy, shut)))
          yield* this.#doubtsIn(inquiry, [...had, literal], without);
      }
      const firsts = new Set([...lazy.withheld].flatMap(({ sure }) => sure));
      const cases = comes(lazy)
        ? missing.filter((literal) => firsts.has(literal))
        : fewest(
            missing
              .filter((literal) => firsts.has(literal))
              .concat(missing.filter((literal) => !firsts.has(literal)))
              .reverse(),
            (some) => !comes(this.#playsWithout([...lacked, ...some], inquiry)),
          );
      for (const [index, literal] of cases.entries())
        yield* this.#doubtsIn(inquiry, [...had, literal], [...lacked, ...cases.slice(0, index)]);
    }
  }

  /** All that could be reached by plays in which some lasting literals never hold. */
  #playsWithout(literals: readonly Literal[], { budget }: Inquiry): Relaxation {
    const banned = new Set(literals);
    const isBanned = ({ sure }: Move): boolean => sure.some((literal) => banned.has(literal));
    return Relaxation.from(this.plays, this.space.model.start, budget, isBanned);
  }

  /** Whether a move is safe in some plays, thanks to the `uncertain` literals that hold in all of those. */
  #isSafeIn(plays: Relaxation, inquiry: Inquiry, had: readonly Literal[], uncertain: readonly Literal[]): boolean {
    const { move, room, home } = inquiry;
    const held = this.#enclosures.among(uncertain, home, (one) => plays.moves.has(one));
    if (held.length === 0) return false;
    const before = this.#knowledgeIn(home, [move.needs, ...had, ...held]);
    return aftermathsOf(this.space, move, room, before).every((one) => this.#isRecoverable(inquiry, one, before));
  }

  #isHaven(area: number, budget: Budget): boolean {
    return this.#recovery.isHaven(area, () => this.#knowledgeIn(area, []), budget);
  }

  /** What is certain of a player in an area for whom some formulas hold. */
  #knowledgeIn(area: number, given: readonly Formula[]): Knowledge {
    const formula = and([...given, ...this.#enclosures.around(area)]);
    const known = new Knowledge(this.#premises, this.#premises.certainties.landmarksOf(area, formula));
    known.assume(formula);
    return known;
  }

  /** Whether a turn can be made up for. If not, the recovery holds what it found missing. */
  #isRecoverable({ home, budget }: Inquiry, { known, room, done }: Aftermath, before: Knowledge): boolean {
    const { model } = this.space;
    const area = model.areaOf(room);
    this.#recovery.missing.clear();
    // Proofs take for granted that nothing has been wasted, so they say nothing of a waste, unless it comes too late.
    if (done.some((one) => this.#premises.scarcity.isWasteful(one))) return area === home && known.isWhole;
    if (done.length > LONGEST_CHAIN) return false;
    const isIrreversible = model.bounds[area] !== model.bounds[home];
    return (
      (isIrreversible && this.#isHaven(area, budget)) || this.#recovery.succeeds(known, before, area, home, budget)
    );
  }

  /** Whether a player about to move, with all that some plays could have gained but for some literals, might yet win. */
  #couldWin({ home: area, budget }: Inquiry, lazy: Relaxation, undone: readonly Literal[]): boolean {
    const holds = (literal: Literal): boolean => lazy.has(literal) && !undone.includes(literal);
    const ahead = new Relaxation(this.space, { area, holds }, budget).oneWay();
    return ahead.find(({ ending }) => ending === 'won') !== undefined;
  }
}
