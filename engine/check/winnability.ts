import { counted, nameOf } from '../dungeon/names';
import { ifDecided, type Budget } from '../solver/budget';
import type { Model } from '../solver/model/model';
import type { Search } from '../solver/search/search';
import type { WinSearch } from '../solver/search/win';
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

function undecided(why: string): Winnability {
  return { winnable: null, summary: `Undecided: ${why}.` };
}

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

/** Searches again with every turn counted. `isTooSlow` says that the game could be won if time passed only at will. */
function raceTheClock({ clocked }: WinSearch, isTooSlow: boolean, budget: Budget): Winnability {
  const won = ifDecided(() => clocked.find(clocked.space.model.start, budget) ?? null);
  if (won === null) return { winnable: false, isTooSlow, summary: 'It cannot be won.' };
  const proof = won && proved(ifDecided(() => findWalkthrough(clocked, won, budget)));
  return proof ?? undecided('winning turns on how many turns things take, and no way was found that is in time');
}

function describeFailure({ dungeon }: Model, attempt: Attempt | undefined): Winnability {
  if (attempt?.diedIn === undefined)
    return undecided('there seems to be a way to win, but no commands were found that do it');
  const room = nameOf(dungeon, 'rooms', attempt.diedIn);
  const summary =
    dungeon.monsters.size === 0
      ? `It can be won only by a player with health enough: the way that was tried ends in death in ${room}.`
      : `It can be won, but the player survived the way with none of the ${counted(attempt.seedsTried, 'seed')} tried, and last died in ${room}.`;
  return { winnable: true, summary };
}

/** Decides whether a player who cannot be worn down can win from the start. Where time counts, only a walkthrough will do. */
export function decideWinning(winning: WinSearch, budget: Budget): Winnability {
  const { model, relevance } = winning.space;
  const won = ifDecided(() => winning.find(model.start, budget) ?? null);
  if (won === null) return { winnable: false, summary: 'It cannot be won.' };
  const attempt = won && ifDecided(() => findWalkthrough(winning, won, budget));
  const proof = proved(attempt);
  if (proof) return proof;
  if (!relevance.coversEveryPlay && !won)
    return undecided(
      'no way to win was found, but one might take a wandering monster, or an event that catches waiting',
    );
  if (isTimed(winning)) return raceTheClock(winning, won !== undefined, budget);
  return won ? describeFailure(model, attempt) : undecided('no way to win was found, and there are too many to try');
}
