import { EditError } from '../edits/edit-error';
import { redirect, deleteEntries, setEntry, updateEntries, usualEntry } from '../edits/entries';
import { addWayBack, deleteExit, findExit, findWayBack, updateExit } from '../edits/exits';
import { tableOf, type Dungeon, type Section } from '../dungeon/model';
import { findReferences } from '../file/references';
import type { Fix } from './problem';

/** Whether what a fix takes for granted is still so. */
function applies(dungeon: Dungeon, fix: Fix): boolean {
  switch (fix.type) {
    case 'define':
      return !tableOf(dungeon, fix.section).has(fix.id);
    case 'redirect':
      return !tableOf(dungeon, fix.section).has(fix.id) && tableOf(dungeon, fix.section).has(fix.to);
    case 'delete':
      return (
        tableOf(dungeon, fix.section).has(fix.id) &&
        findReferences(dungeon, fix.section, (id) => id === fix.id).length === 0
      );
    case 'delete-exit':
      return findExit(dungeon, fix) !== undefined && findExit(dungeon, fix)?.to === undefined;
    case 'unguard':
      return findExit(dungeon, fix)?.guarded === true;
    case 'add-way-back':
      return findExit(dungeon, fix) !== undefined && !findWayBack(dungeon, fix);
    case 'set-door': {
      const back = findWayBack(dungeon, fix);
      return (
        findExit(dungeon, fix)?.door === undefined && back !== undefined && findExit(dungeon, back)?.door === fix.door
      );
    }
    case 'move-item':
      return dungeon.rooms.has(fix.to) && dungeon.rooms.get(fix.from)?.items.includes(fix.item) === true;
    case 'discard-game':
      return dungeon.game !== undefined;
  }
}

/** Adds a usual entry, as a container if a mention needs one. */
function define(dungeon: Dungeon, section: Section, id: string): Dungeon {
  const mentions = section === 'items' ? findReferences(dungeon, section, (used) => used === id) : [];
  const asContainer = mentions.some(({ sorts }) => sorts.includes('containers')) && { holds: [] };
  return setEntry(dungeon, section, id, { ...usualEntry(dungeon, section), ...asContainer });
}

/** Makes the edit that a fix describes. A fix is found some time before it is used, so one that is stale is declined. */
export function applyFix(dungeon: Dungeon, fix: Fix): Dungeon {
  if (!applies(dungeon, fix)) throw new EditError('The dungeon has changed, and that fix no longer applies.');
  switch (fix.type) {
    case 'define':
      return define(dungeon, fix.section, fix.id);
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
