import { BEARINGS, parseDirection } from '../dungeon/directions';
import { going, type Action, type Operand } from './action';
import { FALLBACKS, VERBS } from './library';
import type { Verb } from './verb';
import { DETERMINERS, type Token } from './words';

/** The slots of a pattern, each with its place among an action's operands. */
const PLACES = { NOUN: 0, SECOND: 1, TOPIC: 2, WORDS: 2, WAY: 2, ROOM: 2, TEXT: 2, PATH: 2, VIA: Infinity };

/**
 * A gap in a pattern. `NOUN`, `SECOND` and `VIA` take things. A `TOPIC` is a subject, which may be put loosely, while
 * `WORDS` have to be right. `TEXT` and `PATH` are passed on as they were typed.
 */
export interface Slot {
  readonly kind: keyof typeof PLACES;
  readonly place: number;
}

/** A word of a pattern, in all its spellings. With a `place`, the first of them is an operand too. */
export interface Keyword {
  readonly words: readonly string[];
  readonly place?: number;
}

/** One way to word a verb. */
export interface Pattern {
  readonly verb: Verb;
  readonly parts: readonly (Slot | Keyword)[];
  /** Set for one that a dungeon's event brought. */
  readonly isCustom?: boolean;
}

/** The stretch of a command that fills a slot, as it was written. */
export interface Phrase {
  readonly slot: Slot;
  readonly text: string;
  readonly start: number;
}

/** One way in which a command fits a pattern. `missing` is the end of the pattern, where the command stops short. */
export interface Fit {
  readonly pattern: Pattern;
  readonly phrases: readonly Phrase[];
  readonly missing: Pattern['parts'];
}

const ALIKE = [
  ['in', 'into', 'inside'],
  ['on', 'onto', 'upon'],
  ['with', 'using'],
  ['under', 'beneath', 'underneath', 'below'],
  ['through', 'thru'],
];

/** A word with all that mean the same in any pattern, the usual one first. */
export function spellingsOf(word: string): string[] {
  const direction = parseDirection(word);
  return ALIKE.find((words) => words.includes(word)) ?? (direction ? [direction, BEARINGS[direction].short] : [word]);
}

/** Tells the two sorts of part apart. */
export function isSlot(part: Slot | Keyword): part is Slot {
  return 'kind' in part;
}

/** Whether a slot takes things, and not words. */
export function takesThings({ kind }: Slot): boolean {
  return kind === 'NOUN' || kind === 'SECOND' || kind === 'VIA';
}

/** A slot in its usual place. */
export function slot(kind: Slot['kind']): Slot {
  return { kind, place: PLACES[kind] };
}

/** Reads the table's notation: capitals for a slot, slashes between synonyms, and brackets round what is optional. */
function compile(verb: Verb, notation: string): Pattern[] {
  const optional = /\[(.*?)\]/;
  if (optional.test(notation)) return ['', '$1'].flatMap((kept) => compile(verb, notation.replace(optional, kept)));
  const parts = notation
    .trim()
    .split(/\s+/)
    .map((word) => (word in PLACES ? slot(word as Slot['kind']) : { words: word.split('/').flatMap(spellingsOf) }));
  return [{ verb, parts }];
}

function patternsOf(verb: Verb): Pattern[] {
  return verb.patterns.flatMap((one) => compile(verb, one));
}

/** Every pattern of the library, in the order of the table. */
export const LIBRARY: readonly Pattern[] = VERBS.flatMap(patternsOf);

/** The patterns of the library's loose wordings. */
export const FALLBACK_PATTERNS: readonly Pattern[] = FALLBACKS.flatMap(patternsOf);

/** The words that a pattern can begin with; none if it begins with a slot. */
export function openersOf({ parts: [first] }: Pattern): readonly string[] {
  return isSlot(first) ? [] : first.words;
}

/** Every word that can begin a command of the library. */
export const OPENERS: readonly string[] = [...new Set(LIBRARY.flatMap(openersOf))];

/** How many of a pattern's words a fit has matched. Of two fits, the one with more is the likelier. */
export function weightOf({ pattern, phrases, missing }: Fit): number {
  return pattern.parts.length - missing.length - phrases.length;
}

/** Whether two slots of a pattern have no word between them, as in `give SECOND NOUN`. */
export function hasAdjacentSlots({ parts }: Pattern): boolean {
  return parts.some((part, index) => index > 0 && isSlot(part) && isSlot(parts[index - 1]));
}

/** A long command can be split between slots in very many ways, and no name needs more than these. */
const MOST_FITS = 16;

/** Every way in which a command fits a pattern, or the start of one that has a slot still to come. */
export function fitsOf(pattern: Pattern, command: string, tokens: readonly Token[]): Fit[] {
  const { parts } = pattern;
  const fits: Fit[] = [];
  const deadEnds = new Set<number>();
  const extend = (index: number, at: number, phrases: readonly Phrase[]): void => {
    const [part, token, known, state] = [parts.at(index), tokens.at(at), fits.length, at * (parts.length + 1) + index];
    if (!token) {
      const missing = parts.slice(index);
      if (!part || (index > phrases.length && missing.some(isSlot))) fits.push({ pattern, phrases, missing });
      return;
    }
    if (!part || deadEnds.has(state)) return;
    if (!isSlot(part) && part.words.includes(token.word)) extend(index + 1, at + 1, phrases);
    else if (token.word === ',' || (!isSlot(part) && DETERMINERS.has(token.word))) extend(index, at + 1, phrases);
    else if (isSlot(part)) {
      for (let last = index + 1 < parts.length ? at : tokens.length - 1; last < tokens.length; last++) {
        const phrase = { slot: part, text: command.slice(token.start, tokens[last].end), start: token.start };
        if (fits.length < MOST_FITS) extend(index + 1, last + 1, [...phrases, phrase]);
      }
    }
    if (fits.length === known) deadEnds.add(state);
  };
  extend(0, 0, []);
  return fits;
}

/** The action of a pattern whose slots are filled. Words in the place of a `via` become the last operand. */
export function actionOf({ verb, parts }: Pattern, filled: ReadonlyMap<Slot, Operand>): Action {
  const placed: [place: number, operand: Operand][] = [];
  let via: Action['via'];
  for (const part of parts) {
    const operand = isSlot(part) ? filled.get(part) : part.words[0];
    if (operand === undefined || part.place === undefined) continue;
    if (isSlot(part) && part.kind === 'VIA' && typeof operand === 'object') via = operand;
    else placed.push([part.place, operand]);
  }
  if (verb.heading && placed.length === 0) return going(verb.heading);
  const operands = placed.sort(([a], [b]) => a - b).map(([, operand]) => operand);
  return { verb: verb.action ?? verb.name, operands, ...(via && { via }) };
}

/** A pattern as a command, with each keyword in its usual spelling. */
export function wordingOf(parts: Pattern['parts'], fill: (slot: Slot) => string): string {
  return parts
    .map((part) => (isSlot(part) ? fill(part) : part.words[0]))
    .join(' ')
    .replaceAll(' ,', ',');
}
