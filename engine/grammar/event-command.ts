import { isDirection, namedWay, parseDirection, parseWay, wayName } from '../dungeon/directions';
import type { Dungeon } from '../dungeon/model';
import { SORTS } from '../dungeon/puzzles';
import { ANYTHING, going, type Action, type Operand } from './action';
import { TOPIC_SORTS, readCustomCommand } from './custom-patterns';
import { readPhrase, type Mention } from './mentions';
import { LIBRARY_INDEX, isReserved } from './pattern-index';
import { actionOf, hasAdjacentSlots, isSlot, takesThings, type Fit, type Pattern, type Slot } from './patterns';
import { DETERMINERS, LINKING_WORDS, keywordsOf, literalOf, tokenize, wordsOf } from './words';

/** One of an event's commands, understood. A topic is words in the action, and still a mention if it is an id. */
export interface EventCommand {
  readonly action: Action;
  readonly mentions: readonly Mention[];
  /** The pattern that it adds to the dungeon's grammar, if it fits none of the library. */
  readonly custom?: Pattern;
}

const namedWays = new WeakMap<Dungeon['rooms'], ReadonlyMap<string, string>>();

/** The direction that a text is, or the named exit somewhere in the dungeon. */
function knownWay({ rooms }: Dungeon, text: string): string | undefined {
  const direction = parseDirection(text);
  if (direction) return direction;
  const words = literalOf(text);
  let ways = namedWays.get(rooms);
  if (!ways) {
    const found = new Set<string>();
    for (const [, { exits }] of rooms) for (const exit of exits) for (const way of exit.ways) found.add(way);
    const named = [...found].filter((way) => !isDirection(way));
    ways = new Map([
      ...named.map((way) => [literalOf(wayName(way)), way] as const),
      ...named.map((way) => [way, way] as const),
    ]);
    namedWays.set(rooms, ways);
  }
  return ways.get(namedWay(text)) ?? ways.get(words) ?? parseDirection(words);
}

/** The way that a fit leaves by, if it is a direction or some exit's name. */
function wayOf(dungeon: Dungeon, { pattern, phrases }: Fit): string | undefined {
  const travels = phrases.length === 1 && (phrases[0].slot.kind === 'WAY' || pattern.verb.noun === 'passage');
  return travels ? knownWay(dungeon, phrases[0].text) : undefined;
}

/** Nothing if the fit is forced: a noun has an id among other words, or must be an id to be told from its neighbours. */
function readFit(dungeon: Dungeon, text: string, { pattern, phrases }: Fit): EventCommand | undefined {
  const filled = new Map<Slot, Operand>();
  const mentions: Mention[] = [];
  const needsIds =
    isSlot(pattern.parts[0]) || DETERMINERS.has(wordsOf(text)[0]) || phrases.at(0)?.slot.kind === 'WORDS';
  for (const phrase of phrases) {
    const { slot } = phrase;
    const isNoun = takesThings(slot);
    const { whole, hasId } = readPhrase(dungeon, phrase, isNoun ? SORTS.noun : TOPIC_SORTS);
    if (slot.kind === 'WAY') {
      const way = parseWay(text);
      if (way === undefined || readPhrase(dungeon, phrase, SORTS.noun).hasId) return undefined;
      filled.set(slot, way);
    } else if (whole) {
      filled.set(slot, isNoun ? whole.thing : whole.thing.id);
      mentions.push(whole);
    } else if (isNoun ? hasId || needsIds : hasId && (slot.kind === 'PATH' || slot.kind === 'TEXT')) return undefined;
    else filled.set(slot, isNoun ? literalOf(phrase.text) : keywordsOf(phrase.text).join(' '));
  }
  if (hasAdjacentSlots(pattern) && mentions.length < phrases.length) return undefined;
  return { action: actionOf(pattern, filled), mentions };
}

function read(dungeon: Dungeon, text: string): EventCommand {
  if (wordsOf(text).join(' ') === ANYTHING) return { action: { verb: ANYTHING, operands: [] }, mentions: [] };
  const fits = LIBRARY_INDEX.fits(text).filter(({ missing }) => missing.length === 0);
  for (const fit of fits.some(isReserved) ? [] : fits) {
    const way = wayOf(dungeon, fit);
    if (way !== undefined) return { action: going(way), mentions: [] };
  }
  const readings = fits.flatMap((fit) => readFit(dungeon, text, fit) ?? []);
  const spanOf = ({ mentions }: EventCommand): number =>
    Math.max(1, ...mentions.map(({ start, end }) => tokenize(text.slice(start, end)).length));
  // An id that holds a pattern's word, as `ship in bottle` does, is not to be split at it.
  const best = readings.sort((a, b) => spanOf(b) - spanOf(a)).at(0);
  if (best) return best;
  const { pattern, filled, mentions } = readCustomCommand(dungeon, text);
  return { action: actionOf(pattern, filled), mentions, custom: pattern };
}

/** The commands read so far, and the tables besides the items that they were read against. */
interface Cache extends Pick<Dungeon, 'monsters' | 'doors' | 'rooms'> {
  readonly commands: Map<string, EventCommand>;
}

const caches = new WeakMap<Dungeon['items'], Cache>();

/** Readings outlast any edit that leaves ids and exits alone, such as dragging a room or changing an event. */
function commandsOf({ items, monsters, doors, rooms }: Dungeon): Cache['commands'] {
  const cache = caches.get(items);
  const isValid =
    cache?.monsters === monsters &&
    cache.doors === doors &&
    (cache.rooms === rooms ||
      rooms
        .changesSince(cache.rooms)
        .every(({ before, after }) => before?.[0] === after?.[0] && before?.[1].exits === after?.[1].exits));
  const commands = isValid ? cache.commands : new Map<string, EventCommand>();
  if (!isValid || cache.rooms !== rooms) caches.set(items, { monsters, doors, rooms, commands });
  return commands;
}

/** Reads an event's command as the action that typing it would be. Every text has a reading. */
export function readEventCommand(dungeon: Dungeon, text: string): EventCommand {
  const commands = commandsOf(dungeon);
  const command = commands.get(text) ?? read(dungeon, text);
  commands.set(text, command);
  return command;
}

/** Whether a command has words that the player has to know: any but its verb, its things and those that link them. */
export function hasSecret({ action, custom }: EventCommand): boolean {
  const links = (custom?.parts ?? []).filter(
    (part) => !isSlot(part) && part.place !== undefined && LINKING_WORDS.has(part.words[0]),
  );
  return action.operands.filter((operand) => typeof operand === 'string').length > links.length;
}
