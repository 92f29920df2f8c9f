import type { Point } from '../dungeon/model';
import { BOX, CELL, contains, crosses, gridKey, grow, overlaps, rectAround, union, type Rect } from './metrics';

/** A room's place on a level, in pixels. */
export interface Spot {
  readonly id: string;
  readonly at: Point;
  readonly box: Rect;
}

const BUCKET: Point = [CELL[0] * 2, CELL[1] * 2];
/** How near a line may pass to a room. */
const CLEARANCE = 5;

/** The rooms of one level, found by where they are. */
export class RoomIndex {
  readonly spots = new Map<string, Spot>();
  readonly #buckets = new Map<number, Spot[]>();
  #bounds: Rect | undefined;

  /** Adds a room, which must not be here yet. */
  add(id: string, at: Point): void {
    const spot = { id, at, box: rectAround(at) };
    this.spots.set(id, spot);
    this.#buckets.set(keyAt(at), [...(this.#buckets.get(keyAt(at)) ?? []), spot]);
    this.#bounds &&= union(this.#bounds, spot.box);
  }

  /** Does nothing for a room that is not here. */
  remove(id: string): void {
    const spot = this.spots.get(id);
    if (!spot) return;
    this.spots.delete(id);
    this.#buckets.set(keyAt(spot.at), this.#buckets.get(keyAt(spot.at))?.filter((other) => other !== spot) ?? []);
    if (this.#bounds && !overlaps(grow(this.#bounds, -Math.max(...BOX)), grow(spot.box, -Math.min(...BOX) / 2 + 1)))
      this.#bounds = undefined;
  }

  /** The rectangle around every room, if there is one. */
  get bounds(): Rect | undefined {
    if (!this.#bounds) for (const { box } of this.spots.values()) this.#bounds = union(this.#bounds, box);
    return this.#bounds;
  }

  /** The rooms whose boxes reach into a rectangle. */
  within(rect: Rect): Spot[] {
    const [left, right] = [
      Math.floor((rect.left - BOX[0] / 2) / BUCKET[0]),
      Math.floor((rect.right + BOX[0] / 2) / BUCKET[0]),
    ];
    const [top, bottom] = [
      Math.floor((rect.top - BOX[1] / 2) / BUCKET[1]),
      Math.floor((rect.bottom + BOX[1] / 2) / BUCKET[1]),
    ];
    const found: Spot[] = [];
    const gather = (spots: Iterable<Spot> = []): void => {
      for (const spot of spots) if (overlaps(spot.box, rect)) found.push(spot);
    };
    if ((right - left + 1) * (bottom - top + 1) > this.spots.size) gather(this.spots.values());
    else
      for (let x = left; x <= right; x++) for (let y = top; y <= bottom; y++) gather(this.#buckets.get(gridKey(x, y)));
    return found;
  }

  /** The room whose box, with a margin, holds a point. */
  at(point: Point, margin = 0): Spot | undefined {
    return this.within(rectAround(point, [margin * 2 + 0.01, margin * 2 + 0.01])).at(-1);
  }

  /** A room that the segment from `a` to `b` runs into, near its start. A room around either end does not count. */
  blocker(a: Point, b: Point): Spot | undefined {
    const [dx, dy] = [b[0] - a[0], b[1] - a[1]];
    const pieces = Math.min(400, Math.ceil(Math.max(Math.abs(dx) / CELL[0], Math.abs(dy) / CELL[1])));
    const size: Point = [Math.abs(dx) / pieces + CLEARANCE * 2, Math.abs(dy) / pieces + CLEARANCE * 2];
    for (let piece = 0.5; piece < pieces; piece++) {
      for (const spot of this.within(rectAround([a[0] + (dx * piece) / pieces, a[1] + (dy * piece) / pieces], size))) {
        const zone = grow(spot.box, CLEARANCE);
        if (crosses(zone, a, b) && !contains(zone, a) && !contains(zone, b)) return spot;
      }
    }
    return undefined;
  }
}

function keyAt([x, y]: Point): number {
  return gridKey(Math.floor(x / BUCKET[0]), Math.floor(y / BUCKET[1]));
}
