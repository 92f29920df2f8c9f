import { commentLine, commentsIn } from './comments';
import { indentAt, lineEnd, lineStart } from './lines';
import { BlockPatcher } from './patch-block';
import { FlowPatcher } from './patch-flow';
import { renderDocument, spelt, type Spelt, type PlainMapping, type Style } from './plain';
import { isSame, diffCollection } from './diff';
import { Splicer } from './splicer';
import type { Collection, Node, Scalar } from './tree';

function styleOf(text: string, root: Collection): Style {
  const nested = root.members.find(({ value }) => value.kind === 'mapping' && !value.flow)?.value;
  const step = nested ? indentAt(text, nested.start).length - indentAt(text, root.start).length : 2;
  return { step: ' '.repeat(step), json: root.flow && root.members[0]?.key?.style !== 'plain' };
}

/** Puts a document into a text that says nothing: after its comments, and before any line that ends the document. */
function fillEmpty(splicer: Splicer, root: Scalar, document: string): void {
  const { text } = splicer;
  const markers = [...text.matchAll(/(?<=(?:^|[\r\n])\ufeff?)(?:---|\.\.\.)(?![^ \t\r\n])/g)];
  const opening = root.value ? root.start : (markers.find(([mark]) => mark === '---')?.index ?? -1);
  const closing = markers.find(({ index }) => index > opening);
  const offset = closing ? lineStart(text, closing.index) : text.length;
  if (root.value) splicer.splice(root.start, root.end);
  splicer.splice(offset, offset, (lineStart(text, offset) < offset ? '\n' : '') + document);
}

function patchRoot(splicer: Splicer, root: Collection, before: PlainMapping, after: PlainMapping): void {
  const { text } = splicer;
  const style = styleOf(text, root);
  const [block, flow] = [new BlockPatcher(splicer, style), new FlowPatcher(splicer, style)];

  /** False, with nothing done, when the value has to be written anew. */
  const patch = (node: Node, old: Spelt | undefined, now: Spelt): boolean => {
    if (node.kind === 'scalar') return false;
    const [patcher, diff] = [node.flow ? flow : block, diffCollection(node, old, now)];
    if (!diff || diff.removed.size === node.members.length || !patcher.canRearrange(node, diff)) return false;
    for (const kept of diff.kept) {
      const { member, newKey } = kept;
      const [was, becomes] = [kept.before && spelt(kept.before, member.value), spelt(kept.after, member.value)];
      if (!isSame(kept.before, kept.after) && !patch(member.value, was, becomes))
        patcher.replace(node, { ...kept, after: becomes });
      else if (newKey !== undefined) patcher.rename(member, newKey);
    }
    patcher.rearrange(node, diff);
    return true;
  };

  if (patch(root, before, after)) return;
  if (root.flow) return flow.rewrite(root, after, '', () => '');
  const [from, to] = [lineStart(text, root.start), lineEnd(text, root.end)];
  const comments = commentsIn(text, root, from, to).map((comment) => `${commentLine(comment, '')}\n`);
  const lines = comments.join('') + renderDocument(after);
  splicer.splice(from, to, lines.slice(0, -1), { after: { indent: '', takesBlankLines: false } });
}

/**
 * Makes a text that says `before` say `after`, changing only the lines concerned. `root` is the text's tree. The only
 * comments to go are those inside a deleted entry, and those at the end of a deleted line outside brackets.
 */
export function patchText(text: string, root: Node, before: PlainMapping, after: PlainMapping): string {
  if (isSame(before, after)) return text;
  const splicer = new Splicer(text);
  if (root.kind === 'scalar') fillEmpty(splicer, root, renderDocument(after));
  else patchRoot(splicer, root, before, after);
  return splicer.result();
}
