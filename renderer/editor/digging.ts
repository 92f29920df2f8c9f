import { exitBy, opposite, stepOf } from '../../engine/dungeon/directions';
import { connect, digTarget, findWayBack } from '../../engine/edits/exits';
import type { Dungeon, Point } from '../../engine/dungeon/model';
import { toCell } from '../../engine/map/metrics';
import { makeRoom, occupants } from './building';
import type { Editor } from './editor.svelte';
import { ofRooms } from './selection';

/** Whether a room in the next cell only happens to stand there: it is joined to this one already, by another way. */
function isJoinedOtherwise({ rooms }: Dungeon, from: string, way: string, neighbour: string): boolean {
  const leads = (one: string, other: string): boolean => rooms.need(one).exits.some(({ to }) => to === other);
  if (!stepOf(way) || exitBy(rooms.need(neighbour), opposite(way))?.to === from) return false;
  return leads(from, neighbour) || leads(neighbour, from);
}

/** Digs from a room by a way: connects to a room that stands in the next cell, or makes one, at `point` if given. */
export function dig(editor: Editor, from: string, way: string, isOneWay: boolean, point?: Point): void {
  const room = editor.dungeon.rooms.need(from);
  const { at, level } = digTarget(editor.atlas.cellOf(from) ?? [0, 0], room.level, way);
  const join = (dungeon: Dungeon, to: string): Dungeon =>
    connect(dungeon, { room: from, way }, to, isOneWay ? undefined : opposite(way));
  const [neighbour] = point || way === 'in' || way === 'out' ? [] : occupants(editor, level, at);
  if (neighbour === undefined || isJoinedOtherwise(editor.dungeon, from, way, neighbour))
    makeRoom(editor, point ? toCell(point) : at, level, room.region, join);
  else if (editor.edit((dungeon) => join(dungeon, neighbour), { select: ofRooms([neighbour]) })) editor.show();
}

/** Selects the room that lies by a way, along an exit or back along a one-way exit. False if there is none. */
export function walk(editor: Editor, from: string, way: string): boolean {
  const { atlas, dungeon } = editor;
  const back = opposite(way);
  const leadsOnlyHere = (room: string): boolean =>
    room !== from && exitBy(dungeon.rooms.get(room), back)?.to === from && !findWayBack(dungeon, { room, way: back });
  const exit = exitBy(dungeon.rooms.need(from), way);
  const next = exit ? exit.to : [...atlas.sourcesOf(from)].find(leadsOnlyHere);
  if (next === undefined || !dungeon.rooms.has(next)) return false;
  editor.show(ofRooms([next]));
  return true;
}
