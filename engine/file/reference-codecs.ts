import { fold } from '../dungeon/names';
import type { Sort } from '../dungeon/puzzles';
import { text, type Codec } from './codecs';
import { sectionOf, type Target } from './walk';

/** A name in the form in which names are compared. On its own it refers to no table. */
export const folded: Codec<string> = {
  ...text,
  read(node, key, reading) {
    if (reading.nullIsId && node.kind === 'scalar' && node.value === 'null') {
      reading.onNullId?.(node);
      return node.value;
    }
    return fold(text.read(node, key, reading) ?? '') || undefined;
  },
};

function mentioning(target: Target): Codec<string> {
  const sections = new Set(target.sorts.map(sectionOf));
  return { ...folded, references: { sections, map: (id, walk) => walk.visit(id, target) } };
}

/** The id of an entry of one of these sorts. Deleting the entry leaves the mention, as a problem for the author. */
export function reference(...sorts: readonly Sort[]): Codec<string> {
  return mentioning({ sorts, role: 'logic' });
}

/** An id that only says what is where. Deleting the entry deletes the mention. */
export function layoutReference(sort: Sort): Codec<string> {
  return mentioning({ sorts: [sort], role: 'layout' });
}
