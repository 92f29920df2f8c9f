import { wayName } from '../dungeon/directions';
import type { Thing } from '../dungeon/model';
import { counted, nameOf, nearest } from '../dungeon/names';
import type { Game } from '../game/game';
import { findPath } from '../game/paths';
import { canSee, copiesCarried, copiesInSight, visibleExits } from '../game/perception';
import type { Verb } from '../grammar/verb';
import { keywordsOf, tokenize, wordsOf } from '../grammar/words';
import type { Question, Session } from './conversation';
import { describeWay } from './describe-room';
import { itemStat } from './describe-things';
import { findTypo, matchThings } from './matching';
import { inOrOn, the } from './nouns';
import { joined, type Link, type Paragraph } from './paragraph';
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
  return unknownWord(command, message, word, nearest(word, wayNames(game)));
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
  const stray = tokenize(phrase).find(({ word }) => PREPOSITION.test(word));
  return stray && isNoun(phrase.slice(0, stray.start).trim()) ? phrase.slice(stray.start) : undefined;
}

/** A phrase that names nothing at hand. */
export function unknownThing(game: Game, command: string, phrase: string, verb: Verb): Misunderstanding {
  const unknown = (...reply: Paragraph['parts']): Misunderstanding => ({ kind: 'unknown', reply });
  const words = keywordsOf(phrase).join(' ');
  if (/^(me|myself|self)$/.test(words)) return unknown('You cannot do that to yourself.');
  const way =
    exactWay(game, phrase) ?? (PREPOSITION.test(words) ? undefined : exitsCalled(game, phrase).at(0)?.ways[0]);
  if (way !== undefined && !PREPOSITION.test(words))
    return (verb.looks ? impossible : unknown)(...describeWay(game, way));
  const stray = strayWord(game, phrase);
  if (stray !== undefined) return unknown(`I understood all of that but "${stray}".`);
  if (isInScene(game, phrase))
    return unknown(
      verb.looks ? 'A closer look shows nothing more.' : `That is only part of the scene: leave the ${words} be.`,
    );
  if (verb.noun === 'passage') return unknownWay(game, command, phrase);
  const { word, meant } = findTypo(game.dungeon, phrase, inSight(game));
  const absent = canSee(game) ? `You see no "${words}" here.` : `It is too dark to find any "${words}" here.`;
  return unknownWord(command, absent, word, meant);
}

/** How far off each visited room is, and by which way the walk there begins. The nearest comes first. */
function bearings(game: Game): Map<string, { moves: number; way?: string }> {
  const found = new Map<string, { moves: number; way?: string }>([[game.room, { moves: 0 }]]);
  findPath(
    game,
    () => false,
    (from, exit, to) => {
      const { moves = 0, way = exit.ways[0] } = found.get(from) ?? {};
      return game.visited.has(to) && found.set(to, { moves: moves + 1, way }).has(to);
    },
  );
  return found;
}

/** Ways to tell apart things that share a name, the most helpful first. */
function detailsOf(game: Game, choices: readonly Thing[]): ((thing: Thing) => string | undefined)[] {
  const { dungeon } = game;
  const waysOf = (exits: readonly { ways: readonly string[] }[]): string =>
    exits.map(({ ways }) => wayName(ways[0])).join(', ');
  if (choices.some(({ section }) => section === 'rooms')) {
    const [known, order] = [bearings(game), game.visited.ids()];
    const distance = ({ id }: Thing): string => {
      const { moves, way } = known.get(id) ?? {};
      if (moves === undefined) return 'no known way';
      return way === undefined ? 'here' : `${counted(moves, 'move')}, starting ${wayName(way)}`;
    };
    return [
      distance,
      (room) => `${distance(room)}; exits ${waysOf(visibleExits(game, room.id))}`,
      (room) => `${distance(room)}; room ${order.indexOf(room.id) + 1} that you found`,
    ];
  }
  const place = ({ section, id }: Thing): string | undefined => {
    if (section === 'doors') return waysOf(visibleExits(game).filter(({ door }) => door === id));
    if (section === 'monsters') return `health ${dungeon.monsters.need(id).health}`;
    const { container } = [...copiesCarried(game), ...copiesInSight(game)].find(({ item }) => item === id) ?? {};
    if (container !== undefined) return `${inOrOn(dungeon, container)} ${the(dungeon, 'items', container)}`;
    return game.inventory.includes(id) ? 'carried' : 'here';
  };
  return [({ section, id }) => (section === 'items' ? itemStat(dungeon, id) : undefined), place, ({ id }) => id];
}

const MOST_CHOICES = 20;

/** Asks which of several things a phrase means, in words that tell each from the others. */
export function ambiguous(game: Game, question: Question): Misunderstanding {
  const choices = question.choices.slice(0, MOST_CHOICES);
  const names = choices.map(({ section, id }) => nameOf(game.dungeon, section, id));
  const details = new Set(names).size < names.length ? detailsOf(game, choices) : [];
  const options = choices.map((choice, index): (string | Link)[] => {
    const namesakes = choices.filter((_, other) => names[other] === names[index]);
    const telling =
      details.find((detail) => new Set(namesakes.map(detail)).size === namesakes.length) ?? details.at(-1);
    const extra = namesakes.length > 1 && telling?.(choice);
    return [`(${index + 1}) `, { text: names[index], command: String(index + 1) }, extra ? ` [${extra}]` : ''];
  });
  return {
    kind: 'ambiguous',
    reply: ['Which do you mean: ', ...joined(options, 'or'), '?'],
    question: { ...question, choices },
  };
}
