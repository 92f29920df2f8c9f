import { isUnique } from '../../dungeon/model';
import { keyOf, withItems } from '../../grammar/action';
import type { Whereabouts } from '../model/facts';
import { evaluate, isPositive, opposite, type Literal } from '../model/formula';
import type { Model } from '../model/model';
import { unspentOf, type Move } from '../model/move';

/** Stands for more than one reader. */
export const SEVERAL = 'several';
/** Who wants a literal: the name of one event, fight or putting, or {@link SEVERAL}. */
export type Reader = string;

/** What is wanted, and the moves that are in play. */
export interface Wants {
  readonly model: Model;
  /** Each wanted literal with its reader. Picking a thing up or dropping it does not count as reading where it is. */
  readonly wanted: ReadonlyMap<Literal, Reader | undefined>;
  /** The moves in play that may make a literal true. */
  giversOf(literal: Literal): readonly Move[];
}

/** The reader that a move is. */
export function readerOf({ event, kind, action }: Move): Reader {
  if (event !== undefined) return `event ${event}`;
  return kind === 'fight' || action.verb === 'put' ? keyOf(action) : SEVERAL;
}

/** The reader that is the putting of an item into a container. */
export function putting(item: string, container: string): Reader {
  return keyOf(withItems('put', item, container));
}

/** Whether a move that removes a thing can be made only while the copy that it will take is there. */
export function isSureToRemove({ census, dungeon }: Model, move: Move, variable: Whereabouts): boolean {
  const { subject, inHand, at, astray } = variable;
  const removals = dungeon.events.get(move.event)?.remove ?? [];
  const places = removals.flatMap(({ where, things }) => things.flatMap((id) => (id === subject.id ? [where] : [])));
  if (places.length !== 1 || places[0] !== undefined) return false;
  const isSingle = census.isOnlyCopy(subject, undefined);
  const absent = [inHand, astray, ...(isSingle ? at.values() : [])];
  return !evaluate(move.needs, (literal) => !absent.includes(literal), true);
}

/** How many copies of an item some moves can take in all. */
export function copiesTakenBy({ census }: Model, variable: Whereabouts, takers: Iterable<Move>): number {
  const byEvent = new Map<string | undefined, number>();
  for (const { event, repeats, removes = [] } of takers) {
    const isEndless = event === undefined || repeats || census.resettable.has(event);
    byEvent.set(event, isEndless ? Infinity : Math.max(1, removes.filter((removed) => removed === variable).length));
  }
  return [...byEvent.values()].reduce((sum, copies) => sum + copies, 0);
}

/** Whether an event that fires once might have been better kept for another time or place. */
function canBeTooEarly(wants: Wants, move: Move, unspent: Literal): boolean {
  const { model, wanted } = wants;
  const hasChoiceOfRoom =
    move.isLocal && model.movesOf(move.event).some(({ room }) => room === undefined || room !== move.room);
  const canBeUndone = (literal: Literal): boolean =>
    wants.giversOf(opposite(literal)).some(({ sure }) => !sure.includes(unspent));
  const isMissed = (literal: Literal): boolean => wanted.has(literal) && !move.effects.includes(literal);
  if (model.movesOf(move.event).some(({ effects }) => effects.some(isMissed))) return true;
  return move.effects.some((literal) => {
    if (!wanted.has(literal)) return false;
    const variable = model.facts.variableOf(literal);
    if (variable.kind !== 'whereabouts') return canBeUndone(literal);
    const isSameAnywhere = isPositive(literal) ? literal === variable.inHand : isSureToRemove(model, move, variable);
    if (hasChoiceOfRoom && !isSameAnywhere) return true;
    // Copies add up, so an early one is as good as a late one whatever takes copies in between.
    const { section, id } = variable.subject;
    const isAnotherCopy = isPositive(literal) && section === 'items' && !isUnique(model.dungeon.items.need(id));
    return !isAnotherCopy && canBeUndone(literal);
  });
}

/**
 * The wanted literals that a move may take from others. What only the move itself wanted is no cost, if it never has to
 * be made again. One that can be made too early costs its own being unspent.
 */
export function costsOf(wants: Wants, move: Move): Literal[] {
  const { model, wanted } = wants;
  const unspent = unspentOf(move, model.facts);
  const achievements = unspent === undefined ? move.sure : [opposite(unspent)];
  const isFinal =
    move.kind === 'fight' ||
    ((unspent !== undefined || move.kind === 'careless') &&
      achievements.every((literal) => wants.giversOf(opposite(literal)).length === 0));
  const isOwn = (literal: Literal): boolean => {
    const reader = wanted.get(literal);
    return (
      reader === undefined || (reader !== SEVERAL && reader === readerOf(move) && (isFinal || literal === unspent))
    );
  };
  const costs = move.effects.map(opposite).filter((literal) => wanted.has(literal) && !isOwn(literal));
  return unspent !== undefined && !costs.includes(unspent) && canBeTooEarly(wants, move, unspent)
    ? [...costs, unspent]
    : costs;
}

/** Whether a move could be regretted, wherever it may take a player who chose it. */
export function harms(wants: Wants, move: Move, isWinWanted: boolean): boolean {
  if (move.ending) return move.ending === 'lost' || !isWinWanted;
  if (move.kind === 'automatic' && move.to !== undefined) return true;
  // Where a thing is left matters, unless it is put just where it is wanted and is of no further use.
  const [inside] = move.kind === 'careless' && move.action.verb === 'put' ? move.sure : [];
  const isDelivery = inside !== undefined && wants.wanted.has(inside) && !wants.wanted.has(move.effects[0]);
  return (move.kind === 'careless' && !isDelivery) || costsOf(wants, move).length > 0;
}
