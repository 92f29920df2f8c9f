/** A place in a text. Both count from 1. */
export interface Position {
  readonly line: number;
  readonly column: number;
}

/** One thing wrong with a file: where, and a message with the cause and the cure. */
export interface Diagnostic extends Position {
  readonly message: string;
}

/** A fault at an offset into the text, before its line is worked out. */
export interface OffsetDiagnostic {
  readonly offset: number;
  readonly message: string;
}

/** A reader stops once it has found this many diagnostics. */
export const MOST_DIAGNOSTICS = 1000;

/** Thrown by every reader for input that it will not take. Anything else thrown is a bug. */
export class FileError extends Error {
  /** The message has a line for each fault, as `FILE:LINE:COLUMN: message`. */
  constructor(
    readonly diagnostics: readonly Diagnostic[],
    readonly file?: string,
  ) {
    super(
      diagnostics
        .map(({ line, column, message }) => `${file ? `${file}:` : ''}${line}:${column}: ${message}`)
        .join('\n'),
    );
  }

  /** For one fault. */
  static at(line: number, message: string, file?: string): FileError {
    return new FileError([{ line, column: 1, message }], file);
  }

  /** For faults known by their offsets, in the order of the text. */
  static in(text: string, diagnostics: readonly OffsetDiagnostic[]): FileError {
    const positionOf = positionsIn(text);
    const ordered = diagnostics.toSorted((a, b) => a.offset - b.offset);
    return new FileError(ordered.map(({ offset, message }) => ({ ...positionOf(offset), message })));
  }
}

/** What `read` returns, or the refusal that it throws. */
export function attempt<T>(read: () => T): T | FileError {
  try {
    return read();
  } catch (error) {
    if (error instanceof FileError) return error;
    throw error;
  }
}

/** Indexes a text once, and returns a function from an offset to its position. */
export function positionsIn(text: string): (offset: number) => Position {
  const starts = [text.startsWith('\ufeff') ? 1 : 0];
  for (const { index, 0: ending } of text.matchAll(/\r\n?|\n/g)) starts.push(index + ending.length);
  return (offset) => {
    let [low, high] = [0, starts.length - 1];
    while (low < high) {
      const middle = (low + high + 1) >> 1;
      if (starts[middle] <= offset) low = middle;
      else high = middle - 1;
    }
    return { line: low + 1, column: Math.max(0, offset - starts[low]) + 1 };
  };
}

/** Text from a file, quoted for a message and cut to a readable length. */
export function quote(text: string): string {
  return `"${(text.length > 50 ? `${text.slice(0, 47)}...` : text).replace(/\s+/g, ' ')}"`;
}

/** Runs a reader, and names the file in any refusal that names none. */
export function naming<T>(file: string, read: () => T): T {
  const result = attempt(read);
  if (result instanceof FileError) throw new FileError(result.diagnostics, result.file ?? file);
  return result;
}
