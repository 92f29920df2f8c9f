import { tableOf, type Dungeon, type Section } from '../dungeon/model';
import { nameOf, nearest, simplify } from '../dungeon/names';
import { plural } from './nouns';

/** Something that the player can name. */
export interface Thing {
  readonly section: Section;
  readonly id: string;
}

/** The things that a phrase fits best. `plural` is set when it asks for all of them. */
export interface Match {
  readonly things: readonly Thing[];
  readonly plural: boolean;
}

const ARTICLES = new Set(['the', 'a', 'an', 'some', 'my', 'this', 'that']);

/** A text as the words that are compared: simplified, with no punctuation. */
export function wordsOf(text: string): string[] {
  const simple = simplify(text);
  return simple.replace(/'/g, '').match(/[\p{L}\p{M}\p{N}]+/gu) ?? simple.split(/\s+/).filter(Boolean);
}

/** The words that tell things apart. A name that is only an article keeps it. */
export function keywordsOf(text: string): string[] {
  const words = wordsOf(text);
  const keywords = words.filter((word) => !ARTICLES.has(word));
  return keywords.length > 0 ? keywords : words;
}

interface Vocabulary {
  readonly name: string;
  readonly aliases: readonly string[];
  readonly id: string;
  readonly words: readonly string[];
  readonly kinds: readonly string[];
}

const GENERIC: Partial<Record<Section, string[]>> = { monsters: ['monster', 'enemy'], doors: ['door'] };
const vocabularies = new WeakMap<object, Vocabulary & { of: string }>();

function vocabularyOf(dungeon: Dungeon, { section, id }: Thing): Vocabulary {
  const entity = tableOf(dungeon, section).need(id);
  const known = vocabularies.get(entity);
  if (known?.of === id) return known;
  const names = [nameOf(dungeon, section, id), ...('aliases' in entity ? entity.aliases : [])].map(keywordsOf);
  const [name, ...aliases] = names.map((words) => words.join(' '));
  const kinds = 'kind' in entity ? [entity.kind] : (GENERIC[section] ?? []);
  const vocabulary = { of: id, name, aliases, id: keywordsOf(id).join(' '), words: names.flat(), kinds };
  vocabularies.set(entity, vocabulary);
  return vocabulary;
}

type Test = (typed: readonly string[], phrase: string, vocabulary: Vocabulary) => boolean;

const isWholeName: Test = (_, phrase, { name }) => name === phrase;

const isPlural: Test = (typed, _, { words, kinds }) =>
  typed.every((word) => [...words, ...kinds].some((known) => known === word || plural(known) === word));

/** From the surest way to mean a thing to the loosest. The first that fits anything decides. */
const TESTS: Test[] = [
  isWholeName,
  (_, phrase, { aliases }) => aliases.includes(phrase),
  (typed, _, { words }) => typed.every((word) => words.includes(word)),
  (_, phrase, { id }) => id === phrase,
  (typed, _, { words, kinds }) => typed.every((word) => words.includes(word) || kinds.includes(word)),
  isPlural,
  (typed, _, { words }) =>
    typed.every((word) => words.some((known) => known === word || (word.length > 2 && known.startsWith(word)))),
  // Scripts that put no spaces between words.
  (_, phrase, { name }) =>
    /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}]/u.test(phrase) && name.includes(phrase),
];

/** The things that a phrase could mean. With `exact`, only a whole name counts. */
export function matchThings(dungeon: Dungeon, text: string, things: readonly Thing[], exact = false): Match {
  const typed = keywordsOf(text);
  const phrase = typed.join(' ');
  for (const test of typed.length === 0 ? [] : exact ? [isWholeName] : TESTS) {
    const fitting = things.filter((thing) => test(typed, phrase, vocabularyOf(dungeon, thing)));
    if (fitting.length > 0) return { things: fitting, plural: test === isPlural };
  }
  return { things: [], plural: false };
}

/** The first typed word that none of the things answers to, and the known word nearest to it. */
export function findTypo(dungeon: Dungeon, text: string, things: readonly Thing[]): { word: string; meant?: string } {
  const known = [...new Set(things.flatMap((thing) => vocabularyOf(dungeon, thing).words))];
  const typed = keywordsOf(text);
  const word = typed.find((candidate) => !known.includes(candidate));
  return word === undefined ? { word: typed.at(-1) ?? '' } : { word, meant: nearest(word, known) };
}
