import { exitBy, opposite, stepOf, wayName, waysBack } from '../dungeon/directions';
import type { Dungeon, Exit, Point } from '../dungeon/model';
import { nameOf } from '../dungeon/names';
import { EditError } from './edit-error';
import { updateEntries } from './entries';

/** Names an exit by its room and any one of its ways. */
export interface ExitRef {
  readonly room: string;
  readonly way: string;
}

function changeExits(dungeon: Dungeon, room: string, change: (exits: readonly Exit[]) => readonly Exit[]): Dungeon {
  return updateEntries(dungeon, 'rooms', [room], ({ exits }) => ({ exits: change(exits) }));
}

/** The exit that a reference names, if it is still there. */
export function findExit(dungeon: Dungeon, { room, way }: ExitRef): Exit | undefined {
  return exitBy(dungeon.rooms.get(room), way);
}

/** The exit that leads back along the same passage. */
export function findWayBack(dungeon: Dungeon, ref: ExitRef): ExitRef | undefined {
  const exit = findExit(dungeon, ref);
  const other = dungeon.rooms.get(exit?.to);
  const back =
    exit?.to !== undefined && other && waysBack(ref.room, dungeon.rooms.need(ref.room), exit.to, other).get(exit);
  return back ? { room: exit.to, way: back.ways[0] } : undefined;
}

function refuseTaken(dungeon: Dungeon, { room, way }: ExitRef): never {
  const to = findExit(dungeon, { room, way })?.to;
  const where = to === undefined ? '' : `, to ${nameOf(dungeon, 'rooms', to)}`;
  throw new EditError(
    `${nameOf(dungeon, 'rooms', room)} already has an exit ${wayName(way)}${where}. Delete or change that one first.`,
  );
}

/** Changes some fields of an exit. A way that another exit has is refused. */
export function updateExit(dungeon: Dungeon, ref: ExitRef, changes: Partial<Exit>): Dungeon {
  const exit = findExit(dungeon, ref);
  if (changes.ways?.length === 0) throw new EditError('An exit needs a direction or a name.');
  for (const way of changes.ways ?? []) {
    if ((findExit(dungeon, { room: ref.room, way }) ?? exit) !== exit) refuseTaken(dungeon, { room: ref.room, way });
  }
  return changeExits(dungeon, ref.room, (exits) =>
    exits.map((other) => (other === exit ? { ...exit, ...changes } : other)),
  );
}

/** Adds one exit, or completes a stub. A way that already leads somewhere else is refused. */
export function addExit(dungeon: Dungeon, ref: ExitRef, to: string | undefined, details: Partial<Exit> = {}): Dungeon {
  const present = findExit(dungeon, ref);
  if (present?.to !== undefined && present.to !== to) refuseTaken(dungeon, ref);
  if (present) return updateExit(dungeon, ref, { ...details, ways: present.ways, to });
  return changeExits(dungeon, ref.room, (exits) => [...exits, { guarded: false, ...details, ways: [ref.way], to }]);
}

/** Adds an exit and, if `back` is given, the exit by that way that returns. */
export function connect(dungeon: Dungeon, from: ExitRef, to: string, back?: string): Dungeon {
  const joined = addExit(dungeon, from, to);
  if (back === undefined || to === from.room) return joined;
  const door = findExit(joined, from)?.door;
  return addExit(joined, { room: to, way: back }, from.room, door === undefined ? {} : { door });
}

/** Gives a one-way exit a way back, by the opposite of the first of its ways that is free. */
export function addWayBack(dungeon: Dungeon, ref: ExitRef): Dungeon {
  const { to, ways = [] } = findExit(dungeon, ref) ?? {};
  if (to === undefined || to === ref.room || !dungeon.rooms.has(to))
    throw new EditError('This exit leads to no other room.');
  const backs = ways.map(opposite);
  return connect(
    dungeon,
    ref,
    to,
    backs.find((way) => findExit(dungeon, { room: to, way })?.to === undefined) ?? backs[0],
  );
}

/** Removes one exit, and leaves any way back. */
export function deleteExit(dungeon: Dungeon, ref: ExitRef): Dungeon {
  return changeExits(dungeon, ref.room, (exits) => exits.filter(({ ways }) => !ways.includes(ref.way)));
}

/** Removes an exit together with its way back. */
export function deletePassage(dungeon: Dungeon, ref: ExitRef): Dungeon {
  const back = findWayBack(dungeon, ref);
  return deleteExit(back ? deleteExit(dungeon, back) : dungeon, ref);
}

/** Makes a passage run only the other way. Returns the exit that remains. */
export function reverseExit(dungeon: Dungeon, ref: ExitRef): { dungeon: Dungeon; exit: ExitRef } {
  const back = findWayBack(dungeon, ref);
  if (back) return { dungeon: deleteExit(dungeon, ref), exit: back };
  const twoWay = addWayBack(dungeon, ref);
  const exit = findWayBack(twoWay, ref) ?? ref;
  const { label, if: condition, else: refusal } = findExit(dungeon, ref) ?? {};
  return { dungeon: updateExit(deleteExit(twoWay, ref), exit, { label, if: condition, else: refusal }), exit };
}

/** Points an exit at another room, or at none. Its way back moves along, and leaves by `back` if that is given. */
export function reaimExit(dungeon: Dungeon, ref: ExitRef, to: string | undefined, back?: string): Dungeon {
  const former = findWayBack(dungeon, ref);
  const formerExit = former && findExit(dungeon, former);
  if (former && former.room === to && (back === undefined || formerExit?.ways.includes(back))) return dungeon;
  const aimed = updateExit(former ? deleteExit(dungeon, former) : dungeon, ref, { to });
  if (!former || to === undefined || to === ref.room) return aimed;
  return addExit(aimed, { room: to, way: back ?? former.way }, ref.room, formerExit);
}

/** Puts a door in a passage, on both sides, or takes it out. */
export function setDoor(dungeon: Dungeon, ref: ExitRef, door: string | undefined): Dungeon {
  const back = findWayBack(dungeon, ref);
  return updateExit(back ? updateExit(dungeon, back, { door }) : dungeon, ref, { door });
}

/** The cell and level that digging by a way would reach. Ways with no side of their own leave the compass free. */
export function digTarget(cell: Point, level: number, way: string): { at: Point; level: number } {
  const climb = way === 'up' ? 1 : way === 'down' ? -1 : 0;
  const step = climb ? ([0, 0] as const) : (stepOf(way) ?? (way === 'out' ? [-2, -1] : [2, 1]));
  return { at: [cell[0] + step[0], cell[1] + step[1]], level: level + climb };
}
