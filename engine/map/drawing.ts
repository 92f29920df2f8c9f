import type { Point } from '../dungeon/model';
import { LINE_HEIGHT, type TextBlock } from './text';
import { rectAround, type Rect } from './metrics';

/** The pictures that a map uses. */
export type Icon =
  | 'start'
  | 'goal'
  | 'monster'
  | 'person'
  | 'item'
  | 'open'
  | 'closed'
  | 'locked'
  | 'guard'
  | 'secret'
  | 'condition'
  | 'up'
  | 'down';

/** A picture around a point. A `badge` stands on a disc of its own; the others sit inside a room. */
export interface IconMark {
  readonly icon: Icon;
  readonly at: Point;
  readonly badge: boolean;
}

/** Words around a point. */
export interface TextMark {
  readonly text: TextBlock;
  readonly at: Point;
  readonly role: 'name' | 'monster' | 'person' | 'item' | 'label' | 'note';
}

/** Anything drawn on top of boxes and lines. */
export type Mark = IconMark | TextMark;

/** A room's box and what is written in it. */
export interface RoomDrawing {
  readonly id: string;
  readonly at: Point;
  /** Its region's colour, as `#rrggbb`. */
  readonly color: string | undefined;
  /** Always, or while a condition holds. */
  readonly dark: boolean;
  readonly name: TextMark;
  readonly marks: readonly Mark[];
}

/** One line: a passage both ways, a one-way exit, a loop, a stub, or stairs to another level. */
export interface LineDrawing {
  readonly kind: 'passage' | 'loop' | 'stub' | 'stairs';
  /** The exit that it stands for. */
  readonly room: string;
  readonly way: string;
  /** The room that it is drawn from, which differs from `room` only at the foot of one-way stairs. */
  readonly owner: string;
  /** The room at its other end, if it has one. */
  readonly far: string | undefined;
  /** The way back, if the line stands for that too. */
  readonly back: string | undefined;
  readonly points: readonly Point[];
  /** An arrowhead at the last point. */
  readonly arrow: boolean;
  /** For stairs, named exits and the like, whose side of the room means nothing. */
  readonly dashed: boolean;
  readonly marks: readonly Mark[];
}

/** The size of an icon, and of the disc behind a badge. */
export const ICON_SIZE = { plain: 10, badge: 12, disc: 19 } as const;

/** The space that a mark takes. */
export function rectOfMark(mark: Mark): Rect {
  if ('icon' in mark)
    return rectAround(mark.at, mark.badge ? [ICON_SIZE.disc, ICON_SIZE.disc] : [ICON_SIZE.plain, ICON_SIZE.plain]);
  return rectAround(mark.at, [mark.text.width, mark.text.lines.length * mark.text.size * LINE_HEIGHT]);
}
