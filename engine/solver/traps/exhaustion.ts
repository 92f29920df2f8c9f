import type { Budget } from '../budget';
import type { Variable } from '../model/facts';
import type { Move } from '../model/move';
import type { Search } from '../search/search';
import type { Step } from '../search/space';
import { Stage, type Aim } from '../search/stage';

/** A step from a stage that can be won to a state that goes on and cannot. */
export interface FatalStep {
  readonly stage: Stage;
  readonly step: Step;
}

/** A stage, with what the player has dropped, put away or shut on the way to it and not taken up again. */
interface Node {
  readonly stage: Stage;
  readonly givenUp: readonly Variable[];
}

/**
 * Plays every order of the moves that matter, making none for granted, and yields each fatal step that `isOfInterest`.
 * One that hurts only a player who has given up what could have been kept is passed over. This is exact, and its cost
 * multiplies with the puzzles, so it is the last resort.
 */
export function* everyFatalStep(
  winning: Search,
  spoilers: ReadonlySet<Move>,
  isOfInterest: (step: Step) => boolean,
  budget: Budget,
): Generator<FatalStep, void> {
  const { space } = winning;
  const { model, relevance } = space;
  const aim: Aim = { isPending: (move) => spoilers.has(move), isMet: () => false, isFree: () => false };
  const nodes = new Map<string, Node>();
  const doubtful: (FatalStep & Node)[] = [];
  // Plays that give nothing up come first, so that a state counts as careless only if no careful play reaches it.
  const [careful, careless]: Node[][] = [[{ stage: new Stage(space, aim, budget, model.start), givenUp: [] }], []];
  for (let [first, second] = [0, 0]; first < careful.length || second < careless.length;) {
    const node = first < careful.length ? careful[first++] : careless[second++];
    const { stage } = node;
    budget.spend(relevance.variables.size);
    const key = `${stage.place} ${space.keyOf(stage.state)}`;
    if (nodes.has(key)) continue;
    nodes.set(key, node);
    for (const choice of stage.choices) {
      const step = stage.play(choice);
      if (step?.state.game.status !== 'playing') continue;
      const isSafe = step.happened.every((move) => move.to === undefined && relevance.isHarmless(move));
      const { kind } = choice.move;
      const changed = space.changedBy([choice.move]);
      const kept = node.givenUp.filter((variable) => !changed.includes(variable));
      const givenUp = kind === 'careless' ? [...kept, ...changed] : kept;
      if (isSafe || winning.canMeet(step.state, budget)) {
        (givenUp.length === 0 ? careful : careless).push({
          stage: new Stage(space, aim, budget, step.state, { stage, step }),
          givenUp,
        });
      } else if (kind !== 'careless' && isOfInterest(step)) {
        if (node.givenUp.length === 0) yield { stage, step };
        else doubtful.push({ ...node, step });
      }
    }
  }
  const couldHaveKept = ({ stage, step }: FatalStep, variable: Variable): boolean => {
    const others = [...relevance.variables].filter((other) => other !== variable);
    const key = space.keyOf(stage.state, others);
    budget.spend(nodes.size);
    return [...nodes.values()].some(
      (node) =>
        !node.givenUp.includes(variable) &&
        node.stage.zone.has(step.room) &&
        space.keyOf(node.stage.state, others) === key,
    );
  };
  for (const fatal of doubtful)
    if (isOfInterest(fatal.step) && !fatal.givenUp.some((variable) => couldHaveKept(fatal, variable))) yield fatal;
}
