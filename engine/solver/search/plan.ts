import type { Variable } from '../model/facts';
import type { Move } from '../model/move';
import type { Space, Step } from './space';
import type { Stage } from './stage';

/** One stretch of a plan: some gains, which may be made in any order that works, and then one step that counts. */
export interface Leg {
  readonly gains: readonly Step[];
  readonly step: Step;
}

type Link = NonNullable<Stage['from']>;

/** The stages on the way to one, last first, each with the step that leaves it. */
function linksTo(last: Stage, step: Step): Link[] {
  const links: Link[] = [];
  for (let next: Link | undefined = { stage: last, step }; next; next = next.stage.from) links.push(next);
  return links;
}

/** Cuts out each stretch that only comes back to where it began, as a search that drops and takes things may. */
function withoutLoops(space: Space, links: readonly Link[]): readonly Link[] {
  const retakes = ({ step: { move } }: Link, index: number): boolean =>
    move.kind === 'take' &&
    links.slice(index + 1).some(({ step }) => step.move.kind === 'careless' && step.move.subject === move.subject);
  if (!links.some(retakes)) return links;
  const keys = links.map(({ stage }) => `${stage.place} ${space.keyOf(stage.state)}`);
  const kept: Link[] = [];
  for (let index = 0; index < links.length; index++) {
    const { step } = links[index];
    index = keys.lastIndexOf(keys[index]);
    kept.push({ stage: links[index].stage, step });
  }
  return kept;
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
  for (const next of keeps ? withoutLoops(space, linksTo(last, step)) : linksTo(last, step)) {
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
