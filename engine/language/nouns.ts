import type { Article, Dungeon, Section, Thing } from '../dungeon/model';
import { capitalize, nameOf, simplify } from '../dungeon/names';

const HAS_ARTICLE = /^(an?|the|some|several|your|his|her|their)\s/i;
const HAS_TITLE = /^(Master|Mistress|Mrs?|Dr|Sir|Lady|Lord|King|Queen|Saint|Father|Mother)\.? \p{Lu}/u;
const HAS_OWNER = /^(\p{Lu}\S*\s)*\p{Lu}\S*['’]s\s/u;

function isTitled(name: string): boolean {
  return HAS_TITLE.test(name) && !HAS_OWNER.test(name);
}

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

function articleOf(dungeon: Dungeon, section: Section, id: string): Article | undefined {
  return section === 'items' || section === 'monsters' ? dungeon[section].get(id)?.article : undefined;
}

function goesBare(name: string, article: Article | undefined): boolean {
  return article === 'none' || HAS_ARTICLE.test(name) || (!article && (HAS_TITLE.test(name) || HAS_OWNER.test(name)));
}

/** "the short sword", leaving alone a name that brings its own article or owner. */
export function the(dungeon: Dungeon, section: Section, id: string): string {
  const name = nameOf(dungeon, section, id);
  return goesBare(name, articleOf(dungeon, section, id)) ? name : `the ${name}`;
}

/** {@link the}, for a thing. */
export function theThing(dungeon: Dungeon, { section, id }: Thing): string {
  return section === 'rooms' ? nameOf(dungeon, section, id) : the(dungeon, section, id);
}

/** "a sword", "an axe", "some coins", "3 daggers": the words before the name, and the name. */
export function some(dungeon: Dungeon, section: Section, id: string, count = 1): [lead: string, name: string] {
  const [name, article] = [nameOf(dungeon, section, id), articleOf(dungeon, section, id)];
  if (count > 1) return [`${count} `, plural(name)];
  if (goesBare(name, article)) return ['', name];
  if (article === 'the' || article === 'some') return [`${article} `, name];
  if (!article && (isPlural(name) || /\b(armou?r|mail)$/.test(name))) return ['some ', name];
  return [/^(?!uni|use|one\b|eu)[aeiou]|^hour|^hono/.test(simplify(name)) ? 'an ' : 'a ', name];
}

/** The form of a verb that agrees with a thing: the chest "is", and the diamonds "are". */
export function agreeing(dungeon: Dungeon, { section, id }: Thing, one = 'is', several = 'are'): string {
  const [name, article] = [nameOf(dungeon, section, id), articleOf(dungeon, section, id)];
  return isPlural(name) && article !== 'a' && article !== 'none' && !isTitled(name) ? several : one;
}

/** "The chest is", "The diamonds are". */
export function theThingIs(dungeon: Dungeon, subject: Thing): string {
  return `${capitalize(theThing(dungeon, subject))} ${agreeing(dungeon, subject)}`;
}

/** Whether "him" or "her" can mean a thing: a person, a monster, or scenery with a title such as "Master". */
export function isBeing(dungeon: Dungeon, { section, id }: Thing): boolean {
  if (section !== 'items') return section === 'monsters';
  const { kind } = dungeon.items.need(id);
  return kind === 'person' || (kind === 'scenery' && isTitled(nameOf(dungeon, section, id)));
}

/** "on" for a surface, and "in" for any other container. */
export function inOrOn(dungeon: Dungeon, container: string): 'in' | 'on' {
  return dungeon.items.need(container).surface ? 'on' : 'in';
}

/** Each id once, with how often it occurs, in order of first appearance. */
export function tally(ids: readonly string[]): [id: string, count: number][] {
  const counts = new Map<string, number>();
  for (const id of ids) counts.set(id, (counts.get(id) ?? 0) + 1);
  return [...counts];
}
