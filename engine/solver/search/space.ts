import type { Draft } from '../../game/game';
import type { GameEvent } from '../../game/game-events';
import { actWithoutChance, type Outcome } from '../../game/turn';
import type { Action } from '../../grammar/action';
import { listUnder } from '../lists';
import { countIn, elapsedOn, type Clock, type Variable } from '../model/facts';
import { evaluate, isPositive, literalsOf, type Literal } from '../model/formula';
import type { Model } from '../model/model';
import type { Move } from '../model/move';
import { follow, standIn, type State } from '../model/state';
import { CopyLimits } from './copies';
import type { Relevance } from './relevance';

/** A move, with the room and the action by which it is to be made. */
export interface Choice {
  readonly move: Move;
  readonly room: string;
  readonly action: Action;
}

/** A choice that the game has played. */
export interface Step extends Choice {
  readonly state: State;
  readonly events: readonly GameEvent[];
  /** The move itself, and those of the events that it set off. */
  readonly happened: readonly Move[];
}

const NONE: readonly Move[] = [];

/** Moves one clock on to the next turn that an `after` asks for, and leaves the others as they read. */
function advance(model: Model, { event, after }: Clock, game: Draft): void {
  const elapsed = elapsedOn(game, event);
  const turns = ([...after.keys()].find((delay) => delay > elapsed) ?? elapsed) - elapsed;
  const shift = (id: string, by: number): void => {
    game.fired = game.fired.update(id, (firing) => ({ ...firing, turn: firing.turn + by }));
  };
  if (event !== undefined) return shift(event, -turns);
  game.turn += turns;
  for (const id of model.census.delays.keys()) if (id !== undefined) shift(id, turns);
}

/** The moves of the events that fired in some turns, which began in a room. */
export function firedIn(model: Model, from: string, { events }: Pick<Outcome, 'events'>): Move[] {
  const fired: Move[] = [];
  let room = from;
  for (const event of events) {
    if (event.type === 'moved') room = event.room;
    if (event.type !== 'fired' && event.type !== 'won') continue;
    const moves = model.movesOf(event.type === 'fired' ? event.event : undefined);
    const move = moves.find((one) => one.room === room) ?? moves.find((one) => one.room === undefined);
    if (move) fired.push(move);
  }
  return fired;
}

/** The states and moves that bear on some targets, indexed by place. The real game plays each move. */
export class Space {
  readonly model: Model;
  /** Moves that the player can choose in any room, and those that happen in any. */
  readonly anywhere: Move[] = [];
  /** The variables that merely walking about may change for the worse. */
  readonly fragile: ReadonlySet<Variable>;
  readonly #limits: CopyLimits;
  readonly #automaticAnywhere: Move[] = [];
  readonly #byArea = new Map<number, Move[]>();
  readonly #automaticByRoom = new Map<string, Move[]>();
  readonly #readers = new Map<Literal, Move[]>();
  readonly #automaticReaders = new Map<Literal, Move[]>();
  readonly #read = new Map<Move, readonly Variable[]>();
  readonly #watched = new Map<Move, readonly Variable[]>();

  constructor(readonly relevance: Relevance) {
    const model = (this.model = relevance.model);
    this.#limits = new CopyLimits(relevance);
    const spoils = (move: Move): boolean =>
      (move.kind === 'automatic' || move.to !== undefined) && !move.ending && !relevance.isHarmless(move);
    this.fragile = new Set(this.changedBy([...relevance.moves].filter(spoils)));
    for (const move of relevance.moves) {
      const isAutomatic = move.kind === 'automatic';
      if (move.room === undefined) (isAutomatic ? this.#automaticAnywhere : this.anywhere).push(move);
      else if (isAutomatic) listUnder(this.#automaticByRoom, move.room, move);
      else listUnder(this.#byArea, model.areaOf(move.room), move);
      for (const literal of new Set(literalsOf(move.needs))) {
        listUnder(this.#readers, literal, move);
        if (isAutomatic) listUnder(this.#automaticReaders, literal, move);
      }
    }
  }

  /** Whether a search that has run out of moves has tried all there are, given that time passes only at will. */
  get isExhaustive(): boolean {
    return this.relevance.coversEveryPlay && !this.#limits.hasOverflowed;
  }

  /** What the player can choose in the rooms of an area. */
  movesIn(area: number): readonly Move[] {
    return this.#byArea.get(area) ?? NONE;
  }

  /** What happens by itself in one room, or with none in any. */
  automaticIn(room: string | undefined): readonly Move[] {
    return room === undefined ? this.#automaticAnywhere : (this.#automaticByRoom.get(room) ?? NONE);
  }

  /** The moves whose needs have a literal in them. */
  readersOf(literal: Literal): readonly Move[] {
    return this.#readers.get(literal) ?? NONE;
  }

  /** Those of them that happen by themselves. */
  automaticReadersOf(literal: Literal): readonly Move[] {
    return this.#automaticReaders.get(literal) ?? NONE;
  }

  /** What can happen by itself on the turn of a walk or a wait, with no help from its effects. */
  stirredBy({ kind, room, to }: Move): readonly Move[] {
    const { restless } = this.model;
    const end = to ?? (kind === 'wait' ? room : undefined);
    if (end === undefined || !(restless.has(end) || room === undefined || restless.has(room))) return NONE;
    const local = this.automaticIn(end);
    return this.#automaticAnywhere.length === 0
      ? local
      : [...local, ...this.#automaticAnywhere.filter(({ except }) => !except?.has(end))];
  }

  /** The automatic moves that have a say in what comes of a move. */
  threatsTo(move: Move): Move[] {
    const setOff = move.effects.flatMap((literal) => this.automaticReadersOf(literal));
    return [...this.stirredBy(move), ...setOff].filter(
      (one) => one.room !== undefined || !this.relevance.isHarmless(one),
    );
  }

  /** The variables that a move needs something of. */
  readBy(move: Move): readonly Variable[] {
    let read = this.#read.get(move);
    if (!read)
      this.#read.set(
        move,
        (read = [...new Set(literalsOf(move.needs).map((one) => this.model.facts.variableOf(one)))]),
      );
    return read;
  }

  /** The variables on which it depends whether a move can be made, and what then happens. */
  watchedBy(move: Move): readonly Variable[] {
    let watched = this.#watched.get(move);
    if (!watched)
      this.#watched.set(
        move,
        (watched = [...new Set([move, ...this.threatsTo(move)].flatMap((one) => this.readBy(one)))]),
      );
    return watched;
  }

  /** The variables that matter here and that some moves may change. */
  changedBy(moves: readonly Move[]): Variable[] {
    const changed = new Set<Variable>();
    for (const { effects } of moves) for (const literal of effects) changed.add(this.model.facts.variableOf(literal));
    return [...changed].filter((variable) => this.relevance.variables.has(variable));
  }

  /** Whether a move's needs may hold, or with `unknown` false, must. */
  allows(state: State, { needs, source, subject, kind, room, action }: Move, unknown = true): boolean {
    if (!evaluate(needs, (literal) => this.model.facts.test(literal, state), unknown)) return false;
    // The fact of its source holds for a copy in hand too, which cannot be picked up again.
    const isTaking = kind === 'take' && source !== undefined && subject;
    return !isTaking || countIn(state.game, subject, action.via ?? { section: 'rooms', id: room ?? '' }) > 0;
  }

  /** Whether making a move could bring anything that is wanted. `isGreedy` leaves out spare copies from an endless source. */
  promises(state: State, move: Move, isGreedy: boolean): boolean {
    const { relevance, model } = this;
    if (!move.repeats || move.kind === 'fight') return true;
    const isSpareWanted = (literal: Literal): boolean => {
      const variable = model.facts.variableOf(literal);
      if (variable.kind !== 'whereabouts' || !isPositive(literal) || (isGreedy && move.kind !== 'take')) return false;
      return !this.#limits.isFull(state, variable);
    };
    return (
      move.effects.some(
        (literal) => relevance.wanted.has(literal) && (!model.facts.test(literal, state) || isSpareWanted(literal)),
      ) || this.stirredBy(move).some((stirred) => this.allows(state, stirred))
    );
  }

  /** Plays a choice from anywhere that its room can be walked to. Nothing if the game refuses, or does something else. */
  play(state: State, choice: Choice): Step | undefined {
    const { model } = this;
    const { move, room, action } = choice;
    const there = standIn(state, room);
    const outcome = actWithoutChance(there.game, action, (game) => {
      if (model.isClocked) game.turn++;
      else if (move.clock) advance(model, move.clock, game);
    });
    const [first] = outcome.events;
    const caughtBy =
      first?.type === 'fired' && model.dungeon.events.need(first.event).command?.length ? first.event : undefined;
    const passesTime = move.kind === 'wait' || move.kind === 'tick';
    if (outcome.game === there.game || (caughtBy !== move.event && !passesTime)) return undefined;
    const fired = firedIn(model, room, outcome);
    const happened = move.kind === 'command' ? [move, ...fired.slice(1)] : [move, ...fired];
    return { move, room, action, state: follow(model.census, there, outcome), events: outcome.events, happened };
  }

  /** Whether two states differ in some variables, counting copies as far as that matters, or only up to `most`. */
  differ(one: State, other: State, variables: readonly Variable[], most?: number): boolean {
    return variables.some((variable) => {
      const limit = most ?? this.#limits.mostOf(variable);
      return variable.snapshot(one, limit) !== variable.snapshot(other, limit);
    });
  }

  /** The same for states that differ in nothing that matters here, but perhaps where the player stands. */
  keyOf(state: State, variables: Iterable<Variable> = this.relevance.variables): string {
    let key = '';
    for (const variable of variables) key += `${variable.snapshot(state, this.#limits.mostOf(variable))}|`;
    return key;
  }

  /** Whether a step ended where it set out for, and did nothing that matters beyond what `isFree` accepts. */
  isBenign(before: State, step: Step, isFree: (move: Move) => boolean): boolean {
    const { status, room } = step.state.game;
    if (status !== 'playing') return status === 'won' && step.happened.every((move) => !move.ending || isFree(move));
    if (room !== (step.move.to ?? step.room)) return false;
    return !this.differ(before, step.state, this.changedBy(step.happened.filter((move) => !isFree(move))));
  }

  /** Whether an exit or a magic word can be taken now, as often as one likes and with only benign results. */
  canCross(state: State, move: Move, room: string, isFree: (move: Move) => boolean): boolean {
    if (this.model.isClocked || !move.repeats || !this.allows(state, move)) return false;
    const isPlain =
      (move.effects.length === 0 || isFree(move)) &&
      !move.ending &&
      this.stirredBy(move).every((stirred) => (isFree(stirred) && !stirred.ending) || !this.allows(state, stirred));
    if (isPlain && this.allows(state, move, false)) return true;
    const step = this.play(state, { move, room, action: move.action });
    return step?.state.game.status === 'playing' && this.isBenign(state, step, isFree);
  }
}
