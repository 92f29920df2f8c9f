/** The formats that can be opened. */
export type Format = 'dungeon' | 'roster' | 'trizbort' | 'trizbort-io' | 'wld';

/** Tells a file's format by how it starts, and by its name where that says more. */
export function formatOf(name: string, text: string): Format {
  if (/\.trizbort$/i.test(name) || /^\s*<[?!a-z]/i.test(text)) return 'trizbort';
  if (/^\s*\{\s*"settings"\s*:/.test(text) || (/^\s*\{/.test(text) && /"_?elements"\s*:\s*\[/.test(text)))
    return 'trizbort-io';
  if (/\.wld$/i.test(name) || /^\s*#\d+\s*\n.*~\s*\n/.test(text)) return 'wld';
  return /^\s*[-+]?\d[^\s:]*[ \t]*(\r|\n|$)/.test(text) ? 'roster' : 'dungeon';
}
