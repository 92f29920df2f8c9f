import { counted } from '../dungeon/names';
import { ifDecided, type Budget } from '../solver/budget';
import { Model } from '../solver/model';
import type { Search } from '../solver/search';
import { WinSearch } from '../solver/win';
import type { Deadline } from './deadlines';
import { findWalkthrough, type Attempt, type Walkthrough } from './walkthrough';

/** Whether a dungeon can be won, and how. */
export interface Winnability {
  /** `null` where there is no goal, or nothing could be proved either way. */
  readonly winnable: boolean | null;
  /** The answer in a sentence or two. */
  readonly summary: string;
  readonly walkthrough?: Walkthrough;
  readonly deadlines?: readonly Deadline[];
  /** It could be won if only there were time enough. */
  readonly isTooSlow?: boolean;
}

const OUT_OF_BUDGET: Winnability = {
  winnable: null,
  summary: 'Undecided: no way to win was found, and there are too many to try, or they turn on chance or exact timing.',
};

/** Whether the number of turns that things take bears on winning: by `after`, or by events that fire during a fight. */
function isTimed({ space: { relevance, model } }: Search): boolean {
  const hasClock = [...relevance.variables].some(({ kind }) => kind === 'clock');
  const moves = [...relevance.moves];
  const recurs = moves.some(
    (move) =>
      move.kind === 'automatic' &&
      move.event !== undefined &&
      move.repeats &&
      !relevance.isHarmless(move) &&
      model.dungeon.events.need(move.event).when !== 'arrive',
  );
  return hasClock || (recurs && moves.some(({ kind }) => kind === 'fight'));
}

function describeDeadline({ event, spare }: Deadline): string {
  return `It meets the deadline${event === undefined ? '' : ` that "${event}" starts`} with ${counted(spare, 'turn')} to spare.`;
}

function proved({ walkthrough, deadlines = [] }: Partial<Attempt> = {}): Winnability | undefined {
  if (!walkthrough) return undefined;
  const how = `It can be won, in ${counted(walkthrough.commands.length, 'command')} with seed ${walkthrough.seed}.`;
  return { winnable: true, walkthrough, deadlines, summary: [how, ...deadlines.map(describeDeadline)].join(' ') };
}

/** Searches again with every turn counted, for a dungeon whose plan ran out of time in the real game. */
function raceTheClock(winning: Search, budget: Budget): Winnability {
  const { model, relevance } = winning.space;
  const clocked = new WinSearch(new Model(model.game, { isClocked: true }));
  const won = ifDecided(() => clocked.find(clocked.space.model.start, budget) ?? null);
  const proof = won && proved(ifDecided(() => findWalkthrough(clocked, won, budget)));
  if (proof) return proof;
  // Slower fights than the solver's can help only a player who has a reason to want time to pass.
  const wantsTime = [...relevance.moves].some((move) => move.kind === 'tick');
  if (won === null && !wantsTime) return { winnable: false, isTooSlow: true, summary: 'It cannot be won.' };
  return {
    winnable: null,
    summary:
      'Undecided: it could be won if time passed only at will, but no walkthrough was found that wins in the real game.',
  };
}

function describeFailure(attempt: Attempt | undefined): string {
  if (!attempt) return 'It can be won, but the search for a walkthrough ran out of budget.';
  if (!attempt.hasDied) return 'It can be won, but no commands were found that do it.';
  return `It can be won, but the player survived the way with none of the ${counted(attempt.seedsTried, 'seed')} tried.`;
}

/** Decides whether a player who cannot be worn down can win from the start. Where time counts, only a walkthrough will do. */
export function decideWinning(winning: Search, budget: Budget): Winnability {
  const won = ifDecided(() => winning.find(winning.space.model.start, budget) ?? null);
  if (won === undefined) return OUT_OF_BUDGET;
  if (won === null) return { winnable: false, summary: 'It cannot be won.' };
  const attempt = ifDecided(() => findWalkthrough(winning, won, budget));
  return (
    proved(attempt) ??
    (isTimed(winning) ? raceTheClock(winning, budget) : { winnable: true, summary: describeFailure(attempt) })
  );
}
