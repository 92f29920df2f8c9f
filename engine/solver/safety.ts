import type { Budget } from './budget';
import { Certainties } from './certainties';
import { Enclosures } from './enclosures';
import { and, opposite, type Formula, type Literal } from './formula';
import { Knowledge } from './knowledge';
import type { Move } from './move';
import { Recovery } from './recovery';
import { threatsIn } from './foray';
import type { Scarcity } from './scarcity';
import type { Premises } from './supplies';
import { Relaxation } from './relaxation';
import type { Space } from './space';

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

/** How a turn may end. */
interface Aftermath {
  readonly known: Knowledge;
  readonly room: string;
  readonly done: readonly Move[];
}

/** A turn that may set off more harmful events than this is not followed through. */
const LONGEST_CHAIN = 4;

/** Of the moves of one turn, the one to blame if it loses the game: the first harmful event, or else the exit. */
export function culpritAmong({ relevance }: Space, happened: readonly Move[]): Move | undefined {
  const isHarmful = (move: Move): boolean => !relevance.isHarmless(move) || move.to !== undefined;
  return (
    happened.find((move) => move.event !== undefined && isHarmful(move)) ?? happened.find(({ kind }) => kind === 'exit')
  );
}

/** Every move, careless ones aside, that may take away something that is wanted. */
export function takersIn({ model, relevance }: Space): Move[] {
  return [...relevance.wanted.keys()].flatMap((literal) => model.giversOf(opposite(literal)));
}

/** Every move that the player can choose and that could cost something, alone or through what it sets off. */
export function suspectsIn(space: Space): Move[] {
  const { model, relevance } = space;
  // A built-in action is never a trap itself.
  const isNoticed = ({ effects }: Move): boolean =>
    effects.some((literal) => space.readersOf(literal).some(({ kind }) => kind === 'automatic'));
  const isThreatened = (move: Move): boolean => space.stirredBy(move).some((stirred) => !relevance.isHarmless(stirred));
  return [...new Set([...model.walks, ...model.events, ...takersIn(space)])].filter(
    (move) =>
      move.kind !== 'automatic' &&
      move.kind !== 'tick' &&
      !move.ending &&
      (move.to !== undefined ||
        isThreatened(move) ||
        (!relevance.isHarmless(move) && (move.event !== undefined || isNoticed(move)))),
  );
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
    private readonly budget: Budget,
  ) {
    this.#premises = { space, certainties: new Certainties(plays), scarcity };
    this.#enclosures = new Enclosures(space.model, this.#premises.certainties);
    this.#recovery = new Recovery(space, budget);
    // In most games, whoever can get back to the start can win, and that makes for short proofs.
    this.#recovery.isHaven(space.model.areaOf(space.model.start.game.room), new Knowledge(this.#premises));
  }

  /** The ways in which a move might be a trap, one by one. None if it never is. */
  *doubtsAbout(move: Move, isSettled: (culprit: Move) => boolean): Generator<Doubt, void> {
    const { model } = this.space;
    const rooms =
      move.room === undefined
        ? model.areas.flatMap((area) => area.find((room) => !move.except?.has(room)) ?? [])
        : [move.room];
    for (const room of rooms) yield* this.#doubtsIn(move, room, [], new Set(), isSettled);
  }

  /** Splits on the lasting literals that a recovery lacked: the player has either none of them, or one. */
  *#doubtsIn(
    move: Move,
    room: string,
    had: readonly Literal[],
    lacked: ReadonlySet<Literal>,
    isSettled: (culprit: Move) => boolean,
  ): Generator<Doubt, void> {
    const { space, plays, budget } = this;
    const { model } = space;
    const { certainties } = this.#premises;
    const home = model.areaOf(room);
    const before = this.#knowledgeIn(home, [move.needs, ...had]);
    for (const aftermath of this.#aftermaths(move, room, before)) {
      const culprit = culpritAmong(space, aftermath.done);
      if (!culprit || isSettled(culprit) || this.#isRecoverable(aftermath, before, home)) continue;
      const uncertain = [...this.#recovery.missing].filter((literal) => !lacked.has(literal) && !before.has(literal));
      const missing = uncertain.filter((literal) => certainties.isLasting(literal));
      const without = new Set([...lacked, ...missing]);
      const lazy = Relaxation.from(plays, model.start, budget, ({ sure }) =>
        sure.some((literal) => without.has(literal)),
      );
      const isSafeIfLazy = (): boolean => {
        const held = this.#enclosures.among(uncertain, home, (one) => lazy.moves.has(one));
        const better = this.#knowledgeIn(home, [move.needs, ...had, ...held]);
        return held.length > 0 && this.#aftermaths(move, room, better).every((one) => this.#isRecoverable(one, better, home));
      };
      const undone = uncertain.filter((literal) => this.#enclosures.canShut(literal));
      if (lazy.moves.has(move) && lazy.areas.has(home) && this.#couldStillWin(lazy, home, []) && !isSafeIfLazy()) {
        if (undone.length === 0 || this.#couldStillWin(lazy, home, undone)) {
          yield { move, culprit, without, undone };
          continue;
        }
        // With every way shut the game was lost before the move, so one of them is open.
        const ways = undone.reduce((shut, literal) => {
          const fewer = shut.filter((other) => other !== literal);
          return this.#couldStillWin(lazy, home, fewer) ? shut : fewer;
        }, undone);
        for (const literal of ways) yield* this.#doubtsIn(move, room, [...had, literal], without, isSettled);
      }
      const firsts = new Set([...lazy.withheld].flatMap(({ sure }) => sure));
      const excluded = new Set(lacked);
      for (const literal of missing.filter((one) => firsts.has(one))) {
        yield* this.#doubtsIn(move, room, [...had, literal], new Set(excluded), isSettled);
        excluded.add(literal);
      }
    }
  }

  /** What is certain of a player in an area for whom some formulas hold. */
  #knowledgeIn(area: number, given: readonly Formula[]): Knowledge {
    const formula = and([...given, ...this.#enclosures.around(area)]);
    const known = new Knowledge(this.#premises, this.#premises.certainties.landmarksOf(area, formula));
    known.assume(formula);
    return known;
  }

  /** Whether a turn that began in `home` can be made up for. If not, the recovery holds what it found missing. */
  #isRecoverable({ known, room, done }: Aftermath, before: Knowledge, home: number): boolean {
    const { model } = this.space;
    const area = model.areaOf(room);
    this.#recovery.missing.clear();
    // Proofs take for granted that nothing has been wasted, so they say nothing of a waste, unless it comes too late.
    if (done.some((one) => this.#premises.scarcity.isWasteful(one))) return area === home && known.isWhole;
    if (done.length > LONGEST_CHAIN) return false;
    const isIrreversible = model.bounds[area] !== model.bounds[home];
    return (
      (isIrreversible && this.#recovery.isHaven(area, new Knowledge(this.#premises))) ||
      this.#recovery.succeeds(known, before, area, home)
    );
  }

  /** Whether a player in an area, with all that some plays could have gained but for some literals, might yet win. */
  #couldStillWin(lazy: Relaxation, area: number, undone: readonly Literal[]): boolean {
    const holds = (literal: Literal): boolean => lazy.has(literal) && !undone.includes(literal);
    const ahead = new Relaxation(this.space, { area, holds }, this.budget).oneWay();
    return ahead.find(({ ending }) => ending === 'won') !== undefined;
  }

  /** Every way in which a move's turn may end with the game going on. */
  #aftermaths(move: Move, from: string, before: Knowledge): Aftermath[] {
    const { space } = this;
    const results: Aftermath[] = [];
    const extend = ({ known: earlier, room: place, done: sofar }: Aftermath, next: Move): void => {
      const [known, room, done] = [earlier.fork(), next.to ?? place, [...sofar, next]];
      known.assume(next.needs);
      known.suffer(next, before);
      const threats = done.length > LONGEST_CHAIN ? [] : threatsIn(space, known, from, room, done);
      const others = [...space.automaticIn(room), ...space.automaticIn(undefined)].filter(
        (one) => !one.ending && one !== threats[0],
      );
      const isForced =
        threats.length === 1 && known.must(threats[0].needs) && !others.some(({ needs }) => known.may(needs));
      if (!isForced) results.push({ known, room, done });
      for (const threat of threats) if (!threat.ending) extend({ known, room, done }, threat);
    };
    extend({ known: before, room: from, done: [] }, move);
    return results;
  }
}
