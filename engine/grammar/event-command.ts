import { parseWay } from '../dungeon/directions';
import type { Dungeon, Thing } from '../dungeon/model';
import { fold } from '../dungeon/names';
import { SORTS, meaningsOf } from '../dungeon/puzzles';
import { going, type Action, type Operand } from './action';

/** Where a command names a thing by its id: `start` and `end` are offsets into the command as written. */
export interface Mention {
  readonly thing: Thing;
  readonly start: number;
  readonly end: number;
}

/** One of an event's commands, understood. A topic is words in the action, and still a mention if it is an id. */
export interface EventCommand {
  readonly action: Action;
  readonly mentions: readonly Mention[];
}

/** Reads an event's command as the action that typing it would be. Every text has a reading. */
export function readEventCommand(dungeon: Dungeon, text: string): EventCommand {
  const way = parseWay(text);
  if (way !== undefined) return { action: going(way), mentions: [] };
  const [first, ...rest] = [...text.matchAll(/\S+/g)];
  const verb = fold(first?.[0] ?? '');
  const mentions: Mention[] = [];
  const operands: Operand[] = [];
  let via: Thing | undefined;
  for (const [place, { 0: typed, index }] of rest.entries()) {
    const [word, before] = [fold(typed), fold(rest[place - 1]?.[0] ?? verb)];
    const [thing] = meaningsOf(dungeon, word, SORTS.noun);
    if (thing) mentions.push({ thing, start: index, end: index + typed.length });
    if (thing && ['with', 'from'].includes(before)) via = thing;
    else if (!['in', 'on', 'with', 'from'].includes(word))
      operands.push(thing && !['about', 'for', 'say'].includes(before) ? thing : word);
  }
  return { action: { verb, operands, via }, mentions };
}
