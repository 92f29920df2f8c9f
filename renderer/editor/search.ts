import { SECTIONS, tableOf, type Dungeon, type Section } from '../../engine/dungeon/model';
import { nameOf } from '../../engine/dungeon/names';
import { textsOf, type PuzzleEvent } from '../../engine/dungeon/puzzles';
import { match, termsOf, type Matches, type Terms } from '../ui/ranking';

/** An entry of one of a dungeon's tables, or a note by its place in the list. */
export interface Hit {
  readonly section: Section | 'notes';
  readonly id: string;
}

const prepared = new WeakMap<object, { id: string; terms: Terms }>();

function wordsOfEvent(event: PuzzleEvent): (string | undefined)[] {
  return [...(event.command ?? []), event.say, event.else, event.hint];
}

/** What an entry or a note can be found by. An entry is prepared once for as long as it stays the same. */
export function termsOfHit(dungeon: Dungeon, { section, id }: Hit): Terms {
  if (section === 'notes') return termsOf('', '', dungeon.notes[Number(id)].text);
  const entry = tableOf(dungeon, section).need(id);
  const known = prepared.get(entry);
  if (known?.id === id) return known.terms;
  const text = [
    ...('description' in entry ? textsOf(entry.description) : []),
    ...(section === 'events' ? wordsOfEvent(dungeon.events.need(id)) : []),
    ...('aliases' in entry ? entry.aliases : []),
    ...('exits' in entry ? [...entry.items, ...entry.monsters, ...entry.exits.map(({ label }) => label)] : []),
  ];
  const terms = termsOf(nameOf(dungeon, section, id), id, text.join('\n'));
  prepared.set(entry, { id, terms });
  return terms;
}

/** The entries of one table that fit a query, or with no table given, all the entries and notes that do. */
export function search(dungeon: Dungeon, query: string, only?: Section): Matches<Hit> {
  const hits: Hit[] = [];
  for (const section of only ? [only] : SECTIONS)
    for (const [id] of tableOf(dungeon, section)) hits.push({ section, id });
  if (!only) for (const index of dungeon.notes.keys()) hits.push({ section: 'notes', id: String(index) });
  return match(query, hits, (hit) => termsOfHit(dungeon, hit));
}
