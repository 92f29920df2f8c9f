import type { Game } from '../game/game';
import { idle } from '../game/turn';
import { respond, startSession } from '../language/session';
import { elapsedOn, type Clock } from '../solver/model/facts';
import { opposite } from '../solver/model/formula';
import type { Space } from '../solver/search/space';
import type { Journal } from './journal';

/** A limit on time that a walkthrough meets: counted from an event, or without one from the start. */
export interface Deadline {
  readonly event?: string;
  /** How many more turns could have passed. */
  readonly spare: number;
}

/** The clocks whose running out can stand in the way of winning. */
export function deadlineClocks({ model, relevance }: Space): Clock[] {
  return [...model.census.delays.keys()]
    .map((event) => model.facts.clock(event))
    .filter(({ after }) => [...after.values()].some((fact) => relevance.wanted.has(opposite(fact))));
}

/** The turns after which a clock has nothing more to bring. */
function spanOf({ after }: Clock): number {
  return Math.max(...after.keys());
}

/** Whether a clock has started, and not yet run out. */
export function isRunning(game: Game, clock: Clock): boolean {
  const elapsed = elapsedOn(game, clock.event);
  return elapsed >= 0 && elapsed < spanOf(clock);
}

/** Lets turns pass, stopping at each on which an `after` comes to hold, since what that sets off may start another clock. */
function delayed(start: Game, turns: number, clocks: readonly Clock[]): Game {
  let game = start;
  for (let left = turns; left > 0 && game.status === 'playing'; left = start.turn + turns - game.turn) {
    const waits = clocks.flatMap(({ event, after }) => {
      const elapsed = elapsedOn(game, event);
      return elapsed < 0 ? [] : [...after.keys()].map((due) => due - elapsed).filter((wait) => wait > 0);
    });
    game = idle(game, Math.min(left, ...waits));
  }
  return game;
}

function wins(game: Game, commands: readonly string[]): boolean {
  let session = startSession(game);
  for (const line of commands) if (session.game.status === 'playing') ({ session } = respond(session, line));
  return session.game.status === 'won';
}

/** The deadlines that a winning play meets, each found by playing on from its start with longer and longer delays. */
export function findDeadlines(space: Space, journal: Journal): Deadline[] {
  const { census, facts } = space.model;
  if (deadlineClocks(space).length === 0) return [];
  const clocks = [...census.delays.keys()].map((event) => facts.clock(event));
  return clocks.flatMap(({ event }) => {
    const start = journal.starts.get(event);
    const commands = start && journal.commands(start.played);
    let [safe, late] = [0, clocks.reduce((sum, clock) => sum + spanOf(clock), 0)];
    if (!commands || wins(delayed(start.game, late, clocks), commands)) return [];
    while (late - safe > 1) {
      const middle = Math.floor((safe + late) / 2);
      if (wins(delayed(start.game, middle, clocks), commands)) safe = middle;
      else late = middle;
    }
    return { event, spare: safe };
  });
}
