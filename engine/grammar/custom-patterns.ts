import type { Dungeon } from '../dungeon/model';
import { SORTS } from '../dungeon/puzzles';
import type { Operand } from './action';
import { findIds, withOwnWords, type Mention } from './mentions';
import { LIBRARY_INDEX } from './pattern-index';
import { isSlot, openersOf, slot, spellingsOf, type Keyword, type Pattern, type Slot } from './patterns';
import type { Verb } from './verb';
import { DETERMINERS, keywordsOf, tokenize } from './words';

/** A command that fits no pattern of the library, as a pattern of its own with the slots filled. */
export interface CustomCommand {
  readonly pattern: Pattern;
  readonly filled: ReadonlyMap<Slot, Operand>;
  readonly mentions: readonly Mention[];
}

const TOPIC_FOLLOWS = new Set(['about', 'for']);
/** What a topic can be the id of. */
export const TOPIC_SORTS = [...SORTS.noun, 'rooms'] as const;

/** The verb of a command with no word in it, which nothing typed can match. */
const BLANK = '(blank)';

/**
 * A word that the library knows keeps its synonyms, so that `take coin gently` catches `get coin gently`. One that it
 * knows only inside a longer pattern does not: to `set trap` is not to put it anywhere.
 */
function verbCalled(word: string): { verb: Verb; words: readonly string[] } {
  const known = LIBRARY_INDEX.beginningWith(word).filter(
    ({ parts: [, second] }) => second && isSlot(second) && second.kind === 'NOUN',
  );
  const usual = known.find(({ verb }) => verb.name === word) ?? known.find(({ parts }) => parts.length === 2);
  if (!usual) return { verb: { name: word, patterns: [] }, words: [word] };
  const { name, action = name, noun } = usual.verb;
  return { verb: { name: action, patterns: [], noun: noun === 'passage' ? 'any' : noun }, words: openersOf(usual) };
}

/** Makes a pattern of a command: its first word is the verb, each id a slot, and every other word an operand. */
export function readCustomCommand(dungeon: Dungeon, text: string): CustomCommand {
  const tokens = tokenize(text);
  const opening = Math.max(
    0,
    tokens.findIndex(({ word }) => word !== ',' && !DETERMINERS.has(word)),
  );
  const { verb, words } = verbCalled(tokens.at(opening)?.word ?? BLANK);
  const cut = tokens.findIndex(({ word }, at) => at > opening && at + 1 < tokens.length && TOPIC_FOLLOWS.has(word));
  const body = tokens.slice(opening + 1, cut < 0 ? undefined : cut + 1);
  const mentions = findIds(dungeon, text, body, SORTS.noun);
  const nouns = withOwnWords(dungeon, text, mentions);
  const parts: (Slot | Keyword)[] = [{ words }];
  const filled = new Map<Slot, Operand>();
  const fill = (gap: Slot, operand: Operand): void => {
    parts.push(gap);
    filled.set(gap, operand);
  };
  for (const [at, { word, start, end }] of body.entries()) {
    const mention = nouns.find((one) => one.start < end && one.end > start);
    const before = parts[parts.length - 1];
    if (!mention) {
      if (word !== ',' && !DETERMINERS.has(word)) parts.push({ words: spellingsOf(word), place: parts.length });
    } else if (mention.start >= start) {
      const isLast = cut < 0 && body.slice(at).every((token) => token.start < mention.end);
      const isTool = isLast && parts.length > 1 && !isSlot(before) && before.words.includes('with');
      if (isTool) parts[parts.length - 1] = { words: before.words };
      fill(isTool ? slot('VIA') : { kind: filled.size > 0 ? 'SECOND' : 'NOUN', place: parts.length }, mention.thing);
    }
  }
  if (cut >= 0) {
    const rest = tokens.slice(cut + 1);
    const topic = keywordsOf(text.slice(rest[0].start)).join(' ');
    const named = findIds(dungeon, text, rest, TOPIC_SORTS).find(
      ({ start, end }) => keywordsOf(text.slice(start, end)).join(' ') === topic,
    );
    fill({ kind: 'TOPIC', place: parts.length }, named?.thing.id ?? topic);
    if (named) mentions.push(named);
  }
  return { pattern: { verb, parts, isCustom: true }, filled, mentions };
}

/** A custom pattern, and beside it one that takes a tool, which an event that names none catches too. */
export function withOptionalTool(pattern: Pattern): Pattern[] {
  const slots = pattern.parts.filter(isSlot);
  if (slots.length === 0 || slots.some(({ kind }) => kind === 'VIA' || kind === 'TOPIC')) return [pattern];
  return [pattern, { ...pattern, parts: [...pattern.parts, { words: spellingsOf('with') }, slot('VIA')] }];
}
