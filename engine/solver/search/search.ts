import TinyQueue from 'tinyqueue';
import { Inexact, type Budget } from '../budget';
import type { State } from '../model/state';
import { lookAhead } from './lookahead';
import { Relaxation } from './relaxation';
import type { Choice, Space } from './space';
import { Stage, type Aim } from './stage';

/** A choice that waits to be tried. Those from the stage that seemed nearest to a target go first, the latest first. */
interface Lead {
  readonly stage: Stage;
  readonly choice: Choice;
  readonly distance: number;
  readonly rank: number;
}

/** Searches the stages that can follow from a state for one that meets an aim, and remembers what it has proved. */
export class Search {
  readonly #verdicts = new Map<string, boolean>();

  constructor(
    readonly space: Space,
    readonly aim: Aim,
  ) {}

  /** Whether the aim can be met from a state. Throws `Undecided` if that cannot be told. */
  canMeet(state: State, budget: Budget): boolean {
    return this.#run(state, budget, true) !== undefined;
  }

  /** The stage whose `last` step meets the aim, or nothing if there is none. Throws `Undecided` likewise. */
  find(state: State, budget: Budget): Stage | undefined {
    return this.#run(state, budget, false);
  }

  #run(state: State, budget: Budget, trustsMemory: boolean): Stage | undefined {
    if (this.aim.isHopeless?.(state)) return undefined;
    const keys = new Map<Stage, string>();
    const seen = new Set<string>();
    const leads = new TinyQueue<Lead>([], (a, b) => a.distance - b.distance || a.rank - b.rank);
    let [rank, hasBranched] = [0, false];
    const succeed = (last: Stage): Stage => {
      for (let stage: Stage | undefined = last; stage; stage = stage.from?.stage) {
        const key = keys.get(stage);
        if (key !== undefined) this.#verdicts.set(key, true);
      }
      return last;
    };
    for (let stage: Stage | undefined = new Stage(this.space, this.aim, budget, state); stage || leads.length > 0;) {
      if (!stage) {
        const lead = leads.pop() as Lead;
        stage = lead.stage.after(lead.choice);
        if (lead.stage.last) return succeed(lead.stage);
        continue;
      }
      const current: Stage = stage;
      stage = undefined;
      if (current.last) return succeed(current);
      if (this.aim.isHopeless?.(current.state)) continue;
      budget.spend(this.space.relevance.variables.size);
      const key = `${current.place} ${this.space.keyOf(current.state)}`;
      keys.set(current, key);
      if (trustsMemory && this.#verdicts.get(key)) return succeed(current);
      if (seen.has(key) || this.#verdicts.get(key) === false) continue;
      seen.add(key);
      if (this.#tryTargets(current)) return succeed(current);
      const relaxation = Relaxation.from(this.space, current.state, budget, this.aim.isBanned);
      const target = relaxation.find(this.aim.isPending);
      if (!target || !relaxation.oneWay().find(this.aim.isPending)) continue;
      hasBranched = true;
      const plan = relaxation.planFor(
        this.aim.wantsAll ? [...relaxation.moves.keys()].filter(this.aim.isPending) : [target],
      );
      for (const [index, choice] of [...current.choices.entries()].reverse()) {
        // The same move in another room is seldom any better.
        const isAgain = current.choices[index - 1]?.move === choice.move;
        const distance = plan.size + (isAgain ? relaxation.moves.size : plan.has(choice.move) ? 0 : 0.5);
        leads.push({ stage: current, choice, distance, rank: --rank });
      }
      stage = lookAhead(this.space, this.aim, current, plan, relaxation);
    }
    if (hasBranched && (!this.space.isExhaustive || this.space.relevance.turnsOnTiming)) throw new Inexact();
    for (const key of seen) this.#verdicts.set(key, false);
    return undefined;
  }

  /** Plays each choice that is a target or may set one off. Returns whether one met the aim. */
  #tryTargets(stage: Stage): boolean {
    const { isPending } = this.aim;
    return stage.choices.some((choice) => {
      if (isPending(choice.move) || this.space.stirredBy(choice.move).some(isPending)) stage.play(choice);
      return stage.isDone;
    });
  }
}
