import type { Budget } from '../budget';
import type { Move } from '../model/move';
import { Relaxation } from './relaxation';
import type { Search } from './search';
import type { Choice, Step } from './space';
import { Stage } from './stage';

/** A step that the way to the goal takes, and that spoils it. */
export interface DeadEnd {
  readonly step: Step;
  /** What is left within reach after it, if that is plainly not enough. Otherwise an event has undone what it gained. */
  readonly left?: Relaxation;
}

/** For a game that cannot be won though each part of its goal can be had: follows the likeliest way until it is lost. */
export function findDeadEnd({ space, aim }: Search, budget: Budget): DeadEnd | undefined {
  const made = new Set<unknown>();
  const isSpoiler = (move: Move): boolean => move.kind === 'automatic' && !space.relevance.isHarmless(move);
  let spoiled: DeadEnd | undefined;
  for (let stage: Stage | undefined = new Stage(space, aim, budget, space.model.start); stage;) {
    const left = Relaxation.from(space, stage.state, budget);
    const target = left.find(aim.isPending);
    if (!target) return stage.from && { step: stage.from.step, left };
    const plan = left.planFor([target]);
    const choices: Choice[] = stage.choices.filter(
      ({ move }) => (plan.has(move) || move.to !== undefined) && !made.has(move),
    );
    const choice =
      choices.find(({ move }) => move.to === undefined) ?? choices.find(({ move }) => plan.has(move)) ?? choices.at(0);
    made.add(choice?.move);
    const step = choice && stage.play(choice);
    if (step?.happened.some(isSpoiler)) spoiled ??= { step };
    stage = choice && (stage.after(choice) ?? stage);
  }
  return spoiled;
}
