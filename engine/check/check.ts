import type { Dungeon } from '../dungeon/model';
import { hasGoal, isBlank } from '../dungeon/puzzles';
import { newGame } from '../game/game';
import { Budget, UNLIMITED } from '../solver/budget';
import { Model } from '../solver/model/model';
import { Relaxation } from '../solver/search/relaxation';
import { Relevance } from '../solver/search/relevance';
import { Space } from '../solver/search/space';
import { survey, type Survey } from '../solver/search/survey';
import { WinSearch } from '../solver/search/win';
import { deadEvents } from './dead-events';
import { findLooseEnds } from './loose-ends';
import { describeTrap, impossibleGoal, tooSlow } from './losses';
import { deadlocks, unreachableRooms } from './obstacles';
import type { Problem } from './problem';
import { Reasons } from './reasons';
import { findTraps } from './traps';
import { findUnfinished } from './unfinished';
import { decideWinning, type Winnability } from './winnability';

/** How many steps each of the three searches may take: for a win, for traps, and for what can be reached. */
const BUDGET = 3_000_000;

/** All that can be told of a dungeon without asking how hard it is. */
export interface Verdict extends Omit<Winnability, 'isTooSlow'> {
  /** Errors first. */
  readonly problems: readonly Problem[];
  /** Every search ran to its end, so there is no trap, unreachable room or dead event but those listed. */
  readonly isComplete: boolean;
}

/** A room counts as reachable even if the goal would be met on the way to it. */
function surveyAll(model: Model, budget: Budget, trail: readonly string[] = []): Survey {
  const { dungeon } = model.game;
  const isRoamed = (room: string, index: number): boolean =>
    model.areas[model.areaOf(room)].length === 1 ||
    (index + 2 < trail.length && model.areaOf(trail[index + 1]) === model.areaOf(room));
  const seen = new Set(trail.filter(isRoamed).map((room) => model.areaOf(room)));
  const unseen = model.areas.flatMap(([room], area) => (seen.has(area) ? [] : room));
  const found = survey(model, unseen, dungeon.events.ids(), budget);
  if (found.unreachable.size === 0 || isBlank(dungeon.goal)) return found;
  const endless = survey(new Model(newGame({ ...dungeon, goal: {} }, 0)), [...found.unreachable], [], budget);
  const unreachable = new Set([...endless.unreachable].filter((room) => found.unreachable.has(room)));
  return { unreachable, dead: found.dead, isComplete: found.isComplete && endless.isComplete };
}

function solve(dungeon: Dungeon, steps: number): Verdict {
  const model = new Model(newGame(dungeon, 0));
  const winning = new WinSearch(model);
  const { isTooSlow, ...answer }: Winnability = hasGoal(dungeon)
    ? decideWinning(winning, new Budget(steps))
    : { winnable: null, summary: 'It has no goal, so it is open-ended.' };
  const reach = surveyAll(model, new Budget(steps), answer.walkthrough?.rooms);
  const space = new Space(new Relevance(model, model.events, true));
  const reasons = new Reasons(model, Relaxation.from(space, model.start, UNLIMITED), reach.unreachable);
  const causes =
    answer.winnable !== false
      ? []
      : isTooSlow
        ? [tooSlow(winning)]
        : impossibleGoal(winning, reasons, new Budget(steps));
  const { traps, isComplete } = answer.winnable
    ? findTraps(winning, new Budget(steps))
    : { traps: [], isComplete: true };
  const wording = new Budget(steps / 10);
  const caveats = [
    ...causes.slice(0, 1).map(({ message }) => message),
    ...(isComplete ? [] : ['The search for traps could not be finished, so there may be some that are not listed.']),
    ...(reach.isComplete ? [] : ['Some rooms or events could be neither reached nor ruled out.']),
  ];
  return {
    ...answer,
    summary: [answer.summary, ...caveats].join(' '),
    isComplete: isComplete && reach.isComplete && (answer.winnable !== null || !hasGoal(dungeon)),
    problems: [
      ...causes,
      ...traps.map((trap) => describeTrap(winning, trap, wording.share(0.1))),
      ...deadlocks(reasons, space, answer.winnable === false),
      ...(reach.unreachable.size > 0 ? unreachableRooms(reasons, reach.unreachable) : []),
      ...deadEvents(reasons, reach.dead),
    ],
  };
}

/** Finds a dungeon's problems, and whether it can be won from its start by a player who cannot be worn down. */
export function checkDungeon(dungeon: Dungeon, budget = BUDGET): Verdict {
  const unfinished = findUnfinished(dungeon);
  const isPlayable = unfinished.every(({ code }) => code === 'stale-save');
  const verdict = isPlayable
    ? solve(dungeon, budget)
    : { problems: [], winnable: null, isComplete: false, summary: 'It cannot be played until its errors are mended.' };
  const all = [...unfinished, ...verdict.problems, ...findLooseEnds(dungeon)];
  return {
    ...verdict,
    problems: ['error', 'warning'].flatMap((wanted) => all.filter(({ severity }) => severity === wanted)),
  };
}
