import { RULES } from '../combat/rules';
import { EditError } from '../edits/edit-error';
import { SECTIONS, SINGULAR, tableOf, type Dungeon, type Foe, type Section } from '../dungeon/model';
import { nameOf, nearest } from '../dungeon/names';
import { findReferences } from '../file/references';
import { locator, type Source } from '../file/read';
import { FileError, quote } from '../file/file-error';
import { countResidents, fullHealth } from '../game/game';
import type { Fix, Problem } from './problem';

const DISCARD_GAME: Fix = { type: 'discard-game', label: 'Discard the saved game' };
/** Suggestions compare against every id, so only the first few dangling references get one. */
const MOST_SUGGESTIONS = 20;

function staleSave(cause: string, ...path: Problem['path']): Problem {
  return {
    severity: 'error',
    code: 'stale-save',
    message: `The saved game ${cause}. Restart the game.`,
    path,
    fix: DISCARD_GAME,
  };
}

function danglingReferences(dungeon: Dungeon, section: Section): Problem[] {
  const table = tableOf(dungeon, section);
  const noun = SINGULAR[section];
  return findReferences(dungeon, section, (id) => !table.has(id)).map(({ id, path }, index) => {
    if (path[0] === 'game')
      return staleSave(`refers to the ${noun} ${quote(id)}, which the dungeon no longer has`, ...path);
    const near = index < MOST_SUGGESTIONS ? nearest(id, table.ids()) : undefined;
    const cure = near ? `Did you mean ${quote(near)}?` : `Add it under "${section}", or remove this mention.`;
    const fix: Fix = near
      ? { type: 'redirect', section, id, to: near, label: `Change to ${near}` }
      : { type: 'define', section, id, label: `Create the ${noun}` };
    const room = path[0] === 'rooms' ? String(path[1]) : undefined;
    return {
      severity: 'error',
      code: 'undefined-reference',
      message: `The ${noun} ${quote(id)} is not defined. ${cure}`,
      path,
      room,
      fix,
    };
  });
}

function contradictionsInSave(dungeon: Dungeon): Problem[] {
  const { game, items, monsters } = dungeon;
  if (!game) return [];
  const problems: Problem[] = [];
  if (game.health > fullHealth(dungeon))
    problems.push(staleSave('gives the player more than full health', 'game', 'health'));
  if ((game.health === 0) !== (game.status === 'dead'))
    problems.push(staleSave('has a health and a status that disagree', 'game', 'health'));
  for (const slot of ['weapon', 'armor'] as const) {
    const id = game[slot];
    if (id !== undefined && items.has(id) && (items.need(id).kind !== slot || !game.inventory.includes(id))) {
      problems.push(
        staleSave(`has ${quote(id)} as its ${slot}, which is no ${slot} that the player carries`, 'game', slot),
      );
    }
  }
  const isTooHealthy = ({ id, health }: Foe): boolean => health > (monsters.get(id)?.health ?? Infinity);
  if (game.wanderer && isTooHealthy(game.wanderer))
    problems.push(staleSave('gives the wanderer more than its full health', 'game', 'wanderer'));
  const living = new Map(countResidents(dungeon));
  for (const [room, visit] of game.visited) {
    if (!visit.monsters) continue;
    if (visit.monsters.some(isTooHealthy) || visit.monsters.length > RULES[dungeon.rules].monstersPerRoom) {
      problems.push(
        staleSave('has more monsters in a room, or healthier ones, than there can be', 'game', 'visited', room),
      );
    }
    for (const id of dungeon.rooms.get(room)?.monsters ?? []) living.set(id, (living.get(id) ?? 0) - 1);
    for (const { id } of visit.monsters) living.set(id, (living.get(id) ?? 0) + 1);
  }
  for (const id of dungeon.goal.defeat ?? []) {
    if ((living.get(id) ?? 0) + (game.defeated.get(id) ?? 0) !== (countResidents(dungeon).get(id) ?? 0)) {
      problems.push(
        staleSave(`was played with another number of ${quote(id)} than the dungeon has now`, 'game', 'defeated'),
      );
    }
  }
  return problems;
}

/** What keeps a well-formed dungeon from being played. */
export function findUnfinished(dungeon: Dungeon): Problem[] {
  const problems = SECTIONS.flatMap((section) => danglingReferences(dungeon, section));
  if (dungeon.rooms.size === 0) {
    problems.push({
      severity: 'error',
      code: 'no-rooms',
      message: 'The dungeon has no rooms. Add one.',
      path: ['rooms'],
    });
  }
  for (const [id, { monsters }] of dungeon.rooms) {
    if (monsters.length <= RULES[dungeon.rules].monstersPerRoom) continue;
    const message = `${nameOf(dungeon, 'rooms', id)} has ${monsters.length} monsters, and classic rules allow one. Remove the others, or use skirmish rules.`;
    problems.push({ severity: 'error', code: 'too-many-monsters', message, path: ['rooms', id, 'monsters'], room: id });
  }
  return [...problems, ...contradictionsInSave(dungeon)];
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
