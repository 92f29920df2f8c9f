import { FileError } from './file-error';

/** The most keys and list members that a file may have in all. Memory grows with these, far more than with bytes. */
export const MAX_ENTRIES = 6_000_000;

/** What begins an entry or a document, and the brackets that end some. A run of commas or colons is one mark. */
const MARKS = /,+|:+|[[\]{}]|(?:-|(?<!\w)\?|^\.\.\.)(?!\S)/gm;

/**
 * Counts a text's keys and list members by their punctuation, up to one past `most`. Punctuation inside a text counts
 * too: `a, b` may be a list, and only parsing could tell.
 */
export function countEntryMarks(text: string, most = Infinity): number {
  let count = 0;
  /** A bit for each open bracket, set for a brace, with the innermost lowest. */
  let braces = 0;
  /** In braces an entry is counted where it begins, so its colon is not counted again. */
  let isCounted = false;
  MARKS.lastIndex = 0;
  while (count <= most && MARKS.test(text)) {
    const mark = text[MARKS.lastIndex - 1];
    if (mark === '[' || mark === '{') braces = (braces << 1) | Number(mark === '{');
    if (mark === ']' || mark === '}') braces >>>= 1;
    else if (mark !== ':' || !isCounted) count++;
    isCounted = (mark === '{' || mark === ',') && (braces & 1) === 1;
  }
  return count;
}

/** Refuses a text with too many entries, without the time and memory that parsing it would take. */
export function checkEntryCount(text: string): void {
  if (text.length > MAX_ENTRIES && countEntryMarks(text, MAX_ENTRIES) > MAX_ENTRIES) {
    throw FileError.at(
      1,
      `This has more keys and list members than the limit of ${MAX_ENTRIES.toLocaleString('en')} in all. Split it into smaller files.`,
    );
  }
}
