import { fold } from '../dungeon/names';
import { entriesOf, isList, spelt, type Spelt, type Plain, type PlainMapping, type PlainTable } from './plain';
import { changesInOrder } from './table-changes';
import { isBareKey, memberByKey, type Collection, type Member } from './tree';

/** A member of the text that stays, perhaps with a new key, and whose value may have changed. */
export interface Kept {
  readonly member: Member;
  readonly newKey?: string;
  readonly before: Plain | undefined;
  readonly after: Plain;
}

/** A new member, and the one that it follows; none to come first. List elements have no key. */
export interface Added {
  readonly follows?: Member;
  readonly key?: string;
  readonly value: Plain;
  /** The member that it was before a change of order. */
  readonly movedFrom?: Member;
}

/**
 * Why a member goes, which decides what happens to the comments in it. An `entry` of a table or a list was deleted, and
 * takes them along. A `field` has only gone back to its default, and leaves them.
 */
export type Removal = 'entry' | 'field' | 'moved';

/** What must happen to the members of one collection. Members that it does not mention stay as they are. */
export interface Diff {
  readonly kept: Kept[];
  readonly added: Added[];
  readonly removed: Map<Member, Removal>;
}

/** Whether two values would be written alike. */
export function isSame(one: Plain | undefined, other: Plain | undefined): boolean {
  const [a, b] = [one && spelt(one), other && spelt(other)];
  if (a === b) return true;
  if (!a || !b || typeof a !== 'object' || typeof b !== 'object') return false;
  if (isList(a) || isList(b)) {
    return isList(a) && isList(b) && a.length === b.length && a.every((element, index) => isSame(element, b[index]));
  }
  if ('table' in a || 'table' in b) return 'table' in a && 'table' in b && a.table === b.table;
  return isSame(a.entries, b.entries);
}

function emptyDiff(): Diff {
  return { kept: [], added: [], removed: new Map() };
}

/** How far ahead an element is looked for. It only decides how small the change is. */
const LOOKAHEAD = 200;

/** Takes an element that goes from one place and comes at another as moved, so that its comments are kept. */
function withMoves(diff: Diff, values: ReadonlyMap<Member, Plain>): Diff {
  const leaving = [...diff.removed.keys()].slice(0, LOOKAHEAD);
  const added = diff.added.map((addition) => {
    const index = leaving.findIndex((member) => isSame(values.get(member), addition.value));
    if (index < 0) return addition;
    const [movedFrom] = leaving.splice(index, 1);
    diff.removed.set(movedFrom, 'moved');
    return { ...addition, movedFrom };
  });
  return { ...diff, added };
}

/** Elements that are still there keep their lines. Between those, the rest are rewritten in place as far as they go. */
function diffList({ members }: Collection, before: readonly Plain[], after: readonly Plain[]): Diff | undefined {
  if (members.length !== before.length) return undefined;
  const diff = emptyDiff();
  let [old, next] = [0, 0];
  let follows: Member | undefined;
  const settleUpTo = (oldEnd: number, nextEnd: number): void => {
    while (old < oldEnd && next < nextEnd)
      diff.kept.push({ member: (follows = members[old]), before: before[old++], after: after[next++] });
    while (old < oldEnd) diff.removed.set(members[old++], 'entry');
    while (next < nextEnd) diff.added.push({ follows, value: after[next++] });
  };
  const shorter = Math.min(before.length, after.length);
  let [head, tail] = [0, 0];
  while (head < shorter && isSame(before[head], after[head])) head++;
  while (head + tail < shorter && isSame(before.at(-1 - tail), after.at(-1 - tail))) tail++;
  const [oldEnd, nextEnd] = [before.length - tail, after.length - tail];
  settleUpTo(head, head);
  // A number means what its place says, as x and y do, so it is not looked for elsewhere.
  for (let index = head; index < oldEnd && typeof before[index] !== 'number'; index++) {
    const near = after.slice(next, Math.min(nextEnd, next + LOOKAHEAD));
    const ahead = near.findIndex((later) => isSame(later, before[index]));
    if (ahead < 0) continue;
    settleUpTo(index, next + ahead);
    settleUpTo(old + 1, next + 1);
  }
  settleUpTo(oldEnd, nextEnd);
  return withMoves(diff, new Map(members.map((member, index) => [member, before[index]])));
}

function diffMapping(node: Collection, before: PlainMapping['entries'], after: PlainMapping): Diff {
  const { orderedBy } = after;
  const ordered = orderedBy && new Map(node.members.map((member) => [orderedBy(member.key?.value ?? ''), member]));
  const find = (key: string): Member | undefined => (ordered ? ordered.get(key) : memberByKey(node, key));
  const [old, now] = [new Map(before), new Map(after.entries)];
  const diff = emptyDiff();
  for (const [key] of before) {
    const member = now.has(key) ? undefined : find(key);
    if (member) diff.removed.set(member, ordered ? 'entry' : 'field');
  }
  let follows: Member | undefined;
  for (const [index, [key, value]] of after.entries.entries()) {
    const replaced = orderedBy && !old.has(key) ? node.members.at(index) : undefined;
    const renamed = replaced && diff.removed.delete(replaced) ? replaced : undefined;
    const member = renamed ?? find(key);
    const isOutOfOrder = orderedBy && member && follows && member.start < follows.start;
    if (isOutOfOrder) diff.removed.set(member, 'moved');
    if (!member || isOutOfOrder) {
      diff.added.push({ follows, key, value, movedFrom: member });
      continue;
    }
    // Only the last exit may go without a colon, so any other is given a value.
    const needsValue = isBareKey(member) && index < after.entries.length - 1;
    const was = needsValue ? undefined : renamed ? before[index][1] : old.get(key);
    diff.kept.push({ member, newKey: renamed && key, before: was, after: value });
    if (!follows || member.start > follows.start) follows = member;
  }
  return diff;
}

function diffTable(node: Collection, before: PlainTable, after: PlainTable): Diff {
  const changes = changesInOrder(before.table, after.table);
  if (!changes) return diffMapping(node, entriesOf(before), { entries: entriesOf(after), orderedBy: fold });
  const diff = emptyDiff();
  const appended: Added[] = [];
  for (const { before: old, after: now } of changes) {
    const member = old && memberByKey(node, fold(old[0]));
    if (member && now) {
      const newKey = now[0] === old[0] ? undefined : now[0];
      diff.kept.push({ member, newKey, before: before.convert(old[1]), after: after.convert(now[1]) });
    } else if (member) {
      diff.removed.set(member, 'entry');
    } else if (now) {
      appended.push({ key: now[0], value: after.convert(now[1]) });
    }
  }
  const follows = node.members.findLast((member) => !diff.removed.has(member));
  return { ...diff, added: appended.map((added) => ({ ...added, follows })) };
}

/**
 * Finds the least change to a collection of the text, which says `before` (or only defaults), to make it say `after`.
 * Returns nothing where the collection has to be written anew.
 */
export function diffCollection(node: Collection, before: Spelt | undefined, after: Spelt): Diff | undefined {
  if (after === null || typeof after !== 'object') return undefined;
  if (isList(after))
    return node.kind === 'list' && before && isList(before) ? diffList(node, before, after) : undefined;
  if (node.kind !== 'mapping') return undefined;
  if (before === undefined) return 'table' in after ? undefined : diffMapping(node, [], after);
  if (before === null || typeof before !== 'object' || isList(before)) return undefined;
  if (!('table' in after)) return diffMapping(node, entriesOf(before), after);
  return 'table' in before ? diffTable(node, before, after) : undefined;
}
