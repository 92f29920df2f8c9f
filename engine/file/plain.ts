import { dump } from 'js-yaml';
import type { Table } from '../dungeon/table';
import { toJson } from '../dungeon/escape';
import type { Node } from './tree';

/** A mapping to be written. */
export interface PlainMapping {
  readonly entries: readonly (readonly [key: string, value: Plain])[];
  /** Prefers one line, in braces. */
  readonly inline?: boolean;
  /** Set where the order of the entries means something. Turns a key as typed into the key as it stands here. */
  readonly orderedBy?: (typed: string) => string;
  /** The keys whose values format 1 has no way to say. */
  readonly format2Keys?: readonly string[];
}

/** A table to be written. Rows are converted only on demand, so that rewriting one row does not visit the rest. */
export interface PlainTable<T = unknown> {
  readonly table: Table<T>;
  convert(value: T): Plain;
}

/** A value that can be spelt in several ways, such as a list of one. */
export interface PlainSpellings {
  /** For a value that is new to the file. */
  readonly usual: Plain;
  /** The spelling nearest to what stands in the text. For the value that was read there, it matches member by member. */
  like(node: Node): Plain;
}

/** A value in one spelling. Its members may still have several. */
export type Spelt = string | number | boolean | null | readonly Plain[] | PlainMapping | PlainTable;

/** A value as a file spells it, with every default left out. */
export type Plain = Spelt | PlainSpellings;

/** How the file being written to is laid out. */
export interface Style {
  /** One level of indentation. */
  readonly step: string;
  readonly json: boolean;
}

/** The style of a new file. */
const HOUSE_STYLE: Style = { step: '  ', json: false };

const LINE_WIDTH = 110;
// These look for what is not allowed, since a pattern that spans a whole text runs out of stack on a long one.
const SAFE_START = /^(?:[1-9]\d{0,14}$|\p{L})/u;
const NEEDS_QUOTES = /[^\p{L}\p{M}\p{N} .,;'"’!?()_/&–—-]/u;
const SAFE_ENDING = /[\p{L}\p{M}\p{N}.,;'"’!?()_/-]$/u;
const KEYWORD = /^(?:null|true|false|yes|no|on|off|y|n)$/i;
const UNTIDY = /^ | $| {2}|(?! )[\s\p{C}]/u;

/** `Array.isArray` does not narrow a read-only list. */
export function isList(value: Plain): value is readonly Plain[] {
  return Array.isArray(value);
}

/** A value spelt like a node of the text, or without one in the usual way. */
export function spelt(value: Plain, like?: Node): Spelt {
  if (value === null || typeof value !== 'object' || !('usual' in value)) return value;
  return spelt(like ? value.like(like) : value.usual, like);
}

/** Whether a value is a list or a mapping with nothing in it. */
export function isBlank(plain: Plain): boolean {
  const value = spelt(plain);
  if (value === null || typeof value !== 'object') return false;
  if (isList(value)) return value.length === 0;
  return ('table' in value ? value.table.size : value.entries.length) === 0;
}

/** The entries of a mapping or a table. */
export function entriesOf(value: PlainMapping | PlainTable): PlainMapping['entries'] {
  return 'table' in value ? value.table.rows().map(([id, row]) => [id, value.convert(row)]) : value.entries;
}

/** Text on one line, quoted unless every YAML reader would take it as it stands. */
export function renderText(text: string, style: Style, inBrackets: boolean): string {
  if (style.json) return toJson(text);
  const bare = SAFE_START.test(text) && !NEEDS_QUOTES.test(text) && SAFE_ENDING.test(text) && !KEYWORD.test(text);
  if (bare && !(inBrackets && /[,?]/.test(text))) return text;
  return dump([text], { forceQuotes: true, quoteStyle: 'double', lineWidth: -1, flowLevel: 0 }).trim().slice(1, -1);
}

/** A value on one line. */
export function renderInline(plain: Plain, style: Style, inBrackets = true): string {
  const value = spelt(plain);
  if (typeof value === 'string') return renderText(value, style, inBrackets);
  // Not `null`, which could be taken for an id.
  if (value === null) return '{}';
  if (typeof value !== 'object') return String(value);
  if (isList(value)) return `[${value.map((element) => renderInline(element, style)).join(', ')}]`;
  const pairs = entriesOf(value).map(
    ([key, entry]) => `${renderText(key, style, true)}: ${renderInline(entry, style)}`,
  );
  return pairs.length === 0 ? '{}' : `{ ${pairs.join(', ')} }`;
}

function renderLongText(text: string, indent: string): string | undefined {
  const lines = text.split('\n');
  if (lines.length === 1 && text.length + indent.length < LINE_WIDTH - 12) return undefined;
  if (!lines[0] || !lines.at(-1) || lines.some((line) => UNTIDY.test(line))) return undefined;
  const width = Math.max(40, LINE_WIDTH - indent.length);
  const wrap = new RegExp(`(?:.{1,${width}}|\\S+)(?: |$)`, 'g');
  const wrapped = lines.map((line) =>
    (line.match(wrap) ?? []).map((piece) => `\n${indent}${piece.trimEnd()}`).join(''),
  );
  return ` >-${wrapped.join('\n')}`;
}

/** What follows the colon of a key that is indented by `indent`. Lines are joined by `\n`. */
export function renderValue(plain: Plain, style: Style, indent: string): string {
  const value = spelt(plain);
  const inner = indent + style.step;
  if (value === null) return '';
  if (typeof value === 'string') return renderLongText(value, inner) ?? ` ${renderText(value, style, false)}`;
  if (typeof value !== 'object') return ` ${value}`;
  const members = isList(value) ? value.map((element) => [undefined, element] as const) : entriesOf(value);
  if (members.length === 0) return isList(value) ? ' []' : ' {}';
  if (isList(value) ? value.every((element) => typeof element !== 'object') : 'inline' in value && value.inline) {
    const line = renderInline(value, style);
    if (line.length + inner.length < LINE_WIDTH - 12) return ` ${line}`;
  }
  const lines = members.map(([key, member]) => renderMember(key, member, style, inner));
  const spaced = 'table' in value && indent === '' && lines.some((line) => line.includes('\n'));
  return `\n${lines.join(spaced ? '\n\n' : '\n')}`;
}

/** The lines of one entry of a mapping or, with no key, of one element of a list. */
export function renderMember(key: string | undefined, value: Plain, style: Style, indent: string): string {
  if (key === undefined) return `${indent}- ${renderInline(value, style, false)}`;
  return `${indent}${renderText(key, style, false)}:${renderValue(value, style, indent)}`;
}

/** A whole new file, with a blank line around each section. */
export function renderDocument(root: PlainMapping): string {
  const sections = root.entries.map(([key, value]) => renderMember(key, value, HOUSE_STYLE, ''));
  const gapBefore = (index: number): string =>
    index > 0 && (sections[index - 1] + sections[index]).includes('\n') ? '\n' : '';
  return sections.map((section, index) => `${gapBefore(index)}${section}\n`).join('');
}
