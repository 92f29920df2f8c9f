import TinyQueue from 'tinyqueue';
import type { Point } from '../dungeon/model';
import { distance, grow } from './metrics';
import type { RoomIndex, Spot } from './room-index';

interface Waypoint {
  readonly at: Point;
  readonly from: Waypoint | undefined;
  readonly cost: number;
  readonly estimate: number;
}

/** A search that has not arrived by now is for a line across a whole crowded map, which is then drawn straight. */
const MOST_WAYPOINTS = 600;
/** Above 1, the search heads for the end instead of proving its way the shortest, and is many times quicker. */
const HASTE = 1.5;
const BEND_COST = 25;

/**
 * The bends that take a line from `start` to `end` around the rooms in its way, passing `margin` from their corners.
 * Lines with different margins run side by side where they share a gap.
 */
export function route(rooms: RoomIndex, start: Point, end: Point, margin: number): Point[] {
  const queue = new TinyQueue<Waypoint>(
    [{ at: start, from: undefined, cost: 0, estimate: 0 }],
    (a, b) => a.estimate - b.estimate,
  );
  const reached = new Set<string>();
  for (let here = queue.pop(); here && reached.size < MOST_WAYPOINTS; here = queue.pop()) {
    if (reached.has(here.at.join())) continue;
    reached.add(here.at.join());
    const first = rooms.blocker(here.at, end);
    if (!first) return bendsTo(rooms, here, end);
    // The corners of the room in the way are tried, and so are those of any room in the way of those.
    const obstacles = new Set<Spot>([first]);
    for (const { box } of obstacles) {
      const { left, top, right, bottom } = grow(box, margin);
      for (const at of [
        [left, top],
        [right, top],
        [right, bottom],
        [left, bottom],
      ] as const) {
        if (reached.has(at.join())) continue;
        const obstacle = rooms.at(at, 6) ?? rooms.blocker(here.at, at);
        const cost = here.cost + distance(here.at, at) + BEND_COST;
        if (!obstacle) queue.push({ at, from: here, cost, estimate: cost + distance(at, end) * HASTE });
        else if (obstacles.size < 5) obstacles.add(obstacle);
      }
    }
  }
  return [];
}

/** The bends that led to a waypoint, less those that a straight line makes needless. */
function bendsTo(rooms: RoomIndex, last: Waypoint, end: Point): Point[] {
  const bends: Point[] = [];
  for (let waypoint = last; waypoint.from; waypoint = waypoint.from) {
    if (rooms.blocker(waypoint.from.at, bends.at(-1) ?? end)) bends.push(waypoint.at);
  }
  return bends.reverse();
}
