import { fold } from '../dungeon/names';
import { Table, type Row } from '../dungeon/table';
import { isList, type Plain } from './plain';
import { quote } from './file-error';
import { report, isCutShort, isEmpty, suggest, type Reading, type Codec } from './codecs';
import { isBareKey, type Member, type Node, type Scalar } from './tree';

/** A member of a mapping. */
export type Entry = Member & { readonly key: Scalar };

/** The entries of a mapping; none for an empty value or, after a diagnostic, for anything else. */
export function entriesIn(node: Node, key: string, reading: Reading): readonly Entry[] {
  if (node.kind === 'mapping') return node.members as readonly Entry[];
  if (!isEmpty(node) && !(node.kind === 'list' && node.members.length === 0)) {
    const found = node.kind === 'scalar' ? `the text ${quote(node.value)}` : 'a list';
    report(
      reading,
      node,
      `${quote(key)} takes "key: value" lines, not ${found}. Indent each under it, with a space after the colon and no dash.`,
    );
  }
  return [];
}

/** Reports a word in braces that has no colon, which is nearly always the tail of text cut at a comma. */
function lacksColon(entry: Entry, reading: Reading): boolean {
  if (!isBareKey(entry)) return false;
  report(
    reading,
    entry,
    `Inside { } a comma ends the text, which leaves ${quote(entry.key.value)} on its own. Put text that holds a comma in double quotes.`,
  );
  return true;
}

/** A list, which may also be typed as one value, or as several with commas and no brackets. */
export function list<T>(element: Codec<T>): Codec<readonly T[]> {
  const elementsIn = (node: Node, reading: Reading): readonly Node[] => {
    if (node.kind === 'list') return node.members.map(({ value }) => value);
    if (node.kind !== 'scalar') return node.members.length === 0 ? [] : [node];
    if (isCutShort(node, reading)) return [];
    return node.value.split(/,+/).map((piece) => ({ ...node, value: piece.trim() }));
  };
  return {
    read(node, key, reading) {
      const values = elementsIn(node, reading).map((child) => element.read(child, key, reading));
      const present = values.filter((value) => value !== undefined);
      return present.length === 0 && isEmpty(node) ? undefined : present;
    },
    write: (values) => values.map((value) => element.write(value)),
    json: { anyOf: [{ type: 'array', items: element.json }, element.json, { type: 'null' }] },
  };
}

/** One key of a record. */
export interface Field<T> {
  readonly codec: Codec<T>;
  /** Shown by text editors that read the JSON Schema. */
  readonly about: string;
  /** The key in the file, where it is not the property's name. */
  readonly key?: string;
  readonly required?: boolean;
}

/** A field for every property. `null` leaves one out of the file, as classic rules do with speed. */
export type Fields<T> = { readonly [K in keyof Required<T>]: Field<NonNullable<T[K]>> | null };

/** How a record is filled in and laid out. */
export interface RecordOptions<T> {
  /** The value of each key that a file leaves out. Writing leaves these values out again. */
  readonly defaults?: Partial<T>;
  readonly inline?: boolean;
  /** Cures for keys that are wrong here but right somewhere else. */
  readonly misplaced?: ReadonlyMap<string, string>;
}

function isBlank(value: Plain): boolean {
  if (value === null || typeof value !== 'object') return false;
  if (isList(value)) return value.length === 0;
  return ('table' in value ? value.table.size : value.entries.length) === 0;
}

/** A mapping with fixed keys, in any letter case. An empty value reads as the defaults. */
export function record<T extends object>(fields: Fields<T>, options: RecordOptions<T> = {}): Codec<T> {
  const { inline, misplaced } = options;
  const defaults: Record<string, unknown> = options.defaults ?? {};
  const byKey = new Map<string, Field<unknown> & { property: string }>();
  for (const [property, field] of Object.entries<Field<unknown> | null>(fields)) {
    if (field) byKey.set(field.key ?? property, { ...field, property });
  }
  const required = [...byKey].filter(([, field]) => field.required).map(([key]) => key);
  const properties = [...byKey].map(([key, { codec, about }]) => [key, { description: about, ...codec.json }]);
  return {
    read(node, owner, reading) {
      const result = { ...defaults };
      const seen: string[] = [];
      const known = reading.diagnostics.length;
      for (const entry of entriesIn(node, owner, reading)) {
        if (lacksColon(entry, reading)) continue;
        const key = byKey.has(entry.key.value) ? entry.key.value : fold(entry.key.value);
        const field = byKey.get(key);
        if (!field) {
          const cure =
            (entry.key.value.startsWith('\u00a0')
              ? 'It is indented with no-break spaces. Use ordinary ones.'
              : misplaced?.get(key)) ?? suggest(key, [...byKey.keys()]);
          report(reading, entry, `${quote(entry.key.value)} is not a key of ${quote(owner)}. ${cure}`);
        } else if (seen.includes(key)) {
          report(reading, entry, `${quote(key)} is given twice in ${quote(owner)}. Remove one.`);
        } else {
          seen.push(key);
          const value = field.codec.read(entry.value, key, reading);
          if (value !== undefined) result[field.property] = value;
        }
      }
      // After another fault, a key that seems to be missing is usually just the one that was misspelt.
      for (const key of reading.diagnostics.length === known ? required : []) {
        if (result[byKey.get(key)?.property ?? key] === undefined) {
          report(reading, node, `${quote(owner)} has no ${quote(key)}. Add it.`);
        }
      }
      return result as T;
    },
    write(value) {
      const entries: [string, Plain][] = [];
      for (const [key, { codec, property }] of byKey) {
        const held = (value as Record<string, unknown>)[property];
        if (held === undefined || held === defaults[property]) continue;
        const plain = codec.write(held);
        if (!(property in defaults && isBlank(plain))) entries.push([key, plain]);
      }
      return { entries, inline };
    },
    json: {
      type: ['object', 'null'],
      properties: Object.fromEntries(properties),
      required,
      additionalProperties: false,
    },
  };
}

/** A mapping from ids to values of one codec, in the order of the file. */
export function table<T>(row: Codec<T>): Codec<Table<T>> {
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
    json: { type: ['object', 'null'], additionalProperties: row.json },
  };
}
