import type { Atlas } from '../../engine/map/atlas';
import { BOX, grow, overlaps, sizeOf, union, type Rect } from '../../engine/map/metrics';
import { markColor, roomColors, type Palette } from '../../engine/map/palette';
import { LINE_HEIGHT } from '../../engine/map/text';

/** The font of every map in the window. */
export const MAP_FONT = '"Inter Variable", sans-serif';

interface Tile {
  readonly level: number;
  readonly area: Rect;
  readonly context: CanvasRenderingContext2D;
  /** The part that has to be painted again before the tile is next shown. */
  stale: Rect | undefined;
}

const TILE_SIZE = 256;
const MOST_TILES = 200;
/** Names cannot be read at smaller scales. */
const NAMES_FROM = 0.5;

/** Paints the rooms in an area as plain boxes joined by straight lines. */
export function paintOverview(
  context: CanvasRenderingContext2D,
  atlas: Atlas,
  level: number,
  area: Rect,
  palette: Palette,
  scale: number,
): void {
  const { rooms } = atlas.dungeon;
  const { spots } = atlas.indexOf(level);
  const near = atlas.roomsNear(level, area).flatMap((id) => spots.get(id) ?? []);
  const lineWidth = Math.max(1.6, 0.7 / scale);
  context.fillStyle = context.strokeStyle = palette.line;
  context.lineWidth = lineWidth;
  context.beginPath();
  for (const { id, at } of near) {
    for (const { to = id } of rooms.need(id).exits) {
      const [x, y] = spots.get(to)?.at ?? at;
      // Nearly all lines are upright or level, and a rectangle is far quicker to paint than a path.
      if (y === at[1]) context.fillRect(at[0], y - lineWidth / 2, x - at[0], lineWidth);
      else if (x === at[0]) context.fillRect(x - lineWidth / 2, at[1], lineWidth, y - at[1]);
      else {
        context.moveTo(...at);
        context.lineTo(x, y);
      }
    }
  }
  context.stroke();
  const rim = Math.min(lineWidth, 14);
  for (const { id, box } of near) {
    if (!overlaps(box, area)) continue;
    const room = rooms.need(id);
    const dark = room.dark !== false;
    const { fill, border } = roomColors(palette, { color: atlas.colorOf(room), dark });
    context.fillStyle = border;
    context.fillRect(box.left, box.top, ...BOX);
    if (scale < 0.05) continue;
    context.fillStyle = fill;
    context.fillRect(box.left + rim, box.top + rim, BOX[0] - rim * 2, BOX[1] - rim * 2);
    if (scale < NAMES_FROM) continue;
    const { name } = atlas.sketch(id).room;
    const { lines, size } = name.text;
    Object.assign(context, {
      font: `${size}px ${MAP_FONT}`,
      textAlign: 'center',
      textBaseline: 'middle',
      fillStyle: markColor(palette, name, dark),
    });
    for (const [index, line] of lines.entries())
      context.fillText(line, name.at[0], name.at[1] + (index - (lines.length - 1) / 2) * size * LINE_HEIGHT);
  }
}

/** A cheap picture of a map, kept as tiles at scales that double, so that showing it costs the same for any map. */
export class Overview {
  readonly #tiles = new Map<string, Tile>();

  constructor(
    readonly atlas: Atlas,
    readonly palette: Palette,
  ) {}

  /** Marks the parts of the picture that an edit has changed. */
  invalidate(areas: readonly Rect[] | 'all'): void {
    if (areas === 'all') return this.#tiles.clear();
    for (const tile of this.#tiles.values()) {
      for (const area of areas) if (overlaps(area, tile.area)) tile.stale = union(tile.stale, area);
    }
  }

  /** Draws a level. New tiles are made only until `deadline`, and coarser ones stand in for the rest; returns whether none had to. */
  draw(context: CanvasRenderingContext2D, level: number, view: Rect, zoom: number, deadline: number): boolean {
    const { bounds } = this.atlas.indexOf(level);
    if (!bounds) return true;
    const power = Math.ceil(Math.log2(zoom * devicePixelRatio) - 0.2);
    const span = TILE_SIZE / 2 ** power;
    const range = (low: 'left' | 'top', high: 'right' | 'bottom'): number[] => {
      const [first, last] = [Math.max(view[low], bounds[low]), Math.min(view[high], bounds[high])].map((edge) =>
        Math.floor(edge / span),
      );
      return Array.from({ length: Math.max(0, last - first + 1) }, (_, index) => first + index);
    };
    let isComplete = true;
    let madeOne = false;
    for (const y of range('top', 'bottom')) {
      for (const x of range('left', 'right')) {
        const key = (coarser: number): string => `${level} ${power - coarser} ${x >> coarser} ${y >> coarser}`;
        const area = { left: x * span, top: y * span, right: (x + 1) * span, bottom: (y + 1) * span };
        if (!this.#tiles.has(key(0)) && (!madeOne || performance.now() < deadline)) {
          this.#makeTile(key(0), level, area);
          madeOne = true;
        }
        isComplete &&= this.#tiles.has(key(0));
        const tile = [0, 1, 2, 3, 4].map((coarser) => this.#tiles.get(key(coarser))).find(Boolean);
        if (tile) this.#show(context, tile, area);
      }
    }
    return isComplete;
  }

  #makeTile(key: string, level: number, area: Rect): void {
    if (this.#tiles.size >= MOST_TILES) this.#tiles.delete(this.#tiles.keys().next().value ?? '');
    const canvas = Object.assign(document.createElement('canvas'), { width: TILE_SIZE, height: TILE_SIZE });
    this.#tiles.set(key, { level, area, context: canvas.getContext('2d') as CanvasRenderingContext2D, stale: area });
  }

  #show(target: CanvasRenderingContext2D, tile: Tile, part: Rect): void {
    const { context, area, level, stale } = tile;
    const scale = TILE_SIZE / sizeOf(area)[0];
    if (stale) {
      // Cut at whole pixels, so that no seam shows.
      const edge = (at: number, origin: number): number =>
        origin + Math.max(0, Math.min(TILE_SIZE, Math.round((at - origin) * scale))) / scale;
      const { left, top, right, bottom } = grow(stale, 2 / scale);
      const patch = {
        left: edge(left, area.left),
        top: edge(top, area.top),
        right: edge(right, area.left),
        bottom: edge(bottom, area.top),
      };
      context.save();
      context.setTransform(scale, 0, 0, scale, -area.left * scale, -area.top * scale);
      context.beginPath();
      context.rect(patch.left, patch.top, ...sizeOf(patch));
      context.clip();
      context.clearRect(patch.left, patch.top, ...sizeOf(patch));
      paintOverview(context, this.atlas, level, patch, this.palette, scale);
      context.restore();
      tile.stale = undefined;
    }
    const [span] = sizeOf(part);
    target.drawImage(
      context.canvas,
      (part.left - area.left) * scale,
      (part.top - area.top) * scale,
      span * scale,
      span * scale,
      part.left,
      part.top,
      span,
      span,
    );
  }
}
