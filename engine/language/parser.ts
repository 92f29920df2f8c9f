import { opposite, wayName } from '../dungeon/directions';
import { isFixed, type Thing } from '../dungeon/model';
import { itemsIn, type Game } from '../game/game';
import { visibleExit } from '../game/perception';
import { going, isSame, type Action, type Operand } from '../grammar/action';
import { LIBRARY_INDEX, isReserved } from '../grammar/pattern-index';
import {
  actionOf,
  hasAdjacentSlots,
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
import { caughtActions, caughtForm, customPatterns, verbsReachedBy } from './caught';
import { matchThings } from './matching';
import { ambiguous, impossible, unknownRoom, unknownWay, type Misunderstanding } from './misunderstandings';
import { NounFinder, isFound, nothingIn, questionKey, scopeOf, type Context, type Found } from './noun-finder';
import { isBeing, theThing } from './nouns';
import { joined } from './paragraph';
import { SCOPES, distinct, inSight, visitedRooms, worthTaking } from './scope';
import { findTopic } from './topics';
import { exactWay, exitsCalled, exitsMeant, isInScene } from './ways';

/** A command that has been understood: an action for each thing that it lists. */
export interface Command {
  readonly verb: Verb;
  readonly actions: readonly Action[];
  /** Set where the words are those of an event's own pattern, which mean nothing unless that event answers. */
  readonly isCustom?: boolean;
}

/** What one fit makes of a command. Of several, the lowest rank is meant, and then the one that explains most words. */
interface Reading {
  readonly result: Command | Misunderstanding;
  readonly rank: number;
  readonly explained: number;
}

const RANKS = { way: 0, caught: 1, understood: 2, ambiguous: 2, incomplete: 3, custom: 4, unknown: 5 };
/** The nouns that `all` and topics depend on are worked out first. */
const FIRST: readonly Slot['kind'][] = ['VIA', 'SECOND', 'NOUN'];

/** Whether a command was understood. */
export function isCommand(result: Command | Misunderstanding): result is Command {
  return 'actions' in result;
}

/** Every way in which a command fits the library's patterns or the dungeon's, in whole or in part. */
export function fitsIn({ dungeon }: Game, command: string): Fit[] {
  // The words still to come in an event's pattern are the author's secret.
  const custom = customPatterns(dungeon)
    .fits(command)
    .filter(({ missing }) => missing.every(isSlot));
  return [...LIBRARY_INDEX.fits(command), ...custom];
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
function withoutIdleSource(context: Context, fit: Fit): Fit {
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

/** Fills a fit's slots. With `caught`, the words and absent things of those actions can be named too. */
function fill(context: Context, fit: Fit, caught: readonly Action[]): Omit<Reading, 'rank'> {
  const { pattern, phrases, missing } = fit;
  const { game } = context.session;
  const filled = new Map<Slot, readonly Operand[]>();
  const failures: Misunderstanding[] = [];
  let explained = weightOf(fit);
  const turnOf = ({ slot }: Phrase): number => (FIRST.includes(slot.kind) ? FIRST.indexOf(slot.kind) : FIRST.length);
  for (const phrase of phrases.toSorted((a, b) => turnOf(a) - turnOf(b))) {
    const others = [...filled.values()].flat().filter((operand) => typeof operand === 'object');
    const found = findPhrase(context, pattern.verb, phrase, caught, others);
    if (isFound(found)) filled.set(phrase.slot, found);
    else failures.unshift(found);
    if (!takesThings(phrase.slot) || (!isFound(found) && found.kind === 'unknown')) continue;
    const isWholeName = matchThings(game.dungeon, phrase.text, inSight(game), 'title').things.length > 0;
    explained += isWholeName ? keywordsOf(phrase.text).length : 1 / 2;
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

/** The exit that a phrase names, as a command. Nothing if it names none. */
function readExit(game: Game, verb: Verb, text: string, isBare: boolean): Command | Misunderstanding | undefined {
  const exact = exactWay(game, text);
  const { heading } = verb;
  const against = heading === 'up' || heading === 'down' ? opposite(heading) : undefined;
  const all =
    exact === undefined ? (isBare ? exitsCalled : exitsMeant)(game, text).map(({ ways }) => ways[0]) : [exact];
  const ways = all.filter((way) => {
    const answersTo = visibleExit(game, way)?.ways ?? [];
    return !against || !answersTo.includes(against) || answersTo.some((other) => other === heading);
  });
  if (all.length === 0) return undefined;
  if (ways.length === 0) return impossible(`That leads ${against} from here, not ${heading}.`);
  if (ways.length === 1) return { verb, actions: [going(ways[0])] };
  const links = ways.map((way) => [{ text: wayName(way), command: way }]);
  return { kind: 'ambiguous', reply: ['Which way: ', ...joined(links, 'or'), '?'] };
}

function rankOf(result: Command | Misunderstanding, { missing }: Fit): number {
  if (isCommand(result))
    return result.isCustom ? RANKS.custom : missing.length > 0 ? RANKS.incomplete : RANKS.understood;
  return Math.max(RANKS[result.kind], missing.length > 0 ? RANKS.incomplete : 0);
}

function readWay(context: Context, fit: Fit, mayBeName: boolean, hasVerb: boolean): Reading | undefined {
  const { game } = context.session;
  const { text } = fit.phrases[0];
  const isBare = weightOf(fit) === 0;
  const isExact = exactWay(game, text) !== undefined;
  if (isBare && (isExact ? !mayBeName : hasVerb)) return undefined;
  const result =
    readExit(game, fit.pattern.verb, text, isBare) ?? (isBare ? undefined : unknownWay(game, context.command, text));
  return result && { result, rank: isExact ? RANKS.way : rankOf(result, fit), explained: weightOf(fit) };
}

function readFit(context: Context, fit: Fit): Reading | undefined {
  const { game } = context.session;
  const { verb, parts } = fit.pattern;
  const caught = caughtActions(game, verbsReachedBy(verb));
  if (caught.length > 0 && fit.missing.length === 0) {
    const { result, explained } = fill(context, fit, caught);
    if (!isCommand(result) && result.kind === 'ambiguous') return { result, rank: RANKS.ambiguous, explained };
    if (isCommand(result) && result.actions.some((action) => caughtForm(game, verb, action)))
      return { result, rank: RANKS.caught, explained };
  }
  const { result, explained } = fill(context, withoutIdleSource(context, fit), []);
  const isUnknown = !isCommand(result) && result.kind === 'unknown';
  if (fit.phrases.length === 1 && (verb.noun === 'passage' || (verb.orExit && isUnknown))) {
    const exit = readExit(game, verb, fit.phrases[0].text, false);
    if (exit) return { result: exit, rank: RANKS.understood, explained };
  }
  if (isSlot(parts[0]) && isUnknown) return undefined;
  if (hasAdjacentSlots(fit.pattern) && !fit.pattern.isCustom && isCommand(result)) {
    const second = result.actions[0].operands.at(1);
    if (typeof second === 'object' && !isBeing(game.dungeon, second)) return undefined;
  }
  return { result, rank: rankOf(result, fit), explained };
}

/** What one command means here, or why it means nothing. Nothing if it does not begin as any command does. */
export function parse(context: Context): Command | Misunderstanding | undefined {
  const fits = fitsIn(context.session.game, context.command);
  const mayBeName = !fits.some(isReserved);
  const hasVerb = fits.some(({ pattern }) => !isSlot(pattern.parts[0]));
  const readings = fits.flatMap(
    (fit) =>
      (fit.phrases.at(0)?.slot.kind === 'WAY' ? readWay(context, fit, mayBeName, hasVerb) : readFit(context, fit)) ??
      [],
  );
  return readings.sort((a, b) => a.rank - b.rank || b.explained - a.explained).at(0)?.result;
}
