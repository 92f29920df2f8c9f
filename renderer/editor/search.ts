import { SECTIONS, tableOf, type Dungeon, type Entities, type Section } from '../../engine/dungeon/model';
import { nameOf, simplify } from '../../engine/dungeon/names';

/** An entry of one of a dungeon's tables, or a note by its place in the list. */
export interface Hit {
  readonly section: Section | 'notes';
  readonly id: string;
}

const haystacks = new WeakMap<object, { id: string; name: string; all: string }>();

function haystackOf(
  dungeon: Dungeon,
  section: Section,
  id: string,
  entry: Entities[Section],
): { name: string; all: string } {
  let haystack = haystacks.get(entry);
  if (haystack?.id !== id) {
    const name = simplify(`${nameOf(dungeon, section, id)}\n${id}`);
    const contents =
      'exits' in entry ? [...entry.items, ...entry.monsters, ...entry.exits.map(({ label }) => label)] : [];
    const rest = [
      'description' in entry ? entry.description : '',
      ...('aliases' in entry ? entry.aliases : []),
      ...contents,
    ];
    haystacks.set(entry, (haystack = { id, name, all: `${name}\n${simplify(rest.join('\n'))}` }));
  }
  return haystack;
}

/** The entries that hold every word of a query, in any case and with any accents. Matches by name come first. */
export function search(dungeon: Dungeon, query: string, sections: readonly Section[] = SECTIONS): Hit[] {
  const words = simplify(query).split(/\s+/);
  const holdsAll = (text: string): boolean => words.every((word) => text.includes(word));
  const [byName, byText]: Hit[][] = [[], []];
  for (const section of sections) {
    for (const [id, entry] of tableOf(dungeon, section)) {
      const haystack = query === '' ? undefined : haystackOf(dungeon, section, id, entry);
      if (!haystack || holdsAll(haystack.name)) byName.push({ section, id });
      else if (holdsAll(haystack.all)) byText.push({ section, id });
    }
  }
  const notes = sections === SECTIONS ? dungeon.notes : [];
  return byName.concat(
    byText,
    notes.flatMap(({ text }, index): Hit[] =>
      holdsAll(simplify(text)) ? [{ section: 'notes', id: String(index) }] : [],
    ),
  );
}
