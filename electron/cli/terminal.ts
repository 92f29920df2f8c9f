import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { printable, toJson } from '../../engine/dungeon/escape';

/** The command was used wrongly: exit status 2. */
export class UsageError extends Error {}

/** Writes text with no control character in it, and waits if the reader is behind. */
export async function write(text: string): Promise<void> {
  if (!process.stdout.write(printable(text))) await once(process.stdout, 'drain');
}

/** Writes a line to standard error. */
export function warn(text: string): void {
  process.stderr.write(`${printable(text)}\n`);
}

/** Writes a value as one line of JSON. */
export function writeJson(value: unknown): Promise<void> {
  return write(`${toJson(value)}\n`);
}

/** The lines of standard input. */
export interface Input {
  /** The next line, or nothing at the end. The prompt is shown only to a person at a terminal. */
  ask(prompt: string): Promise<string | undefined>;
  close(): void;
}

/** Starts reading standard input. At a terminal, Tab offers what `complete` returns for the line so far. */
export function openInput(complete: (line: string) => string[] = () => []): Input {
  const { stdin, stdout } = process;
  const output = stdin.isTTY && stdout.isTTY ? stdout : undefined;
  const reader = createInterface({
    input: stdin,
    output,
    crlfDelay: Infinity,
    completer: (line: string) => [complete(line).map(printable), line],
  });
  const lines = reader[Symbol.asyncIterator]();
  let isOpen = true;
  reader.on('close', () => (isOpen = false));
  return {
    async ask(prompt) {
      reader.setPrompt(prompt);
      if (output && isOpen) reader.prompt();
      return (await lines.next()).value as string | undefined;
    },
    close: () => reader.close(),
  };
}
