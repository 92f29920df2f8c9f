import { startOf, type Dungeon, type Section } from '../../engine/dungeon/model';
import { counted, nameOf } from '../../engine/dungeon/names';
import { findReferences, type Reference } from '../../engine/file/references';

/** What became of the mentions of some deleted entries. A deleted room's exits are there to see on the map. */
function aboutMentions(before: Dungeon, after: Dungeon, section: Section, ids: ReadonlySet<string>): string[] {
  const mentionsIn = (dungeon: Dungeon): Reference[] => findReferences(dungeon, section, (id) => ids.has(id));
  const removed = section === 'rooms' ? 0 : mentionsIn(before).filter(({ role }) => role === 'layout').length;
  const left = mentionsIn(after).length;
  const sentences = removed > 0 ? [`Removed from ${counted(removed, 'place')}.`] : [];
  if (left > 0) sentences.push(`Still named in ${counted(left, 'place')}: see Problems.`);
  return sentences;
}

/** What deleting some entries did that cannot be seen from a level of the map. Empty if there is nothing. */
export function reportDeletion(
  before: Dungeon,
  after: Dungeon,
  { section, ids }: { section: Section; ids: ReadonlySet<string> },
  level: number,
): string {
  if (ids.size === 0) return '';
  const sentences = aboutMentions(before, after, section, ids);
  if (section !== 'rooms') return sentences.join(' ');
  const unseen = [...ids].filter((id) => before.rooms.need(id).level !== level).length;
  if (unseen > 0) sentences.unshift(`That deleted ${counted(unseen, 'room')} on other levels too.`);
  const start = startOf(after);
  if (ids.has(startOf(before) ?? '') && start !== undefined && after.rooms.has(start))
    sentences.push(`Play now starts in ${nameOf(after, 'rooms', start)}.`);
  return sentences.join(' ');
}
