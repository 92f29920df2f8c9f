import { SECTIONS } from '../dungeon/model';
import { fold } from '../dungeon/names';
import { isEmpty, report, suggest, type Codec, type Reading } from './codecs';
import { entriesIn, type Entry } from './collections';
import { quote } from './file-error';
import { isBlank, type Plain } from './plain';
import { isBareKey, type Node } from './tree';
import { referencesIn, walkInto } from './walk';

/** One key of a record. */
export interface Field<T> {
  readonly codec: Codec<T>;
  /** Shown by text editors that read the JSON Schema. */
  readonly about: string;
  /** The key in the file, where it is not the property's name. */
  readonly key?: string;
  readonly required?: boolean;
  /** An empty list here says something. Anywhere else it is the same as leaving the key out. */
  readonly keepsEmpty?: boolean;
  /** Another key without which this one would mean nothing, and what to tell an author who left that out. */
  readonly needs?: readonly [key: string, message: string];
  /** Whether format 1 has no way to say this value. */
  isFormat2?(value: T): boolean;
}

/** A field for every property. `null` leaves one out of the file, as classic rules do with speed. */
export type Fields<T> = { readonly [K in keyof Required<T>]: Field<NonNullable<T[K]>> | null };

/** Marks a field that format 1 does not have at all. */
export const FORMAT_2 = { isFormat2: (): boolean => true };

/** Keys that cannot stand together, or with these values. */
export interface Constraint<T> {
  /** The key that a diagnostic points at, if the record has it. */
  readonly key: string;
  /** Returns a message for a record that breaks it. */
  check(value: T): string | undefined;
  /** The same rule in JSON Schema. */
  readonly json: object;
}

/** How a record is filled in, checked and laid out. */
export interface RecordOptions<T> {
  /** The value of each key that a file leaves out. Writing leaves these values out again. */
  readonly defaults?: Partial<T>;
  readonly inline?: boolean;
  /** Cures for keys that are wrong here but right somewhere else. */
  readonly misplaced?: ReadonlyMap<string, string>;
  /** Shown to an author who gave text or a list instead. */
  readonly example?: string;
  readonly constraints?: readonly Constraint<T>[];
}

type Values = Record<string, unknown>;
type BoundField = Field<unknown> & { readonly key: string; readonly property: string };

/** Reports a word in braces that has no colon, which is nearly always the tail of a value cut at a comma. */
export function lacksColon(
  entry: Entry,
  previous: Pick<Codec<unknown>, 'isList'> | undefined,
  reading: Reading,
): boolean {
  if (!isBareKey(entry)) return false;
  const word = quote(entry.key.value);
  const message = previous?.isList
    ? `Inside { } a comma ends the value, which leaves ${word} on its own. Put a list in square brackets, or text that holds a comma in double quotes.`
    : `Inside { } a comma ends the text, which leaves ${word} on its own. Put text that holds a comma in double quotes.`;
  report(reading, entry, message);
  return true;
}

function needsOf<T>(byKey: ReadonlyMap<string, BoundField>): Constraint<T>[] {
  return [...byKey.values()].flatMap(({ key, property, needs }): Constraint<T> | [] => {
    if (!needs) return [];
    const [other, message] = needs;
    const has = (value: T, name: string): boolean => (value as Values)[name] !== undefined;
    return {
      key,
      check: (value) => (has(value, property) && !has(value, other) ? message : undefined),
      json: { dependencies: { [key]: [other] } },
    };
  });
}

/** A mapping with fixed keys, in any letter case. An empty value reads as the defaults. */
export function record<T extends object>(fields: Fields<T>, options: RecordOptions<T> = {}): Codec<T> {
  const { inline, misplaced, example } = options;
  const defaults: Values = options.defaults ?? {};
  const bound = Object.entries<Field<unknown> | null>(fields).flatMap(([property, field]): BoundField | [] =>
    field ? { ...field, key: field.key ?? property, property } : [],
  );
  const byKey = new Map(bound.map((field) => [field.key, field]));
  const required = bound.filter((field) => field.required);
  const referring = bound.filter(({ codec }) => codec.references);
  const referringTo = new Map(
    SECTIONS.map((section) => [section, referring.filter(({ codec }) => codec.references?.sections.has(section))]),
  );
  const constraints = [...needsOf<T>(byKey), ...(options.constraints ?? [])];

  const cureFor = ({ key: { value: typed } }: Entry): string =>
    typed.startsWith('\u00a0')
      ? 'It is indented with no-break spaces. Use ordinary ones.'
      : (misplaced?.get(fold(typed)) ?? suggest(typed, [...byKey.keys()]));

  const checkWhole = (result: Values, node: Node, owner: string, reading: Reading): void => {
    for (const { key, property } of required)
      if (result[property] === undefined) report(reading, node, `${quote(owner)} has no ${quote(key)}. Add it.`);
    for (const constraint of constraints) {
      const message = constraint.check(result as T);
      if (message === undefined) continue;
      const entry = entriesIn(node, owner, reading).find(({ key }) => fold(key.value) === constraint.key);
      report(reading, entry ?? node, message);
    }
  };

  return {
    read(node, owner, reading) {
      const result = { ...defaults };
      const seen: BoundField[] = [];
      const known = reading.diagnostics.length;
      for (const entry of entriesIn(node, owner, reading, example)) {
        if (lacksColon(entry, seen.at(-1)?.codec, reading)) continue;
        const field = byKey.get(entry.key.value) ?? byKey.get(fold(entry.key.value));
        if (!field) {
          report(reading, entry, `${quote(entry.key.value)} is not a key of ${quote(owner)}. ${cureFor(entry)}`);
        } else if (seen.includes(field)) {
          report(reading, entry, `${quote(field.key)} is given twice in ${quote(owner)}. Remove one.`);
        } else {
          seen.push(field);
          const value = field.codec.read(entry.value, field.key, reading);
          const saysNothing = value === undefined || (Array.isArray(value) && value.length === 0 && !field.keepsEmpty);
          if (!saysNothing) result[field.property] = value;
        }
      }
      // After another fault, a key that seems to be missing is usually just the one that was misspelt.
      if (reading.diagnostics.length === known) checkWhole(result, node, owner, reading);
      return result as T;
    },
    write(value) {
      const entries: [string, Plain][] = [];
      let format2Keys: string[] | undefined;
      for (const field of bound) {
        const held = (value as Values)[field.property];
        if (held === undefined || held === defaults[field.property]) continue;
        const plain = field.codec.write(held);
        if (isBlank(plain) && !field.keepsEmpty) continue;
        entries.push([field.key, plain]);
        if (field.isFormat2?.(held)) (format2Keys ??= []).push(field.key);
      }
      return { entries, inline, format2Keys };
    },
    references: referencesIn<T>(
      referring.map(({ codec }) => codec),
      (value, walk) => {
        let result = value;
        for (const { codec, key, property } of (walk.section && referringTo.get(walk.section)) ?? referring) {
          const held = (value as Values)[property];
          if (!held || (Array.isArray(held) && held.length === 0)) continue;
          const mapped = walkInto(codec, held, walk, key);
          if (mapped !== held) result = { ...result, [property]: mapped };
        }
        return result;
      },
    ),
    json: {
      type: required.length > 0 ? 'object' : ['object', 'null'],
      properties: Object.fromEntries(
        bound.map(({ key, codec, about }) => [key, { description: about, ...codec.json }]),
      ),
      ...(required.length > 0 && { required: required.map(({ key }) => key) }),
      additionalProperties: false,
      ...(constraints.length > 0 && { allOf: constraints.map(({ json }) => json) }),
    },
  };
}

/** A record that is absent, and not filled with defaults, when its value is empty. */
export function optional<T>(codec: Codec<T>): Codec<T> {
  return {
    ...codec,
    read: (node, key, reading) => (isEmpty(node) ? undefined : codec.read(node, key, reading)),
    json: { ...codec.json, type: ['object', 'null'] },
  };
}
