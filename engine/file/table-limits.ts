import { SECTIONS, type Section } from '../dungeon/model';
import { FileError } from './file-error';
import { countUnparsed } from './unparsed';

/** The most rooms that a dungeon may have. */
export const MAX_ROOMS = 200_000;

/** The most items, monsters, doors, regions and events that a dungeon may define in all. */
export const MAX_DEFINITIONS = 2_000_000;

/** The total of the sections other than `rooms`. */
export function countDefinitions(sizeOf: (section: Section) => number): number {
  return SECTIONS.reduce((sum, section) => sum + (section === 'rooms' ? 0 : sizeOf(section)), 0);
}

/** Refuses a count of rooms that is past the limit. */
export function checkRoomCount(count: number): void {
  if (count > MAX_ROOMS)
    throw FileError.at(1, 'This has more rooms than the limit of 200,000. Split it into smaller dungeons.');
}

/** Refuses a dungeon whose sections have too many entries. */
export function checkTableSizes(sizeOf: (section: Section) => number): void {
  checkRoomCount(sizeOf('rooms'));
  if (countDefinitions(sizeOf) > MAX_DEFINITIONS) {
    throw FileError.at(
      1,
      'This defines more items, monsters, doors, regions and events than the limit of 2,000,000 in all. Remove some.',
    );
  }
}

/** Refuses a text whose sections are plainly too long, without the time and memory that parsing it would take. */
export function checkTablesUnparsed(text: string): void {
  checkTableSizes((section) => {
    const most = section === 'rooms' ? MAX_ROOMS : MAX_DEFINITIONS;
    return text.length > most * 4 ? countUnparsed(text, section, most) : 0;
  });
}
