import type { Source } from '../file/read';
import type { Atlas } from '../map/atlas';
import { drawDiagram, toSvg, type DiagramStyle } from '../map/svg';

/** What a writer may draw on. The costly parts are functions, so that only the writers that need them pay. */
export interface Subject {
  readonly source: Source;
  readonly style: DiagramStyle;
  atlas(): Atlas;
  /** The built page that a web game is made from. */
  webTemplate(): Promise<string>;
}

/** One format that is written as text. */
export interface Writer {
  readonly label: string;
  write(subject: Subject): string | Promise<string>;
}

/** The formats that both the app and the command line write, by extension. */
export const WRITERS = {
  svg: { label: 'SVG image', write: ({ atlas, style }) => toSvg(drawDiagram(atlas(), style)) },
  dungeon: { label: 'Dungeon', write: ({ source }) => source.text },
} satisfies Record<string, Writer>;

/** Whether there is a writer for an extension. */
export function isWritable(extension: string): extension is keyof typeof WRITERS {
  return Object.hasOwn(WRITERS, extension);
}
