import {
  CHOMPING_MODE,
  COLLECTION_STYLE,
  EVENT_ID,
  SCALAR_STYLE,
  YAMLException,
  getScalarValue,
  parseEvents,
  type Event,
  type ScalarEvent,
} from 'js-yaml';
import { fold } from '../dungeon/names';
import { checkEntryCount } from './entry-limit';
import { spaceBefore } from './lines';
import { MOST_DIAGNOSTICS, FileError, type OffsetDiagnostic } from './file-error';
import { explainSyntaxError } from './syntax-errors';

/** Leaves room for the deepest condition that is allowed, and for saying so of one that is deeper. */
const MAX_DEPTH = 40;

/** A stretch of a text. */
export interface Span {
  readonly start: number;
  readonly end: number;
}

/** A single value, as text. Its span includes any quotes, or the line that opens its block; a missing value has an empty one. */
export interface Scalar extends Span {
  readonly kind: 'scalar';
  readonly value: string;
  readonly style: 'plain' | 'quoted' | 'block';
}

/** One member of a collection. It starts at its dash, its key, or the `?` before its key. */
export interface Member {
  readonly start: number;
  readonly key?: Scalar;
  /** Just past the colon or the dash; -1 where there is neither. */
  readonly lead: number;
  readonly value: Node;
}

/** A list or a mapping. `flow` is the style with brackets. */
export interface Collection extends Span {
  readonly kind: 'list' | 'mapping';
  readonly flow: boolean;
  readonly members: readonly Member[];
}

/** A YAML value with its place in the text. */
export type Node = Scalar | Collection;

/** The first offset from here that is neither white space nor in a comment. */
export function skipBlank(text: string, from: number): number {
  for (let offset = from, inComment = false; offset < text.length; offset++) {
    const char = text[offset];
    if (char === '\n' || char === '\r') inComment = false;
    else if (char === '#') inComment = true;
    else if (!inComment && char !== ' ' && char !== '\t') return offset;
  }
  return text.length;
}

/** Turns the parser's flat events into nodes. The events omit punctuation, so a cursor finds it. */
class TreeBuilder {
  #cursor = 0;

  constructor(
    private readonly text: string,
    /** Last first, so that each can be let go once it is used: they take more memory than the tree. */
    private readonly events: Event[],
    private readonly diagnostics: OffsetDiagnostic[],
  ) {}

  document(): Node {
    if (!this.events.pop()) return this.#missing();
    const root = this.#node();
    if (this.events.some((event) => 'start' in event || ('valueStart' in event && event.valueStart >= 0))) {
      this.#report(skipBlank(this.text, root.end), 'A file holds one YAML document. Remove this "---" or "..." line.');
    }
    return root;
  }

  #report(offset: number, message: string): void {
    if (this.diagnostics.length < MOST_DIAGNOSTICS) this.diagnostics.push({ offset, message });
  }

  #missing(): Scalar {
    return { kind: 'scalar', start: this.#cursor, end: this.#cursor, value: '', style: 'plain' };
  }

  #node(): Node {
    const event = this.events.pop();
    if (!event || event.type === EVENT_ID.DOCUMENT || event.type === EVENT_ID.POP)
      throw new Error('Expected a YAML value.');
    if (event.type === EVENT_ID.ALIAS) {
      this.#report(
        event.anchorStart - 1,
        'A YAML alias is not allowed. Write the value out, or quote text that starts with "*".',
      );
      this.#cursor = event.anchorEnd;
      return this.#missing();
    }
    if (event.anchorStart >= 0) {
      this.#report(
        event.anchorStart - 1,
        'A YAML anchor is not allowed. Remove it, or quote text that starts with "&".',
      );
    }
    if (event.tagStart >= 0) {
      this.#report(event.tagStart, 'A YAML tag is not allowed. Remove it, or quote text that starts with "!".');
    }
    if (event.type === EVENT_ID.SCALAR) return this.#scalar(event);
    const kind = event.type === EVENT_ID.MAPPING ? 'mapping' : 'list';
    return this.#collection(kind, event.start, event.style === COLLECTION_STYLE.FLOW);
  }

  #scalar(event: ScalarEvent): Scalar {
    if (event.valueStart < 0) return this.#missing();
    let { valueStart: start, valueEnd: end } = event;
    let style: Scalar['style'] = 'plain';
    if (event.style === SCALAR_STYLE.LITERAL_BLOCK || event.style === SCALAR_STYLE.FOLDED_BLOCK) {
      style = 'block';
      start = skipBlank(this.text, this.#cursor);
      end = this.#blockEnd(event, start);
    } else if (event.style !== SCALAR_STYLE.PLAIN) {
      [style, start, end] = ['quoted', start - 1, end + 1];
    }
    this.#cursor = end;
    return {
      kind: 'scalar',
      start,
      end,
      value: style === 'block' ? this.#blockValue(event) : getScalarValue(this.text, event),
      style,
    };
  }

  /** Stops short of the last line break, and of blank lines that are not part of the value. */
  #blockEnd({ valueStart, valueEnd, chomping }: ScalarEvent, header: number): number {
    const space = spaceBefore(this.text, valueEnd);
    const lastBreak = space.search(/(?:\r\n?|\n)[ \t]*$/);
    const end = valueEnd - space.length + (chomping === CHOMPING_MODE.KEEP ? Math.max(0, lastBreak) : 0);
    return end >= valueStart ? end : header + `${this.text.slice(header, header + 3)} `.search(/\s/);
  }

  /** YAML keeps the spaces at the ends of a block's lines, which nobody can see or means. */
  #blockValue(event: ScalarEvent): string {
    const lines = this.text.slice(event.valueStart, event.valueEnd).replace(/(?<![ \t])[ \t]+$/gm, '');
    return getScalarValue(lines, { ...event, valueStart: 0, valueEnd: lines.length });
  }

  #collection(kind: Collection['kind'], first: number, flow: boolean): Collection {
    // A pair inside a list, as in [a: b], is a mapping with no brackets of its own.
    const bracketed = flow && '[{'.includes(this.text[first]);
    const start = flow && !bracketed ? skipBlank(this.text, this.#cursor) : first;
    this.#cursor = bracketed ? start + 1 : start;
    const members: Member[] = [];
    while (this.events.at(-1)?.type !== EVENT_ID.POP) {
      members.push(kind === 'mapping' ? this.#entry() : this.#element(flow));
      if (bracketed) this.#pass(',');
    }
    this.events.pop();
    if (bracketed) this.#pass(kind === 'mapping' ? '}' : ']');
    // A copy has none of the spare room that pushing leaves, which is most of a short list.
    return { kind, start, end: this.#cursor, flow, members: members.slice() };
  }

  #entry(): Member {
    const next = skipBlank(this.text, this.#cursor);
    const isExplicit = this.text[next] === '?' && ' \t\r\n'.includes(this.text.charAt(next + 1));
    if (isExplicit) this.#cursor = next + 1;
    let key = this.#node();
    if (key.kind !== 'scalar') {
      this.#report(key.start, 'A key cannot be a list or a mapping. Remove the brackets, or quote the key.');
      key = this.#missing();
    }
    return { start: isExplicit ? next : key.start, key, lead: this.#pass(':'), value: this.#node() };
  }

  #element(flow: boolean): Member {
    const lead = flow ? -1 : this.#pass('-');
    const value = this.#node();
    return { start: flow ? value.start : lead - 1, lead, value };
  }

  /** Moves past a mark if it comes next, and returns the offset after it, or -1. */
  #pass(mark: string): number {
    const offset = skipBlank(this.text, this.#cursor);
    return this.text[offset] === mark ? (this.#cursor = offset + 1) : -1;
  }
}

/** Parses YAML, or refuses it with every syntax error that can be found. Lesser faults go to `diagnostics`. */
export function parseTree(text: string, diagnostics: OffsetDiagnostic[] = []): Node {
  checkEntryCount(text);
  const errors: OffsetDiagnostic[] = [];
  const mostErrors = text.length < 500_000 ? 20 : 1;
  // The parser stops at its first error. Mending a copy, with every offset kept, lets it go on to the next.
  for (let mended: string | undefined = text; mended !== undefined && errors.length < mostErrors;) {
    try {
      const root = new TreeBuilder(
        mended,
        parseEvents(mended, { maxDepth: MAX_DEPTH }).reverse(),
        diagnostics,
      ).document();
      diagnostics.push(...errors);
      return root;
    } catch (error) {
      if (!(error instanceof YAMLException)) throw error;
      const explained = explainSyntaxError(mended, error);
      errors.push(explained);
      mended = explained.mended;
    }
  }
  throw FileError.in(text, errors);
}

/** Whether a key stands alone in braces, with neither a colon after it nor a `?` before. */
export function isBareKey({ start, key, lead }: Member): boolean {
  return lead < 0 && key?.start === start;
}

const keyIndexes = new WeakMap<Node, Map<string, Member>>();

/** The member of a mapping whose key folds to `key`. */
export function memberByKey(node: Node, key: string): Member | undefined {
  if (node.kind !== 'mapping') return undefined;
  const keyOf = (member: Member): string => fold(member.key?.value ?? '');
  if (node.members.length < 20) return node.members.find((member) => keyOf(member) === key);
  if (!keyIndexes.has(node)) keyIndexes.set(node, new Map(node.members.map((member) => [keyOf(member), member])));
  return keyIndexes.get(node)?.get(key);
}
