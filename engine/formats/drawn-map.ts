import { RANGES } from '../combat/rules';
import { COMPASS, parseDirection, parseWay, stepOf } from '../dungeon/directions';
import type { Door, Item, Point } from '../dungeon/model';
import { fold, freeId } from '../dungeon/names';
import { FileError } from '../file/file-error';
import { layOut } from '../map/layout/layout';
import { BOX, rectAround, toCell, toPixels } from '../map/metrics';
import type { Port } from '../map/ports';
import { RoomIndex } from '../map/room-index';
import { Importer, tidyText, type Imported } from './importer';

/** A box on the page of a drawing tool. `middle` is in that tool's pixels. */
export interface DrawnRoom {
  readonly key: string;
  readonly id?: string;
  readonly name?: string;
  readonly subtitle?: string;
  readonly description?: string;
  readonly middle: Point;
  readonly region?: string;
  readonly dark: boolean;
  readonly isStart: boolean;
  readonly isEnd: boolean;
  readonly things: readonly Item[];
  /** The key of the room that this box only stands in for. */
  readonly standsFor?: string;
}

/** One end of a line. A loose end has no room. */
export interface DrawnEnd {
  readonly room?: string;
  readonly port: Port;
  readonly text?: string;
}

/** A line between two boxes. A one-way line runs from its first end. */
export interface DrawnLine {
  readonly ends: readonly [DrawnEnd, DrawnEnd];
  readonly oneWay: boolean;
  readonly conditional: boolean;
  readonly label?: string;
  readonly door?: Door['state'];
}

/** What Trizbort's and Trizbort.io's files have in common. */
export interface DrawnMap {
  readonly title?: string;
  readonly author?: string;
  readonly description?: string;
  readonly rooms: readonly DrawnRoom[];
  readonly lines: readonly DrawnLine[];
  readonly notes: readonly { readonly text: string; readonly middle: Point }[];
  /** Each region's colour, by its name. */
  readonly colors: ReadonlyMap<string, string | undefined>;
  /** The size of a grid cell, where the file says. */
  readonly cell?: Point;
}

/** Trizbort's own spacing of new rooms. */
const USUAL_CELL: Point = [160, 128];
/** Boxes that come nearer than this leave no room for a line. */
const PERSONAL_SPACE: Point = [BOX[0] + 40, BOX[1] + 40];

/** A port between two compass points counts as the nearer of north, east, south and west. */
function directionAt(port: Port): string {
  return COMPASS[(port % 2 === 0 ? port / 2 : Math.round(port / 4) * 2) % 8];
}

/** The ways that the text at an end spells, if it does, in place of the side that the line leaves by. */
function waysIn(text = ''): string[] | undefined {
  const ways = text.split(',').map(parseWay);
  return ways.every((way) => way !== undefined) && !stepOf(parseDirection(text)) ? [...new Set(ways)] : undefined;
}

/** The commonest distance between rooms joined straight across, and straight down. */
function commonSpacing({ rooms, lines }: DrawnMap): Point {
  const middles = new Map(rooms.map(({ key, middle }) => [key, middle]));
  const along = (axis: 0 | 1): number => {
    const counts = new Map<number, number>();
    for (const [a, b] of lines.map(({ ends }) => ends.map(({ room }) => middles.get(room ?? '')))) {
      const gap = a && b && a[1 - axis] === b[1 - axis] ? Math.abs(a[axis] - b[axis]) : 0;
      if (gap >= 32 && gap <= USUAL_CELL[axis] * 2) counts.set(gap, (counts.get(gap) ?? 0) + 1);
    }
    return [...counts].sort((a, b) => b[1] - a[1] || a[0] - b[0]).at(0)?.[0] ?? USUAL_CELL[axis];
  };
  return [along(0), along(1)];
}

/** Returns a function from the tool's pixels to cells, at a scale at which the rooms have space. */
function scaleFor(map: DrawnMap, rooms: readonly DrawnRoom[]): (middle: Point) => Point {
  const [origin, spacing] = map.cell ? [[0, 0], map.cell] : [rooms[0].middle, commonSpacing(map)];
  const limited = (cells: number): number => Math.max(RANGES.cell[0], Math.min(RANGES.cell[1], cells));
  const scaled =
    (spread: number) =>
    ([x, y]: Point): Point =>
      toCell(
        toPixels([limited(((x - origin[0]) / spacing[0]) * spread), limited(((y - origin[1]) / spacing[1]) * spread)]),
        0.01,
      );
  if (map.cell) return scaled(1);
  const tries = [1, 1.15, 1.3, 1.5, 2].map((spread) => ({
    spread,
    cramped: crowded(rooms, scaled(spread), PERSONAL_SPACE).size,
  }));
  const fewest = Math.min(...tries.map(({ cramped }) => cramped));
  return scaled(tries.find(({ cramped }) => cramped <= fewest + rooms.length / 25)?.spread ?? 1);
}

/** The rooms that reach into a space of some size around an earlier one. */
function crowded(rooms: readonly DrawnRoom[], cellOf: (middle: Point) => Point, space: Point): Set<DrawnRoom> {
  const [index, found] = [new RoomIndex(), new Set<DrawnRoom>()];
  for (const room of rooms) {
    const at = toPixels(cellOf(room.middle));
    if (index.within(rectAround(at, space)).length > 0) found.add(room);
    else index.add(room.key, at);
  }
  return found;
}

function addLine(
  importer: Importer,
  { ends, oneWay, conditional, label, door: state }: DrawnLine,
  idOf: (key?: string) => string | undefined,
): void {
  const ids = ends.map(({ room }) => idOf(room));
  if (ids.every((id) => id === undefined)) return importer.note('Lines that touch no room, left out');
  if (conditional) importer.note('Dashed (conditional) connections, now always open');
  const ways = ends.map(({ port, text }) => waysIn(text) ?? [directionAt(port)]);
  const isStub = ends[0].room === ends[1].room && ends[0].port === ends[1].port;
  const door = state && importer.doorFor('door', state);
  for (const side of [0, 1]) {
    const [from, to] = [ids[side], isStub ? undefined : ids[1 - side]];
    const isRepeat =
      side === 1 &&
      ids[0] !== undefined &&
      (oneWay || isStub || (ids[0] === from && String(ways[0]) === String(ways[1])));
    const caption = [label, waysIn(ends[side].text) ? undefined : ends[side].text]
      .map(tidyText)
      .filter(Boolean)
      .join('; ');
    if (from !== undefined && !isRepeat)
      importer.addExit(from, { ways: ways[side], to, door, guarded: false, label: caption || undefined });
  }
}

/** Turns a drawn map into a dungeon that keeps the author's arrangement. */
export function importDrawing(map: DrawnMap): Imported {
  const importer = new Importer();
  const byKey = new Map(map.rooms.map((room) => [room.key, room]));
  const realOf = (box: DrawnRoom): DrawnRoom => {
    const chain = new Set([box]);
    for (const link of chain) chain.add(byKey.get(link.standsFor ?? '') ?? link);
    return [...chain].find(({ standsFor }) => !byKey.has(standsFor ?? '')) ?? box;
  };
  const rooms = map.rooms.filter((box) => realOf(box) === box);
  if (rooms.length === 0) throw FileError.at(1, 'This map has no rooms. Draw one, and save it again.');
  const cellOf = scaleFor(map, rooms);
  const overlapping = crowded(rooms, cellOf, BOX);
  const [ids, regionIds] = [new Map<string, string>(), new Map<string, string>()];
  for (const room of rooms) {
    const name = tidyText(room.name)?.replace(/\s+/g, ' ') ?? 'Unnamed';
    const wanted = fold(room.id ?? '');
    const id = wanted && !importer.rooms.has(wanted) ? wanted : freeId(name.slice(0, 40), importer.rooms);
    ids.set(room.key, id);
    if (room.region !== undefined && !regionIds.has(room.region)) {
      regionIds.set(room.region, freeId(room.region, importer.regions));
      importer.regions.set(regionIds.get(room.region) ?? '', {
        name: room.region.normalize(),
        color: map.colors.get(room.region),
      });
    }
    if (overlapping.has(room)) importer.note('Rooms moved because they overlapped another');
    importer.addRoom(id, {
      name,
      description: tidyText([room.subtitle, room.description].map(tidyText).filter(Boolean).join('\n')),
      at: overlapping.has(room) ? undefined : cellOf(room.middle),
      region: regionIds.get(room.region ?? ''),
      dark: room.dark,
      items: room.things.map((thing) => importer.itemFor(thing)),
    });
  }
  for (const box of map.rooms) {
    const { key, things } = box;
    const id = ids.has(key) ? undefined : ids.get(realOf(box).key);
    if (id === undefined) continue;
    ids.set(key, id);
    importer.changeRoom(id, {
      items: [...(importer.rooms.get(id)?.items ?? []), ...things.map((thing) => importer.itemFor(thing))],
    });
    importer.note('Stand-in boxes, joined to the rooms that they refer to');
  }
  // Lines with a room at both ends go first, so that a stub never takes their direction.
  const isWhole = ({ ends: [a, b] }: DrawnLine): number =>
    Number(a.room !== undefined && b.room !== undefined && (a.room !== b.room || a.port !== b.port));
  for (const line of map.lines.toSorted((a, b) => isWhole(b) - isWhole(a)))
    addLine(importer, line, (key) => ids.get(key ?? ''));

  const [end, ...otherEnds] = map.rooms.filter(({ isEnd }) => isEnd);
  otherEnds.forEach(() => importer.note('End rooms after the first, which are not part of the goal'));
  const endRoom = ids.get(end?.key);
  const marked = map.rooms.find(({ isStart }) => isStart);
  const start = marked
    ? ids.get(marked.key)
    : [...importer.rooms].find(([, { exits }]) => exits.some(({ to }) => to))?.[0];
  const { dungeon, report } = importer.finish({
    title: tidyText(map.title),
    author: tidyText(map.author),
    intro: tidyText(map.description),
    start,
    goal: endRoom === undefined ? {} : { reach: [endRoom] },
    notes: map.notes.map(({ text, middle }) => ({ text, at: cellOf(middle), level: 0 })),
  });
  const formerCells = new Map([...overlapping].map(({ key, middle }) => [ids.get(key), cellOf(middle)]));
  const places = layOut(dungeon, undefined, (id) => formerCells.get(id));
  return {
    dungeon: { ...dungeon, rooms: dungeon.rooms.map((room, id) => (room.at ? room : { ...room, at: places.get(id) })) },
    report: [
      ...report,
      ...(marked ? [] : ['The map marks no start, so play begins in its first connected room.']),
      'Box sizes, shapes and fonts are not kept.',
    ],
  };
}
