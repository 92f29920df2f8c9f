import { lineBreakOf, lineEnd, lineStart, type Splice } from './lines';
import {
  renderDocument,
  renderInline,
  renderMember,
  renderText,
  renderValue,
  type PlainMapping,
  type Style,
} from './plain';
import { isSame, planChange, type Added, type Kept, type Plan } from './plan';
import type { Collection, Member, Node } from './tree';

function styleOf(text: string, root: Collection): Style {
  const nested = root.members.find(({ value }) => value.kind === 'mapping' && !value.flow)?.value;
  const step = nested ? nested.start - lineStart(text, nested.start) - (root.start - lineStart(text, root.start)) : 2;
  return { step: ' '.repeat(step), json: root.flow && root.members[0]?.key?.style !== 'plain' };
}

/** A block of text takes in every deeper line after it, so a comment that comes to follow one moves out to its key. */
function outsideBlock(following: string, indent: string): string {
  return following.replace(/^\s*[\r\n](?: *#)?/, (lines) => lines.replace(new RegExp(`^${indent} +`, 'gm'), indent));
}

function endsInBlock(node: Node): boolean {
  const last = node.kind === 'scalar' ? undefined : node.members.at(-1);
  return last ? endsInBlock(last.value) : node.kind === 'scalar' && node.style === 'block';
}

/** Gathers the splices that carry plans out in one text. */
class Patcher {
  /** `blockUnder` marks one that leaves a block of text last, and is the indent of a key that the block is under. */
  readonly #splices: (Splice & { blockUnder?: string })[] = [];

  constructor(
    private readonly text: string,
    private readonly style: Style,
  ) {}

  /** False, with nothing done, when the collection has to be written anew. */
  apply(node: Collection, plan: Plan | undefined): boolean {
    if (!plan || plan.removed.size === node.members.length) return false;
    if (node.flow ? this.#lacksPunctuation(node) : this.#movesFirstKeyOfElement(node, plan)) return false;
    for (const kept of plan.kept) this.#keep(node, kept);
    if (node.flow) this.#rearrangeInBrackets(node, plan);
    else this.#rearrangeLines(node, plan);
    return true;
  }

  result(): string {
    const lineBreak = lineBreakOf(this.text);
    const pieces: string[] = [];
    let cursor = 0;
    let openBlock: string | undefined;
    const copyTo = (end: number): void => {
      const kept = this.text.slice(cursor, Math.max(cursor, end));
      pieces.push(openBlock === undefined ? kept : outsideBlock(kept, openBlock));
      if (kept.trim()) openBlock = undefined;
    };
    for (const { from, to, insert, blockUnder } of this.#splices.sort((a, b) => a.from - b.from || a.to - b.to)) {
      copyTo(from);
      pieces.push(insert.replaceAll('\n', lineBreak));
      [cursor, openBlock] = [Math.max(cursor, to), blockUnder ?? (insert ? undefined : openBlock)];
    }
    copyTo(this.text.length);
    return pieces.join('');
  }

  #splice(from: number, to: number, insert = '', blockUnder?: string): void {
    this.#splices.push({ from, to, insert, blockUnder });
  }

  #indentAt(offset: number): string {
    return ' '.repeat(offset - lineStart(this.text, offset));
  }

  /** YAML lets a pair go without braces, as in `[a: b]`, and a key without a colon, as in `{ a }`. */
  #lacksPunctuation({ start, members }: Collection): boolean {
    return !'[{'.includes(this.text[start]) || members.some(({ key, lead }) => key && lead < 0);
  }

  /** The first key of a mapping in a list shares its line with the dash, so it cannot be moved as a line. */
  #movesFirstKeyOfElement(node: Collection, { removed, added }: Plan): boolean {
    const sharesLine = this.text.slice(lineStart(this.text, node.start), node.start).trim() !== '';
    return sharesLine && (removed.has(node.members[0]) || added.some(({ follows }) => !follows));
  }

  #keep(parent: Collection, kept: Kept): void {
    const { member, newKey, before, after } = kept;
    const { key, value } = member;
    if (key && newKey !== undefined) this.#splice(key.start, key.end, renderText(newKey, this.style, parent.flow));
    if (isSame(before, after)) return;
    if (value.kind !== 'scalar' && this.apply(value, planChange(value, before, after))) return;
    if (!parent.flow) this.#replaceOnLines(parent, kept);
    else if (key) this.#splice(key.end, Math.max(key.end, value.end), `: ${renderInline(after, this.style)}`);
    else this.#splice(value.start, value.end, renderInline(after, this.style));
  }

  /** Replaces a value, and keeps a comment beside it on the key's line, where it cannot become part of a text. */
  #replaceOnLines(parent: Collection, { member: { key, lead, value }, after }: Kept): void {
    const rendered = key
      ? renderValue(after, this.style, this.#indentAt(parent.start))
      : ` ${renderInline(after, this.style, false)}`;
    const end = lineEnd(this.text, value.end);
    const startsBelow = value.start > lineEnd(this.text, lead);
    const beside = startsBelow ? this.text.slice(lead, lineEnd(this.text, lead)) : this.text.slice(value.end, end);
    const comment = /\s+#.*/.exec(beside)?.[0].replace(/^(\s+#)(?=\S)/, '$1 ') ?? '';
    const blockUnder = rendered.includes(' >-\n') ? this.#indentAt(parent.start) : undefined;
    this.#splice(
      lead,
      end,
      rendered.replace(/$/m, () => comment),
      blockUnder,
    );
  }

  #rearrangeLines(node: Collection, { added, removed }: Plan): void {
    const { text } = this;
    const indent = this.#indentAt(node.start);
    const isAfterGap = (member: Member): boolean =>
      /\n[ \t]*\r?\n *$/.test(text.slice(Math.max(0, member.start - 80), member.start));
    const last = node.members[node.members.length - 1];
    for (const { follows, key, value } of added) {
      const lines = renderMember(key, value, this.style, indent);
      const gap = follows && lines.includes('\n') && (isAfterGap(last) || indent === '') ? '\n' : '';
      const offset = follows ? lineEnd(text, follows.value.end) : lineStart(text, node.start);
      this.#splice(
        offset,
        offset,
        follows ? `\n${gap}${lines}` : `${lines}\n`,
        follows && lines.includes(' >-\n') ? indent : undefined,
      );
    }
    let anyKept = false;
    for (const [index, member] of removed.size > 0 ? node.members.entries() : []) {
      const [start, end] = [lineStart(text, member.start), lineEnd(text, member.value.end)];
      if (!removed.has(member)) {
        anyKept = true;
      } else if (anyKept) {
        // Takes the line break and blank lines before the member, so that no gap is doubled.
        const previousEnd = lineEnd(text, node.members[index - 1].value.end);
        const blockUnder = endsInBlock(node.members[index - 1].value) ? indent : undefined;
        this.#splice(previousEnd + text.slice(previousEnd, start).trimEnd().length, end, '', blockUnder);
      } else {
        const nextStart = lineStart(text, node.members[index + 1].start);
        this.#splice(start, end + (/^\s*[\r\n]/.exec(text.slice(end, nextStart))?.[0].length ?? 0));
      }
    }
  }

  #rearrangeInBrackets({ members, start }: Collection, { added, removed }: Plan): void {
    const [first] = members;
    const separator = first.start > lineEnd(this.text, start) ? `,\n${this.#indentAt(first.start)}` : ', ';
    const render = ({ key, value }: Added): string =>
      (key === undefined ? '' : `${renderText(key, this.style, true)}: `) + renderInline(value, this.style);
    for (const addition of added) {
      const { follows } = addition;
      if (!follows) this.#splice(first.start, first.start, render(addition) + separator);
      else this.#splice(follows.value.end, follows.value.end, separator + render(addition));
    }
    const lastKept = members.findLastIndex((member) => !removed.has(member));
    for (const [index, member] of removed.size > 0 ? members.entries() : []) {
      if (!removed.has(member)) continue;
      const previousEnd = members[index - 1]?.value.end;
      if (index < lastKept) {
        this.#splice(member.start, members[index + 1].start);
      } else if (this.text.slice(members[lastKept].value.end, member.start).includes('#')) {
        // The comment belongs to the member before, which keeps its comma too.
        const tail = /^\s*,?[ \t]*(#.*)?/.exec(this.text.slice(member.value.end, lineEnd(this.text, member.value.end)));
        this.#splice(member.start, member.value.end + (tail?.[0].length ?? 0));
      } else {
        this.#splice(previousEnd, member.value.end);
      }
    }
  }
}

/** Makes a text that says `before` say `after`, changing only the lines concerned. `root` is the text's tree. */
export function patchText(text: string, root: Node, before: PlainMapping, after: PlainMapping): string {
  if (isSame(before, after)) return text;
  const fresh = (): string => renderDocument(after).replaceAll('\n', lineBreakOf(text));
  if (root.kind === 'scalar') {
    const comments = root.value ? '' : text;
    return comments + (/[^\r\n\ufeff]$/.test(comments) ? lineBreakOf(text) : '') + fresh();
  }
  const style = styleOf(text, root);
  const patcher = new Patcher(text, style);
  if (patcher.apply(root, planChange(root, before, after))) return patcher.result();
  const rewritten = root.flow ? renderInline(after, style) : fresh().trimEnd();
  return (
    text.slice(0, root.flow ? root.start : lineStart(text, root.start)) +
    rewritten +
    text.slice(root.flow ? root.end : lineEnd(text, root.end))
  );
}
