import { compassOf, stepOf } from '../../dungeon/directions';
import type { Dungeon, Point } from '../../dungeon/model';

/** A room as the layout sees it. */
export interface Tile {
  readonly id: string;
  readonly level: number;
  readonly region: string | undefined;
  /** Where it must stay, if it may not move. */
  readonly pin: Point | undefined;
  readonly links: Link[];
  x: number;
  y: number;
  /** The board that it stands on, once it has a place. */
  board: object | undefined;
}

/** What the exits between two rooms ask for, seen from one of them. */
export interface Link {
  readonly other: Tile;
  /** Where the other room should lie, as one step. */
  readonly dx: number;
  readonly dy: number;
  /** How many compass exits ask for it. 0 marks a mere preference, from stairs or a named exit. */
  weight: number;
}

const PREFERRED: Record<string, Point> = { up: [1, -1], down: [-1, 1], in: [1, 1], out: [-1, -1] };

function link(from: Tile, other: Tile, dx: number, dy: number, weight: number): void {
  // A hub with thousands of links would make the search quadratic, and loses nothing by holding twins.
  const twin =
    from.links.length < 30 && from.links.find((known) => known.other === other && known.dx === dx && known.dy === dy);
  if (twin) twin.weight += weight;
  else from.links.push({ other, dx, dy, weight });
}

/** A tile for each room, in file order, linked both ways for each exit. */
export function buildGraph({ rooms }: Dungeon, pinOf: (id: string) => Point | undefined): Tile[] {
  const tiles = new Map<string, Tile>();
  for (const [id, { level, region }] of rooms) {
    tiles.set(id, { id, level, region, pin: pinOf(id), links: [], x: 0, y: 0, board: undefined });
  }
  for (const tile of tiles.values()) {
    for (const exit of rooms.need(tile.id).exits) {
      const other = exit.to === undefined ? undefined : tiles.get(exit.to);
      if (!other || other === tile) continue;
      const step = stepOf(compassOf(exit));
      const isFlat = other.level === tile.level;
      const [dx, dy] = step ?? (isFlat ? (PREFERRED[exit.ways[0]] ?? [1, 1]) : [0, 0]);
      const weight = step && isFlat ? 1 : 0;
      link(tile, other, dx, dy, weight);
      link(other, tile, 0 - dx, 0 - dy, weight);
    }
  }
  return [...tiles.values()];
}

/** Whether a link would point its true way with its own room at `x`, `y`. */
export function isTrue(x: number, y: number, { other, dx, dy }: Link): boolean {
  return Math.sign(other.x - x) === dx && Math.sign(other.y - y) === dy;
}

/** Splits tiles into the groups that compass links join, following only links that `joins` accepts. */
export function groupsOf(tiles: readonly Tile[], joins: (tile: Tile, other: Tile) => boolean): Tile[][] {
  const left = new Set(tiles);
  const groups: Tile[][] = [];
  for (const first of tiles) {
    if (!left.delete(first)) continue;
    const group = [first];
    for (const tile of group) {
      for (const { other, weight } of tile.links)
        if (weight > 0 && joins(tile, other) && left.delete(other)) group.push(other);
    }
    groups.push(group);
  }
  return groups;
}
