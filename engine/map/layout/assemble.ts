import type { Point } from '../../dungeon/model';
import { add, gridKey, spiral } from '../metrics';
import type { Board } from './board';
import type { Link, Tile } from './graph';

/** Where a group would like to be, as an offset, and the way to slide it that keeps its link true. */
interface Wish {
  readonly offset: Point;
  readonly away: Point;
}

/** The offset that the most links to settled rooms agree on. */
function wishOf(group: readonly Tile[], isSettled: (tile: Tile) => boolean): Wish | undefined {
  const votes = new Map<number, number>();
  let best: (Wish & { votes: number }) | undefined;
  for (const tile of group) {
    for (const { other, dx, dy, weight } of tile.links) {
      if (!isSettled(other)) continue;
      const offset: Point = [other.x - dx - tile.x, other.y - dy - tile.y];
      const total = (votes.get(gridKey(...offset)) ?? 0) + (weight || 0.01);
      votes.set(gridKey(...offset), total);
      if (!best || total > best.votes) best = { offset, away: [-dx, -dy], votes: total };
    }
  }
  return best;
}

function findRoom(board: Board, group: readonly Tile[], { offset, away }: Wish): Point {
  const fits = ([dx, dy]: Point): boolean => group.every(({ x, y }) => !board.at(x + dx, y + dy));
  // A large group keeps a cell clear around it, so that it does not mesh with its neighbours.
  const isClear = (at: Point): boolean =>
    fits(at) &&
    (group.length < 6 ||
      (
        [
          [1, 0],
          [-1, 0],
          [0, 1],
          [0, -1],
        ] as const
      ).every((side) => fits(add(at, side))));
  if (fits(offset)) return offset;
  const side = Math.ceil(Math.sqrt(group.length));
  for (let steps = 1; steps <= side; steps++) if (isClear(add(offset, away, steps))) return add(offset, away, steps);
  for (const offsets = spiral((radius) => Math.min(Math.ceil(radius / 8), side)); ;) {
    const candidate = add(offset, offsets.next().value);
    if (isClear(candidate)) return candidate;
  }
}

/**
 * Moves groups that are laid out already, each as a whole, onto their boards: beside the rooms that they are linked
 * to, or where `fallback` says if they have none. The links that `follows` accepts decide which group comes next.
 */
export function assemble(
  groups: readonly (readonly Tile[])[],
  boardOf: (tile: Tile) => Board,
  follows: (link: Link) => boolean,
  fallback: (group: readonly Tile[]) => Point,
): void {
  const isSettled = (tile: Tile): boolean => tile.board === boardOf(tile);
  const groupOf = new Map(groups.flatMap((group) => group.map((tile) => [tile, group] as const)));
  const isAnchored = (group: readonly Tile[]): boolean =>
    group.some(({ links }) => links.some(({ other }) => isSettled(other)));
  for (const first of [...groups.filter(isAnchored), ...groups]) {
    const queue = new Set([first]);
    for (const group of queue) {
      if (isSettled(group[0])) continue;
      const board = boardOf(group[0]);
      const [dx, dy] = findRoom(board, group, wishOf(group, isSettled) ?? { offset: fallback(group), away: [0, 0] });
      for (const tile of group) board.put(tile, tile.x + dx, tile.y + dy);
      for (const link of group.flatMap(({ links }) => links)) {
        const next = groupOf.get(link.other);
        if (next && follows(link)) queue.add(next);
      }
    }
  }
}
