import type { Atlas } from '../../engine/map/atlas';
import { rectOfMark } from '../../engine/map/drawing';
import { grow, overlaps, type Rect } from '../../engine/map/metrics';
import type { Palette } from '../../engine/map/palette';
import { drawNote } from '../../engine/map/room-drawing';
import { beginPaint, viewOf, type Camera } from './camera';
import { Detail, type Piece } from './detail';
import { markElement, sketchElements } from './elements';
import type { Overview } from './overview';

/** Paints under the map, in the drawing's coordinates: a grid, a selection, a route. */
export type Decoration = (context: CanvasRenderingContext2D, view: Rect, zoom: number) => void;

/** All that decides what a map view shows. */
export interface Scene {
  readonly overview: Overview;
  readonly level: number;
  /** A neighbouring level to show faintly. */
  readonly ghost: number | undefined;
  readonly camera: Camera;
  readonly decorations: readonly Decoration[];
}

/** Below this zoom, with more than this many rooms in view, the overview takes over from Cytoscape. */
const DETAIL = { zoom: 0.6, rooms: 170, leastZoom: 0.22 };
/** How many rooms are added to Cytoscape in one frame, so that no frame is long. */
const ROOMS_PER_FRAME = 24;
/** The part of a frame that making overview tiles may take, in milliseconds. */
const TILE_TIME = 6;

function piecesIn(
  atlas: Atlas,
  level: number,
  view: Rect,
  palette: Palette,
): { pieces: Map<string, Piece>; inView: Set<string> } {
  const sketches = atlas.roomsNear(level, view).map((id) => atlas.sketch(id));
  const inView = new Set(sketches.filter(({ extent }) => overlaps(extent, view)).map(({ room }) => room.id));
  const pieces = new Map<string, Piece>();
  for (const [index, note] of atlas.dungeon.notes.entries()) {
    const mark = note.level === level ? drawNote(note) : undefined;
    // No id starts with a space.
    if (mark && overlaps(rectOfMark(mark), view))
      pieces.set(` note ${index}`, { source: note, build: () => [markElement(mark, palette)] });
  }
  for (const sketch of sketches.sort((a, b) => Number(inView.has(b.room.id)) - Number(inView.has(a.room.id)))) {
    if (overlaps(sketch.extent, grow(view, 120)))
      pieces.set(sketch.room.id, { source: sketch, build: () => sketchElements(sketch, palette) });
  }
  return { pieces, inView };
}

/** Draws a scene: Cytoscape when near, and the overview when far out or while Cytoscape is still being filled. */
export class MapPainter {
  readonly #detail: Detail;
  #scene?: Scene;
  #palette?: Palette;
  #showsDetail = false;
  #isFilling = false;
  #frame = 0;

  /** `onPainted` is told after each frame whether more are needed to finish the picture. */
  constructor(
    private readonly backdrop: HTMLCanvasElement,
    private readonly container: HTMLElement,
    private readonly onPainted: (isFinished: boolean) => void,
  ) {
    this.#detail = new Detail(container);
  }

  /** Cytoscape is updated now, so that it draws in the same frame as the backdrop. */
  show(scene: Scene): void {
    this.#scene = scene;
    this.#updateDetail(scene);
    this.#frame ||= requestAnimationFrame(() => this.#paint());
  }

  /** Stops painting for good. */
  destroy(): void {
    cancelAnimationFrame(this.#frame);
    this.#scene = undefined;
    this.#detail.destroy();
  }

  #updateDetail({ overview: { atlas, palette }, level, camera }: Scene): void {
    if (palette !== this.#palette) this.#detail.setPalette((this.#palette = palette));
    const view = viewOf(camera);
    const isNear =
      camera.zoom >= DETAIL.zoom ||
      (camera.zoom >= DETAIL.leastZoom && atlas.indexOf(level).within(view).length <= DETAIL.rooms);
    this.#showsDetail = this.#isFilling = false;
    if (isNear) {
      const { pieces, inView } = piecesIn(atlas, level, view, palette);
      const missing = this.#detail.show(pieces, ROOMS_PER_FRAME);
      this.#isFilling = missing.length > 0;
      this.#showsDetail = missing.filter((id) => inView.has(id)).length <= ROOMS_PER_FRAME / 2;
      this.#detail.aim(camera);
    }
    this.container.style.visibility = this.#showsDetail ? '' : 'hidden';
  }

  #paint(): void {
    this.#frame = 0;
    if (!this.#scene) return;
    const { overview, level, ghost, camera, decorations } = this.#scene;
    const [context, view, deadline] = [
      beginPaint(this.backdrop, camera),
      viewOf(camera),
      performance.now() + TILE_TIME,
    ];
    context.globalAlpha = 0.16;
    let isFinished = ghost === undefined || overview.draw(context, ghost, view, camera.zoom, deadline);
    context.globalAlpha = 1;
    for (const decorate of decorations) {
      context.save();
      decorate(context, view, camera.zoom);
      context.restore();
    }
    if (!this.#showsDetail) isFinished = overview.draw(context, level, view, camera.zoom, deadline) && isFinished;
    isFinished &&= !this.#isFilling;
    this.onPainted(isFinished);
    // After this frame and not in it, so that the next part of the work has a frame to itself.
    if (!isFinished) setTimeout(() => this.#frame === 0 && this.#scene && this.show(this.#scene));
  }
}
