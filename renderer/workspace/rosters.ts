import type { Dungeon } from '../../engine/dungeon/model';
import { titleOf } from '../../engine/dungeon/names';
import { starterDungeon } from '../../engine/edits/starter';
import { openRoster, rosterOf, type Roster } from '../../engine/formats/roster';
import type { OpenedFile } from '../host/contract';
import type { Draft } from './drafts.svelte';
import type { Origin } from './origin';

/** A roster that is ready for the arena. */
export interface ReadyRoster {
  readonly roster: Roster;
  /** What to call it while it has no file. */
  readonly label: string;
  readonly origin: Origin;
}

/** A copy of a dungeon's monsters, or with no dungeon, of a new one's. */
export function rosterFromDungeon(dungeon: Dungeon | undefined): ReadyRoster {
  const label = `The monsters of ${dungeon ? titleOf(dungeon) : 'a new dungeon'}`;
  return { roster: rosterOf(dungeon ?? starterDungeon('skirmish')), label, origin: {} };
}

/** The monsters of a file. Only a `monster.txt` can be saved back to where it came from. */
export function rosterFromFile(file: OpenedFile): ReadyRoster {
  const roster = openRoster(file);
  return { roster, label: file.name, origin: roster.isList ? { file } : { importedFrom: [file.path] } };
}

/** The roster that a crash left. */
export function rosterFromDraft({ text, file, importedFrom }: Draft): ReadyRoster {
  const roster = openRoster({ name: 'The recovered roster', bytes: new TextEncoder().encode(text) });
  return { roster, label: 'A recovered roster', origin: { file, importedFrom } };
}
