import { COMPASS, type Direction } from '../dungeon/directions';
import type { Point } from '../dungeon/model';
import { BOX, add } from './metrics';

/** One of sixteen places on a room's edge, clockwise from north. The even ones are the compass points. */
export type Port = number;

const PLACES: readonly Point[] = [
  [0, -1],
  [0.5, -1],
  [1, -1],
  [1, -0.5],
  [1, 0],
  [1, 0.5],
  [1, 1],
  [0.5, 1],
  [0, 1],
  [-0.5, 1],
  [-1, 1],
  [-1, 0.5],
  [-1, 0],
  [-1, -0.5],
  [-1, -1],
  [-0.5, -1],
];

/** The port of a compass point. */
export function portOf(direction: Direction): Port {
  return COMPASS.indexOf(direction) * 2;
}

/** The way that a line leaves a port, as a step along each axis. */
export function normalOf(port: Port): Point {
  return [Math.trunc(PLACES[port][0]), Math.trunc(PLACES[port][1])];
}

/** The point at a port of the room around `middle`, or `out` pixels beyond it along each axis that it leaves by. */
export function portPoint(middle: Point, port: Port, out = 0): Point {
  return add(add(middle, [(PLACES[port][0] * BOX[0]) / 2, (PLACES[port][1] * BOX[1]) / 2]), normalOf(port), out);
}

/** The port that faces a heading given in cells. */
export function portToward([dx, dy]: Point): Port {
  return (Math.round(Math.atan2(dx, -dy) / (Math.PI / 8)) + 16) % 16;
}

/** Takes the free port nearest to the one wanted; the wanted one itself when all are taken. */
export function claimPort(taken: Set<Port>, wanted: Port): Port {
  const turns = [0, 1, -1, 2, -2, 3, -3, 4, -4, 5, -5, 6, -6, 7, -7, 8];
  const port = turns.map((turn) => (wanted + turn + 16) % 16).find((candidate) => !taken.has(candidate)) ?? wanted;
  taken.add(port);
  return port;
}
