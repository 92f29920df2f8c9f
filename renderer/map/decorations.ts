import type { Atlas } from '../../engine/map/atlas';
import { CELL, grow, sizeOf, type Rect } from '../../engine/map/metrics';
import type { Decoration } from './map-painter';

/** Paints a rim around a rectangle, which stays visible however far out the view is. */
export function paintHalo(context: CanvasRenderingContext2D, rect: Rect, zoom: number, width = 4): void {
  const rim = grow(rect, Math.max(width, (width * 0.5) / zoom));
  if (zoom < 0.25) return context.fillRect(rim.left, rim.top, ...sizeOf(rim));
  context.beginPath();
  context.roundRect(rim.left, rim.top, ...sizeOf(rim), 6 + width);
  context.fill();
}

/** A rim around some rooms of a level. Costs no more than the fewer of those rooms and the rooms in view. */
export function halos(atlas: Atlas, level: number, ids: ReadonlySet<string>, color: string): Decoration {
  return (context, view, zoom) => {
    const index = atlas.indexOf(level);
    const spots =
      ids.size < 200
        ? [...ids].flatMap((id) => index.spots.get(id) ?? [])
        : index.within(view).filter(({ id }) => ids.has(id));
    context.fillStyle = color;
    for (const { box } of spots) paintHalo(context, box, zoom);
  };
}

/** A dot at the middle of each cell. */
export function grid(color: string): Decoration {
  return (context, { left, top, right, bottom }, zoom) => {
    if (zoom < 0.25) return;
    const size = 2.5 / zoom;
    Object.assign(context, { fillStyle: color, globalAlpha: 0.45 });
    for (let x = Math.ceil(left / CELL[0]) * CELL[0]; x < right; x += CELL[0]) {
      for (let y = Math.ceil(top / CELL[1]) * CELL[1]; y < bottom; y += CELL[1])
        context.fillRect(x - size / 2, y - size / 2, size, size);
    }
  };
}
