import { BEARINGS, compassOf, isDirection, stepOf, wayName, waysBack } from '../dungeon/directions';
import { initialState, type Dungeon, type Exit, type Point } from '../dungeon/model';
import type { Icon, LineDrawing, Mark } from './drawing';
import { CELL, add, distance, distanceToSegment } from './metrics';
import { claimPort, normalOf, portOf, portPoint, portToward, type Port } from './ports';
import type { RoomIndex } from './room-index';
import { route } from './route';
import { LINE_HEIGHT, fitText } from './text';

/** What drawing a line needs to know about the map around it. */
export interface Surroundings {
  readonly dungeon: Dungeon;
  /** The rooms of a level. */
  indexOf(level: number): RoomIndex;
  /** At least every room that has an exit to this one. */
  sourcesOf(id: string): Iterable<string>;
  /** {@link findEnds}, which the caller may remember. */
  endsOf(id: string): readonly End[];
}

/** Where a line meets a room: one of its exits, or the arrival of another room's one-way exit. */
export interface End {
  readonly exit: Exit;
  readonly arrives: boolean;
  /** The room at the other end, if there is one. */
  readonly far: string | undefined;
  readonly back: Exit | undefined;
  readonly port: Port;
}

const STALK = 14;
/** The cosine of the most that a straight line may lean from the side that it leaves by. */
const MOST_SLANT = Math.cos(Math.PI / 5);
const STUB = 22;
const STAIRS = { up: 1, down: 9 };

/** Gives every exit and arrival of a room a port. Compass exits get their own, and the rest the nearest that is free. */
export function findEnds(map: Surroundings, id: string): End[] {
  const { rooms } = map.dungeon;
  const room = rooms.need(id);
  const { spots } = map.indexOf(room.level);
  let taken: Set<Port> | undefined;
  const freePort = (exit: Exit, far: string | undefined): Port => {
    taken ??= new Set(room.exits.flatMap((other) => compassOf(other) ?? []).map(portOf));
    const [here, there] = [spots.get(id), far === id ? undefined : spots.get(far ?? '')];
    if (here && there)
      return claimPort(taken, portToward([(there.at[0] - here.at[0]) / CELL[0], (there.at[1] - here.at[1]) / CELL[1]]));
    const climb = (rooms.get(far)?.level ?? room.level) - room.level;
    return claimPort(
      taken,
      climb < 0 || (climb === 0 && ['down', 'out'].includes(exit.ways[0])) ? STAIRS.down : STAIRS.up,
    );
  };
  const ends = room.exits.map((exit): End => {
    const [other, compass] = [rooms.get(exit.to), compassOf(exit)];
    const far = other && exit.to;
    const back = other && waysBack(id, room, far ?? id, other).get(exit);
    return { exit, arrives: false, far, back, port: compass ? portOf(compass) : freePort(exit, far) };
  });
  const arrivals: [far: string, exit: Exit][] = [];
  for (const far of map.sourcesOf(id)) {
    for (const exit of far === id ? [] : (rooms.get(far)?.exits ?? [])) {
      if (exit.to === id && !ends.some(({ back }) => back === exit)) arrivals.push([far, exit]);
    }
  }
  // In a fixed order, so that a map is drawn the same however it came to be.
  for (const [far, exit] of arrivals.sort(([a], [b]) => (a < b ? -1 : Number(a > b)))) {
    ends.push({ exit, arrives: true, far, back: undefined, port: freePort(exit, far) });
  }
  return ends;
}

/** The ways that the side of the room does not already show, written beside the line where it leaves. */
function wayMarks(middle: Point, { exit, port }: End, shown: readonly string[], gap = 4): Mark[] {
  if (exit.ways.length === 1 && compassOf(exit)) return [];
  const words = exit.ways
    .filter((way) => way !== compassOf(exit) && !shown.includes(way))
    .map((way) => (isDirection(way) && stepOf(way) ? BEARINGS[way].short.toUpperCase() : wayName(way)));
  return words.length === 0 ? [] : [besidePort(middle, port, words.join(', '), gap)];
}

/** Words beside a port, on the clockwise side, so that those of a line's two ends fall on opposite sides of it. */
function besidePort(middle: Point, port: Port, words: string, gap: number): Mark {
  const text = fitText(words, 50, 22, 9);
  const [halfWidth, halfHeight] = [text.width / 2, (text.lines.length * text.size * LINE_HEIGHT) / 2];
  const [nx, ny] = normalOf(port);
  let offset: Point = [nx * (halfWidth + 11), ny * (halfHeight - 4)];
  if (nx === 0) offset = [-ny * (halfWidth + gap), ny * (halfHeight + 4)];
  if (ny === 0) offset = [nx * (halfWidth + 3), nx * (halfHeight + gap)];
  return { text, role: 'label', at: add(portPoint(middle, port), offset) };
}

/** The point a distance along a line, and the way that the line runs there. */
function pointAlong(points: readonly Point[], length: number): { at: Point; heading: Point } {
  for (let index = 1, left = length; ; index++) {
    const [from, to] = [points[index - 1], points[index]];
    const piece = distance(from, to) || 1;
    if (left <= piece || index === points.length - 1)
      return { at: add(from, add(to, from, -1), left / piece), heading: add(to, from, -1) };
    left -= piece;
  }
}

function conditionIcon(exit: Exit | undefined): Icon[] {
  return exit?.if ? [exit.else === undefined ? 'secret' : 'condition'] : [];
}

/** The door, the guards, the conditions and the label of a line, around its middle. */
function middleMarks({ doors }: Dungeon, points: readonly Point[], exit: Exit, back: Exit | undefined): Mark[] {
  if (![exit, back].some((side) => side?.door || side?.label?.trim() || side?.guarded || side?.if)) return [];
  const doorIcons = [...new Set([exit.door, back?.door])].flatMap((id) =>
    id === undefined ? [] : initialState(doors.get(id) ?? {}),
  );
  const icons = [
    ...(exit.guarded ? ['guard' as const] : []),
    ...new Set([exit, back].flatMap(conditionIcon)),
    ...doorIcons,
    ...(back?.guarded ? ['guard' as const] : []),
  ];
  const label = exit.label?.trim() || back?.label?.trim();
  const half = points.slice(1).reduce((sum, point, index) => sum + distance(points[index], point), 0) / 2;
  const marks: Mark[] = icons.map((icon, index) => ({
    icon,
    badge: true,
    at: pointAlong(points, half + (index - (icons.length - 1) / 2) * 20).at,
  }));
  if (!label) return marks;
  const { at, heading } = pointAlong(points, half);
  const isLevel = Math.abs(heading[0]) > Math.abs(heading[1]);
  const text = fitText(label, isLevel ? 52 : 70, 30, 9);
  const gap = icons.length > 0 ? 12 : 4;
  const offset: Point = isLevel
    ? [0, -gap - (text.lines.length * text.size * LINE_HEIGHT) / 2]
    : [gap + text.width / 2, 0];
  return [...marks, { text, role: 'label', at: add(at, offset) }];
}

function withoutStraightBends(points: readonly Point[]): Point[] {
  const kept = [points[0]];
  for (let index = 1; index < points.length - 1; index++) {
    if (distanceToSegment(points[index], kept[kept.length - 1], points[index + 1]) > 0.5) kept.push(points[index]);
  }
  return [...kept, points[points.length - 1]];
}

/** A margin from 15 to 27 pixels that is always the same for one exit, and likely to differ between two. */
function laneOf(id: string, way: string): number {
  let hash = 0;
  for (const char of id + way) hash = (hash * 31 + char.charCodeAt(0)) % 1009;
  return 15 + (hash % 4) * 4;
}

/** Straight from port to port where that leaves both rooms about the right way, and otherwise by stalks and around rooms. */
function pointsBetween(
  rooms: RoomIndex,
  from: { at: Point; port: Port },
  to: { at: Point; port: Port },
  lane: number,
): Point[] {
  const [start, end] = [portPoint(from.at, from.port), portPoint(to.at, to.port)];
  const facing = (port: Port, [dx, dy]: Point): number => {
    const normal = normalOf(port);
    return (normal[0] * dx + normal[1] * dy) / (distance(normal, [0, 0]) * distance(start, end));
  };
  const isDirect = Math.min(facing(from.port, add(end, start, -1)), facing(to.port, add(start, end, -1))) > MOST_SLANT;
  if (isDirect && !rooms.blocker(start, end)) return [start, end];
  const [stalk, farStalk] = [portPoint(from.at, from.port, STALK), portPoint(to.at, to.port, STALK)];
  return withoutStraightBends([start, stalk, ...route(rooms, stalk, farStalk, lane), farStalk, end]);
}

function loopAt(middle: Point, port: Port): Point[] {
  const [nx, ny] = normalOf(port);
  const scale = nx && ny ? 0.72 : 1;
  const around = (reach: number, side: number): Point =>
    add(portPoint(middle, port, reach * scale), [-ny, nx], side * scale);
  return [around(0, 0), around(14, -9), around(26, 0), around(14, 9), around(1, 2)];
}

function drawEnd(map: Surroundings, id: string, end: End): LineDrawing | undefined {
  const { dungeon } = map;
  const { exit, far, back, port, arrives } = end;
  const { level } = dungeon.rooms.need(id);
  const rooms = map.indexOf(level);
  const middle = rooms.spots.get(id)?.at ?? [0, 0];
  const edge = portPoint(middle, port);
  const line = (
    kind: LineDrawing['kind'],
    points: Point[],
    marks: Mark[],
    arrow: boolean,
    dashed: boolean,
  ): LineDrawing => {
    const room = arrives ? (far ?? id) : id;
    return { kind, room, way: exit.ways[0], owner: id, far, back: back?.ways[0], points, marks, arrow, dashed };
  };
  if (far === undefined)
    return line('stub', [edge, portPoint(middle, port, STUB)], wayMarks(middle, end, []), false, true);
  if (far === id) return line('loop', loopAt(middle, port), wayMarks(middle, end, [], 11), true, false);
  const there = rooms.spots.get(far);
  if (!there) {
    const icon = dungeon.rooms.need(far).level > level !== arrives ? 'up' : 'down';
    const tip = portPoint(middle, port, 20);
    const extras = arrives ? [] : middleMarks(dungeon, [edge, tip], { ...exit, label: undefined }, undefined);
    const [nx, ny] = normalOf(port);
    const beside = extras.map((mark, index) => ({ ...mark, at: add(tip, [ny, -nx], 19 * (index + 1)) }));
    const marks: Mark[] = [
      { icon, at: tip, badge: true },
      ...beside,
      ...(arrives ? [] : wayMarks(middle, end, [icon], 12)),
    ];
    return line('stairs', arrives ? [tip, edge] : [edge, tip], marks, arrives, false);
  }
  if (arrives || (back && far < id)) return undefined;
  const farEnd = map.endsOf(far).find((other) => other.exit === (back ?? exit) && other.arrives === !back);
  if (!farEnd) return undefined;
  const points = pointsBetween(
    rooms,
    { at: middle, port },
    { at: there.at, port: farEnd.port },
    laneOf(id, exit.ways[0]),
  );
  const marks = middleMarks(dungeon, points, exit, back);
  const gap = marks.length > 0 ? 11 : 4;
  marks.push(...wayMarks(middle, end, [], gap), ...(back ? wayMarks(there.at, farEnd, [], gap) : []));
  return line('passage', points, marks, !back, !compassOf(exit) && !(back && compassOf(back)));
}

/** The lines drawn from a room. A passage both ways is one line, drawn from the room with the lesser id. */
export function drawLines(map: Surroundings, id: string): LineDrawing[] {
  return map
    .endsOf(id)
    .map((end) => drawEnd(map, id, end))
    .filter((line) => line !== undefined);
}
