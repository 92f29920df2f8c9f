import type { Point } from '../../../engine/dungeon/model';
import { rectOfMark, type LineDrawing } from '../../../engine/map/drawing';
import { contains, distanceToSegment, grow, rectAround } from '../../../engine/map/metrics';
import { drawNote } from '../../../engine/map/room-drawing';
import type { Editor } from '../editor.svelte';

/** What is under a point of the map: at most one of these. */
export interface Hit {
  readonly room?: string;
  readonly note?: number;
  readonly line?: LineDrawing;
}

/** How far from a line, in pixels on screen, a click still counts. */
const REACH = 7;

/** Finds what is under a point of the drawing. Lines are too fine to aim at from far out. */
export function hitAt({ atlas, dungeon, viewport: { level, camera } }: Editor, point: Point): Hit {
  const note = dungeon.notes.findLastIndex(
    (other) => other.level === level && contains(grow(rectOfMark(drawNote(other)), 6), point),
  );
  if (note >= 0) return { note };
  const room = atlas.indexOf(level).at(point)?.id;
  if (room !== undefined || camera.zoom < 0.25) return { room };
  let nearest: { line?: LineDrawing; gap: number } = { gap: REACH / camera.zoom };
  for (const line of atlas.roomsNear(level, rectAround(point, [1, 1])).flatMap((id) => atlas.sketch(id).lines)) {
    const gaps = line.points.slice(1).map((end, index) => distanceToSegment(point, line.points[index], end));
    const gap = line.marks.some((mark) => 'icon' in mark && contains(rectOfMark(mark), point)) ? 0 : Math.min(...gaps);
    if (gap < nearest.gap) nearest = { line, gap };
  }
  return { line: nearest.line };
}

/** The line that stands for the selected exit, on the level in view. */
export function selectedLine({ atlas, dungeon, selection: { exit }, viewport }: Editor): LineDrawing | undefined {
  const selected = exit && dungeon.rooms.need(exit.room).exits.find(({ ways }) => ways.includes(exit.way));
  if (!exit || !selected) return undefined;
  const owners = [exit.room, selected.to ?? exit.room].filter((id) => dungeon.rooms.get(id)?.level === viewport.level);
  const [way] = selected.ways;
  return owners
    .flatMap((id) => atlas.sketch(id).lines)
    .find((line) => (line.room === exit.room && line.way === way) || (line.far === exit.room && line.back === way));
}
