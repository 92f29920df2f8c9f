import type { Variable } from './facts';
import type { Move } from './move';
import type { Space, Step } from './space';
import type { Stage } from './stage';

/** One stretch of a plan: some gains, which may be made in any order that works, and then one step that counts. */
export interface Leg {
  readonly gains: readonly Step[];
  readonly step: Step;
}

/** The way to a stage and on by one step. With `keeps`, only the gains that it accepts or that a later step rests on. */
export function planTo(space: Space, last: Stage, step: Step, keeps?: (gain: Step) => boolean): Leg[] {
  const legs: Leg[] = [];
  const needed = new Set<Variable>();
  const need = (move: Move): void => {
    // Nothing is gained so as not to win.
    const threats = space.threatsTo(move).filter(({ ending }) => ending !== 'won');
    for (const one of [move, ...threats]) for (const variable of space.readBy(one)) needed.add(variable);
  };
  for (let next: Stage['from'] = { stage: last, step }; next; next = next.stage.from) {
    const { zone, gains } = next.stage;
    const routed = new Set<string>();
    const keep = ({ happened, room }: Step): true => {
      for (const move of [...happened, ...zone.routeTo(space.model.areaOf(room), routed)]) need(move);
      return true;
    };
    const isNeeded = (gain: Step): boolean =>
      keeps?.(gain) || space.changedBy(gain.happened).some((variable) => needed.has(variable));
    if (keeps) keep(next.step);
    legs.push({
      gains: keeps
        ? gains
            .toReversed()
            .filter((gain) => isNeeded(gain) && keep(gain))
            .reverse()
        : gains,
      step: next.step,
    });
  }
  return legs.reverse();
}
