import type { Dungeon, Progress } from '../../engine/dungeon/model';
import { copyGame, withProgress, type Game } from '../../engine/game/game';
import type { Session } from '../../engine/language/conversation';
import { pastOf, stepsOf } from '../../engine/language/past';
import type { Problem } from '../../engine/check/problem';
import { findUnfinished } from '../../engine/check/unfinished';
import { writeProgress } from './autosave-format';
import { renamedEvents } from './renamed-events';

/** Checking a step of undo visits every room, so steps are carried only until this many rooms have been visited. */
const ROOM_BUDGET = 200_000;

/** A game in another version of its dungeon. A renamed event is still done, and a deleted one is forgotten. */
function movedTo(dungeon: Dungeon, game: Game): Game {
  const renamed = renamedEvents(game.dungeon, dungeon);
  let { fired } = game;
  for (const id of fired.ids().filter((event) => !dungeon.events.has(event))) {
    const newId = renamed.get(id);
    fired = newId === undefined ? fired.delete(id) : fired.rename(id, newId);
  }
  return copyGame(dungeon, { ...game, fired });
}

/** Why a game cannot go on in another version of its dungeon, which must be playable. Nothing if it can. */
export function findMisfit(game: Game, dungeon: Dungeon): Problem | undefined {
  return findUnfinished(withProgress(movedTo(dungeon, game))).at(0);
}

/** A session moved to a version of its dungeon that its game fits. Undo goes back as far as the earlier games fit. */
export function carryOver(session: Session, dungeon: Dungeon): Session {
  const recent = stepsOf(session.past).slice(-Math.ceil(ROOM_BUDGET / dungeon.rooms.size));
  const fitting = recent.slice(recent.findLastIndex(({ game }) => findMisfit(game, dungeon)) + 1);
  return {
    ...session,
    game: movedTo(dungeon, session.game),
    past: pastOf(fitting.map(({ game, command }) => ({ game: movedTo(dungeon, game), command }))),
  };
}

/** Whether a session has been through a game, so that going on with the session loses nothing of it. */
export function hasBeenThrough({ game, past }: Session, earlier: Progress): boolean {
  const wanted = writeProgress(copyGame(game.dungeon, earlier));
  return [game, ...stepsOf(past).map((step) => step.game)].some(
    (other) => other.turn === earlier.turn && writeProgress(other) === wanted,
  );
}
