import { redirect, deleteEntries, setEntry, updateEntries, usualEntry } from '../dungeon/edits/entries';
import { addWayBack, deleteExit, updateExit } from '../dungeon/edits/exits';
import { tableOf, type Dungeon } from '../dungeon/model';
import type { Fix } from './problem';

/** Makes the edit that a fix describes. */
export function applyFix(dungeon: Dungeon, fix: Fix): Dungeon {
  switch (fix.type) {
    case 'define':
      return tableOf(dungeon, fix.section).has(fix.id)
        ? dungeon
        : setEntry(dungeon, fix.section, fix.id, usualEntry(dungeon, fix.section));
    case 'redirect':
      return redirect(dungeon, fix.section, fix.id, fix.to);
    case 'delete':
      return deleteEntries(dungeon, fix.section, new Set([fix.id]));
    case 'delete-exit':
      return deleteExit(dungeon, fix);
    case 'unguard':
      return updateExit(dungeon, fix, { guarded: false });
    case 'add-way-back':
      return addWayBack(dungeon, fix);
    case 'set-door':
      return updateExit(dungeon, fix, { door: fix.door });
    case 'move-item': {
      const taken = updateEntries(dungeon, 'rooms', [fix.from], ({ items }) => ({
        items: items.filter((_, index) => index !== items.indexOf(fix.item)),
      }));
      return updateEntries(taken, 'rooms', [fix.to], ({ items }) => ({ items: [...items, fix.item] }));
    }
    case 'discard-game':
      return { ...dungeon, game: undefined };
  }
}
