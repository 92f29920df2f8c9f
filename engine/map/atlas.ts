import { BARE_DUNGEON, startOf, type Dungeon, type Point, type Room } from '../dungeon/model';
import type { RowChange } from '../dungeon/table';
import type { LineDrawing, RoomDrawing } from './drawing';
import { layOut, type Places } from './layout/layout';
import { drawLines, findEnds, type End, type Surroundings } from './line-drawing';
import { CELL, grow, overlaps, rectAround, rectThrough, toPixels, union, type Rect } from './metrics';
import { regionColors } from './palette';
import { drawRoom, type Context } from './room-drawing';
import { RoomIndex, type Spot } from './room-index';

/** All that is drawn for one room. The same object for as long as nothing near it changes. */
export interface Sketch {
  readonly room: RoomDrawing;
  readonly lines: readonly LineDrawing[];
}

/** How far the lines of a room reach beyond its box, unless it is listed as far-reaching. */
const NEAR = CELL[0] + 60;
/** Past this many changed rooms, redrawing everything is quicker than working out what to redraw. */
const MOST_CHANGES = 150;
const MOST_SKETCHES = 2000;

/**
 * The geometry of a dungeon's map, behind the editor, the player's map and every export. It follows a changing
 * dungeon by difference and draws only what it is asked for, so its cost does not grow with the map.
 */
export class Atlas implements Surroundings {
  dungeon = BARE_DUNGEON;
  /** Told after each update of the areas in which rooms or lines have changed. */
  onChange?: (areas: readonly Rect[] | 'all') => void;
  #context: Context = { dungeon: BARE_DUNGEON, start: undefined, colors: new Map() };
  /** Cells found for rooms with no `at`. They are kept, so that an edit never shuffles the rest of the map. */
  readonly #found: Map<string, Point>;
  readonly #levels = new Map<number, RoomIndex>();
  readonly #sources = new Map<string, Set<string>>();
  readonly #farReaching = new Map<string, { level: number; reach: Rect }>();
  readonly #sketches = new Map<string, Sketch & { extent: Rect }>();
  readonly #ends = new Map<string, readonly End[]>();

  /** `places` saves laying out rooms that a worker has placed already. */
  constructor(dungeon: Dungeon, places: Places = new Map()) {
    this.#found = new Map(places);
    this.update(dungeon);
  }

  /** Moves on to another version of the dungeon. */
  update(dungeon: Dungeon): void {
    const before = this.dungeon;
    if (dungeon === before) return;
    const changes = dungeon.rooms.changesSince(before.rooms);
    const isLocal = changes.length <= MOST_CHANGES && dungeon.regions === before.regions;
    const formerSpots = isLocal ? changes.map(({ before: row }) => this.#withNeighbours(row?.[0])) : [];
    this.dungeon = dungeon;
    this.#applyChanges(changes);
    const start = startOf(dungeon);
    const keepsMarks =
      start === this.#context.start &&
      (['goal', 'items', 'monsters', 'doors'] as const).every((key) => dungeon[key] === before[key]);
    this.#context = {
      dungeon,
      start,
      colors: dungeon.regions === before.regions ? this.#context.colors : regionColors(dungeon),
    };
    this.#ends.clear();
    if (!isLocal || !keepsMarks) this.#sketches.clear();
    if (!isLocal) return this.onChange?.('all');

    const groups = [...formerSpots, ...changes.map(({ after: row }) => this.#withNeighbours(row?.[0]))].filter(
      (spots) => spots.length > 0,
    );
    const boxes = groups.flat().map(({ box }) => box);
    for (const [id, { extent }] of this.#sketches)
      if (boxes.some((box) => overlaps(box, extent))) this.#sketches.delete(id);
    this.onChange?.(
      groups.map((spots) =>
        grow(
          spots.reduce((area, { box }) => union(area, box), spots[0].box),
          30,
        ),
      ),
    );
  }

  /** The levels that have a room or a note, highest first. */
  get levels(): number[] {
    const withRooms = [...this.#levels].filter(([, { spots }]) => spots.size > 0).map(([level]) => level);
    return [...new Set([...withRooms, ...this.dungeon.notes.map(({ level }) => level)])].sort((a, b) => b - a);
  }

  /** The cells found for rooms with no `at`. */
  get found(): Places {
    return this.#found;
  }

  /** A room's cell: its `at`, or the one found for it. */
  cellOf(id: string): Point | undefined {
    const room = this.dungeon.rooms.get(id);
    return room && (room.at ?? this.#found.get(id));
  }

  /** A room's place in pixels. */
  spotOf(id: string | undefined): Spot | undefined {
    const room = this.dungeon.rooms.get(id);
    return room && this.indexOf(room.level).spots.get(id ?? '');
  }

  indexOf(level: number): RoomIndex {
    const index = this.#levels.get(level) ?? new RoomIndex();
    this.#levels.set(level, index);
    return index;
  }

  sourcesOf(id: string): Iterable<string> {
    return this.#sources.get(id) ?? [];
  }

  endsOf(id: string): readonly End[] {
    const ends = this.#ends.get(id) ?? findEnds(this, id);
    this.#ends.set(id, ends);
    return ends;
  }

  /** A room's region colour, without the cost of a sketch. */
  colorOf({ region }: Room): string | undefined {
    return region === undefined ? undefined : this.#context.colors.get(region);
  }

  /** The rooms of a level whose box or lines may reach into a rectangle. */
  roomsNear(level: number, rect: Rect): string[] {
    const ids = new Set(
      this.indexOf(level)
        .within(grow(rect, NEAR))
        .map(({ id }) => id),
    );
    for (const [id, far] of this.#farReaching) if (far.level === level && overlaps(far.reach, rect)) ids.add(id);
    return [...ids];
  }

  /** Draws a room and its lines. */
  sketch(id: string): Sketch & { readonly extent: Rect } {
    let sketch = this.#sketches.get(id);
    if (!sketch) {
      const room = drawRoom(this.#context, id, toPixels(this.cellOf(id) ?? [0, 0]));
      const lines = drawLines(this, id);
      const extent = lines.reduce((area, { points }) => union(area, rectThrough(points)), rectAround(room.at));
      sketch = { room, lines, extent: grow(extent, 20) };
      if (this.#sketches.size >= MOST_SKETCHES) for (const cache of [this.#sketches, this.#ends]) cache.clear();
      this.#sketches.set(id, sketch);
    }
    return sketch;
  }

  #withNeighbours(id: string | undefined): Spot[] {
    if (id === undefined) return [];
    const targets = this.dungeon.rooms.get(id)?.exits.map(({ to }) => to) ?? [];
    return [id, ...targets, ...this.sourcesOf(id)].flatMap((near) => this.spotOf(near) ?? []);
  }

  #applyChanges(changes: readonly RowChange<Room>[]): void {
    for (const { before, after } of changes) {
      if (!before) continue;
      this.indexOf(before[1].level).remove(before[0]);
      this.#farReaching.delete(before[0]);
      const found = this.#found.get(before[0]);
      if (after && found && after[1] === before[1]) this.#found.set(after[0], found);
    }
    const rows = changes.flatMap(({ after }) => (after ? [after] : []));
    if (rows.some(([id]) => !this.cellOf(id))) {
      for (const [id, cell] of layOut(this.dungeon, (room) => this.cellOf(room))) this.#found.set(id, cell);
    }
    for (const [id, room] of rows) {
      this.indexOf(room.level).add(id, toPixels(this.cellOf(id) ?? [0, 0]));
      for (const { to } of room.exits)
        if (to !== undefined) this.#sources.set(to, (this.#sources.get(to) ?? new Set<string>()).add(id));
    }
    const isWhole = rows.length === this.dungeon.rooms.size;
    for (const id of new Set(rows.flatMap(([changed]) => (isWhole ? changed : [changed, ...this.sourcesOf(changed)]))))
      this.#measureReach(id);
  }

  #measureReach(id: string): void {
    const room = this.dungeon.rooms.get(id);
    if (!room) return;
    const { spots } = this.indexOf(room.level);
    const points = [id, ...room.exits.map(({ to }) => to ?? id)]
      .map((near) => spots.get(near)?.at)
      .filter((at) => at !== undefined);
    const isFar = points.some((at) => Math.max(Math.abs(at[0] - points[0][0]), Math.abs(at[1] - points[0][1])) > NEAR);
    if (isFar) this.#farReaching.set(id, { level: room.level, reach: grow(rectThrough(points), NEAR / 2) });
    else this.#farReaching.delete(id);
  }
}
