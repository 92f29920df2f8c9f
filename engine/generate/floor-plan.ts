import { pick, type Dice } from '../combat/dice';
import { BEARINGS, opposite, type Direction } from '../dungeon/directions';
import type { Point } from '../dungeon/model';
import { add } from '../map/metrics';

/** A room of a plan. Rooms are numbered in the order that they were dug, which is roughly the order of play. */
export interface Plot {
  readonly at: Point;
  readonly level: number;
  /** Each zone but the first is entered by one locked door, from an earlier zone. */
  readonly zone: number;
  readonly ways: { readonly way: string; readonly to: number }[];
}

const STRAIGHT: readonly Direction[] = ['north', 'east', 'south', 'west'];
/** In percent: how often digging goes on from the newest room, and how often two neighbours are joined into a loop. */
const CHANCES = { onward: 45, loop: 45 };

/** Digs rooms on a grid, in zones of about `zoneSize`. Every passage runs both ways, so no move is ever for good. */
export function digPlan(dice: Dice, size: number, levels: number, zoneSize: number): Plot[] {
  const plots: Plot[] = [];
  const cells = new Map<string, number>();
  const beside = ({ at, level }: Plot, way: Direction): string => `${add(at, BEARINGS[way].step ?? [0, 0])},${level}`;
  const freeWays = (plot: Plot): Direction[] => STRAIGHT.filter((way) => !cells.has(beside(plot, way)));
  const join = (from: number, way: string, to: number): void => {
    plots[from].ways.push({ way, to });
    plots[to].ways.push({ way: opposite(way), to: from });
  };
  /** The rooms of this level that may have a free side, oldest first, and where the present zone's begin among them. */
  let [open, zoneStart, zone, zoneRooms]: [number[], number, number, number] = [[], 0, 0, 0];

  const chooseParent = (): number => {
    for (;;) {
      const index =
        open.length <= zoneStart || dice.roll(1, 100) <= CHANCES.onward
          ? open.length - 1
          : dice.roll(zoneStart, open.length - 1);
      if (freeWays(plots[open[index]]).length > 0) return open[index];
      open.splice(index, 1);
    }
  };

  for (let number = 0; number < size; number++) {
    const level = 0 - Math.floor((number * levels) / size);
    const descends = number > 0 && level !== plots[number - 1].level;
    const parent = number === 0 ? undefined : descends ? number - 1 : chooseParent();
    if (descends) [open, zoneStart] = [[], 0];
    // A zone that has dug itself into a corner ends early.
    if (parent !== undefined && (zoneRooms >= zoneSize || plots[parent].zone !== zone))
      [zone, zoneRooms, zoneStart] = [zone + 1, 0, open.length];
    const way = parent === undefined || descends ? 'down' : pick(dice, freeWays(plots[parent]));
    const plot: Plot = {
      at: parent === undefined ? [0, 0] : add(plots[parent].at, BEARINGS[way].step ?? [0, 0]),
      level,
      zone,
      ways: [],
    };
    plots.push(plot);
    cells.set(`${plot.at},${level}`, number);
    open.push(number);
    zoneRooms++;
    if (parent !== undefined) join(parent, way, number);
    for (const side of STRAIGHT) {
      const other = cells.get(beside(plot, side));
      if (other !== undefined && other !== parent && plots[other].zone === zone && dice.roll(1, 100) <= CHANCES.loop)
        join(number, side, other);
    }
  }
  return plots;
}
