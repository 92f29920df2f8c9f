import type { Source } from '../file/read';
import { withoutGame } from '../file/write';
import type { Atlas } from '../map/atlas';
import { drawDiagram, toSvg, type DiagramStyle } from '../map/svg';
import { writeDot } from './dot';
import { writeMermaid } from './mermaid';
import { writeTrizbort } from './trizbort-writer';
import { writeWebPage } from './web-page';

/** What a writer may draw on. The costly parts are functions, so that only the writers that need them pay. */
export interface Subject {
  readonly source: Source;
  readonly style: DiagramStyle;
  /** The levels that a picture shows, if not all. */
  readonly levels?: number[];
  atlas(): Atlas;
  /** The built page that a web game is made from. */
  webTemplate(): Promise<string>;
}

/** The formats that both the app and the command line write, by extension. `html` needs a playable dungeon. */
export const WRITERS = {
  svg: ({ atlas, style, levels }) => toSvg(drawDiagram(atlas(), style, levels)),
  dot: ({ atlas, style }) => writeDot(atlas(), style),
  mmd: ({ atlas, style }) => writeMermaid(atlas(), style),
  trizbort: ({ atlas }) => writeTrizbort(atlas()),
  html: async ({ source, webTemplate }) => writeWebPage(await webTemplate(), withoutGame(source)),
  dungeon: ({ source }) => source.text,
} satisfies Record<string, (subject: Subject) => string | Promise<string>>;

/** Whether there is a writer for an extension. */
export function isWritable(extension: string): extension is keyof typeof WRITERS {
  return Object.hasOwn(WRITERS, extension);
}
