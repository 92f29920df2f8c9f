import type { YAMLException } from 'js-yaml';
import { lineEnd, lineStart } from './lines';
import type { OffsetDiagnostic } from './file-error';

/** A syntax error in plain words, with a copy of the text in which it is gone, where that can be made safely. */
export interface ExplainedError extends OffsetDiagnostic {
  readonly mended?: string;
}

const KEY = String.raw`^\s*(?:- )?[^\s"'#[{][^:]*:\s+`;
const COLON_IN_TEXT = new RegExp(String.raw`(${KEY}[^\s"'[{|>].*?):(?:\s|$)`);
const TEXT_AFTER_QUOTE = new RegExp(String.raw`(${KEY})(?:"[^"]*"|'[^']*'|\[[^\]]*\])\s*[^\s#]`);
const RESERVED_START = new RegExp(String.raw`(${KEY})([@\x60%,\]}*]|[-?] |[|>]\s*\p{L})`, 'u');

/**
 * What comes along with text copied from a web page or a program, and breaks YAML at or before the line in error.
 * Each pattern's group is what stands before the mark on its line.
 */
const FOREIGN_MARKS: [RegExp, string][] = [
  [/^()\ufeff?```/m, 'This line is a Markdown fence, not part of the dungeon. Delete it, and the one at the end.'],
  [/^( *(?:[\w"-]+:)?)\u00a0/m, 'This is a no-break space, as web pages use. Replace it with an ordinary space.'],
  [/^( *)\/\//m, 'A comment starts with "#" here, not with "//".'],
];

/** Names the usual causes of a parser error, which the parser's own wording does not. */
export function explainSyntaxError(text: string, { reason, mark }: YAMLException): ExplainedError {
  const offset = Math.min(mark?.position ?? 0, text.length);
  const [start, end] = [lineStart(text, offset), lineEnd(text, offset)];
  const line = text.slice(start, Math.min(end, start + 2000));
  const overwritten = (from: number, filler: string): string =>
    text.slice(0, from) + filler.padEnd(end - from) + text.slice(end);

  const indent = /^\s*/.exec(line)?.[0] ?? '';
  if (indent.includes('\t')) {
    const message = 'This line is indented with a tab. Indent it with spaces.';
    return { offset: start + indent.indexOf('\t'), message, mended: overwritten(start, '') };
  }
  if (reason.includes('non-printable') || reason.includes('null byte')) {
    return {
      offset,
      message: 'This is a control character, which YAML does not allow. Delete it, and save the file as UTF-8.',
    };
  }
  if (reason.includes('maxDepth'))
    return { offset, message: 'This is nested more deeply than a dungeon can be. Remove some brackets or indents.' };
  for (const [pattern, message] of FOREIGN_MARKS) {
    const found = pattern.exec(text.slice(0, end + 200));
    if (found) return { offset: found.index + found[1].length, message };
  }
  const colon = COLON_IN_TEXT.exec(line)?.[1].length;
  if (colon !== undefined && start + colon >= offset) {
    const message = 'A colon and a space inside unquoted text start a new key. Put the whole text in double quotes.';
    return { offset: start + colon, message, mended: overwritten(start + colon, '') };
  }
  const special = (TEXT_AFTER_QUOTE.exec(line) ?? RESERVED_START.exec(line))?.[1].length;
  if (special !== undefined) {
    const message = `Text that starts with ${line[special]} has a special meaning in YAML. Put the whole text in ${line[special] === '"' ? 'single' : 'double'} quotes.`;
    return { offset: start + special, message, mended: overwritten(start + special, 'x') };
  }
  if (reason.includes('deficient') && /^\s*[\]}]/.test(line)) {
    return {
      offset,
      message: 'YAML needs a closing bracket to be indented further than its key. Put a space before it.',
    };
  }
  if (/deficient indentation|unexpected end of the (stream|document)/.test(reason)) {
    const before = text.slice(0, start < end ? start : offset).trimEnd();
    const message =
      'A quote or a bracket is still open at the end of this line. Close it, or indent the next line further.';
    return { offset: reason.includes('deficient') ? before.length : text.trimEnd().length, message };
  }
  if (/indentation|multiline key|expected ':'|document separator/.test(reason)) {
    const message =
      'This line does not fit under the one above. Line it up with its neighbours, and check that both have a colon and a space after the key.';
    return { offset, message };
  }
  return { offset, message: `This is not valid YAML (${reason}). Check the quotes, commas and brackets here.` };
}
