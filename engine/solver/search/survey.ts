import { UNLIMITED, ifDecided, type Budget } from '../budget';
import { listUnder } from '../lists';
import { isPositive, type Literal } from '../model/formula';
import type { Model } from '../model/model';
import type { Move } from '../model/move';
import { Relaxation } from './relaxation';
import { Relevance } from './relevance';
import { Scarcity } from './scarcity';
import { Search } from './search';
import { Space, type Step } from './space';
import type { Aim } from './stage';

/** A round that has found something ends after this many steps that find nothing more. */
const PATIENCE = 10;
/** What counting copies costs for each move, in steps. */
const COUNTING_COST = 50;

/** The rooms that no play enters and the events that no play fires, as far as that was proved. */
export interface Survey {
  readonly unreachable: ReadonlySet<string>;
  readonly dead: ReadonlySet<string>;
  /** False if there are others that it could neither reach nor rule out. */
  readonly isComplete: boolean;
}

/** A quick test for whether no play makes any of some moves: they are out of reach, or take more copies than there are. */
function impossibilityIn(space: Space, budget: Budget): (moves: readonly Move[]) => boolean {
  const { start } = space.model;
  const possible = Relaxation.from(space, start, UNLIMITED).oneWay();
  const isShort = (moves: readonly Move[]): boolean => {
    budget.spend(space.relevance.moves.size * COUNTING_COST);
    return new Scarcity(space, moves).shortageIn(start) !== undefined;
  };
  return (moves) => !moves.some((move) => possible.moves.has(move)) || ifDecided(() => isShort(moves)) === true;
}

/** The manner of a player who takes no chute, and takes back any move that brings nothing. */
function thriftIn({ model, relevance }: Space): Pick<Aim, 'isBanned' | 'isDeadEnd'> {
  const chutes = model.findChutes();
  const isGain = (literal: Literal): boolean =>
    relevance.wanted.has(literal) && (isPositive(literal) || model.facts.variableOf(literal).kind !== 'tally');
  return {
    isBanned: (move) => chutes.has(move),
    isDeadEnd: ({ to, effects, kind }) => kind === 'command' && to === undefined && !effects.some(isGain),
  };
}

/** Looks for plays that enter some rooms and fire some events, all at once for as long as that goes well. */
export function survey(model: Model, rooms: readonly string[], events: readonly string[], budget: Budget): Survey {
  const areas = new Set(rooms.map((room) => model.areaOf(room)));
  const unfired = new Set(events);
  areas.delete(model.areaOf(model.start.game.room));
  const isPending = ({ event, to }: Move): boolean =>
    (event !== undefined && unfired.has(event)) || (to !== undefined && areas.has(model.areaOf(to)));
  const left = (): number => areas.size + unfired.size;
  // A room that the player is only thrown through, or that the game ends in, says nothing of the rest of its area.
  const glimpsed = new Set<string>();
  const note = ({ events: happened, state: { game } }: Step): void => {
    for (const event of happened) {
      if (event.type === 'fired') unfired.delete(event.event);
      if (event.type !== 'moved') continue;
      const area = model.areaOf(event.room);
      glimpsed.add(event.room);
      const staysThere = game.status === 'playing' && game.room === event.room;
      if (areas.has(area) && (staysThere || model.areas[area].every((room) => glimpsed.has(room)))) areas.delete(area);
    }
  };
  const spaceFor = (targets: Move[]): Space => new Space(new Relevance(model, targets, false));
  const pending = (): Move[] => [...model.walks, ...model.events].filter(isPending);

  /** Returns whether it has tried every play. */
  const makeRound = (isThrifty: boolean): boolean | undefined => {
    const [before, space] = [left(), spaceFor(pending())];
    const isFree = (move: Move): boolean => space.relevance.isHarmless(move);
    let steps = 0;
    const isMet = (step: Step): boolean => {
      const earlier = left();
      note(step);
      steps = left() < earlier ? 0 : steps + Number(!isFree(step.move));
      return left() === 0 || (steps > PATIENCE && (left() < before || isThrifty));
    };
    const search = new Search(space, { isPending, isMet, isFree, wantsAll: true, ...(isThrifty && thriftIn(space)) });
    return ifDecided(() => search.find(model.start, budget.share(0.5)) === undefined);
  };

  const [unreachable, dead] = [new Set<string>(), new Set<string>()];
  const ruleOut = (isImpossible: (moves: readonly Move[]) => boolean): void => {
    const entrances = new Map<number, Move[]>();
    for (const move of pending()) if (move.to !== undefined) listUnder(entrances, model.areaOf(move.to), move);
    for (const area of areas)
      if (isImpossible(entrances.get(area) ?? []) && areas.delete(area))
        for (const room of model.areas[area]) if (!glimpsed.has(room)) unreachable.add(room);
    for (const event of unfired) if (isImpossible(model.movesOf(event)) && unfired.delete(event)) dead.add(event);
  };

  // A thrifty play sees most. After that, the fewer the targets, the fewer the moves that get in each other's way.
  if (left() > 0) makeRound(true);
  if (left() > 0) ruleOut(impossibilityIn(spaceFor(pending()), budget.share(0.2)));
  for (let before = Infinity; left() > 0 && left() < before;) {
    before = left();
    if (makeRound(false)) ruleOut(() => true);
  }
  return { unreachable, dead, isComplete: left() === 0 };
}
