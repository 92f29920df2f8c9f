import { checkDungeon } from '../check/check';
import { Table } from '../dungeon/table';
import { copyGame, newGame } from '../game/game';
import { act } from '../game/turn';
import { bruteForce } from './brute-force';
import { typed } from './helpers';

const LIMIT = 3000;

/** Throwing a thing away is no trap, nor is a built-in action that loses the game by itself, even if some event fires on the same turn. */
function isFatalAlone({ game, action, events }) {
  if (['dropped', 'put', 'drank'].includes(events[0]?.type) || ['close', 'lock'].includes(events[0]?.verb)) return true;
  if (action.verb === 'go' || events[0]?.type === 'fired') return false;
  const alone = act(copyGame({ ...game.dungeon, events: Table.of(), goal: {} }, game), action).game;
  return alone !== game && action.verb !== 'wait' && !bruteForce(copyGame(game.dungeon, alone), LIMIT)?.canWin;
}

function isReported(traps, { game, action, events }) {
  const fired = events.flatMap(({ type, event }) => (type === 'fired' ? event : []));
  const exit = events.find(({ type }) => type === 'moved')?.exit;
  return traps.some(({ path: [section, id, , way] }) =>
    section === 'events' ? fired.includes(id) : action.verb === 'go' && id === game.room && way === exit?.ways[0],
  );
}

/**
 * Compares all that the solver says of a small dungeon with a search of every play. Returns what each found and the
 * ways in which they disagree, or nothing if there are too many plays. The solver lets time pass at will, so where a
 * dungeon has an `after` it may find less, but whatever it claims must still be true.
 */
export function judge(dungeon, budget) {
  const start = newGame(dungeon, 1);
  const truth = bruteForce(start, LIMIT);
  const seesAll = truth?.rooms.size === dungeon.rooms.size;
  const endless = truth && (seesAll ? truth : bruteForce(newGame({ ...dungeon, goal: {} }, 1), LIMIT));
  if (!endless) return undefined;
  const verdict = checkDungeon(dungeon, budget);
  const { winnable, walkthrough, problems, isComplete } = verdict;
  const isTimed = JSON.stringify([dungeon.goal, ...dungeon.rooms, ...dungeon.items, ...dungeon.events]).includes(
    '"after"',
  );
  const isExact = isComplete && !isTimed;
  const coded = (wanted) => problems.filter(({ code }) => code === wanted);
  const faults = [];
  const compare = (what, claimed, actual) => {
    for (const id of claimed) if (!actual.includes(id)) faults.push(`falsely ${what}: ${id}`);
    for (const id of actual) if (isExact && !claimed.includes(id)) faults.push(`not found ${what}: ${id}`);
  };
  if (winnable !== null && winnable !== truth.canWin) faults.push(`winnable is not ${winnable}`);
  if (
    winnable &&
    (!walkthrough || typed(newGame(dungeon, walkthrough.seed), ...walkthrough.commands).game.status !== 'won')
  )
    faults.push('no walkthrough wins');
  const idsOf = (code) => coded(code).map(({ path }) => path[1]);
  compare(
    'unreachable',
    idsOf('unreachable'),
    dungeon.rooms.ids().filter((id) => !endless.rooms.has(id)),
  );
  compare(
    'dead',
    idsOf('dead-event'),
    dungeon.events.ids().filter((id) => !truth.fired.has(id)),
  );
  const traps = coded('trap');
  for (const { moves, message, seed } of traps) {
    const [before, after] = [typed(start, ...moves.slice(0, -1)).game, typed(start, ...moves).game];
    if (seed === undefined) faults.push(`not played with dice: ${message}`);
    if (after.status !== 'playing' || truth.canWinFrom(after) || !(isTimed || truth.canWinFrom(before)))
      faults.push(`false trap: ${message}`);
  }
  const missed =
    isExact && truth.canWin && truth.carefulTraps().find((trap) => !isReported(traps, trap) && !isFatalAlone(trap));
  if (missed)
    faults.push(
      `trap not found: ${JSON.stringify(missed.action)} in ${missed.game.room} with [${missed.game.inventory}]`,
    );
  return { verdict, truth, isTimed, faults };
}
