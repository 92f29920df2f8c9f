import { changeRules } from '../../engine/edits/rescale';
import { BARE_DUNGEON, type Dungeon } from '../../engine/dungeon/model';
import { titleOf } from '../../engine/dungeon/names';
import { Table } from '../../engine/dungeon/table';
import type { Source } from '../../engine/file/read';
import { UnsafeToSave, requireWithinSize } from '../../engine/file/read-back';
import type { Diagnostic } from '../../engine/file/file-error';
import { textOf, type Revision } from '../../engine/file/revision';
import { writeDungeon } from '../../engine/file/write';
import { readRoster, rosterOf, writeRoster, type Roster } from '../../engine/formats/roster';
import { fileNameOf } from '../host/file-names';
import type { Keepable } from './keeper.svelte';
import type { Services } from './services';
import type { User } from './user';

/** What the workspace needs of a dungeon that is being edited. */
export interface EditedDungeon {
  readonly revision: Revision;
  /** Whether text has been typed that the revision lacks. */
  readonly isTyping: boolean;
  /** The whole text, with what has been typed. */
  readonly text: string;
  settle(): Revision;
  source(): Source;
  replaceText(text: string): void;
  onChange?: () => void;
}

/** What the workspace needs of an editor. */
export interface HasDocument {
  readonly document: EditedDungeon;
}

/** What the workspace needs of a roster that is being edited. */
export interface EditedRoster {
  readonly roster: Roster;
  replace(roster: Roster): void;
  onChange?: () => void;
}

async function maySaveUnreadable(user: User, { line, message }: Diagnostic): Promise<boolean> {
  const text = `Line ${line}: ${message}\n\nThe file cannot be played until that is mended. Your changes stay here either way.`;
  return (
    (await user.ask('Replace the file with text that cannot be read?', text, ['Cancel', 'Replace it'])) === 'Replace it'
  );
}

/** A dungeon as work to keep. No edit is saved until its text has been seen to read back. */
export function keepableDungeon(document: EditedDungeon, services: Services): Keepable<Revision> {
  async function prepareSave(isReplacing: boolean): ReturnType<Keepable<Revision>['prepareSave']> {
    const state = document.settle();
    const [text, { dungeon, refused }] = [textOf(state), state];
    requireWithinSize(text);
    if (refused)
      return !isReplacing || (await maySaveUnreadable(services.user, refused.diagnostics[0]))
        ? { text, state }
        : undefined;
    try {
      await services.requireReadBack(text, dungeon);
      return { text, state };
    } catch (error) {
      if (!(error instanceof UnsafeToSave)) throw error;
      const offer =
        'Your changes are still here. The text can be written afresh, without its comments and spacing; Undo brings those back.';
      const answer = await services.user.ask('Not saved', `${error.message}\n${offer}`, ['Cancel', 'Write afresh']);
      if (answer !== 'Write afresh') return undefined;
      const latest = document.source().dungeon;
      const fresh = writeDungeon(latest);
      await services.requireReadBack(fresh, latest);
      if (document.settle().dungeon === latest) document.replaceText(fresh);
      return prepareSave(isReplacing);
    }
  }
  return {
    dialog: { title: 'Save dungeon', label: 'Dungeons', extensions: ['dungeon'] },
    hasUndo: true,
    name: () => titleOf(document.revision.dungeon),
    fileName: () => fileNameOf(document.revision.dungeon),
    settle: () => document.settle(),
    isAt: (state) => !document.isTyping && document.revision === state,
    draftText: () => document.text,
    prepareSave,
    reload: (text) => document.replaceText(text),
    listen: (listener) => (document.onChange = listener),
  };
}

function asDungeon({ rules, monsters }: Roster): Dungeon {
  // An entry with no name would be called by its id.
  const named = monsters.map((monster) => ({ ...monster, name: monster.name?.trim() || 'Unnamed' }));
  return { ...BARE_DUNGEON, rules, monsters: Table.of(named.map((monster, index) => [String(index), monster])) };
}

/** A roster as work to keep. A `monster.txt` holds skirmish numbers, so saving rescales classic ones; a draft does not. */
export function keepableRoster(arena: EditedRoster): Keepable<Roster> {
  return {
    dialog: { title: 'Save roster', label: 'Rosters', extensions: ['txt'] },
    hasUndo: false,
    name: () => 'The arena’s roster',
    fileName: () => 'monster',
    settle: () => arena.roster,
    isAt: (state) => arena.roster === state,
    draftText: () =>
      arena.roster.rules === 'skirmish' ? writeRoster(arena.roster.monsters) : writeDungeon(asDungeon(arena.roster)),
    prepareSave: async () => ({
      text: writeRoster(rosterOf(changeRules(asDungeon(arena.roster), 'skirmish')).monsters),
      state: arena.roster,
    }),
    reload: (text) => arena.replace({ rules: 'skirmish', monsters: readRoster(text) }),
    listen: (listener) => (arena.onChange = listener),
  };
}
