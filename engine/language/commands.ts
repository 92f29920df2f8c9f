import { isDirection } from '../dungeon/directions';
import { nameOf } from '../dungeon/names';
import type { GameEvent } from '../game/events';
import type { Game } from '../game/game';
import { respond, startSession } from './session';

/** Whether the first thing that happened was done to this item, and no other was touched. */
function concerns(events: readonly GameEvent[], id: string): boolean {
  const [first] = events;
  return (
    first !== undefined &&
    'item' in first &&
    first.item === id &&
    events.filter(({ type }) => type === 'took' || type === 'drank').length === 1
  );
}

/**
 * The lines that make the parser apply a verb to exactly this item: its name, and the answer to any question that
 * follows. Each wording is tried on the parser itself. Nothing if none works.
 */
export function linesFor(game: Game, verb: string, id: string): string[] | undefined {
  for (const noun of [nameOf(game.dungeon, 'items', id), id]) {
    const line = `${verb} ${noun.replace(/\s+/g, ' ')}`;
    const { session, events } = respond(startSession(game), line);
    const answer = String((session.question?.choices.findIndex((thing) => thing.id === id) ?? -1) + 1);
    if (concerns(events, id)) return [line];
    if (answer !== '0' && concerns(respond(session, answer).events, id)) return [line, answer];
  }
  return undefined;
}

/** The line that takes an exit by one of its ways; nothing if the parser would take each as something else. */
export function lineForWay(game: Game, ways: readonly string[]): string | undefined {
  const isUnderstood = (way: string): boolean => {
    const moves = respond(startSession(game), way).events.filter((event) => event.type === 'moved');
    return moves.length === 1 && moves[0].exit.ways.includes(way);
  };
  return ways.find(isDirection) ?? ways.find(isUnderstood);
}
