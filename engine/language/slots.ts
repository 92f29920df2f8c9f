import { isFixed, type Thing } from '../dungeon/model';
import { itemsIn, type Game } from '../game/game';
import { isSame, type Action, type Operand } from '../grammar/action';
import {
  actionOf,
  isSlot,
  takesThings,
  weightOf,
  wordingOf,
  type Fit,
  type Phrase,
  type Slot,
} from '../grammar/patterns';
import type { Verb } from '../grammar/verb';
import { keywordsOf } from '../grammar/words';
import { ambiguous } from './choices';
import { matchThings } from './matching';
import { nothingIn, unknownRoom, type Misunderstanding } from './misunderstandings';
import { NounFinder, isFound, questionKey, scopeOf, type Context, type Found } from './noun-finder';
import { isBeing, theThing } from './nouns';
import { SCOPES, distinct, inSight, visitedRooms, worthTaking } from './scope';
import { findTopic } from './topics';
import { isInScene } from './ways';

/** A command that has been understood: an action for each thing that it lists. */
export interface Command {
  readonly verb: Verb;
  readonly actions: readonly Action[];
  /** Set where the words are those of an event's own pattern, which mean nothing unless that event answers. */
  readonly isCustom?: boolean;
}

/** What one fit makes of a command, and about how many of its words that accounts for. */
export interface Filled {
  readonly result: Command | Misunderstanding;
  readonly explained: number;
}

/** The nouns that `all` and topics depend on are worked out first. */
const FIRST: readonly Slot['kind'][] = ['VIA', 'SECOND', 'NOUN'];

/** Whether a command was understood. */
export function isCommand(result: Command | Misunderstanding): result is Command {
  return 'actions' in result;
}

function findRoom(context: Context, { text, slot }: Phrase): Found {
  const { game } = context.session;
  const about = questionKey(slot.kind, text);
  const answer = context.settled.get(about);
  const rooms = answer ? [answer] : matchThings(game.dungeon, text, visitedRooms(game)).things;
  const choices = rooms.length > 1 ? rooms.filter(({ id }) => id !== game.room) : rooms;
  if (choices.length === 0) return unknownRoom(game, context.command, text);
  if (choices.length === 1) return [choices[0].id];
  return ambiguous(game, { command: context.command, settled: context.settled, about, choices });
}

function findPhrase(context: Context, verb: Verb, phrase: Phrase, caught: readonly Action[], others: Thing[]): Found {
  const { kind } = phrase.slot;
  if (takesThings(phrase.slot)) return new NounFinder(context, verb, phrase, caught, others).find();
  if (kind === 'TEXT' || kind === 'PATH') return [caught.length > 0 ? keywordsOf(phrase.text).join(' ') : phrase.text];
  if (kind === 'ROOM' && caught.length === 0) return findRoom(context, phrase);
  const aboutOthers = caught.filter(({ operands }) =>
    operands.every(
      (operand) => typeof operand === 'string' || others.length === 0 || others.some((one) => isSame(one, operand)),
    ),
  );
  return [findTopic(context.session, phrase, aboutOthers)];
}

/** "take apron from peg": a source that is only scenery is passed over for what lies loose in the room. */
export function withoutIdleSource(context: Context, fit: Fit): Fit {
  const { game } = context.session;
  const [noun, source] = ['NOUN', 'VIA'].map((kind) => fit.phrases.find(({ slot }) => slot.kind === kind));
  if (fit.pattern.verb.noun !== 'loose' || !noun || !source) return fit;
  const named = matchThings(game.dungeon, source.text, inSight(game)).things;
  const isIdle = (one: Thing): boolean => {
    const item = one.section === 'items' ? game.dungeon.items.need(one.id) : undefined;
    return item !== undefined && isFixed(item) && !item.holds && !isBeing(game.dungeon, one);
  };
  const lying = matchThings(game.dungeon, noun.text, SCOPES.loose(game)).things.some(({ id }) =>
    itemsIn(game).includes(id),
  );
  const isScenery =
    named.length > 0
      ? named.every(isIdle)
      : isInScene(game, source.text) || /^(the )?(floor|ground)$/i.test(source.text);
  return lying && isScenery ? { ...fit, phrases: [noun] } : fit;
}

/** "say echo to the door": words addressed to a mere part of the scene are just spoken aloud. */
export function withoutIdleListener({ session: { game } }: Context, fit: Fit): Fit {
  const listener = fit.pattern.verb.utters && fit.phrases.find(({ slot }) => slot.kind === 'VIA');
  if (!listener || matchThings(game.dungeon, listener.text, inSight(game)).things.length > 0) return fit;
  const isScenery = isInScene(game, listener.text) || /^(the )?(door|walls?|room|air)$/i.test(listener.text);
  return isScenery ? { ...fit, phrases: fit.phrases.filter((phrase) => phrase !== listener) } : fit;
}

/** Asks for the rest of a command, unless only one thing could be meant. */
function findMissing(context: Context, fit: Fit, filled: ReadonlyMap<Slot, readonly Operand[]>): Found {
  const { game } = context.session;
  const { pattern, missing } = fit;
  const next = missing.findIndex(isSlot);
  const slot = missing[next] as Slot;
  const scope = takesThings(slot) ? scopeOf(pattern.verb, slot) : 'any';
  if (['loose', 'lock', 'being'].includes(scope) || (scope === 'held' && slot.kind === 'NOUN')) {
    const choices = distinct(scope === 'loose' && !filled.size ? worthTaking(game) : SCOPES[scope](game));
    if (choices.length === 0) return nothingIn(game, scope);
    if (choices.length === 1 && scope !== 'held' && next === missing.length - 1) return choices;
  }
  const wording = wordingOf(pattern.parts.slice(0, pattern.parts.length - missing.length + next), (gap) => {
    const [first, ...more] = filled.get(gap) ?? [];
    return more.length > 0 ? 'them' : typeof first === 'object' ? theThing(game.dungeon, first) : first;
  });
  const asks = slot.kind === 'ROOM' ? 'Where' : scope === 'being' ? 'Who' : 'What';
  const command = `${context.command} ${wordingOf(missing.slice(0, next), () => '')}`.trim();
  return {
    kind: 'incomplete',
    reply: [slot.kind === 'WAY' ? 'Which way?' : `${asks} do you want to ${wording}?`],
    question: { command, about: '', choices: [], settled: context.settled },
  };
}

/** A whole name explains its words better than a pattern does, and a part of one less well. A topic explains none. */
function wordsExplainedBy(game: Game, { slot, text }: Phrase): number {
  if (slot.kind === 'ROOM') return keywordsOf(text).length + 0.25;
  if (!takesThings(slot)) return 0;
  const isWholeName = matchThings(game.dungeon, text, inSight(game), 'title').things.length > 0;
  return isWholeName ? keywordsOf(text).length + 0.25 : 0.5;
}

/** Fills a fit's slots. With `caught`, the words and absent things of those actions can be named too. */
export function fill(context: Context, fit: Fit, caught: readonly Action[]): Filled {
  const { pattern, phrases, missing } = fit;
  const { game } = context.session;
  const filled = new Map<Slot, readonly Operand[]>();
  const failures: Misunderstanding[] = [];
  const hasTopic = phrases.some(({ slot }) => !takesThings(slot));
  const withoutTopics = hasTopic ? caught.map((one) => ({ ...one, operands: one.operands.slice(0, -1) })) : caught;
  let explained = weightOf(fit);
  const turnOf = ({ slot }: Phrase): number => (FIRST.includes(slot.kind) ? FIRST.indexOf(slot.kind) : FIRST.length);
  for (const phrase of phrases.toSorted((a, b) => turnOf(a) - turnOf(b))) {
    const others = [...filled.values()].flat().filter((operand) => typeof operand === 'object');
    const found = findPhrase(context, pattern.verb, phrase, takesThings(phrase.slot) ? withoutTopics : caught, others);
    if (isFound(found)) filled.set(phrase.slot, found);
    else failures.unshift(found);
    if (isFound(found) || found.kind !== 'unknown') explained += wordsExplainedBy(game, phrase);
  }
  const lacking = missing.find(isSlot);
  if (lacking && failures.length === 0) {
    const found = findMissing(context, fit, filled);
    if (isFound(found)) filled.set(lacking, found);
    else failures.push(found);
  }
  const failure = failures.find(({ kind }) => kind === 'unknown') ?? failures.at(0);
  if (failure) return { result: failure, explained };
  const [list] = [...filled].find(([, operands]) => operands.length > 1) ?? [];
  const actions = (list ? (filled.get(list) ?? []) : [undefined]).map((one) =>
    actionOf(pattern, new Map([...filled].map(([slot, [first]]) => [slot, slot === list ? (one ?? first) : first]))),
  );
  return { result: { verb: pattern.verb, actions, isCustom: pattern.isCustom }, explained };
}
