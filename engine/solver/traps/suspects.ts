import { opposite } from '../model/formula';
import type { Move } from '../model/move';
import type { Space } from '../search/space';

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
    effects.some((literal) => space.automaticReadersOf(literal).length > 0);
  const isThreatened = (move: Move): boolean => space.stirredBy(move).some((stirred) => !relevance.isHarmless(stirred));
  const bringsHarm = ({ effects }: Move): boolean =>
    effects.some((literal) =>
      space.automaticReadersOf(literal).some((one) => !one.ending && !relevance.isHarmless(one)),
    );
  return [...new Set([...model.walks, ...model.events, ...takersIn(space)])].filter(
    (move) =>
      move.kind !== 'automatic' &&
      (move.kind !== 'tick' || bringsHarm(move)) &&
      !move.ending &&
      (move.to !== undefined ||
        isThreatened(move) ||
        (!relevance.isHarmless(move) && (move.event !== undefined || isNoticed(move)))),
  );
}
