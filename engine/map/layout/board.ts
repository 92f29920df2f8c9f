import type { Point } from '../../dungeon/model';
import { BOX, CELL, gridKey, spiral } from '../metrics';
import { isTrue, type Link, type Tile } from './graph';

/** Tiles that have to move together by one step. */
export interface Push {
  readonly tiles: ReadonlySet<Tile>;
  readonly dx: number;
  readonly dy: number;
}

/** Larger pushes are given up, which keeps layout linear in the number of rooms. */
const LARGEST_PUSH = 120;
/** How near, in cells, a room may come to a pinned one that stands between cells. */
const CLEARANCE = [BOX[0] / CELL[0] + 0.15, BOX[1] / CELL[1] + 0.2];

/** A grid with at most one room in a cell. No push makes a true link false. */
export class Board {
  readonly #cells = new Map<number, Tile>();

  /** The tile that takes up a cell. */
  at(x: number, y: number): Tile | undefined {
    return this.#cells.get(gridKey(x, y));
  }

  /** Stands a tile on a free cell, taking it off the cell that it had here. */
  put(tile: Tile, x: number, y: number): void {
    if (tile.board === this && this.at(tile.x, tile.y) === tile) this.#cells.delete(gridKey(tile.x, tile.y));
    tile.x = x;
    tile.y = y;
    tile.board = this;
    this.#cells.set(gridKey(x, y), tile);
  }

  /** Stands a tile where it is pinned, blocking every cell that it reaches into. */
  pin(tile: Tile, [x, y]: Point): void {
    this.put(tile, Math.round(x), Math.round(y));
    for (const column of [Math.floor(x), Math.ceil(x)]) {
      for (const row of [Math.floor(y), Math.ceil(y)]) {
        if (Math.abs(column - x) < CLEARANCE[0] && Math.abs(row - y) < CLEARANCE[1])
          this.#cells.set(gridKey(column, row), tile);
      }
    }
  }

  /** The free cell nearest to a cell. */
  freeNear(x: number, y: number): Point {
    for (const offsets = spiral(); ;) {
      const [dx, dy] = offsets.next().value;
      if (!this.at(x + dx, y + dy)) return [x + dx, y + dy];
    }
  }

  /** The compass links of a tile whose other end is on this board. */
  wishesOf(tile: Tile): Link[] {
    return tile.links.filter(({ other, weight }) => weight > 0 && other.board === this);
  }

  /** What has to move with `seed` for it to take one step; nothing if that would move `held` or a pinned tile. */
  plan(seed: Tile, dx: number, dy: number, held: Tile, limit = LARGEST_PUSH): Push | undefined {
    const tiles = new Set([seed]);
    for (const tile of tiles) {
      if (tile === held || tile.pin || tiles.size > limit) return undefined;
      const [x, y] = [tile.x + dx, tile.y + dy];
      const ahead = this.at(x, y);
      if (ahead) tiles.add(ahead);
      for (const link of tile.links) {
        if (link.weight > 0 && link.other.board === this && isTrue(tile.x, tile.y, link) && !isTrue(x, y, link))
          tiles.add(link.other);
      }
    }
    return { tiles, dx, dy };
  }

  /** Carries a push out, or with `times` of -1 takes it back. */
  push({ tiles, dx, dy }: Push, times = 1): void {
    for (const tile of tiles) this.put(tile, tile.x + dx * times, tile.y + dy * times);
  }
}

/** The push that moves the fewest tiles, the earliest among equals. */
export function smallest(pushes: readonly (Push | undefined)[]): Push | undefined {
  return pushes.reduce((best, push) => (push && (!best || push.tiles.size < best.tiles.size) ? push : best), undefined);
}
