import type { Point } from '../dungeon/model';
import { escapeXml } from '../dungeon/escape';
import { ICON_SIZE, type LineDrawing, type Mark, type RoomDrawing } from './drawing';
import { BOX, add, distance } from './metrics';
import { markColor, roomColors, type Palette } from './palette';
import { LINE_HEIGHT, type TextBlock } from './text';

/** The radius of a line's bends. */
export const BEND_RADIUS = 12;

/** A number with no more digits than a drawing needs. */
export function trim(value: number): number {
  return Math.round(value * 10) / 10;
}

function pair([x, y]: Point): string {
  return `${trim(x)} ${trim(y)}`;
}

/** The point `length` from `from` on the way to `to`, and no further than half way. */
function toward(from: Point, to: Point, length: number): Point {
  return add(from, add(to, from, -1), Math.min(0.5, length / (distance(from, to) || 1)));
}

/** SVG path data through points, with rounded bends. */
export function pathThrough(points: readonly Point[]): string {
  const bends = points.slice(1, -1).map((bend, index) => {
    const [before, after] = [toward(bend, points[index], BEND_RADIUS), toward(bend, points[index + 2], BEND_RADIUS)];
    return `L${pair(before)}Q${pair(bend)} ${pair(after)}`;
  });
  return `M${pair(points[0])}${bends.join('')}L${pair(points[points.length - 1])}`;
}

/** Lines of text around a point. Each has its own baseline, because renderers disagree about `dominant-baseline`. */
export function textSvg({ lines, size }: TextBlock, [x, y]: Point, attributes: string): string {
  const baseline = (index: number): number => y + (index - (lines.length - 1) / 2) * size * LINE_HEIGHT + size * 0.35;
  return lines
    .map(
      (line, index) =>
        `<text x="${trim(x)}" y="${trim(baseline(index))}" font-size="${size}" ${attributes}>${escapeXml(line)}</text>`,
    )
    .join('');
}

/** An icon, or a piece of text. Icons refer to definitions with the id `icon-NAME`. */
export function markSvg(mark: Mark, palette: Palette, inDark = false): string {
  const color = markColor(palette, mark, inDark);
  const [x, y] = mark.at;
  if ('text' in mark) {
    const isLoose = mark.role === 'label' || mark.role === 'note';
    return textSvg(mark.text, mark.at, `fill="${color}"${isLoose ? ' font-style="italic"' : ''}`);
  }
  const size = mark.badge ? ICON_SIZE.badge : ICON_SIZE.plain;
  const disc = mark.badge
    ? `<circle cx="${trim(x)}" cy="${trim(y)}" r="${ICON_SIZE.disc / 2}" fill="${palette.paper}" stroke="${color}"/>`
    : '';
  const transform = `translate(${pair(add(mark.at, [size, size], -0.5))}) scale(${(size / 24).toFixed(3)})`;
  return `${disc}<use xlink:href="#icon-${mark.icon}" stroke="${color}" transform="${transform}"/>`;
}

/** A room with its name and marks. */
export function roomSvg(room: RoomDrawing, palette: Palette): string {
  const { fill, border } = roomColors(palette, room);
  const [x, y] = add(room.at, BOX, -0.5);
  const box = `<rect x="${trim(x)}" y="${trim(y)}" width="${BOX[0]}" height="${BOX[1]}" rx="6" fill="${fill}" stroke="${border}" stroke-width="1.6"/>`;
  return `<g class="room">${box}${[room.name, ...room.marks].map((mark) => markSvg(mark, palette, room.dark)).join('')}</g>`;
}

/** A line with its arrowhead, and without its marks. */
export function lineSvg(
  { points, dashed, arrow }: Pick<LineDrawing, 'points' | 'dashed' | 'arrow'>,
  palette: Palette,
): string {
  const path = `<path d="${pathThrough(points)}"${dashed ? ' stroke-dasharray="5 4"' : ''}/>`;
  if (!arrow) return path;
  const [before, tip] = points.slice(-2);
  const [dx, dy] = add(before, tip, -1).map((part) => part / (distance(before, tip) || 1));
  const barb = (side: number): string => pair(add(add(tip, [dx, dy], 9), [-dy, dx], side * 3.6));
  return `${path}<path d="M${pair(tip)}L${barb(1)}L${barb(-1)}Z" fill="${palette.line}" stroke-width="1"/>`;
}
