import { fold } from '../dungeon/names';
import { mapShared } from '../dungeon/table';
import { isEmpty, report, type Codec, type Reading } from './codecs';
import { elementsIn, unbracketed, type Entry } from './collections';
import { quote } from './file-error';
import type { Plain, PlainMapping } from './plain';
import { lacksColon } from './record';
import type { Collection, Node } from './tree';
import { referencesIn, walkInto } from './walk';

/** The two ways to spell one member of a list: `KEY: VALUE`, and perhaps a value alone. */
export interface PairForms<T, Value, Bare> {
  readonly key: Codec<string>;
  readonly value: Codec<Value>;
  fromPair(key: string, value: Value): T;
  /** Nothing for a member that has no key. */
  toPair(member: T): readonly [string, Value] | undefined;
  readonly bare?: {
    readonly codec: Codec<Bare>;
    from(value: Bare): T;
    /** Nothing for a member that needs its key. */
    to(member: T): Bare | undefined;
  };
  /** A whole value, shown in diagnostics. */
  readonly example: string;
}

/** One member in each spelling that it has. */
interface Spellings {
  readonly bare?: Plain;
  readonly pair?: readonly [string, Plain];
}

/** Where a list in the text has a member: which of its elements, and under what key. */
interface Slot {
  readonly element: number;
  readonly key?: string;
}

function mappingOf(entries: PlainMapping['entries']): PlainMapping {
  return { entries, inline: true, orderedBy: fold };
}

function asMapping(members: readonly Spellings[]): PlainMapping | undefined {
  const entries = members.flatMap(({ pair }) => (pair ? [pair] : []));
  return new Map(entries).size === members.length ? mappingOf(entries) : undefined;
}

function asBare(members: readonly Spellings[]): Plain[] | undefined {
  const values = members.flatMap(({ bare }) => (bare === undefined ? [] : [bare]));
  return values.length === members.length ? values : undefined;
}

/** A list in which members have keys, and share braces, as they do in the slots. */
function asList(members: readonly Spellings[], slots: readonly Slot[] = []): Plain[] {
  const elements: Plain[] = [];
  let open: { element?: number; entries: (readonly [string, Plain])[] } | undefined;
  for (const [index, { bare, pair }] of members.entries()) {
    const slot = slots.length === members.length ? slots[index] : slots.find(({ key }) => key && key === pair?.[0]);
    if (!pair || (bare !== undefined && slot?.key === undefined)) {
      elements.push(bare ?? null);
      open = undefined;
    } else if (open && slot && open.element === slot.element && !open.entries.some(([key]) => key === pair[0])) {
      open.entries.push(pair);
    } else {
      open = { element: slot?.element, entries: [pair] };
      elements.push(mappingOf(open.entries));
    }
  }
  return elements;
}

function slotsOf({ members }: Collection): Slot[] {
  return members.flatMap(({ value }, element): Slot[] =>
    value.kind === 'mapping'
      ? value.members.map(({ key }) => ({ element, key: fold(key?.value ?? '') }))
      : [{ element }],
  );
}

function spell(members: readonly Spellings[]): Plain {
  const bare = asBare(members);
  const usual = bare ? (unbracketed(bare) ?? bare) : (asMapping(members) ?? asList(members));
  const like = (node: Node): Plain => {
    if (node.kind === 'list') return asList(members, slotsOf(node));
    return (node.kind === 'mapping' ? asMapping(members) : bare && unbracketed(bare, node)) ?? usual;
  };
  return { usual, like };
}

/** A list that may be typed as a mapping, as bare values where it has those, or as a list that mixes the two. */
export function pairs<T, Value, Bare = never>(forms: PairForms<T, Value, Bare>): Codec<readonly T[]> {
  const { bare } = forms;
  const cure = (owner: string): string => `Write it as in "${owner}: ${forms.example}".`;

  const readPairs = (entries: readonly Entry[], owner: string, reading: Reading): T[] => {
    const seen = new Set<string>();
    return entries.flatMap((entry): T[] => {
      if (seen.size > 0 && lacksColon(entry, forms.value, reading)) return [];
      const [key, known] = [fold(entry.key.value), reading.diagnostics.length];
      if (!key) report(reading, entry, `An entry of ${quote(owner)} has no id. Put one before the colon.`);
      if (seen.has(key)) report(reading, entry, `${quote(key)} is given twice in ${quote(owner)}. Remove one.`);
      seen.add(key);
      const value = forms.value.read(entry.value, key, reading);
      if (value !== undefined && !(Array.isArray(value) && value.length === 0)) return [forms.fromPair(key, value)];
      if (reading.diagnostics.length === known)
        report(reading, entry, `${quote(owner)} has nothing after ${quote(key)}. ${cure(owner)}`);
      return [];
    });
  };

  const readElement = (node: Node, owner: string, reading: Reading): T[] => {
    if (node.kind === 'mapping') return readPairs(node.members as readonly Entry[], owner, reading);
    if (!bare && !isEmpty(node)) report(reading, node, `${quote(owner)} takes "key: value" pairs. ${cure(owner)}`);
    const value = bare?.codec.read(node, owner, reading);
    return bare && value !== undefined ? [bare.from(value)] : [];
  };

  const mapping = { type: 'object', additionalProperties: forms.value.json };
  const element = bare ? [mapping, bare.codec.json] : [mapping];
  return {
    read(node, owner, reading) {
      return elementsIn(node, reading, bare !== undefined).flatMap((child) => {
        const known = reading.diagnostics.length;
        const members = readElement(child, owner, reading);
        if (node.kind === 'list' && members.length === 0 && reading.diagnostics.length === known)
          report(reading, child, `A member of ${quote(owner)} is empty. Fill it in, or remove it.`);
        return members;
      });
    },
    write: (members) =>
      spell(
        members.map((member): Spellings => {
          const [alone, pair] = [bare?.to(member), forms.toPair(member)];
          return {
            bare: alone === undefined ? undefined : bare?.codec.write(alone),
            pair: pair && [pair[0], forms.value.write(pair[1])],
          };
        }),
      ),
    references: referencesIn([forms.key, forms.value, bare?.codec], (members, walk) =>
      mapShared(members, (member, index) => {
        const [alone, pair] = [bare?.to(member), forms.toPair(member)];
        if (bare && alone !== undefined) {
          const mapped = walkInto(bare.codec, alone, walk, index) ?? alone;
          return mapped === alone ? member : bare.from(mapped);
        }
        if (!pair) return member;
        const key = walkInto(forms.key, pair[0], walk, pair[0]) ?? pair[0];
        const value = walkInto(forms.value, pair[1], walk, pair[0]) ?? pair[1];
        return key === pair[0] && value === pair[1] ? member : forms.fromPair(key, value);
      }),
    ),
    isList: true,
    json: { anyOf: [...element, { type: 'array', items: { anyOf: element } }, { type: 'null' }] },
  };
}
