import { parseDirection } from '../dungeon/directions';
import type { Game } from '../game/game';
import { canSee } from '../game/perception';
import type { Scope, Verb } from '../grammar/verb';
import { keywordsOf, tokenize, wordsOf } from '../grammar/words';
import type { Question, Session } from './conversation';
import { describeWay } from './describe-room';
import { findTypo, matchThings, slipFor } from './matching';
import type { Paragraph } from './paragraph';
import { inSight, visitedRooms } from './scope';
import { exactWay, exitsCalled, isInScene, wayNames } from './ways';

/**
 * Why a command gave no action. It was `understood` and cannot be done, or is `ambiguous` or `incomplete`, or names
 * something `unknown`.
 */
export interface Misunderstanding {
  readonly kind: 'understood' | 'ambiguous' | 'incomplete' | 'unknown';
  readonly reply: Paragraph['parts'];
  readonly question?: Question;
  readonly mistake?: Session['mistake'];
}

const PREPOSITION =
  /^(about|above|across|against|along|around|at|behind|below|beneath|beside|between|beyond|by|for|from|in|inside|into|near|off|on|onto|out|over|past|through|to|towards?|under|underneath|using|with)$/;

/** A command that makes sense and cannot be done. */
export function impossible(...reply: Paragraph['parts']): Misunderstanding {
  return { kind: 'understood', reply };
}

/** The reply when a scope has nothing in it. */
export function nothingIn(game: Game, scope: Scope): Misunderstanding {
  if (scope === 'held')
    return impossible(game.inventory.length > 0 ? 'You have nothing else.' : 'You are carrying nothing.');
  if (!canSee(game)) return impossible('It is too dark to find anything here.');
  const replies: Partial<Record<Scope, string>> = {
    loose: 'There is nothing to take.',
    foe: 'There is nothing here to attack.',
    being: 'There is nobody here.',
    lock: 'There is no door or lid here.',
  };
  return impossible(replies[scope] ?? 'There is nothing here for that.');
}

/** A command with one word replaced. */
export function corrected(command: string, word: string, replacement: string): string {
  const tokens = command.split(/\s+/);
  const index = tokens.findLastIndex((token) => wordsOf(token).includes(word));
  return (index < 0 ? [...tokens, replacement] : tokens.with(index, replacement)).join(' ');
}

/** A word that was not understood, with what was probably meant. It is what `oops` then corrects. */
export function unknownWord(command: string, message: string, word: string, meant?: string): Misunderstanding {
  const suggestion = meant === undefined || meant === word ? undefined : corrected(command, word, meant);
  const reply = suggestion ? [`${message} Did you mean "`, { text: suggestion, command: suggestion }, '"?'] : [message];
  return { kind: 'unknown', reply, mistake: { command, word } };
}

/** A phrase that names no way out. */
export function unknownWay(game: Game, command: string, phrase: string): Misunderstanding {
  const word = wordsOf(phrase).at(-1) ?? '';
  const message = `You see no way called "${keywordsOf(phrase).join(' ')}". Type "exits" to list them.`;
  return unknownWord(command, message, word, slipFor(word, wayNames(game)));
}

/** A phrase that names no room visited. */
export function unknownRoom(game: Game, command: string, phrase: string): Misunderstanding {
  const { word, meant } = findTypo(game.dungeon, phrase, visitedRooms(game));
  return unknownWord(command, `You have visited no place called "${phrase}".`, word, meant);
}

/** The preposition at which a phrase stops being a noun, so that the trouble is the wording and not a missing thing. */
function strayWord(game: Game, phrase: string): string | undefined {
  const isNoun = (text: string): boolean =>
    text === '' ||
    /^(all|everything|it|them)$/i.test(text) ||
    matchThings(game.dungeon, text, inSight(game)).things.length > 0;
  const stray = tokenize(phrase).find(
    ({ word }, at) => PREPOSITION.test(word) || (at > 0 && (word.endsWith('ly') || parseDirection(word))),
  );
  return stray && isNoun(phrase.slice(0, stray.start).trim()) ? phrase.slice(stray.start) : undefined;
}

/** A phrase that names nothing at hand. */
export function unknownThing(game: Game, command: string, phrase: string, verb: Verb): Misunderstanding {
  const unknown = (...reply: Paragraph['parts']): Misunderstanding => ({ kind: 'unknown', reply });
  const words = keywordsOf(phrase).join(' ');
  if (/^(me|myself|self)$/.test(words)) return unknown('You cannot do that to yourself.');
  if (/^((bare )?(hands?|fists?)|foot|feet)$/.test(words)) return unknown(`There is no need to mention your ${words}.`);
  const way =
    exactWay(game, phrase) ?? (PREPOSITION.test(words) ? undefined : exitsCalled(game, phrase).at(0)?.ways[0]);
  if (way !== undefined && !PREPOSITION.test(words))
    return (verb.looks ? impossible : unknown)(...describeWay(game, way));
  const stray = strayWord(game, phrase);
  if (stray !== undefined) return unknown(`I understood all of that but "${stray}".`);
  if (isInScene(game, phrase))
    return unknown(
      verb.looks
        ? 'A closer look shows nothing more.'
        : `You can do nothing with the ${words}: that is only part of the scene.`,
    );
  if (verb.noun === 'passage') return unknownWay(game, command, phrase);
  const { word, meant } = findTypo(game.dungeon, phrase, inSight(game));
  const absent = canSee(game) ? `You see no "${words}" here.` : `It is too dark to find any "${words}" here.`;
  return unknownWord(command, absent, word, meant);
}
