import { isDirection, parseDirection, wayName } from '../dungeon/directions';
import { nameOf, simplify } from '../dungeon/names';
import { roomOf, type Game } from '../game/game';
import { keywordsOf, matchThings, wordsOf } from './matching';
import { inSight, visitedRooms } from './scope';
import { VERBS, type Verb } from './verbs';

/** A command split after its verb. `rest` is as it was typed. */
export interface Phrase {
  readonly verb: Verb;
  readonly rest: string;
}

const BY_WORD = new Map(VERBS.flatMap((verb) => verb.words.map((word) => [word, verb] as const)));

/** Every word that can start a command, for suggestions. */
export const VERB_WORDS = [...BY_WORD.keys()].filter((word) => word.length > 1);

/** The verb that a command starts with. Understands "pick X up", "put X on" and "look X" too. */
export function splitVerb(command: string): Phrase | undefined {
  const words = command.trim().split(/\s+/);
  const [first, second, last] = [words[0], words[1] ?? '', words.at(-1) ?? ''].map(simplify);
  const after = (count: number): string => command.trim().replace(new RegExp(`^(\\S+\\s*){${count}}`), '');
  const paired = BY_WORD.get(`${first} ${second}`);
  if (paired) return { verb: paired, rest: after(2) };
  const parted = words.length > 2 && ['up', 'down', 'on'].includes(last) ? BY_WORD.get(`${first} ${last}`) : undefined;
  if (parted) return { verb: parted, rest: words.slice(1, -1).join(' ') };
  const verb = BY_WORD.get(words.length > 1 && (first === 'look' || first === 'l') ? 'examine' : first);
  return verb && { verb, rest: after(1).replace(verb.words[0] === 'examine' ? /^(at|in|into|under)\s+/i : /^$/, '') };
}

/** The way that a phrase names: a direction, or a named exit of this room. With `loosely`, part of a name will do. */
export function findWay(game: Game, text: string, loosely = false): string | undefined {
  const typed = keywordsOf(text);
  const named = roomOf(game).exits.flatMap(({ ways }) => ways.filter((way) => !isDirection(way)));
  const exact =
    named.find((way) => wayName(way) === text) ??
    parseDirection(text) ??
    named.find((way) => keywordsOf(wayName(way)).join(' ') === typed.join(' '));
  const partial =
    loosely && typed.length > 0
      ? named.filter((way) => typed.every((word) => wordsOf(wayName(way)).includes(word)))
      : [];
  return exact ?? parseDirection(typed.join('')) ?? (partial.length === 1 ? partial[0] : undefined);
}

const SEPARATOR = /\s*[.;!]+\s*(?:then\s+)?|(?:\s*,)?\s+(?:and\s+)?then\s+|(\s*,\s*|\s+and\s+)/gi;

/** Whether the words on both sides of a separator belong to one name here, as in "St. Elmo's key". */
function isInsideName(game: Game, before: string, separator: string, after: string): boolean {
  const names = [
    ...inSight(game).map(({ section, id }) => nameOf(game.dungeon, section, id)),
    ...roomOf(game).exits.flatMap(({ ways }) => ways),
  ];
  const [left, right] = [wordsOf(before).at(-1), wordsOf(after).at(0)];
  if (left === undefined || right === undefined) return false;
  const joint = ` ${[left, ...wordsOf(separator).filter((word) => /\p{L}/u.test(word)), right].join(' ')} `;
  return names.some((name) => ` ${wordsOf(name).join(' ')} `.includes(joint));
}

/** Whether the whole line is one command: it takes a path, or names a room whose name has a separator in it. */
function isOneCommand(game: Game, line: string): boolean {
  const { verb, rest = '' } = splitVerb(line) ?? {};
  if (verb && ['save', 'load', 'transcript'].includes(verb.words[0])) return rest !== '';
  return (
    verb?.noun?.scope === visitedRooms && matchThings(game.dungeon, rest, visitedRooms(game), true).things.length > 0
  );
}

/** The first command of a line, and the rest. A comma or "and" ends one only when another command follows. */
export function nextCommand(game: Game, line: string): [command: string, rest: string] {
  for (const { index, 0: separator, 1: weak } of line.search(SEPARATOR) < 0 || isOneCommand(game, line)
    ? []
    : line.matchAll(SEPARATOR)) {
    const [before, after] = [line.slice(0, index), line.slice(index + separator.length)];
    if (isInsideName(game, before, separator, after)) continue;
    if (weak) {
      const [next] = after.split(SEPARATOR, 1);
      const isNoun =
        splitVerb(before)?.verb.noun?.many && matchThings(game.dungeon, next, inSight(game)).things.length > 0;
      if (isNoun || !(splitVerb(next) ?? findWay(game, next))) continue;
    }
    return [before.trim(), after];
  }
  return [line.trim(), ''];
}
