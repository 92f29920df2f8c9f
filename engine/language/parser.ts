import { opposite, wayName } from '../dungeon/directions';
import { thing } from '../dungeon/model';
import type { Game } from '../game/game';
import { visibleExit } from '../game/perception';
import { going } from '../grammar/action';
import { FALLBACK_INDEX, LIBRARY_INDEX, isReserved } from '../grammar/pattern-index';
import { hasAdjacentSlots, isSlot, weightOf, type Fit, type Phrase } from '../grammar/patterns';
import type { Verb } from '../grammar/verb';
import { caughtActions, caughtForm, customPatterns, verbsReachedBy } from './caught';
import { matchThings } from './matching';
import { impossible, unknownWay, type Misunderstanding } from './misunderstandings';
import type { Context } from './noun-finder';
import { joined } from './paragraph';
import { isPronoun } from './pronouns';
import { SCOPES } from './scope';
import { fill, isCommand, withoutIdleListener, withoutIdleSource, type Command, type Filled } from './slots';
import { exactWay, exitsCalled, exitsMeant } from './ways';

/** Of several readings of a command, the lowest rank is meant, and then the one that explains most. */
interface Reading extends Filled {
  readonly rank: number;
}

const RANKS = { way: 0, caught: 1, understood: 2, ambiguous: 2, incomplete: 3, custom: 4, unknown: 5 };

/** Every way in which a command fits the library's patterns or the dungeon's, in whole or in part. */
export function fitsIn({ dungeon }: Game, command: string): Fit[] {
  // The words still to come in an event's pattern are the author's secret.
  const custom = customPatterns(dungeon)
    .fits(command)
    .filter(({ missing }) => missing.every(isSlot));
  return [...LIBRARY_INDEX.fits(command), ...custom];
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
  const isLeaving = heading === 'out' && matchThings(game.dungeon, text, [thing('rooms', game.room)]).things.length > 0;
  if (isLeaving || (heading === 'out' && /^(the )?(room|here)$/i.test(text)))
    return { verb, actions: [going(heading)] };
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

function namesBeing({ session: { game } }: Context, phrase: Phrase | undefined): boolean {
  return (
    !!phrase && (isPronoun(phrase.text) || matchThings(game.dungeon, phrase.text, SCOPES.being(game)).things.length > 0)
  );
}

/** A fit as the command of an event that would answer it. */
function readCaught(context: Context, fit: Fit): Reading | undefined {
  const { game } = context.session;
  const { verb } = fit.pattern;
  if (fit.missing.length > 0) return undefined;
  const caught = caughtActions(game, verbsReachedBy(verb));
  // A magic word is a verb of its own, so it is not among these.
  if (caught.length === 0 && !verb.utters) return undefined;
  const { result, explained } = fill(context, withoutIdleListener(context, fit), caught);
  if (!isCommand(result)) return result.kind === 'ambiguous' ? { result, rank: RANKS.ambiguous, explained } : undefined;
  const isCaught = result.actions.some((action) => caughtForm(game, verb, action));
  return isCaught ? { result, rank: RANKS.caught, explained } : undefined;
}

function readFit(context: Context, fit: Fit): Reading | undefined {
  const { game } = context.session;
  const { verb, parts } = fit.pattern;
  // With nothing between them, two nouns are told apart only by the first being somebody.
  if (hasAdjacentSlots(fit.pattern) && !fit.pattern.isCustom && !namesBeing(context, fit.phrases.at(0)))
    return undefined;
  const { result, explained } = fill(context, withoutIdleSource(context, fit), []);
  const isUnknown = !isCommand(result) && result.kind === 'unknown';
  if (fit.phrases.length === 1 && fit.missing.length === 0 && (verb.noun === 'passage' || (verb.orExit && isUnknown))) {
    const exit = readExit(game, verb, fit.phrases[0].text, false);
    if (exit) return { result: exit, rank: RANKS.understood, explained };
  }
  if (isSlot(parts[0]) && isUnknown) return undefined;
  return { result, rank: rankOf(result, fit), explained };
}

function bestReading(context: Context): Command | Misunderstanding | undefined {
  const fits = fitsIn(context.session.game, context.command);
  const mayBeName = !fits.some(isReserved);
  const hasVerb = fits.some(({ pattern }) => !isSlot(pattern.parts[0]));
  const isWay = ({ phrases }: Fit): boolean => phrases.at(0)?.slot.kind === 'WAY';
  const readings = fits.map((fit) =>
    isWay(fit) ? readWay(context, fit, mayBeName, hasVerb) : readCaught(context, fit),
  );
  const best = (): Reading | undefined =>
    readings
      .flatMap((reading) => reading ?? [])
      .sort((a, b) => a.rank - b.rank || b.explained - a.explained)
      .at(0);
  if ((best()?.rank ?? Infinity) > RANKS.caught) {
    const loose = FALLBACK_INDEX.fits(context.command).map((fit) => readCaught(context, fit));
    const caught = loose.find((reading) => reading?.rank === RANKS.caught);
    if (caught) return caught.result;
  }
  // Fits are read only while they could still come first, since those that fail are slow to explain.
  for (const [isWhole, lowestRank] of [
    [true, RANKS.understood],
    [false, RANKS.incomplete],
  ] as const) {
    if ((best()?.rank ?? Infinity) < lowestRank) break;
    for (const [index, fit] of fits.entries())
      if (!isWay(fit) && (fit.missing.length === 0) === isWhole) readings[index] ??= readFit(context, fit);
  }
  return best()?.result;
}

/** "get all from chest but coin", whose exceptions belong with the "all". */
const LATE_EXCEPTIONS =
  /^(\S.*?\s(?:all|everything))(\s+(?:from|off|out|in|into|on|onto|to)\s.+?),?(\s(?:but|except)\s.+)$/is;

/** What one command means here, or why it means nothing. Nothing if it does not begin as any command does. */
export function parse(context: Context): Command | Misunderstanding | undefined {
  const result = bestReading(context);
  const isUnknown = result && !isCommand(result) && result.kind === 'unknown';
  const reordered = isUnknown ? context.command.replace(LATE_EXCEPTIONS, '$1$3$2') : context.command;
  return reordered === context.command ? result : bestReading({ ...context, command: reordered });
}
