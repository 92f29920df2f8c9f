import type { Dungeon, Thing } from '../dungeon/model';
import { fold, nameOf } from '../dungeon/names';
import { meaningsOf, type Sort } from '../dungeon/puzzles';
import { DETERMINERS, LINKING_WORDS, tokenize, wordsOf, type Token } from './words';

/** Where a command names a thing by its id: `start` and `end` are offsets into the command as written. */
export interface Mention {
  readonly thing: Thing;
  readonly start: number;
  readonly end: number;
}

/** No id is looked for across more words than this. */
const LONGEST_ID = 12;

/** The id that a stretch of text is: as it stands, without quotes or a full stop, or with spaces for its hyphens. */
function idAt(dungeon: Dungeon, text: string, start: number, end: number, sorts: readonly Sort[]): Mention | undefined {
  const written = text.slice(start, end);
  const bare = written.replace(/^["'“‘]+/, '');
  const core = bare.replace(/["'”’.!?]+$/, '');
  const inner = { start: end - bare.length, end: end - bare.length + core.length };
  const spellings = [
    [written, { start, end }],
    [core, inner],
    [core.replace(/\s+/g, '-'), inner],
  ] as const;
  for (const [spelling, offsets] of spellings) {
    const thing = meaningsOf(dungeon, fold(spelling), sorts).at(0);
    if (thing) return { thing, ...offsets };
  }
  return undefined;
}

/** The ids among some tokens of a text, from left to right and the longest first. A lone article is never one. */
export function findIds(dungeon: Dungeon, text: string, tokens: readonly Token[], sorts: readonly Sort[]): Mention[] {
  const mentions: Mention[] = [];
  for (let first = 0; first < tokens.length; first++) {
    const shortest = DETERMINERS.has(tokens[first].word) && first + 1 < tokens.length ? first + 1 : first;
    for (let last = Math.min(tokens.length, first + LONGEST_ID) - 1; last >= shortest; last--) {
      const mention = idAt(dungeon, text, tokens[first].start, tokens[last].end, sorts);
      if (!mention) continue;
      mentions.push(mention);
      first = last;
      break;
    }
  }
  return mentions;
}

/** What the ids in a phrase come to: `whole` is the one that it names, with at most articles and its own adjectives. */
export function readPhrase(
  dungeon: Dungeon,
  phrase: { readonly text: string; readonly start: number },
  sorts: readonly Sort[],
): { whole?: Mention; hasId: boolean } {
  const { text, start: offset } = phrase;
  const mentions = findIds(dungeon, text, tokenize(text), sorts);
  const whole = mentions.findLast(({ thing: { section, id }, start, end }) => {
    const own = wordsOf(nameOf(dungeon, section, id));
    const others = wordsOf(`${text.slice(0, start)} ${text.slice(end)}`).filter((word) => /[\p{L}\p{N}]/u.test(word));
    return others.every((word) => DETERMINERS.has(word) || own.includes(word));
  });
  return {
    whole: whole && { ...whole, start: whole.start + offset, end: whole.end + offset },
    hasId: mentions.length > 0,
  };
}

/**
 * Some mentions in a command, each widened over the words of its thing's name that stand around it, as "persian" does
 * in `move persian rug`. None takes in the verb, another mention, or a linking word at its edge.
 */
export function withOwnWords(dungeon: Dungeon, command: string, mentions: readonly Mention[]): Mention[] {
  const tokens = tokenize(command);
  const isFree = (token: Token): boolean =>
    token !== tokens[0] && !mentions.some(({ start, end }) => start < token.end && end > token.start);
  const farthest = (outward: readonly Token[], own: readonly string[]): Token | undefined => {
    const stop = outward.findIndex(
      (token) => !isFree(token) || !token.word.split(' ').every((one) => own.includes(one)),
    );
    return outward.slice(0, stop < 0 ? undefined : stop).findLast(({ word }) => !LINKING_WORDS.has(word));
  };
  return mentions.map(({ thing, start, end }) => {
    const name = wordsOf(nameOf(dungeon, thing.section, thing.id));
    const at = name.lastIndexOf(wordsOf(thing.id).at(-1) ?? '');
    const first = farthest(tokens.filter((token) => token.end <= start).reverse(), at < 0 ? name : name.slice(0, at));
    const last = farthest(
      tokens.filter((token) => token.start >= end),
      at < 0 ? [] : name.slice(at + 1),
    );
    return { thing, start: first?.start ?? start, end: last?.end ?? end };
  });
}
