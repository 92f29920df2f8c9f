import { commentLine, commentsIn, spacedComment, type Comment } from './comments';
import { hasLineBreak, indentAt, lineEnd, lineStart, spaceBefore } from './lines';
import { renderInline, renderMember, renderText, renderValue, type Style } from './plain';
import type { Kept, Diff } from './diff';
import type { OpenBlock, Splicer } from './splicer';
import { skipBlank, type Collection, type Member, type Node } from './tree';

/** The block of text that a value ends in, if it does. */
function blockEnding(text: string, node: Node, indent: string): OpenBlock | undefined {
  if (node.kind !== 'scalar') return node.flow ? undefined : lastBlock(text, node.members.at(-1), indent);
  if (node.style !== 'block') return undefined;
  return { indent, takesBlankLines: /^.\d?\+/.test(text.slice(node.start, node.start + 3)) };
}

function lastBlock(text: string, member: Member | undefined, indent: string): OpenBlock | undefined {
  return member && blockEnding(text, member.lead < 0 ? (member.key ?? member.value) : member.value, indent);
}

/** The block of text that rendered lines may end in. */
function renderedBlock(lines: string, indent: string): OpenBlock | undefined {
  return lines.includes(' >-\n') ? { indent, takesBlankLines: false } : undefined;
}

/** Rendered lines with the comments of what they replace: beside the first line, and under it or under its block. */
function withComments(rendered: string, comments: readonly Comment[], indent: string): string {
  const beside = comments[0]?.isAlone === false ? comments[0] : undefined;
  const below = comments.slice(beside ? 1 : 0);
  const cut = lineEnd(rendered, 0);
  const first = rendered.slice(0, cut) + (beside ? spacedComment(beside.padding + beside.text) : '');
  return rendered.startsWith(' >-\n', cut - ' >-'.length)
    ? first + rendered.slice(cut) + below.map(({ text }) => `\n${indent}${text}`).join('')
    : first + below.map((comment) => `\n${commentLine(comment, indent)}`).join('') + rendered.slice(cut);
}

/** Changes collections that are laid out by indentation. */
export class BlockPatcher {
  private readonly text: string;

  constructor(
    private readonly splicer: Splicer,
    private readonly style: Style,
  ) {
    this.text = splicer.text;
  }

  /** A first member that shares its line with a dash or a colon cannot be moved as a line. */
  canRearrange(node: Collection, { removed, added }: Diff): boolean {
    const movesFirst = removed.has(node.members[0]) || added.some(({ follows }) => !follows);
    return !movesFirst || /^ *$/.test(this.text.slice(lineStart(this.text, node.start), node.start));
  }

  /** Gives a member another key. */
  rename({ key }: Member, newKey: string): void {
    if (!key) return;
    const comments = commentsIn(this.text, key, key.start, key.end);
    this.splicer.splice(key.start, key.end, withComments(renderText(newKey, this.style, false), comments, ''));
  }

  /** Writes a member's value anew, with any new key. A key after a `?` becomes an ordinary one. */
  replace(parent: Collection, { member, newKey, after }: Kept): void {
    const { key, lead, value } = member;
    const indent = indentAt(this.text, parent.start);
    const explicitKey = key && key.start > member.start ? (newKey ?? key.value) : undefined;
    if (explicitKey === undefined && newKey !== undefined) this.rename(member, newKey);
    const rendered =
      (explicitKey === undefined ? '' : `${renderText(explicitKey, this.style, false)}:`) +
      (key ? renderValue(after, this.style, indent) : ` ${renderInline(after, this.style, false)}`);
    const [from, to] = [explicitKey === undefined ? lead : member.start, lineEnd(this.text, value.end)];
    const lines = withComments(rendered, commentsIn(this.text, member, from, to), indent);
    this.splicer.splice(from, to, lines, { after: renderedBlock(rendered, indent) });
  }

  /** Adds and removes members. At least one stays. */
  rearrange(node: Collection, diff: Diff): void {
    const indent = indentAt(this.text, node.start);
    this.#add(node, diff, indent);
    if (diff.removed.size > 0) this.#remove(node, diff, indent);
  }

  #commentsOn(member: Member): Comment[] {
    return commentsIn(this.text, member, member.start, lineEnd(this.text, member.value.end));
  }

  /** The end of a member's last line, or of the comments under it that are indented as part of it. */
  #endOf({ value }: Member, indent: string): number {
    let end = lineEnd(this.text, value.end);
    for (const comment of commentsIn(this.text, value, end, skipBlank(this.text, end))) {
      if (comment.padding.length <= indent.length) break;
      end = comment.start + comment.text.length;
    }
    return end;
  }

  #add(node: Collection, { added }: Diff, indent: string): void {
    if (added.length === 0) return;
    const { text } = this;
    const last = node.members[node.members.length - 1];
    const isSpaced = indent === '' || /\n[ \t]*\r?\n/.test(spaceBefore(text, last.start));
    let place = { offset: lineStart(text, node.start), follows: undefined as Member | undefined };
    for (const { follows, key, value, movedFrom } of added) {
      const isFirstHere = follows !== place.follows;
      if (follows && isFirstHere) place = { offset: this.#endOf(follows, indent), follows };
      const rendered = renderMember(key, value, this.style, indent);
      const lines = withComments(rendered, movedFrom ? this.#commentsOn(movedFrom) : [], indent);
      const { offset } = place;
      const after = renderedBlock(rendered, indent);
      if (!follows) {
        // The first member's key comes next, so no comment can follow a block.
        this.splicer.splice(offset, offset, `${lines}\n`);
        continue;
      }
      const before = isFirstHere ? this.#blockBefore(follows, offset, indent) : undefined;
      this.splicer.splice(offset, offset, `\n${isSpaced && lines.includes('\n') ? '\n' : ''}${lines}`, {
        before,
        after,
      });
    }
  }

  /** The block that a member ends in, if it reaches as far as an offset. */
  #blockBefore(member: Member, offset: number, indent: string): OpenBlock | undefined {
    return offset === lineEnd(this.text, member.value.end) ? lastBlock(this.text, member, indent) : undefined;
  }

  #remove({ members }: Collection, { removed }: Diff, indent: string): void {
    const { text } = this;
    let lastKept: Member | undefined;
    for (const [index, member] of members.entries()) {
      const removal = removed.get(member);
      if (!removal) {
        lastKept = member;
        continue;
      }
      const [start, end] = [lineStart(text, member.start), lineEnd(text, member.value.end)];
      const leavesComments = removal === 'field' && hasLineBreak(text.slice(start, end));
      const lines = (leavesComments ? this.#commentsOn(member) : []).map((comment) => commentLine(comment, indent));
      if (lastKept) {
        // Takes the line break and blank lines before the member, so that no gap is doubled.
        const previous = members[index - 1];
        const from = lineEnd(text, Math.max(previous.value.end, start - spaceBefore(text, start).length));
        const before = previous === lastKept ? this.#blockBefore(previous, from, indent) : undefined;
        this.splicer.splice(from, end, lines.map((line) => `\n${line}`).join(''), { before });
      } else {
        const next = end + text.slice(end, members[index + 1].start + 1).search(/[^ \t\r\n]/);
        this.splicer.splice(start, lineStart(text, next), lines.map((line) => `${line}\n`).join(''));
      }
    }
  }
}
