import type { Point } from '../dungeon/model';

/** An upright rectangle, in the pixels of a drawing at its natural size. */
export interface Rect {
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
}

/** One grid cell, in pixels. */
export const CELL: Point = [188, 128];
/** A room's box. It leaves the same gap across and down, so diagonal lines run at 45 degrees. */
export const BOX: Point = [132, 72];

/** The pixel at the middle of a cell. */
export function toPixels([x, y]: Point): Point {
  return [x * CELL[0], y * CELL[1]];
}

/** The cell at a pixel, rounded to a multiple of `snap` cells. */
export function toCell([x, y]: Point, snap = 1): Point {
  const round = (cells: number): number => Number((Math.round(cells / snap) * snap).toFixed(2)) + 0;
  return [round(x / CELL[0]), round(y / CELL[1])];
}

/** `a` plus `times` of `b`. */
export function add(a: Point, b: Point, times = 1): Point {
  return [a[0] + b[0] * times, a[1] + b[1] * times];
}

/** The straight distance between two points. */
export function distance(a: Point, b: Point): number {
  return Math.sqrt((a[0] - b[0]) ** 2 + (a[1] - b[1]) ** 2);
}

/** A rectangle of a size around its middle; a room's box unless told otherwise. */
export function rectAround(at: Point, size: Point = BOX): Rect {
  return {
    left: at[0] - size[0] / 2,
    top: at[1] - size[1] / 2,
    right: at[0] + size[0] / 2,
    bottom: at[1] + size[1] / 2,
  };
}

/** The middle of a rectangle. */
export function middleOf({ left, top, right, bottom }: Rect): Point {
  return [(left + right) / 2, (top + bottom) / 2];
}

/** The width and height of a rectangle. */
export function sizeOf({ left, top, right, bottom }: Rect): Point {
  return [right - left, bottom - top];
}

/** A rectangle with a margin on every side. */
export function grow({ left, top, right, bottom }: Rect, margin: number): Rect {
  return { left: left - margin, top: top - margin, right: right + margin, bottom: bottom + margin };
}

/** The smallest rectangle that holds both. */
export function union(a: Rect | undefined, b: Rect): Rect {
  if (!a) return b;
  const { min, max } = Math;
  return {
    left: min(a.left, b.left),
    top: min(a.top, b.top),
    right: max(a.right, b.right),
    bottom: max(a.bottom, b.bottom),
  };
}

/** The smallest rectangle that holds the points, of which there must be one. */
export function rectThrough(points: readonly Point[]): Rect {
  const rect = { left: Infinity, top: Infinity, right: -Infinity, bottom: -Infinity };
  for (const point of points) {
    rect.left = Math.min(rect.left, point[0]);
    rect.top = Math.min(rect.top, point[1]);
    rect.right = Math.max(rect.right, point[0]);
    rect.bottom = Math.max(rect.bottom, point[1]);
  }
  return rect;
}

/** Whether two rectangles share more than an edge. */
export function overlaps(a: Rect, b: Rect): boolean {
  return a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
}

/** Whether a point is inside a rectangle. */
export function contains(rect: Rect, [x, y]: Point): boolean {
  return x > rect.left && x < rect.right && y > rect.top && y < rect.bottom;
}

/** Whether the segment from `a` to `b` passes through a rectangle. */
export function crosses({ left, top, right, bottom }: Rect, a: Point, b: Point): boolean {
  const { min, max } = Math;
  if (max(a[0], b[0]) <= left || min(a[0], b[0]) >= right || max(a[1], b[1]) <= top || min(a[1], b[1]) >= bottom)
    return false;
  const [dx, dy] = [b[0] - a[0], b[1] - a[1]];
  const offCentre = Math.abs(dx * ((top + bottom) / 2 - a[1]) - dy * ((left + right) / 2 - a[0]));
  return offCentre < (Math.abs(dx) * (bottom - top) + Math.abs(dy) * (right - left)) / 2;
}

/** How far a point is from the segment from `a` to `b`. */
export function distanceToSegment(point: Point, a: Point, b: Point): number {
  const [dx, dy] = add(b, a, -1);
  const along = ((point[0] - a[0]) * dx + (point[1] - a[1]) * dy) / (dx * dx + dy * dy || 1);
  return distance(point, add(a, [dx, dy], Math.max(0, Math.min(1, along))));
}

/** One number for a pair of whole numbers within two million of 0. */
export function gridKey(x: number, y: number): number {
  return x * 4_194_304 + y;
}

/** Whole-number offsets in growing squares around 0, without end. `stride` spaces them out by their distance. */
export function* spiral(stride: (radius: number) => number = () => 1): Generator<Point, never> {
  yield [0, 0];
  for (let radius = 1; ; radius += stride(radius)) {
    for (let along = 0; along <= radius; along += stride(radius)) {
      for (const side of along === 0 ? [0] : [along, -along]) {
        yield* [
          [radius, side],
          [-radius, side],
        ] as const;
        if (along < radius)
          yield* [
            [side, radius],
            [side, -radius],
          ] as const;
      }
    }
  }
}
