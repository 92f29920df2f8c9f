import type { Range } from '../combat/rules';
import { fold, listed, nearest } from '../dungeon/names';
import type { Plain } from './plain';
import { MOST_DIAGNOSTICS, FileError, quote, type OffsetDiagnostic } from './file-error';
import type { Node, Scalar } from './tree';
import type { Walkable } from './walk';

/** What one reading of a file shares. */
export interface Reading {
  readonly text: string;
  readonly diagnostics: OffsetDiagnostic[];
  /** Set when the file has an entry whose id is a bare `null`, so that the bare word is that id and not "nothing". */
  readonly nullIsId?: boolean;
  /** Told of each value that was read as that id. */
  readonly onNullId?: (node: Scalar) => void;
  /** How many conditions enclose the value being read. */
  readonly depth?: number;
}

/** One kind of value in a file: how it is read as people type it, how it is written, what it refers to, and its JSON Schema. */
export interface Codec<T> extends Walkable<T> {
  /** Returns `undefined` for an empty value, and also after reporting a fault. `key` names the value in messages. */
  read(node: Node, key: string, reading: Reading): T | undefined;
  write(value: T): Plain;
  readonly json: object;
  /** Set where a comma after the value was probably meant to continue a list. */
  readonly isList?: boolean;
}

/** Records a fault, and refuses the file at once if it has very many. Returns `undefined` so that a reader can return the call. */
export function report(reading: Reading, at: { start: number }, message: string): undefined {
  if (reading.diagnostics.length >= MOST_DIAGNOSTICS) throw FileError.in(reading.text, reading.diagnostics);
  reading.diagnostics.push({ offset: at.start, message });
  return undefined;
}

/** "Did you mean …?" where a choice is near, and otherwise the choices. */
export function suggest(word: string, choices: readonly string[]): string {
  const near = nearest(fold(word), choices);
  return near ? `Did you mean ${quote(near)}?` : `Use ${listed(choices, 'or')}.`;
}

/** Whether nothing stands here, or YAML's word for nothing. */
export function isEmpty(node: Node): boolean {
  return node.kind === 'scalar' && node.style === 'plain' && ['', '~', 'null'].includes(node.value);
}

const CUT_BY_HASH = /[ \t]+#\S/y;

/** Reports unquoted text that runs into a `#` with no space after it, which is seldom meant as a comment. */
export function isCutShort(node: Scalar, reading: Reading): boolean {
  CUT_BY_HASH.lastIndex = node.end;
  if (node.style !== 'plain' || !CUT_BY_HASH.test(reading.text)) return false;
  const message =
    'YAML takes this "#" as the start of a comment and drops the rest. Put the whole text in double quotes, or put a space after the "#" if it is a comment.';
  report(reading, { start: CUT_BY_HASH.lastIndex - 2 }, message);
  return true;
}

function single(node: Node, key: string, reading: Reading): Scalar | undefined {
  if (node.kind === 'scalar') return node;
  const cure = node.flow
    ? 'Remove the brackets, or quote text that starts with one.'
    : 'Write it after the colon, in double quotes if it holds ": ".';
  return report(reading, node, `${quote(key)} takes a single value, not a ${node.kind}. ${cure}`);
}

/** Any text. */
export const text: Codec<string> = {
  read(node, key, reading) {
    const scalar = single(node, key, reading);
    return !scalar || isCutShort(scalar, reading) || isEmpty(scalar) ? undefined : scalar.value.normalize();
  },
  write: (value) => value,
  json: { type: ['string', 'number'] },
};

/** A codec for a single word or number. `parse` returns `undefined` for one that `explain` then says is wrong. */
function word<T extends Plain>(
  json: object,
  parse: (typed: string) => T | undefined,
  explain: (key: string, typed: string) => string,
): Codec<T> {
  return {
    read(node, key, reading) {
      const scalar = single(node, key, reading);
      if (!scalar || isEmpty(scalar)) return undefined;
      return parse(fold(scalar.value)) ?? report(reading, node, explain(quote(key), scalar.value));
    },
    write: (value) => value,
    json,
  };
}

/** A number in a range, whole unless `fractions` is set. `cure` is added to the message for anything else. */
export function number([min, max]: Range, { fractions = false, cure = '' } = {}): Codec<number> {
  const noun = fractions ? 'number' : 'whole number';
  const [least, most] = [min.toLocaleString('en'), max.toLocaleString('en')];
  const range = max === Number.MAX_SAFE_INTEGER ? `of ${least} or more` : `from ${least} to ${most}`;
  return word(
    { type: fractions ? 'number' : 'integer', minimum: min, maximum: max },
    (typed) => {
      const value = /^[-+]?(\d+(\.\d*)?|\.\d+)(e[-+]?\d+)?$/.test(typed) ? Number(typed) + 0 : NaN;
      return value >= min && value <= max && (fractions || Number.isInteger(value)) ? value : undefined;
    },
    (key, typed) => `${key} cannot be ${quote(typed)}. Use a ${noun} ${range}. ${cure}`.trimEnd(),
  );
}

const TRUTHS = new Map([
  ...['true', 'yes', 'on', 'y'].map((typed) => [typed, true] as const),
  ...['false', 'no', 'off', 'n'].map((typed) => [typed, false] as const),
]);

/** Yes or no. */
export const flag: Codec<boolean> = word(
  { enum: [true, false, 'yes', 'no'] },
  (typed) => TRUTHS.get(typed),
  (key, typed) => `${key} cannot be ${quote(typed)}. Use yes or no.`,
);

/** One of a few words. `cures` are for other words that people try. */
export function choice<T extends string>(choices: readonly T[], cures?: ReadonlyMap<string, string>): Codec<T> {
  return word(
    { enum: choices },
    (typed) => choices.find((option) => option === typed),
    (key, typed) => `${key} cannot be ${quote(typed)}. ${cures?.get(fold(typed)) ?? suggest(typed, choices)}`,
  );
}

/** A codec with one more rule. `check` returns a message for a value that breaks it. */
export function checked<T>(codec: Codec<T>, check: (value: T) => string | undefined): Codec<T> {
  return {
    ...codec,
    read(node, key, reading) {
      const known = reading.diagnostics.length;
      const value = codec.read(node, key, reading);
      const message = value === undefined || reading.diagnostics.length > known ? undefined : check(value);
      return message === undefined ? value : report(reading, node, message);
    },
  };
}
