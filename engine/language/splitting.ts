import { nameOf } from '../dungeon/names';
import { SORTS } from '../dungeon/puzzles';
import { perDungeon } from '../game/dungeon-cache';
import type { Game } from '../game/game';
import { visibleExits } from '../game/perception';
import { isSlot, type Fit, type Slot } from '../grammar/patterns';
import { DETERMINERS, wordsOf } from '../grammar/words';
import { customPatterns } from './caught';
import { matchThings } from './matching';
import { fitsIn } from './parser';
import { SCOPES, inSight } from './scope';
import { exactWay } from './ways';

/** A stop takes along a closing mark that is left over after it. */
const SEPARATOR =
  /\s*[.;!]+(?:["'”’)]+(?=\s|$))?\s*(?:then\s+)?|(?:\s*,)?\s+(?:and\s+)?then\s+|(\s*,\s*(?:and\s+)?|\s+and\s+)/gi;

/** A mark that follows a letter opens no quotation, and an apostrophe before one closes none. */
const QUOTATION = /(?<![\p{L}\p{N}])(?:["“”„«][^"“”»]*["“”»]|['‘].*?['’](?![\p{L}\p{N}]))/u;

/** A quotation is matched whole, which hides the separators in it. */
const BREAK = new RegExp(`${SEPARATOR.source}|(${QUOTATION.source})`, 'giu');

/** No word is longer than this many characters. */
const NEARBY = 80;

/** The words on both sides of a separator, with any that it has itself. */
function jointOf(before: string, separator: string, after: string): string {
  const between = wordsOf(separator).filter((word) => /\p{L}/u.test(word));
  return [wordsOf(before.slice(-NEARBY)).at(-1), ...between, wordsOf(after.slice(0, NEARBY)).at(0)].join(' ');
}

function jointsIn(text: string): string[] {
  return [...text.matchAll(SEPARATOR)].map(({ index, 0: separator }) =>
    jointOf(text.slice(0, index), separator, text.slice(index + separator.length)),
  );
}

/** The separators that an author has put inside a command or a thing's name, as in "say wait and see". */
const authoredJoints = perDungeon((dungeon) => {
  const commands = dungeon.events.rows().flatMap(([, { command = [] }]) => command);
  const names = SORTS.noun.flatMap((section) => dungeon[section].ids().map((id) => nameOf(dungeon, section, id)));
  return new Set([...commands, ...names].flatMap(jointsIn));
});

const roomJoints = perDungeon(
  (dungeon) => new Set(dungeon.rooms.ids().flatMap((id) => jointsIn(nameOf(dungeon, 'rooms', id)))),
);

/** Whether a joint lies inside the name of something here, whatever its punctuation, as "St. Elmo" is in "St Elmo's key". */
function isInsideName(game: Game, joint: string): boolean {
  const names = [
    ...inSight(game).map(({ section, id }) => nameOf(game.dungeon, section, id)),
    ...visibleExits(game).flatMap(({ ways }) => ways),
  ];
  return names.some((name) => ` ${wordsOf(name).join(' ')} `.includes(` ${joint} `));
}

function verbFits(game: Game, text: string): Fit[] {
  return fitsIn(game, text).filter(({ pattern }) => !isSlot(pattern.parts[0]));
}

/** Whether some words begin as a command does. */
export function looksLikeCommand(game: Game, text: string): boolean {
  const isCustom = customPatterns(game.dungeon).beginningWith(wordsOf(text)[0]).length > 0;
  return isCustom || verbFits(game, text).length > 0 || exactWay(game, text) !== undefined;
}

function names(game: Game, text: string, things = inSight(game)): boolean {
  return matchThings(game.dungeon, text, things, 'words').things.length > 0;
}

/** What the first words of a command say about where it can end. */
interface Opening {
  /** False where it begins with no verb, or by addressing somebody. */
  readonly isCommand: boolean;
  readonly takesList: boolean;
  readonly slots: ReadonlySet<Slot['kind']>;
}

function openingOf(game: Game, text: string): Opening {
  const fits = verbFits(game, text);
  const isAddress = exactWay(game, text) === undefined && names(game, text, SCOPES.being(game));
  return {
    isCommand: !isAddress && looksLikeCommand(game, text),
    takesList: fits.some(({ pattern, phrases }) => pattern.verb.many && phrases.length > 0),
    slots: new Set(fits.flatMap(({ pattern }) => pattern.parts.filter(isSlot).map(({ kind }) => kind))),
  };
}

/** Whether what follows a comma or "and" is another command, and not more of this one. */
function beginsAnother(game: Game, { isCommand, takesList }: Opening, after: string): boolean {
  const [next] = after.split(SEPARATOR, 1);
  if (!isCommand || !takesList) return isCommand && looksLikeCommand(game, next);
  const words = wordsOf(next);
  if (names(game, next) || (words.length > 1 && DETERMINERS.has(words[0]))) return false;
  return exactWay(game, next) !== undefined || verbFits(game, next).some(({ missing }) => missing.length === 0);
}

/** A path may hold any separator, so only one with a space and a command after it ends a `save` or a `load`. */
function endsPath(game: Game, before: string, separator: string, after: string): boolean {
  if (after === '') return !/\s/.test(before);
  return /\s$/.test(separator) && looksLikeCommand(game, after.split(/[.;!,](?:\s|$)|\sthen\s/i, 1)[0]);
}

/** The stop in `say "Echo!" north` ends the command, and the one in `say "Echo!" to the door` does not. */
function endsInQuotation(game: Game, quotation: string, after: string): boolean {
  return /[.;!].$/.test(quotation) && looksLikeCommand(game, after.split(SEPARATOR, 1)[0].trim());
}

/** The first command of a line, and the rest. A comma or "and" ends one only when another command follows. */
export function nextCommand(game: Game, line: string): [command: string, rest: string] {
  const { dungeon } = game;
  let opening: Opening | undefined;
  for (const { index, 0: separator, 1: weak, 2: quotation } of line.matchAll(BREAK)) {
    const [before, after] = [line.slice(0, index), line.slice(index + separator.length)];
    if (quotation) {
      if (endsInQuotation(game, quotation, after)) return [(before + quotation).trim(), after.trimStart()];
      continue;
    }
    const joint = jointOf(before, separator, after);
    if (authoredJoints(dungeon).has(joint) || isInsideName(game, joint)) continue;
    opening ??= openingOf(game, before);
    if (opening.slots.has('ROOM') && roomJoints(dungeon).has(joint)) continue;
    const ends = opening.slots.has('PATH')
      ? endsPath(game, before, separator, after)
      : !weak || beginsAnother(game, opening, after);
    if (ends) return [before.trim(), after];
  }
  return [line.trim(), ''];
}
