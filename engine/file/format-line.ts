import { BARE_DUNGEON, type Dungeon } from '../dungeon/model';
import { isSame } from './diff';
import { isList, spelt, type Plain, type PlainMapping, type PlainTable } from './plain';
import { SCHEMA } from './schema';

function keyed(plain: Plain | undefined): PlainMapping | PlainTable | undefined {
  const value = plain && spelt(plain);
  return typeof value === 'object' && value !== null && !isList(value) ? value : undefined;
}

/** Whether turning one value into another writes something that format 1 cannot say. None of its lists can hold that. */
function writesFormat2(before: Plain | undefined, after: Plain): boolean {
  const [old, now] = [keyed(before), keyed(after)];
  if (!now) return false;
  if ('table' in now) {
    if (!old || !('table' in old))
      return now.table.rows().some(([, row]) => writesFormat2(undefined, now.convert(row)));
    return now.table
      .changesSince(old.table)
      .some(({ before: was, after: row }) => row && writesFormat2(was && old.convert(was[1]), now.convert(row[1])));
  }
  const earlier = new Map(old && 'entries' in old ? old.entries : []);
  return now.entries.some(([key, value]) =>
    now.format2Keys?.includes(key) ? !isSame(earlier.get(key), value) : writesFormat2(earlier.get(key), value),
  );
}

/**
 * A dungeon with the `format` that its file must have: raised if writing it over the one that it was edited from writes
 * a key of format 2, so that an older release says why it cannot open the file.
 */
export function withFormat(dungeon: Dungeon, editedFrom: Dungeon = BARE_DUNGEON): Dungeon {
  if ((dungeon.format ?? 1) >= 2) return dungeon;
  const [before, after] = [editedFrom, dungeon].map((version) => SCHEMA[version.rules].write(version));
  return writesFormat2(before, after) ? { ...dungeon, format: 2 } : dungeon;
}
