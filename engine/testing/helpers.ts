import { readFileSync } from 'node:fs';
import { readDungeon } from '../file/read';
import { FileError, attempt } from '../file/file-error';
import { newGame } from '../game/game';
import { plainText } from '../language/paragraph';
import { respond, startSession } from '../language/session';

export const sample = (name) => readFileSync(new URL(`samples/${name}`, import.meta.url), 'utf8');
export const shipped = (name) => readFileSync(new URL(`../../dungeons/${name}.dungeon`, import.meta.url), 'utf8');
export const dungeonOf = (text) => readDungeon(text).dungeon;
export const gameOf = (text, seed = 1) => newGame(dungeonOf(text), seed);

/** Dice that give exactly these rolls, and fail on one that is out of range or was not expected. */
export function scripted(...rolls) {
  return {
    left: rolls,
    roll(min, max) {
      const value = rolls.shift();
      if (!(value >= min && value <= max)) throw new Error(`Wanted a roll from ${min} to ${max}, had ${value}.`);
      return value;
    },
    state: () => [1, 2, 3, 4],
  };
}

/** Types lines, and gives the last reply with its text. */
export function typed(start, ...lines) {
  let reply = { session: start.game ? start : startSession(start), output: [], events: [], request: undefined };
  for (const line of lines) reply = respond(reply.session, line);
  return { ...reply, game: reply.session.game, text: plainText(reply.output) };
}

/** The faults that a reader refuses its input with, as `line:column: message`. */
export function faultsOf(read) {
  const result = attempt(read);
  return result instanceof FileError ? result.message.split('\n') : [];
}
