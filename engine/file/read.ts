import { SECTIONS, type Dungeon, type Path } from '../dungeon/model';
import { fold } from '../dungeon/names';
import { canonicalExitKey } from './exits-codec';
import { checkTableSizes, checkTablesUnparsed } from './table-limits';
import { FileError, positionsIn, type OffsetDiagnostic, type Position } from './file-error';
import { FORMAT, SCHEMA } from './schema';
import type { Reading, Codec } from './codecs';
import { memberByKey, parseTree, type Member, type Node } from './tree';

/** A file's text together with the dungeon that it says. */
export interface Source {
  readonly text: string;
  readonly dungeon: Dungeon;
}

/** A tree is many times the size of its text, so only the latest few are kept, and not one for each step of undo. */
let trees: { text: string; root: Node }[] = [];

function keepTree(text: string, root: Node): Node {
  trees = [{ text, root }, ...trees.filter((tree) => tree.text !== text).slice(0, 1)];
  return root;
}

/** The syntax tree of a source. */
export function treeOf({ text }: Source): Node {
  return keepTree(text, trees.find((tree) => tree.text === text)?.root ?? parseTree(text));
}

function topValue(root: Node, key: string): string {
  const value = memberByKey(root, key)?.value;
  return value?.kind === 'scalar' ? fold(value.value) : '';
}

/** Whether an entry's id is a bare `null`, which makes that word an id throughout the file. */
export function hasNullId(root: Node): boolean {
  const tables = SECTIONS.flatMap((section) => memberByKey(root, section)?.value ?? []);
  return tables.some((table) => memberByKey(table, 'null')?.key?.style === 'plain');
}

/** Reads a tree by a codec, or refuses it with every fault found. */
export function readTree<T>(codec: Codec<T>, root: Node, reading: Reading): T {
  const value = codec.read(root, 'the file', reading);
  if (value === undefined || reading.diagnostics.length > 0) throw FileError.in(reading.text, reading.diagnostics);
  return value;
}

/** As {@link readDungeon}, for a text that will not be edited: its tree is not kept. */
export function parseDungeon(text: string): { dungeon: Dungeon; root: Node } {
  checkTablesUnparsed(text);
  const diagnostics: OffsetDiagnostic[] = [];
  const root = parseTree(text, diagnostics);
  const format = topValue(root, 'format');
  if (Number(format) > FORMAT) {
    const message = `This file was made by a newer version of Dungeon (format ${format}). Update Dungeon to open it.`;
    throw FileError.in(text, [{ offset: memberByKey(root, 'format')?.value.start ?? 0, message }]);
  }
  checkTableSizes((section) => {
    const table = memberByKey(root, section)?.value;
    return table?.kind === 'mapping' ? table.members.length : 0;
  });
  const nullIsId = /null/i.test(text) && hasNullId(root);
  const codec = SCHEMA[topValue(root, 'rules') === 'skirmish' ? 'skirmish' : 'classic'];
  return { dungeon: readTree(codec, root, { text, diagnostics, nullIsId }), root };
}

/** Reads a dungeon or a saved game. One that is well formed but unfinished is read; anything else is refused. */
export function readDungeon(text: string): Source {
  const { dungeon, root } = parseDungeon(text);
  keepTree(text, root);
  return { text, dungeon };
}

function memberAt(node: Node, step: string | number, inExits: boolean): Member | undefined {
  if (node.kind === 'scalar') return undefined;
  if (typeof step === 'number') return node.kind === 'list' ? node.members[step] : undefined;
  if (!inExits) return memberByKey(node, step);
  return node.members.find(({ key }) =>
    canonicalExitKey(key?.value ?? '')
      .split(', ')
      .includes(step),
  );
}

/** Returns a function that finds where a path stands in a source, or else the nearest part that holds it. */
export function locator(source: Source): (path: Path) => Position {
  const positionOf = positionsIn(source.text);
  return (path) => {
    let node = treeOf(source);
    let offset = 0;
    for (const [depth, step] of path.entries()) {
      const member = memberAt(node, step, depth === 3 && path[2] === 'exits');
      if (!member) break;
      [node, offset] = [member.value, member.start];
    }
    return positionOf(offset);
  };
}
