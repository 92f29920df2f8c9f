import type { Dungeon, Section } from '../dungeon/model';
import { nameOf, simplify } from '../dungeon/names';

const HAS_ARTICLE = /^(an?|the|some|several|your|his|her|their)\s/i;
/** Somebody, or somebody's. */
const IS_PERSONAL =
  /^(\p{Lu}\S*\s)*\p{Lu}\S*['’]s\s|^(Master|Mistress|Mrs?|Dr|Sir|Lady|Lord|King|Queen|Saint|Father|Mother)\.? \p{Lu}/u;

/** The word that takes the plural: "bar" in "bar of silver". */
function splitAtHead(name: string): [head: string, rest: string] {
  const index = name.search(/ (of|in|with|on) /);
  return index < 0 ? [name, ''] : [name.slice(0, index), name.slice(index)];
}

function isPlural(name: string): boolean {
  return /[^su'’i]s$/.test(splitAtHead(name)[0]);
}

/** The English plural of a name, as near as spelling can tell. */
export function plural(name: string): string {
  if (isPlural(name)) return name;
  const [head, rest] = splitAtHead(name.replace(HAS_ARTICLE, ''));
  if (/(?<!hu|sha|talis|otto)man$/.test(head)) return `${head.slice(0, -2)}en${rest}`;
  if (/(s|x|z|ch|sh)$/.test(head)) return `${head}es${rest}`;
  return `${head.replace(/(?<=[^aeiou])y$/, 'ie').replace(/(?<=kni|wol|el|thie|loa|dwar)fe?$/, 've')}s${rest}`;
}

/** "the short sword", leaving alone a name that brings its own article or owner. */
export function the(dungeon: Dungeon, section: Section, id: string): string {
  const name = nameOf(dungeon, section, id);
  return HAS_ARTICLE.test(name) || IS_PERSONAL.test(name) ? name : `the ${name}`;
}

/** "a sword", "an axe", "some coins", "3 daggers": the words before the name, and the name. */
export function some(dungeon: Dungeon, section: Section, id: string, count = 1): [lead: string, name: string] {
  const name = nameOf(dungeon, section, id);
  if (count > 1) return [`${count} `, plural(name)];
  if (HAS_ARTICLE.test(name) || IS_PERSONAL.test(name)) return ['', name];
  if (isPlural(name) || /\b(armou?r|mail)$/.test(name)) return ['some ', name];
  return [/^(?!uni|use|one\b|eu)[aeiou]|^hour|^hono/.test(simplify(name)) ? 'an ' : 'a ', name];
}

/** Each id once, with how often it occurs, in order of first appearance. */
export function tally(ids: readonly string[]): [id: string, count: number][] {
  const counts = new Map<string, number>();
  for (const id of ids) counts.set(id, (counts.get(id) ?? 0) + 1);
  return [...counts];
}
