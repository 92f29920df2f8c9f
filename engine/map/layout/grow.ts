import { smallest, type Board } from './board';
import type { Link, Tile } from './graph';
import { straighten } from './refine';

function place(board: Board, from: Tile, { other, dx, dy }: Link): void {
  const [x, y] = [from.x + dx, from.y + dy];
  const occupant = board.at(x, y);
  if (occupant) {
    const isDiagonal = dx !== 0 && dy !== 0;
    const ways = isDiagonal
      ? [
          [dx, 0],
          [0, dy],
          [-dx, 0],
          [0, -dy],
        ]
      : [
          [dy, dx],
          [-dy, -dx],
          [dx, dy],
        ];
    // A push that only brings the next room into the cell is no help.
    const vacating = ways.map(([across, down]) => {
      const push = board.plan(occupant, across, down, from);
      const behind = board.at(x - across, y - down);
      return behind && push?.tiles.has(behind) ? undefined : push;
    });
    const push = smallest(vacating);
    if (push) board.push(push);
  }
  board.put(other, ...(board.at(x, y) ? board.freeNear(x + dx, y + dy) : ([x, y] as const)));
  for (const link of board.wishesOf(other)) if (link.weight > 1) straighten(board, other, link);
}

/**
 * Places rooms one at a time, outward from `seeds`, which stand on the board already. Passages whose two ends agree
 * go first, so that a bent or one-way exit never costs them their place.
 */
export function grow(board: Board, seeds: readonly Tile[], includes: (tile: Tile) => boolean): Tile[] {
  const placed: Tile[] = [];
  const firm: [Tile, Link][] = [];
  const loose: [Tile, Link][] = [];
  const enqueue = (tile: Tile): void => {
    for (const link of tile.links) {
      if (link.weight > 0 && !link.other.board && includes(link.other))
        (link.weight > 1 ? firm : loose).push([tile, link]);
    }
  };
  seeds.forEach(enqueue);
  for (let [nextFirm, nextLoose] = [0, 0]; nextFirm < firm.length || nextLoose < loose.length;) {
    const [from, link] = nextFirm < firm.length ? firm[nextFirm++] : loose[nextLoose++];
    if (link.other.board) continue;
    place(board, from, link);
    placed.push(link.other);
    enqueue(link.other);
  }
  return placed;
}
