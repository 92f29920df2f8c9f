import type { Point } from '../dungeon/model';
import type { Atlas } from '../map/atlas';
import type { Rect } from '../map/metrics';
import { PALETTES } from '../map/palette';
import { drawDiagram, toSvg, type Diagram, type DiagramStyle } from '../map/svg';

/** Landscape sheets, in CSS pixels. */
const PAPER = { a4: [1122.5, 793.7], letter: [1056, 816] } as const;
/** A page for each level, as large as it needs, or each level tiled across sheets. */
export type Paging = 'levels' | keyof typeof PAPER;

/** PDF readers stop at 200 inches a side. */
const LARGEST_PAGE = 199 * 96;
const SHEET_MARGIN = 38;
/** Tiles are printed at this scale, and each repeats this much of the next, for pasting them together. */
const TILE = { scale: 0.75, overlap: 30 };

/** A part of a diagram, and its place among the parts. */
export interface Tile extends Rect {
  readonly row: number;
  readonly column: number;
}

/** Cuts a diagram into parts no larger than `size`. */
export function tilesOf({ width, height }: Pick<Diagram, 'width' | 'height'>, size: Point, overlap = 0): Tile[] {
  const starts = (length: number, span: number): number[] =>
    Array.from(
      { length: Math.max(1, Math.ceil((length - overlap) / (span - overlap))) },
      (_, index) => index * (span - overlap),
    );
  return starts(height, size[1]).flatMap((top, row) =>
    starts(width, size[0]).map((left, column) => ({
      row: row + 1,
      column: column + 1,
      left,
      top,
      right: Math.min(width, left + size[0]),
      bottom: Math.min(height, top + size[1]),
    })),
  );
}

function sheetsFor(diagram: Diagram, [width, height]: Point): string[] {
  const space: Point = [width - SHEET_MARGIN * 2, height - SHEET_MARGIN * 2];
  const whole = Math.min(1, space[0] / diagram.width, space[1] / diagram.height);
  if (whole >= TILE.scale * 0.8) return [toSvg(diagram, undefined, whole)];
  const tiles = tilesOf(diagram, [Math.floor(space[0] / TILE.scale), Math.floor(space[1] / TILE.scale)], TILE.overlap);
  return tiles
    .filter((tile) => diagram.hasContent(tile))
    .map((tile) => `${toSvg(diagram, tile, TILE.scale)}<p>${diagram.name}: row ${tile.row}, column ${tile.column}</p>`);
}

/** Some levels as an HTML document that prints as the pages of a PDF. Its text stays text, and its lines stay vectors. */
export function printPages(
  atlas: Atlas,
  style: DiagramStyle,
  levels: readonly number[],
  paging: Paging,
): { html: string; pages: number } {
  const diagrams = (levels.length > 0 ? levels : [0]).map((level) => drawDiagram(atlas, style, [level]));
  const largest = (side: 'width' | 'height'): number =>
    diagrams.reduce((most, diagram) => Math.max(most, diagram[side]), 0);
  const scale = Math.min(1, LARGEST_PAGE / largest('width'), LARGEST_PAGE / largest('height'));
  const size: Point =
    paging === 'levels'
      ? [Math.ceil(largest('width') * scale) + 4, Math.ceil(largest('height') * scale) + 4]
      : PAPER[paging];
  const pages = diagrams.flatMap((diagram) =>
    paging === 'levels' ? toSvg(diagram, undefined, scale) : sheetsFor(diagram, size),
  );
  const isWhole = paging === 'levels';
  // A box exactly as tall as its page spills onto another.
  const css = `@page{size:${size[0]}px ${size[1]}px;margin:0}body{margin:0;background:${isWhole ? PALETTES[style.palette].paper : '#fff'}}
section{position:relative;box-sizing:border-box;display:flex;height:${Math.floor(size[1]) - 2}px;overflow:hidden;padding:${isWhole ? 0 : SHEET_MARGIN - 1}px}
section+section{break-before:page}svg{flex:none;margin:${isWhole ? 'auto' : 0}}p{position:absolute;bottom:8px;font:11px sans-serif}`;
  const body = pages.map((page) => `<section>${page}</section>`).join('');
  return {
    html: `<!doctype html><meta charset="utf-8"><title>Map</title><style>${css}</style>${body}`,
    pages: pages.length,
  };
}
