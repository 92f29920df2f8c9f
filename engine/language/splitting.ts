import { nameOf } from '../dungeon/names';
import { perDungeon } from '../game/dungeon-cache';
import type { Game } from '../game/game';
import { visibleExits } from '../game/perception';
import { isSlot, type Fit } from '../grammar/patterns';
import { DETERMINERS, wordsOf } from '../grammar/words';
import { caughtActions, customPatterns } from './caught';
import { matchThings } from './matching';
import { fitsIn } from './parser';
import { SCOPES, inSight, visitedRooms } from './scope';
import { exactWay } from './ways';

const SEPARATOR = /\s*[.;!]+\s*(?:then\s+)?|(?:\s*,)?\s+(?:and\s+)?then\s+|(\s*,\s*(?:and\s+)?|\s+and\s+)/gi;

/** The words on both sides of a separator, with any that it has itself. */
function jointOf(before: string, separator: string, after: string): string {
  const between = wordsOf(separator).filter((word) => /\p{L}/u.test(word));
  return [wordsOf(before).at(-1), ...between, wordsOf(after).at(0)].join(' ');
}

function jointsIn(text: string): string[] {
  return [...text.matchAll(SEPARATOR)].map(({ index, 0: separator }) =>
    jointOf(text.slice(0, index), separator, text.slice(index + separator.length)),
  );
}

/** The separators that stand inside events' commands, as in "say wait and see", or in the name of anything. */
const authoredJoints = perDungeon(
  (dungeon) => new Set(dungeon.events.rows().flatMap(([, { command = [] }]) => command.flatMap(jointsIn))),
);

/** The separators that stand inside a name that could be meant here, as in "St. Elmo's key". */
function namedJoints(game: Game): Set<string> {
  const onOffer = caughtActions(game, ['buy']).flatMap(({ operands }) =>
    operands.filter((one) => typeof one === 'object'),
  );
  const names = [...inSight(game), ...onOffer].map(({ section, id }) => nameOf(game.dungeon, section, id));
  return new Set([...names, ...visibleExits(game).flatMap(({ ways }) => ways)].flatMap(jointsIn));
}

function verbFits(game: Game, text: string): Fit[] {
  return fitsIn(game, text).filter(({ pattern }) => !isSlot(pattern.parts[0]));
}

/** Whether some words begin as a command does. */
export function looksLikeCommand(game: Game, text: string): boolean {
  const isCustom = customPatterns(game.dungeon).beginningWith(wordsOf(text)[0]).length > 0;
  return isCustom || verbFits(game, text).length > 0 || exactWay(game, text) !== undefined;
}

/** Whether what follows a comma or "and" is another command, and not more of this one. */
function beginsAnother(game: Game, before: string, next: string): boolean {
  const names = (text: string, things = inSight(game)): boolean =>
    matchThings(game.dungeon, text, things, 'words').things.length > 0;
  const isAddressed = exactWay(game, before) === undefined && names(before, SCOPES.being(game));
  if (isAddressed || !looksLikeCommand(game, before)) return false;
  if (!verbFits(game, before).some(({ pattern, phrases }) => pattern.verb.many && phrases.length > 0))
    return looksLikeCommand(game, next);
  const words = wordsOf(next);
  if (names(next) || (words.length > 1 && DETERMINERS.has(words[0]))) return false;
  return exactWay(game, next) !== undefined || verbFits(game, next).some(({ missing }) => missing.length === 0);
}

/** The first command of a line, and the rest. A comma or "and" ends one only when another command follows. */
export function nextCommand(game: Game, line: string): [command: string, rest: string] {
  const separators = [...line.matchAll(SEPARATOR)];
  if (separators.length === 0) return [line.trim(), ''];
  const joints = namedJoints(game);
  const lastPhrases = verbFits(game, line).flatMap(({ phrases }) => phrases.slice(-1));
  const path = lastPhrases.find(({ slot }) => slot.kind === 'PATH');
  for (const { slot, text } of lastPhrases)
    if (slot.kind === 'ROOM')
      for (const { id } of visitedRooms(game)) {
        const name = nameOf(game.dungeon, 'rooms', id);
        if (name.search(SEPARATOR) >= 0 && wordsOf(text).includes(wordsOf(name)[0]))
          jointsIn(name).forEach((joint) => joints.add(joint));
      }
  for (const { index, 0: separator, 1: weak } of separators) {
    const [before, after] = [line.slice(0, index), line.slice(index + separator.length)];
    const joint = jointOf(before, separator, after);
    if (after && (joints.has(joint) || authoredJoints(game.dungeon).has(joint))) continue;
    const [next] = after.split(SEPARATOR, 1);
    // A path may hold any of the separators, so only a space and a command end it.
    if (path ? !/\s$/.test(separator) || !looksLikeCommand(game, next) : weak && !beginsAnother(game, before, next))
      continue;
    return [before.trim(), after];
  }
  return [line.trim(), ''];
}
