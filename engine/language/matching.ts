import { distance } from 'fastest-levenshtein';
import { tableOf, type Dungeon, type Section, type Thing } from '../dungeon/model';
import { nameOf, nearest } from '../dungeon/names';
import { keywordsOf } from '../grammar/words';
import { plural } from './nouns';

/** The things that a phrase fits best. `plural` is set when it asks for all of them. */
export interface Match {
  readonly things: readonly Thing[];
  readonly plural: boolean;
}

interface Vocabulary {
  readonly name: string;
  readonly aliases: readonly string[];
  readonly id: string;
  readonly words: readonly string[];
  /** The last word of the name and of each alias, and the id. */
  readonly heads: readonly string[];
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
  const heads = [id, ...names.flatMap((words) => words.slice(-1))];
  const vocabulary = { of: id, name, aliases, id: keywordsOf(id).join(' '), words: names.flat(), heads, kinds };
  vocabularies.set(entity, vocabulary);
  return vocabulary;
}

type Test = (typed: readonly string[], phrase: string, vocabulary: Vocabulary) => boolean;

const isWholeName: Test = (_, phrase, { name }) => name === phrase;

const isPlural: Test = (typed, _, { words, kinds }) =>
  typed.every((word) => [...words, ...kinds].some((known) => known === word || plural(known) === word));

const isAlias: Test = (_, phrase, { aliases }) => aliases.includes(phrase);
const isId: Test = (_, phrase, { id }) => id === phrase;
const isPartOfName: Test = (typed, _, { words }) => typed.every((word) => words.includes(word));
const FIRM = [isWholeName, isAlias, isPartOfName, isId];

/** How closely a phrase has to fit, each with its tests from the surest down. The first that fits anything decides. */
const TESTS = {
  name: [isWholeName],
  title: [isWholeName, isAlias, isId],
  /** Adjectives may be left out, and the noun may not. */
  noun: [
    isWholeName,
    isAlias,
    isId,
    (typed, phrase, known) => isPartOfName(typed, phrase, known) && typed.some((word) => known.heads.includes(word)),
  ],
  words: FIRM,
  guess: [
    ...FIRM,
    (typed, _, { words, kinds }) => typed.every((word) => words.includes(word) || kinds.includes(word)),
    isPlural,
    (typed, _, { words }) => typed.every((word) => words.includes(word) || words.includes(plural(word))),
    (typed, _, { words }) =>
      typed.every((word) => words.some((known) => known === word || (word.length > 2 && known.startsWith(word)))),
    // Scripts that put no spaces between words.
    (_, phrase, { name }) =>
      /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}]/u.test(phrase) && name.includes(phrase),
  ],
} satisfies Record<string, Test[]>;

/** The things that a phrase could mean. */
export function matchThings(
  dungeon: Dungeon,
  text: string,
  things: readonly Thing[],
  closeness: keyof typeof TESTS = 'guess',
): Match {
  const typed = keywordsOf(text);
  const phrase = typed.join(' ');
  const known = things.map((thing) => vocabularyOf(dungeon, thing));
  for (const test of typed.length === 0 ? [] : TESTS[closeness]) {
    const fitting = things.filter((_, index) => test(typed, phrase, known[index]));
    if (fitting.length > 0) return { things: fitting, plural: test === isPlural };
  }
  return { things: [], plural: false };
}

/** The known word that another is a slip of the fingers for. A short word two letters off is just another word. */
export function slipFor(word: string, known: readonly string[]): string | undefined {
  const meant = nearest(word, known);
  if (meant === undefined || word.length > 6) return meant;
  return distance(word, meant) < 2 || [...word].sort().join() === [...meant].sort().join() ? meant : undefined;
}

/** The first typed word that none of the things answers to, and the known word nearest to it. */
export function findTypo(dungeon: Dungeon, text: string, things: readonly Thing[]): { word: string; meant?: string } {
  const known = [...new Set(things.flatMap((thing) => vocabularyOf(dungeon, thing).words))];
  const typed = keywordsOf(text);
  const word = typed.find((candidate) => !known.includes(candidate));
  return word === undefined ? { word: typed.at(-1) ?? '' } : { word, meant: slipFor(word, known) };
}
