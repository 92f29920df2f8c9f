import { RULES } from '../combat/rules';
import type { Dungeon } from '../dungeon/model';
import { nameOf } from '../dungeon/names';
import { EditError } from '../edits/edit-error';
import { FileError, quote } from '../file/file-error';
import { locator, type Source } from '../file/read';
import { brokenReferences, impossiblePlacements, placedTwice } from './broken-references';
import { insideThemselves } from './nesting';
import type { Problem } from './problem';
import { contradictionsInSave } from './stale-save';

function noRooms({ rooms }: Dungeon): Problem[] {
  if (rooms.size > 0) return [];
  return [{ severity: 'error', code: 'no-rooms', message: 'The dungeon has no rooms. Add one.', path: ['rooms'] }];
}

function crowdedRooms(dungeon: Dungeon): Problem[] {
  return dungeon.rooms.rows().flatMap(([id, { monsters }]): Problem | [] => {
    if (monsters.length <= RULES[dungeon.rules].monstersPerRoom) return [];
    const message = `${nameOf(dungeon, 'rooms', id)} has ${monsters.length} monsters, and classic rules allow one. Remove the others, or use skirmish rules.`;
    return { severity: 'error', code: 'too-many-monsters', message, path: ['rooms', id, 'monsters'], room: id };
  });
}

function selfContainment({ items }: Dungeon): Problem[] {
  return insideThemselves(items.rows().map(([id, { holds = [] }]) => [id, holds])).map((id) => ({
    severity: 'error',
    code: 'inside-itself',
    message: `The container ${quote(id)} is inside itself. Take it out of the "holds" that has it.`,
    path: ['items', id, 'holds'],
  }));
}

const FINDERS = [
  brokenReferences,
  noRooms,
  crowdedRooms,
  placedTwice,
  selfContainment,
  impossiblePlacements,
  contradictionsInSave,
];

/** What keeps a well-formed dungeon from being played. The game takes for granted that there is none of this. */
export function findUnfinished(dungeon: Dungeon): Problem[] {
  return FINDERS.flatMap((find) => find(dungeon));
}

/** Whether all that is wrong is the saved game, so that restarting would do. */
export function needsOnlyRestart(problems: readonly Problem[]): boolean {
  return problems.length > 0 && problems.every(({ code }) => code === 'stale-save');
}

/** Returns a source that can be played, and refuses any other with the place of each problem. */
export function requirePlayable(source: Source): Source {
  const problems = findUnfinished(source.dungeon);
  if (problems.length === 0) return source;
  const locate = locator(source);
  const diagnostics = problems.map(({ path, message }) => ({ ...locate(path), message }));
  throw new FileError(diagnostics.sort((a, b) => a.line - b.line));
}

/** A dungeon without any saved game, ready to be played from its start. Throws an EditError if it is unfinished. */
export function asPlayable(dungeon: Dungeon): Dungeon {
  const fresh = { ...dungeon, game: undefined };
  const [problem] = findUnfinished(fresh);
  if (problem) throw new EditError(`It cannot be played yet. ${problem.message}`);
  return fresh;
}
