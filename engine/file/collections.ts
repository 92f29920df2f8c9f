import { fold } from '../dungeon/names';
import { Table, mapShared, type Row } from '../dungeon/table';
import { isCutShort, isEmpty, report, type Codec, type Reading } from './codecs';
import { quote } from './file-error';
import type { Plain } from './plain';
import type { Member, Node, Scalar } from './tree';
import { referencesIn, walkInto } from './walk';

/** A member of a mapping. */
export type Entry = Member & { readonly key: Scalar };

/** The entries of a mapping; none for an empty value or, after a diagnostic, for anything else. */
export function entriesIn(node: Node, key: string, reading: Reading, example?: string): readonly Entry[] {
  if (node.kind === 'mapping') return node.members as readonly Entry[];
  if (!isEmpty(node) && !(node.kind === 'list' && node.members.length === 0)) {
    const found = node.kind === 'scalar' ? `the text ${quote(node.value)}` : 'a list';
    const cure = example
      ? `Write it as in "${key}: ${example}".`
      : 'Indent each under it, with a space after the colon and no dash.';
    report(reading, node, `${quote(key)} takes "key: value" lines, not ${found}. ${cure}`);
  }
  return [];
}

/** The members of a list. Any other value stands for a list of one, or with `atCommas` of its pieces. */
export function elementsIn(node: Node, reading: Reading, atCommas: boolean): readonly Node[] {
  if (node.kind === 'list') return node.members.map(({ value }) => value);
  if (node.kind !== 'scalar') return node.members.length === 0 ? [] : [node];
  if (!atCommas) return [node];
  if (isCutShort(node, reading)) return [];
  return node.value.split(/,+/).map((piece) => ({ ...node, value: piece.trim() }));
}

/** Whether a value reads back whole from among commas. */
function isPiece(value: Plain): value is string {
  return typeof value === 'string' && value === value.trim() && !/^(?:~|null)?$|,/.test(value);
}

/** A list's members as one value without brackets, where that reads back the same. `like` is what stands there now. */
export function unbracketed(elements: readonly Plain[], like?: Node): Plain | undefined {
  if (like && (like.kind !== 'scalar' || isEmpty(like))) return undefined;
  if (elements.length === 1) return typeof elements[0] === 'number' || isPiece(elements[0]) ? elements[0] : undefined;
  const hasCommas = like?.value.includes(',') && elements.length > 0;
  return hasCommas && elements.every(isPiece) ? elements.join(', ') : undefined;
}

/** How a list is spelt. */
export interface ListOptions {
  /** A new list of one is written without brackets. */
  readonly bare?: boolean;
  /** A comma in a value without brackets is part of it, and does not begin another. */
  readonly keepsCommas?: boolean;
}

/** A list, which may also be typed as one value, or as several with commas and no brackets. */
export function list<T>(element: Codec<T>, { bare, keepsCommas }: ListOptions = {}): Codec<readonly T[]> {
  const withoutBrackets = (elements: readonly Plain[], like?: Node): Plain | undefined => {
    if (!keepsCommas) return unbracketed(elements, like);
    return elements.length === 1 && like?.kind !== 'list' ? elements[0] : undefined;
  };
  return {
    read(node, key, reading) {
      const values = elementsIn(node, reading, !keepsCommas).map((child) => element.read(child, key, reading));
      const present = values.filter((value) => value !== undefined);
      return present.length === 0 && isEmpty(node) ? undefined : present;
    },
    write(values) {
      const elements = values.map((value) => element.write(value));
      const usual = (bare ? withoutBrackets(elements) : undefined) ?? elements;
      return { usual, like: (node) => (isEmpty(node) ? usual : (withoutBrackets(elements, node) ?? elements)) };
    },
    references: referencesIn([element], (values, walk) => {
      const mapped = mapShared<T | undefined>(values, (value, index) => walkInto(element, value as T, walk, index));
      return mapped === values ? values : mapped.filter((value) => value !== undefined);
    }),
    isList: true,
    json: { anyOf: [{ type: 'array', items: element.json }, element.json, { type: 'null' }] },
  };
}

/** A mapping from ids to values of one codec, in the order of the file. With `keys`, the ids are defined elsewhere. */
export function table<T>(row: Codec<T>, keys?: Codec<string>): Codec<Table<T>> {
  const convert = (value: T): Plain => row.write(value);
  return {
    read(node, key, reading) {
      const rows: Row<T>[] = [];
      const seen = new Set<string>();
      for (const entry of entriesIn(node, key, reading)) {
        const id = fold(entry.key.value);
        if (!id) report(reading, entry, `An entry of ${quote(key)} has no id. Put one before the colon.`);
        if (seen.has(id)) {
          report(
            reading,
            entry,
            `Duplicate id: ${quote(entry.key.value)} is already defined in ${quote(key)}, where letter case does not count. Rename or remove one.`,
          );
        }
        const value = row.read(entry.value, id, reading);
        if (value !== undefined && !seen.has(id)) rows.push([id, value]);
        seen.add(id);
      }
      return Table.of(rows);
    },
    write: (value) => ({ table: value, convert }),
    references: referencesIn([row, keys], (rows, walk) => {
      let result = rows.map((value, id) => walkInto(row, value, walk, id) ?? value);
      if (!keys) return result;
      for (const id of rows.ids()) {
        const mapped = walkInto(keys, id, walk, id) ?? id;
        if (mapped !== id) result = result.has(mapped) ? result.delete(id) : result.rename(id, mapped);
      }
      return result;
    }),
    json: { type: ['object', 'null'], additionalProperties: row.json },
  };
}
