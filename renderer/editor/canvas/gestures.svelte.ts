import { COMPASS, exitBy, opposite, type Direction } from '../../../engine/dungeon/directions';
import { connect, reaimExit, type ExitRef } from '../../../engine/edits/exits';
import type { Point } from '../../../engine/dungeon/model';
import { rectOfMark } from '../../../engine/map/drawing';
import { CELL, add, distance, overlaps, rectThrough, toCell, toPixels, type Rect } from '../../../engine/map/metrics';
import { portOf, portPoint } from '../../../engine/map/ports';
import { drawNote } from '../../../engine/map/room-drawing';
import { follow, panning, type Drag } from '../../map/drag';
import { Group } from '../arranging';
import { addRoom } from '../building';
import { dig } from '../digging';
import type { Editor } from '../editor.svelte';
import { focusForm } from '../inspector/focus';
import { rename } from '../naming';
import { NOTHING, ofRooms, toggled, type Selection } from '../selection';
import { hitAt, type Hit } from './hit';

/** A line being drawn from a handle. */
export interface Wire {
  readonly from: Point;
  readonly to: Point;
  /** The room that letting go would connect to. */
  readonly target?: string;
  /** The compass point of that room that the pointer is on, which would be the way back. */
  readonly back?: Direction;
}

/** How far outside a room its handles stand, and how near the pointer must be for them to show, in drawing pixels. */
export const HANDLE_GAP = 11;
const HOVER_REACH = 24;

function selectionOf({ room, note, line }: Hit): Selection {
  if (line) return { ...NOTHING, exit: { room: line.room, way: line.way } };
  return { rooms: new Set(room === undefined ? [] : [room]), notes: new Set(note === undefined ? [] : [note]) };
}

function isSelected({ rooms, notes }: Selection, { room, note }: Hit): boolean {
  return (room !== undefined && rooms.has(room)) || (note !== undefined && notes.has(note));
}

/** What the pointer does on the editor's map, and what a gesture in progress shows. */
export class Gestures {
  /** The room whose handles are showing. */
  hovered = $state<string>();
  isOverSomething = $state(false);
  marquee = $state.raw<Rect>();
  wire = $state.raw<Wire>();
  /** A press of the mouse that has yet to be counted. */
  #uncounted?: PointerEvent;
  /** The last press, unless it changed what lies under the pointer. Only such a press can begin a double click. */
  #firstPress?: PointerEvent;

  constructor(private readonly editor: Editor) {}

  /** Follows the pointer while no button is down. */
  hover(event: PointerEvent): void {
    if (event.buttons !== 0) return;
    const { atlas, viewport } = this.editor;
    const point = viewport.drawingPoint(event);
    const { room, note, line } = hitAt(this.editor, point);
    this.hovered = room ?? atlas.indexOf(viewport.level).at(point, HOVER_REACH)?.id;
    this.isOverSomething = (room ?? note ?? line) !== undefined;
  }

  /** A pointer going down on the map. A mouse waits for {@link countPress}, since only `mousedown` counts clicks. */
  pointerDown(event: PointerEvent): void {
    if (event.pointerType === 'mouse') this.#uncounted = event;
    else this.#press(event);
  }

  /** Ignores the rest of a double click that began on something else, such as a stair mark, a handle or a menu. */
  countPress(event: MouseEvent): void {
    const press = this.#uncounted;
    this.#uncounted = undefined;
    if (event.button === 0 && event.detail > 1 && !this.#repeatsFirstPress(event)) event.preventDefault();
    else if (press) this.#press(press);
  }

  /** A press on the map: selects, and then moves, pans or draws a marquee. */
  #press(event: PointerEvent): void {
    const { editor } = this;
    this.#takeFocus();
    const { document, viewport, selection } = editor;
    const hit = hitAt(editor, viewport.drawingPoint(event));
    const isAdding = event.shiftKey || event.ctrlKey || event.metaKey;
    const isOnGroup = hit.room !== undefined || hit.note !== undefined;
    this.#firstPress = event.button === 0 ? event : undefined;
    if (event.button === 2) return isSelected(selection, hit) ? undefined : document.select(selectionOf(hit));
    if (event.button !== 0) return follow(event, panning(viewport, event));
    if (isAdding) {
      const { room, note } = hit;
      const click = (): void =>
        document.select({
          rooms: room === undefined ? selection.rooms : toggled(selection.rooms, room),
          notes: note === undefined ? selection.notes : toggled(selection.notes, note),
        });
      return follow(event, { ...this.#marqueeFrom(event), click });
    }
    if (isOnGroup && !isSelected(selection, hit)) document.select(selectionOf(hit));
    const { kind, far } = hit.line ?? {};
    const click = (): void => {
      if (kind !== 'stairs' || far === undefined) return document.select(selectionOf(hit));
      this.#firstPress = undefined;
      editor.show(ofRooms([far]));
    };
    follow(event, { ...(isOnGroup ? this.#moveFrom(event, hit) : panning(viewport, event)), click });
  }

  /** A double click renames a room, and makes one on empty ground. */
  doubleClick(event: MouseEvent): void {
    if (!this.#repeatsFirstPress(event)) return;
    this.#firstPress = undefined;
    const point = this.editor.viewport.drawingPoint(event);
    const { room, note, line } = hitAt(this.editor, point);
    if (room !== undefined) rename(this.editor, room);
    else if (note !== undefined) void focusForm();
    else if (!line) addRoom(this.editor, point);
  }

  /** A press on a compass handle: a click digs next door, and a drag connects to a room or digs where it ends. */
  pressHandle(event: PointerEvent, room: string, way: Direction): void {
    const { editor } = this;
    this.#takeFocus();
    this.#firstPress = undefined;
    const from = portPoint(editor.atlas.spotOf(room)?.at ?? [0, 0], portOf(way));
    const isOneWay = ({ shiftKey, altKey }: PointerEvent): boolean => shiftKey || altKey;
    const drop = (last: PointerEvent): void => {
      const { target, back = opposite(way), to } = this.#wireTo(from, last);
      if (target === undefined) return dig(editor, room, way, isOneWay(last), to);
      if (target === room && distance(from, to) < HOVER_REACH * 2) return;
      editor.edit((dungeon) => connect(dungeon, { room, way }, target, isOneWay(last) ? undefined : back), {
        select: { ...NOTHING, exit: { room, way } },
      });
    };
    follow(event, { ...this.#wiring(from), drop, click: (last) => dig(editor, room, way, isOneWay(last)) });
  }

  /** A press on the far end of the selected exit: a drag aims it at another room, or at none. */
  pressEnd(event: PointerEvent, exit: ExitRef, from: Point): void {
    const drop = (last: PointerEvent): void => {
      const { target, back } = this.#wireTo(from, last);
      this.editor.edit((dungeon) => reaimExit(dungeon, exit, target, back));
    };
    follow(event, { ...this.#wiring(from), drop });
  }

  /** The compass points of a room that lead nowhere yet. */
  freeWays(id: string): Direction[] {
    return COMPASS.filter((way) => exitBy(this.editor.dungeon.rooms.get(id), way)?.to === undefined);
  }

  #repeatsFirstPress({ clientX, clientY }: MouseEvent): boolean {
    const first = this.#firstPress;
    return first !== undefined && distance([first.clientX, first.clientY], [clientX, clientY]) < HOVER_REACH;
  }

  /** A field hands over what was typed as it loses the focus, which has to happen while its subject is still selected. */
  #takeFocus(): void {
    this.editor.viewport.element?.focus({ preventScroll: true });
  }

  #wireTo(from: Point, event: PointerEvent): Wire {
    const { atlas, viewport } = this.editor;
    const to = viewport.drawingPoint(event);
    const spot = atlas.indexOf(viewport.level).at(to, HOVER_REACH);
    const back =
      spot && COMPASS.find((way) => distance(portPoint(spot.at, portOf(way), HANDLE_GAP), to) < HANDLE_GAP + 2);
    return { from, to, target: spot?.id, back };
  }

  #wiring(from: Point): Drag {
    return { move: (event) => (this.wire = this.#wireTo(from, event)), finish: () => (this.wire = undefined) };
  }

  #moveFrom(press: PointerEvent, { room, note = 0 }: Hit): Drag {
    const { editor } = this;
    const group = new Group(editor);
    const start = editor.viewport.drawingPoint(press);
    const held = room === undefined ? editor.dungeon.notes[note].at : (editor.atlas.cellOf(room) ?? [0, 0]);
    const shift = (event: PointerEvent, snap: number): Point =>
      add(toCell(add(toPixels(held), add(editor.viewport.drawingPoint(event), start, -1)), snap), held, -1);
    const snapFor = ({ altKey }: PointerEvent): number =>
      editor.snaps === altKey ? 0.05 : room === undefined ? 0.25 : 1;
    return {
      move: (event) => (editor.preview = group.moved(shift(event, 1 / CELL[0]))),
      finish: () => (editor.preview = undefined),
      drop: (event) => group.drop(shift(event, snapFor(event))),
    };
  }

  #marqueeFrom(press: PointerEvent): Drag {
    const { atlas, dungeon, document, selection, viewport } = this.editor;
    const start = viewport.drawingPoint(press);
    const rectTo = (event: PointerEvent): Rect => rectThrough([start, viewport.drawingPoint(event)]);
    return {
      move: (event) => (this.marquee = rectTo(event)),
      finish: () => (this.marquee = undefined),
      drop(event) {
        const rooms = atlas
          .indexOf(viewport.level)
          .within(rectTo(event))
          .map(({ id }) => id);
        const notes = dungeon.notes.flatMap((note, index) =>
          note.level === viewport.level && overlaps(rectOfMark(drawNote(note)), rectTo(event)) ? index : [],
        );
        document.select({
          rooms: new Set([...selection.rooms, ...rooms]),
          notes: new Set([...selection.notes, ...notes]),
        });
      },
    };
  }
}
