import { closest, distance } from 'fastest-levenshtein';
import { SINGULAR, tableOf, type Dungeon, type Section } from './model';
import { meaningsOf, type Sort } from './puzzles';

/** The form in which ids and keys are compared, so that letter case and the way accents are stored do not matter. */
export function fold(text: string): string {
  return text.trim().toLowerCase().normalize();
}

/** The form in which typed words are compared: as {@link fold}, and without accents on Latin, Greek or Cyrillic. */
export function simplify(text: string): string {
  return fold(
    text
      .normalize('NFKD')
      .replace(/[\u0300-\u036f]/g, '')
      .replace(/[’‘]/g, "'"),
  );
}

/** Upper-cases the first letter. */
export function capitalize(text: string): string {
  return text.replace(/^./u, (letter) => letter.toUpperCase());
}

/** The name of an entry that has none: its id as words, in title case for places. */
export function nameFromId(section: Section, id: string): string {
  const words = id.replace(/(?<=.)[-_]+(?=.)/g, ' ');
  return section === 'rooms' || section === 'regions' ? words.split(' ').map(capitalize).join(' ') : words;
}

/** The name that the author gave an entry. Events have none. */
export function givenName(dungeon: Dungeon, section: Section, id: string): string | undefined {
  return section === 'events' ? undefined : tableOf(dungeon, section).get(id)?.name;
}

/** What to call an entry. Works for an undefined id too. */
export function nameOf(dungeon: Dungeon, section: Section, id: string): string {
  return givenName(dungeon, section, id)?.trim() || nameFromId(section, id);
}

/** What one thing of a sort is called. */
export function nounOf(sort: Sort): string {
  return sort === 'containers' ? 'container' : SINGULAR[sort];
}

/** What an id could mean, as in "the item or the monster". */
export function listMeanings(dungeon: Dungeon, id: string, sorts: readonly Sort[]): string {
  const meant = sorts.filter((sort) => meaningsOf(dungeon, id, [sort]).length > 0);
  return listed(
    meant.map((sort) => `the ${nounOf(sort)}`),
    'or',
  );
}

/** What to call a dungeon. */
export function titleOf(dungeon: Dungeon): string {
  return dungeon.title?.trim() || 'Untitled dungeon';
}

/** Lower-case words joined by hyphens; empty for a name with no letter or digit. */
export function slug(name: string): string {
  return (
    fold(name)
      .replace(/['’]/g, '')
      .match(/[\p{L}\p{M}\p{N}]+/gu) ?? []
  )
    .join('-')
    .normalize();
}

/** An id made from a name, numbered if need be so that `taken` does not have it. */
export function freeId(name: string, taken: { has(id: string): boolean }): string {
  const wanted = slug(name) || 'unnamed';
  if (!taken.has(wanted)) return wanted;
  const stem = wanted.replace(/-\d+$/, '');
  // Doubling first keeps this quick among thousands of rooms with one name.
  let [used, free] = [1, 2];
  while (taken.has(`${stem}-${free}`)) [used, free] = [free, free * 2];
  while (free - used > 1) {
    const middle = (used + free) >> 1;
    if (taken.has(`${stem}-${middle}`)) used = middle;
    else free = middle;
  }
  return `${stem}-${free}`;
}

/** The choice that `word` is most likely a typo for, if any is near enough. */
export function nearest(word: string, choices: readonly string[]): string | undefined {
  if (choices.length === 0 || word.length > 60) return undefined;
  const letters = (text: string): string => [...text].sort().join('');
  const swapped = choices.find((choice) => choice.length === word.length && letters(choice) === letters(word));
  const best = swapped ?? closest(word, choices);
  return distance(word, best) <= (swapped || word.length > 4 ? 2 : 1) ? best : undefined;
}

/** "a, b and c", or with another last word. */
export function listed(words: readonly string[], last = 'and'): string {
  return words.length < 2 ? words.join('') : `${words.slice(0, -1).join(', ')} ${last} ${words.at(-1)}`;
}

/** "1 room", "2,000 rooms". */
export function counted(count: number, noun: string, plural = `${noun}s`): string {
  return `${count.toLocaleString('en')} ${count === 1 ? noun : plural}`;
}
