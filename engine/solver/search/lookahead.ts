import { missingFrom } from '../model/formula';
import type { Move } from '../model/move';
import type { Relaxation } from './relaxation';
import type { Choice, Space } from './space';
import type { Aim, Stage } from './stage';

/** A move that lacks more than this many things is not worth repairing. */
const MOST_REPAIRS = 2;

/** The first way in which any of some moves can be made. */
function firstOf(stage: Stage, moves: Iterable<Move>): Choice | undefined {
  for (const move of moves) for (const choice of stage.waysToMake(move)) return choice;
}

/** The moves that would bring the little that a move of the zone lacks. A relaxed plan never has to get a thing back. */
function* repairsFor({ model, relevance }: Space, { zone, state }: Stage, moves: Iterable<Move>): Iterable<Move> {
  for (const { room, needs } of moves) {
    const isNear = room !== undefined && zone.has(room);
    const missing = isNear ? missingFrom(needs, (literal) => model.facts.test(literal, state)) : [];
    for (const literal of missing.length <= MOST_REPAIRS ? missing : []) yield* relevance.giversOf(literal);
  }
}

/** Makes the choices of a relaxed plan one after another, for as long as any can be made. It often leads to the end. */
export function lookAhead(
  space: Space,
  aim: Aim,
  start: Stage,
  plan: ReadonlySet<Move>,
  relaxation: Relaxation,
): Stage | undefined {
  const order = relaxation.moves;
  // What is only tried goes first, and what leaves the zone last, since that may be irreversible.
  const rankOf = (move: Move): number =>
    aim.isDeadEnd?.(move) ? 0 : (order.get(move) ?? 0) + (move.to === undefined ? 0 : order.size);
  const isLeftToZone = ({ to, room }: Move): boolean =>
    to === undefined && room !== undefined && !space.model.restless.has(room);
  const left = new Set(
    [...plan].filter((move) => !(isLeftToZone(move) && aim.isFree(move))).sort((a, b) => rankOf(a) - rankOf(b)),
  );
  const made = new Set<Move>();
  let stage = start;
  while (!stage.isDone) {
    const choice =
      firstOf(stage, left) ??
      firstOf(
        stage,
        [...repairsFor(space, stage, left)].filter((move) => !made.has(move)),
      );
    if (!choice) break;
    left.delete(choice.move);
    made.add(choice.move);
    stage = stage.after(choice, stage !== start) ?? stage;
  }
  return stage === start && !stage.isDone ? undefined : stage;
}
