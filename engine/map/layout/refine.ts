import { smallest, type Board, type Push } from './board';
import { isTrue, type Link, type Tile } from './graph';

/** A link that needs more steps than this is left false: making it true would stretch the map out of shape. */
const MOST_STEPS = 6;
/** How many cells of line, over the whole map, it is worth to make one exit true. */
const WORTH = 7;
const PASSES = 3;

function stepsNeeded(gap: number, wanted: number): number {
  return Math.sign(gap) === wanted ? 0 : wanted - gap;
}

/** Pushes rooms until a link is true, or leaves everything as it was. */
export function straighten(board: Board, tile: Tile, link: Link): void {
  const { other } = link;
  const done: Push[] = [];
  let allowance = link.weight * link.weight * WORTH;
  while (!isTrue(tile.x, tile.y, link)) {
    const [across, down] = [stepsNeeded(other.x - tile.x, link.dx), stepsNeeded(other.y - tile.y, link.dy)];
    const options = (dx: number, dy: number): (Push | undefined)[] =>
      dx === 0 && dy === 0 ? [] : [board.plan(other, dx, dy, tile), board.plan(tile, -dx, -dy, other)];
    const isNear = Math.abs(across) + Math.abs(down) <= MOST_STEPS;
    const push = isNear ? smallest([...options(Math.sign(across), 0), ...options(0, Math.sign(down))]) : undefined;
    allowance += push ? lengthSaved(board, push) : 0;
    if (!push || allowance < 0) {
      for (const earlier of done.reverse()) board.push(earlier, -1);
      return;
    }
    board.push(push);
    done.push(push);
  }
}

function span(x: number, y: number, other: Tile): number {
  return Math.abs(other.x - x) + Math.abs(other.y - y);
}

/** Moves one room to a free cell beside a neighbour, if more of its links are true there or they are shorter. */
function relocate(board: Board, tile: Tile, wishes: readonly Link[]): void {
  const merit = (x: number, y: number): number =>
    wishes.reduce((sum, link) => sum + (isTrue(x, y, link) ? link.weight * WORTH : 0) - span(x, y, link.other), 0);
  let best = merit(tile.x, tile.y);
  for (const { other, dx, dy } of wishes.slice(0, 16)) {
    for (const reach of [1, 2, 3]) {
      const [x, y] = [other.x - dx * reach, other.y - dy * reach];
      if (board.at(x, y) || merit(x, y) <= best) continue;
      best = merit(x, y);
      board.put(tile, x, y);
    }
  }
}

function lengthSaved(board: Board, { tiles, dx, dy }: Push): number {
  let saved = 0;
  for (const tile of tiles) {
    for (const { other } of tile.links) {
      if (other.board === board && !tiles.has(other))
        saved += span(tile.x, tile.y, other) - span(tile.x + dx, tile.y + dy, other);
    }
  }
  return saved;
}

/** Draws a room toward a far neighbour for as long as that shortens the lines overall. */
function shorten(board: Board, tile: Tile, other: Tile): void {
  for (const axis of ['x', 'y'] as const) {
    while (Math.abs(other[axis] - tile[axis]) > 1) {
      const step = Math.sign(other[axis] - tile[axis]);
      const push = board.plan(tile, axis === 'x' ? step : 0, axis === 'y' ? step : 0, other, 40);
      if (!push || lengthSaved(board, push) <= 0) break;
      board.push(push);
    }
  }
}

/** Pushes aside the rooms that stand on a straight link. */
function clearLine(board: Board, tile: Tile, link: Link): void {
  const { other, dx, dy } = link;
  if (dx !== 0 && dy !== 0) return;
  for (let step = 1; isTrue(tile.x, tile.y, link) && step < Math.min(12, span(tile.x, tile.y, other)); step++) {
    const intruder = board.at(tile.x + dx * step, tile.y + dy * step);
    const push =
      intruder && smallest([board.plan(intruder, dy, dx, tile, 30), board.plan(intruder, -dy, -dx, tile, 30)]);
    if (push) board.push(push);
  }
}

/** Makes more links true, and then shorter and clear of rooms. Leaves a map that fits its grid as it is. */
export function refine(board: Board, tiles: readonly Tile[]): void {
  const isSnug = (tile: Tile, { other, dx, dy }: Link): boolean => other.x === tile.x + dx && other.y === tile.y + dy;
  for (let pass = 0; pass < PASSES; pass++) {
    const strained = tiles.filter((tile) => board.wishesOf(tile).some((link) => !isSnug(tile, link)));
    for (const tile of strained) {
      const wishes = board.wishesOf(tile);
      if (!wishes.every((link) => isTrue(tile.x, tile.y, link))) relocate(board, tile, wishes);
      for (const link of wishes) straighten(board, tile, link);
    }
    for (const tile of strained) for (const { other } of board.wishesOf(tile)) shorten(board, tile, other);
    for (const tile of strained) for (const link of board.wishesOf(tile)) clearLine(board, tile, link);
  }
}
