import { parseDirection } from '../dungeon/directions';
import { simplify } from '../dungeon/names';

/** The words that may stand before a noun and tell nothing about it. */
export const DETERMINERS: ReadonlySet<string> = new Set(['the', 'a', 'an', 'some', 'my', 'this', 'that']);

/** The words that join the others of a command, or round off its verb, and name nothing themselves. */
export const LINKING_WORDS: ReadonlySet<string> = new Set(
  `about above across against along apart around aside at away back behind below beneath beside between by down for from
  in inside into near of off on onto out over past through to together toward towards under underneath up upon with`.split(
    /\s+/,
  ),
);

/** A text as the words that are compared: simplified, with no punctuation. */
export function wordsOf(text: string): string[] {
  const simple = simplify(text);
  return simple.replace(/'/g, '').match(/[\p{L}\p{M}\p{N}]+/gu) ?? simple.split(/\s+/).filter(Boolean);
}

/** The words that tell things apart. A name that is only an article keeps it. */
export function keywordsOf(text: string): string[] {
  const words = wordsOf(text);
  const keywords = words.filter((word) => !DETERMINERS.has(word));
  return keywords.length > 0 ? keywords : words;
}

/** The operand for a noun that names no thing: its keywords, or a direction in full. */
export function literalOf(text: string): string {
  const words = keywordsOf(text).join(' ');
  return parseDirection(words) ?? words;
}

/** A word or a comma of a command, simplified, with the offsets at which it was written. */
export interface Token {
  readonly word: string;
  readonly start: number;
  readonly end: number;
}

/** Splits a command at spaces and commas. */
export function tokenize(command: string): Token[] {
  return [...command.matchAll(/,|[^\s,]+/g)].map(({ 0: written, index }) => ({
    word: wordsOf(written).join(' '),
    start: index,
    end: index + written.length,
  }));
}
