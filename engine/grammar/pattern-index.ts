import { FALLBACK_PATTERNS, LIBRARY, fitsOf, openersOf, weightOf, type Fit, type Pattern } from './patterns';
import { DETERMINERS, tokenize } from './words';

const BEGINS_WITH_SLOT = '';

/** Patterns by their first word, so that a command is tried only against those that it could fit. */
export class PatternIndex {
  readonly #byOpener = new Map<string, Pattern[]>();

  constructor(patterns: Iterable<Pattern>) {
    for (const pattern of patterns) {
      const openers = openersOf(pattern);
      for (const word of openers.length > 0 ? new Set(openers) : [BEGINS_WITH_SLOT])
        if (!this.#byOpener.get(word)?.push(pattern)) this.#byOpener.set(word, [pattern]);
    }
  }

  /** The patterns that begin with a word. */
  beginningWith(word: string): readonly Pattern[] {
    return this.#byOpener.get(word) ?? [];
  }

  /** Every way in which a command fits, in whole or in part, the likeliest first. */
  fits(command: string): Fit[] {
    const tokens = tokenize(command);
    const openers = [tokens.at(0), tokens.find(({ word }) => word !== ',' && !DETERMINERS.has(word))];
    return [...new Set([...openers.flatMap((token) => token?.word ?? []), BEGINS_WITH_SLOT])]
      .flatMap((word) => this.beginningWith(word))
      .flatMap((pattern) => fitsOf(pattern, command, tokens))
      .sort((a, b) => weightOf(b) - weightOf(a) || a.missing.length - b.missing.length);
  }
}

/** The library's patterns. */
export const LIBRARY_INDEX = new PatternIndex(LIBRARY);

/** The patterns that only an event can answer. See `FALLBACKS` in the library. */
export const FALLBACK_INDEX = new PatternIndex(FALLBACK_PATTERNS);

/** Whether a fit is a command by itself that no exit's name may take over, such as `a` or `look`. */
export function isReserved({ pattern, phrases, missing }: Fit): boolean {
  return pattern.verb.help !== undefined && phrases.length === 0 && missing.length === 0 && pattern.parts.length === 1;
}
