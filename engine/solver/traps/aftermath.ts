import { evaluate, hasUnknown, literalsOf } from '../model/formula';
import type { Move } from '../model/move';
import type { Space } from '../search/space';
import type { Knowledge } from './knowledge';

/** How a turn may end. */
export interface Aftermath {
  readonly known: Knowledge;
  readonly room: string;
  readonly done: readonly Move[];
}

/** A turn that may set off more harmful events than this is not followed through. */
export const LONGEST_CHAIN = 4;

/** The harmful events that could fire by themselves on a turn that ends in a room. `done` is what it has had so far. */
export function threatsIn(space: Space, known: Knowledge, from: string, room: string, done: readonly Move[]): Move[] {
  const { model } = space;
  const hasMoved = done.some(({ to }) => to !== undefined);
  const canBeDue = (move: Move): boolean => {
    if (move.except?.has(room) || done.some(({ event, kind }) => kind === 'automatic' && event === move.event))
      return false;
    if (model.dungeon.events.get(move.event)?.when === 'arrive') return hasMoved;
    // Any other has fired as soon as it could, so it takes a change to bring it on.
    const isNew = hasMoved && (move.room !== undefined || move.except?.has(from) || hasUnknown(move.needs));
    return (
      isNew ||
      move.repeats ||
      (from === model.start.game.room && evaluate(move.needs, (literal) => model.holdsAtStart(literal), true)) ||
      model.census.resettable.has(move.event ?? '') ||
      literalsOf(move.needs).some((literal) => done.some(({ effects }) => effects.includes(literal)))
    );
  };
  return [...space.automaticIn(room), ...space.automaticIn(undefined)].filter(
    (move) => !space.relevance.isHarmless(move) && canBeDue(move) && known.may(move.needs),
  );
}

/** Every way in which a move's turn may end with the game going on. */
export function aftermathsOf(space: Space, move: Move, from: string, before: Knowledge): Aftermath[] {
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
