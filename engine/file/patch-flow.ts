import { commentsBetween, commentsIn, type Comment } from './comments';
import { hasLineBreak, indentAt, lineEnd, spaceBefore } from './lines';
import { renderInline, renderText, type Plain, type Style } from './plain';
import type { Added, Kept, Diff } from './diff';
import type { Splicer } from './splicer';
import { skipBlank, type Collection, type Member, type Node } from './tree';

/** What lies between two members that stay, or between one and a bracket. */
interface Gap {
  readonly previous?: Member;
  readonly next?: Member;
  readonly removed: readonly Member[];
  /** The rendered members that go in. */
  readonly added: readonly string[];
}

/**
 * Changes collections in brackets. A line there may hold any number of members, so a comment at its end belongs to none
 * of them, and stays.
 */
export class FlowPatcher {
  private readonly text: string;

  constructor(
    private readonly splicer: Splicer,
    private readonly style: Style,
  ) {
    this.text = splicer.text;
  }

  /** A pair without braces, as in `[a: b]`, has no room for another. */
  canRearrange({ start }: Collection, { removed, added }: Diff): boolean {
    return '[{'.includes(this.text[start]) || removed.size + added.length === 0;
  }

  /** Gives a member another key. */
  rename({ key, lead, value }: Member, newKey: string): void {
    if (!key) return;
    // Only a quoted key may have its value straight after the colon.
    const style = value.start === lead && value.end > lead ? { ...this.style, json: true } : this.style;
    this.splicer.splice(key.start, key.end, renderText(newKey, style, true));
  }

  /** Writes a member's value anew, with any new key. */
  replace(parent: Collection, { member, newKey, after }: Kept): void {
    const { key, lead, value } = member;
    if (newKey !== undefined) this.rename(member, newKey);
    const colon = key && lead < 0 ? ': ' : value.start === lead ? ' ' : '';
    this.rewrite(value, after, colon, () => this.#indentOf(parent));
  }

  /** Writes a value anew after `prefix`, below the comments that were in it. */
  rewrite(node: Node, value: Plain, prefix: string, indent: () => string): void {
    const comments = commentsIn(this.text, node, node.start, node.end).map(({ text }) => `${text}\n${indent()}`);
    const touches = comments.length > 0 && !prefix && node.start > 0 && !spaceBefore(this.text, node.start);
    const rendered = (touches ? ' ' : prefix) + comments.join('') + renderInline(value, this.style);
    this.splicer.splice(node.start, node.end, rendered);
  }

  /** Adds and removes members. At least one stays. */
  rearrange(node: Collection, diff: Diff): void {
    if (diff.added.length + diff.removed.size === 0) return;
    const additions = new Map<Member | undefined, string[]>();
    for (const addition of diff.added) {
      const rendered = this.#render(addition);
      if (!additions.get(addition.follows)?.push(rendered)) additions.set(addition.follows, [rendered]);
    }
    let previous: Member | undefined;
    let removed: Member[] = [];
    for (const next of [...node.members, undefined]) {
      if (next && diff.removed.has(next)) {
        removed.push(next);
        continue;
      }
      const added = additions.get(previous) ?? [];
      if (added.length + removed.length > 0) this.#fill(node, { previous, next, removed, added }, diff);
      [previous, removed] = [next, []];
    }
  }

  #render({ key, value }: Added): string {
    return (key === undefined ? '' : `${renderText(key, this.style, true)}: `) + renderInline(value, this.style);
  }

  /** Lines up with the first member. */
  #indentOf({ members: [first] }: Collection): string {
    return indentAt(this.text, first.start);
  }

  #fill(node: Collection, gap: Gap, diff: Diff): void {
    const { text } = this;
    const { previous, next, removed, added } = gap;
    const [from, to] = [previous?.value.end ?? node.start + 1, next?.start ?? node.end - 1];
    const lastEnd = removed.at(-1)?.value.end ?? from;
    const comments = [
      ...removed.flatMap((member, index) => [
        ...commentsBetween(text, removed[index - 1]?.value.end ?? from, member.start),
        ...(diff.removed.get(member) === 'entry' ? [] : commentsIn(text, member, member.start, member.value.end)),
      ]),
      ...commentsBetween(text, lastEnd, to),
    ];
    // Comments below the last member to go, or the one before those that come, are out of the way.
    const isClear =
      comments.length === 0 ||
      (previous && comments[0].start > lastEnd && hasLineBreak(text.slice(lastEnd, comments[0].start)));
    if (!isClear) {
      const endsInComma = next !== undefined || text[skipBlank(text, lastEnd)] === ',';
      this.splicer.splice(from, to, this.#linesAround(comments, gap, [from, to], endsInComma, this.#indentOf(node)));
      return;
    }
    const isTall = hasLineBreak(spaceBefore(text, node.members[0].start));
    const separator = isTall ? `,\n${this.#indentOf(node)}` : ', ';
    if (previous) this.splicer.splice(from, lastEnd, added.map((member) => separator + member).join(''));
    else this.splicer.splice(node.members[0].start, to, added.map((member) => member + separator).join(''));
  }

  /** A gap with comments in it: the one that ends its first line, then the new members, then the other comments. */
  #linesAround(
    comments: readonly Comment[],
    { previous, added }: Gap,
    [from, to]: readonly [number, number],
    endsInComma: boolean,
    indent: string,
  ): string {
    const breakBefore = (offset: number): string => {
      const space = spaceBefore(this.text, offset);
      return space.slice(lineEnd(space, 0)) || `\n${indent}`;
    };
    const commaBefore = (index: number): string => (index < added.length || endsInComma ? ',' : '');
    const beside = hasLineBreak(this.text.slice(from, comments[0].start)) ? undefined : comments[0];
    return [
      previous ? commaBefore(0) : '',
      beside ? beside.padding + beside.text : '',
      ...added.map((member, index) => `\n${indent}${member}${commaBefore(index + 1)}`),
      ...comments.slice(beside ? 1 : 0).map(({ start, text }) => breakBefore(start) + text),
      breakBefore(to),
    ].join('');
  }
}
