import { rectOfMark } from '../../../engine/map/drawing';
import { rectAround, sizeOf, toCell, toPixels } from '../../../engine/map/metrics';
import { drawNote } from '../../../engine/map/room-drawing';
import { pathThrough } from '../../../engine/map/svg-shapes';
import { grid, halos, paintHalo } from '../../map/decorations';
import type { Decoration } from '../../map/map-painter';
import { overlayOf } from '../analysis/overlays';
import type { Editor } from '../editor.svelte';
import type { Gestures } from './gestures.svelte';
import { selectedLine } from './hit';

/** What the editor paints under its map: the grid, the selection, and the gesture in progress. */
export function highlights(editor: Editor, { marquee, wire }: Gestures): Decoration[] {
  const {
    atlas,
    selection,
    viewport: { level },
    shell: { palette },
  } = editor;
  const line = selectedLine(editor);
  const notes = atlas.dungeon.notes.filter((note, index) => note.level === level && selection.notes.has(index));
  const rest: Decoration = (context, _, zoom) => {
    Object.assign(context, {
      fillStyle: palette.accent,
      strokeStyle: palette.accent,
      lineCap: 'round',
      lineWidth: 9,
      globalAlpha: 0.45,
    });
    if (line) context.stroke(new Path2D(pathThrough(line.points)));
    context.globalAlpha = 0.22;
    for (const note of notes) paintHalo(context, rectOfMark(drawNote(note)), zoom, 6);
    if (marquee) context.fillRect(marquee.left, marquee.top, ...sizeOf(marquee));
    if (wire && wire.target === undefined) paintHalo(context, rectAround(toPixels(toCell(wire.to))), zoom, 0);
  };
  const rooms = wire?.target === undefined ? selection.rooms : new Set([wire.target]);
  return [grid(palette.line), ...overlayOf(editor), halos(atlas, level, rooms, palette.accent), rest];
}
