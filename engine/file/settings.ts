import { record } from './record';
import { patchText } from './patch';
import type { PlainMapping } from './plain';
import { readTree } from './read';
import type { OffsetDiagnostic } from './file-error';
import { choice, flag, number, text } from './codecs';
import { parseTree } from './tree';

/** `system` follows the operating system. */
export const THEMES = ['dark', 'light', 'system'] as const;
/** The least and greatest size of story text, in pixels. The rest of the window scales with it. */
export const TEXT_SIZES = [12, 32] as const;

/** What the configuration file says. */
export interface Settings {
  /** The file to start with, relative to the configuration file. */
  readonly dungeon?: string;
  readonly theme: (typeof THEMES)[number];
  readonly textSize: number;
  readonly reducedMotion: boolean;
}

/** The settings where the file gives none. */
export const USUAL_SETTINGS: Settings = { theme: 'dark', textSize: 18, reducedMotion: false };

/** The configuration file that the first run makes. */
export const FIRST_CONFIGURATION = `# Settings for Dungeon. Edit them here or in the app, which keeps your comments.

# The dungeon or saved game to start with: a full path, or one relative to this file.
# Leave it empty for the start screen.
dungeon:

# dark, light or system
theme: ${USUAL_SETTINGS.theme}

# The size of story text in pixels, from ${TEXT_SIZES[0]} to ${TEXT_SIZES[1]}. The whole window scales with it.
text-size: ${USUAL_SETTINGS.textSize}

# yes turns animation off
reduced-motion: no
`;

const codec = record<Partial<Settings>>({
  dungeon: { codec: text, about: 'The file to start with.' },
  theme: { codec: choice(THEMES), about: 'The colours.' },
  textSize: { codec: number(TEXT_SIZES), about: 'The size of story text.', key: 'text-size' },
  reducedMotion: { codec: flag, about: 'Turns animation off.', key: 'reduced-motion' },
});

function readStated(source: string): Partial<Settings> {
  const diagnostics: OffsetDiagnostic[] = [];
  return readTree(codec, parseTree(source, diagnostics), { text: source, diagnostics });
}

/** Reads a configuration file, or refuses it. */
export function readSettings(source: string): Settings {
  return { ...USUAL_SETTINGS, ...readStated(source) };
}

/** A configuration file with some settings changed and everything else as it was. Refuses a file that is broken. */
export function changeSettings(source: string, changes: Partial<Settings>): string {
  const stated = readStated(source);
  const [before, after] = [stated, { ...stated, ...changes }].map((settings) => codec.write(settings) as PlainMapping);
  return patchText(source, parseTree(source), before, after);
}
