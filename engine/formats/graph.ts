import { wayName } from '../dungeon/directions';
import { initialState, type Dungeon, type Exit, type Point } from '../dungeon/model';
import { nameOf } from '../dungeon/names';
import { withContents } from '../dungeon/puzzles';
import type { Atlas } from '../map/atlas';
import { add, CELL } from '../map/metrics';
import type { Port } from '../map/ports';

/** One end of a passage. `exit` is absent at the arrival of a one-way passage. */
export interface PassageEnd {
  readonly room: string;
  readonly port: Port;
  readonly exit?: Exit;
}

/** An exit together with its way back, if it has one. A stub has no `to`. */
export interface Passage {
  readonly from: PassageEnd & { readonly exit: Exit };
  readonly to?: PassageEnd;
}

/** Every passage of a map once, for the formats that list connections and do not draw them. */
export function passagesOf(atlas: Atlas): Passage[] {
  return atlas.dungeon.rooms.ids().flatMap((room) =>
    atlas.endsOf(room).flatMap(({ exit, arrives, far, back, port }): Passage[] => {
      if (arrives || (back && far !== undefined && far < room)) return [];
      if (far === undefined) return [{ from: { room, port, exit } }];
      const farPort =
        far === room ? (port + 1) % 16 : atlas.endsOf(far).find((end) => end.exit === (back ?? exit))?.port;
      return [{ from: { room, port, exit }, to: { room: far, port: farPort ?? 0, exit: back } }];
    }),
  );
}

/** Returns a function that gives each room's cell on one sheet, with the levels side by side from the highest. */
export function sideBySide(atlas: Atlas): (room: string) => Point {
  const shifts = new Map<number, number>();
  let edge: number | undefined;
  for (const level of atlas.levels) {
    const { left = 0, right = 0 } = atlas.indexOf(level).bounds ?? {};
    const shift = edge === undefined ? 0 : Math.ceil(edge - left / CELL[0]) + 2;
    shifts.set(level, shift);
    edge = right / CELL[0] + shift;
  }
  return (room) => add(atlas.cellOf(room) ?? [0, 0], [shifts.get(atlas.dungeon.rooms.need(room).level) ?? 0, 0]);
}

/** A room's name, and a line each for its monsters and its items, contained ones too. */
export function roomLines(dungeon: Dungeon, id: string): string[] {
  const { monsters, items } = dungeon.rooms.need(id);
  const present = { monsters, items: withContents(dungeon, items) };
  const contents = (['monsters', 'items'] as const).map((section) =>
    present[section]
      .filter((kind) => section === 'monsters' || dungeon.items.get(kind)?.kind !== 'scenery')
      .map((kind) => nameOf(dungeon, section, kind))
      .join(', '),
  );
  return [nameOf(dungeon, 'rooms', id), ...contents.filter(Boolean)].map((line) => line.replace(/\s+/g, ' '));
}

/** An exit's ways in words. */
export function waysOf(exit: Exit | undefined): string {
  return exit?.ways.map(wayName).join(', ') ?? '';
}

/** What stands in a passage, in words: its label, its door, and whether it is guarded or has a condition. */
export function obstaclesOf({ doors }: Dungeon, { from, to }: Passage): string {
  const [door, label] = [from.exit.door ?? to?.exit?.door, from.exit.label ?? to?.exit?.label];
  const gated = [from.exit, to?.exit].find((exit) => exit?.if);
  return [
    label,
    door !== undefined && `${initialState(doors.get(door) ?? {})} door`,
    (from.exit.guarded || to?.exit?.guarded) && 'guarded',
    gated && (gated.else === undefined ? 'secret' : 'conditional'),
  ]
    .filter(Boolean)
    .join('; ');
}
