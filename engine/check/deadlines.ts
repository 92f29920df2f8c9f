import { copyGame, type Game } from '../game/game';
import { respond, startSession } from '../language/session';
import { elapsedOn, type Clock } from '../solver/facts';
import { opposite } from '../solver/formula';
import type { Space } from '../solver/space';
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
export function spanOf({ after }: Clock): number {
  return Math.max(...after.keys());
}

/** Whether a clock has started, and not yet run out. */
export function isRunning(game: Game, clock: Clock): boolean {
  const elapsed = elapsedOn(game, clock.event);
  return elapsed >= 0 && elapsed < spanOf(clock);
}

/** Whether some commands win if some turns first pass with nothing happening. */
function winsDespite(game: Game, commands: readonly string[], turns: number): boolean {
  let session = startSession(copyGame(game.dungeon, { ...game, turn: game.turn + turns }));
  for (const line of commands) ({ session } = respond(session, line));
  return session.game.status === 'won';
}

/** The deadlines that a winning play meets, each found by playing on from its start with longer and longer delays. */
export function findDeadlines(space: Space, journal: Journal): Deadline[] {
  return deadlineClocks(space).flatMap((clock) => {
    const start = journal.starts.get(clock.event);
    const commands = start && journal.commands(start.played);
    let [safe, late] = [0, spanOf(clock)];
    if (!commands || winsDespite(start.game, commands, late)) return [];
    while (late - safe > 1) {
      const middle = Math.floor((safe + late) / 2);
      if (winsDespite(start.game, commands, middle)) safe = middle;
      else late = middle;
    }
    return { event: clock.event, spare: safe };
  });
}
