import type { Point } from '../dungeon/model';
import { titleOf } from '../dungeon/names';
import { escapeXml } from '../dungeon/escape';
import type { Atlas, Sketch } from './atlas';
import { rectOfMark, type LineDrawing, type Mark } from './drawing';
import { iconsIn, legendSvg } from './legend';
import { add, grow, middleOf, overlaps, rectAround, rectThrough, sizeOf, union, type Rect } from './metrics';
import { PALETTES, iconMarkup, type Palette, type PaletteName } from './palette';
import { drawNote } from './room-drawing';
import { lineSvg, markSvg, roomSvg, textSvg, trim } from './svg-shapes';
import { LINE_HEIGHT, wrapText } from './text';

/** How a diagram looks. */
export interface DiagramStyle {
  readonly palette: PaletteName;
  readonly title: boolean;
  readonly legend: boolean;
}

/** The look of a diagram when nothing is chosen. */
const USUAL_STYLE: DiagramStyle = { palette: 'light', title: true, legend: true };

/** A finished picture, which can be written whole or in parts. */
export interface Diagram {
  readonly width: number;
  readonly height: number;
  /** Its levels, in words. */
  readonly name: string;
  /** The SVG of all that reaches into a part, without the outer element. */
  bodyOf(part: Rect): string;
  /** False for a part that is only paper. */
  hasContent(part: Rect): boolean;
}

/** Some SVG and the space that it takes. */
interface Shape {
  readonly rect: Rect;
  readonly svg: string;
}

interface Panel {
  readonly level: number;
  readonly sketches: readonly Sketch[];
  readonly bounds: Rect;
  readonly lines: readonly Shape[];
  /** Rooms and marks, which are drawn over the lines. */
  readonly rest: readonly Shape[];
}

const MARGIN = 36;
const GAP = 28;
const HEADING = 34;
const LEAST_WIDTH = 320;
const SANS = "Inter, 'Helvetica Neue', Arial, 'Liberation Sans', sans-serif";
const SERIF = "Literata, Georgia, 'Liberation Serif', serif";

/** What a level is called. */
export function levelName(level: number): string {
  return level === 0 ? 'Ground level' : `Level ${String(level).replace('-', '−')}`;
}

/** Returns a function that gives stairs a number, the same at both ends. */
function stairNumberer(atlas: Atlas): (line: LineDrawing) => Mark[] {
  const numbers = new Map<string, number>();
  const keyOf = (id: string, far: string): string => JSON.stringify([id, far].sort());
  for (const [id, { level, exits }] of atlas.dungeon.rooms) {
    for (const { to = id } of exits) {
      const isStairs = (atlas.dungeon.rooms.get(to)?.level ?? level) !== level;
      if (isStairs && !numbers.has(keyOf(id, to))) numbers.set(keyOf(id, to), numbers.size + 1);
    }
  }
  return ({ kind, owner, far = owner, marks, points, arrow }) => {
    if (kind !== 'stairs') return [];
    const [dx, dy] = add(marks[0].at, points[arrow ? 1 : 0], -1).map(Math.sign);
    const text = wrapText(String(numbers.get(keyOf(owner, far))), 60, 10);
    return [{ text, role: 'name', at: add(marks[0].at, [dx * (12 + text.width / 2), dy * (dx ? 10 : 17)]) }];
  };
}

function drawPanel(atlas: Atlas, level: number, palette: Palette, numberStairs: (line: LineDrawing) => Mark[]): Panel {
  const sketches = [...atlas.indexOf(level).spots.keys()].map((id) => atlas.sketch(id));
  const lines = sketches.flatMap((sketch) => sketch.lines);
  const notes = atlas.dungeon.notes.filter((note) => note.level === level).map(drawNote);
  const marks = [...lines.flatMap((line) => [...line.marks, ...numberStairs(line)]), ...notes];
  const lineShapes = lines.map((line) => ({ rect: rectThrough(line.points), svg: lineSvg(line, palette) }));
  const rest = [
    ...sketches.map(({ room }) => ({ rect: rectAround(room.at), svg: roomSvg(room, palette) })),
    ...marks.map((mark) => ({ rect: rectOfMark(mark), svg: markSvg(mark, palette) })),
  ];
  const rects = [...lineShapes, ...rest].map(({ rect }) => rect);
  const content = grow(rects.reduce(union, rects[0] ?? rectAround([0, 0])), GAP);
  const spare = Math.max(0, LEAST_WIDTH - sizeOf(content)[0]) / 2;
  return {
    level,
    sketches,
    lines: lineShapes,
    rest,
    bounds: { ...content, left: content.left - spare, right: content.right + spare },
  };
}

interface Arrangement {
  readonly corners: Point[];
  readonly size: Point;
}

function inRows(sizes: readonly Point[], limit: number): Arrangement {
  let [x, y, rowHeight, width] = [0, 0, 0, LEAST_WIDTH];
  const corners = sizes.map((size): Point => {
    if (x > 0 && x + size[0] > limit) [x, y, rowHeight] = [0, y + rowHeight + GAP, 0];
    [rowHeight, width] = [Math.max(rowHeight, size[1]), Math.max(width, x + size[0])];
    x += size[0] + GAP;
    return [x - size[0] - GAP, y];
  });
  return { corners, size: [width, y + rowHeight] };
}

/** Sets panels in rows or in columns, whichever fills a landscape page best. */
function arrange(sizes: readonly Point[]): Arrangement {
  const flip = ([x, y]: Point): Point => [y, x];
  const tries = (shapes: readonly Point[]): Arrangement[] => {
    const widest = shapes.reduce((most, [width]) => Math.max(most, width), 0);
    return [1, 1.25, 1.5, 1.75, 2.1, 2.6, 3.2, 4.3, Math.sqrt(sizes.length) * 1.5].map((times) =>
      inRows(shapes, widest * times),
    );
  };
  const columns =
    sizes.length > 1
      ? tries(sizes.map(flip)).map(({ corners, size }) => ({ corners: corners.map(flip), size: flip(size) }))
      : [];
  const waste = ({ size: [width, height] }: Arrangement): number =>
    Math.max(width, height * Math.SQRT2) ** 2 + 3 * width * height;
  return [...tries(sizes), ...columns].reduce((best, next) => (waste(next) < waste(best) ? next : best));
}

/** Draws some levels, or all, as titled panels on one sheet. Everything drawn is inside it. */
export function drawDiagram(atlas: Atlas, style: DiagramStyle = USUAL_STYLE, levels = atlas.levels): Diagram {
  const palette = PALETTES[style.palette];
  const numberStairs = stairNumberer(atlas);
  const panels = levels.map((level) => drawPanel(atlas, level, palette, numberStairs));
  const heading = atlas.levels.length > 1 ? HEADING : 0;
  const sizes = panels.map(({ bounds }) => add(sizeOf(bounds), [0, heading]));
  const { corners, size } = arrange(sizes);
  const width = Math.ceil(size[0] + MARGIN * 2);
  const pieces: string[] = [];
  const shifts: Point[] = [];
  let y = MARGIN;

  const writeHeading = (words: string, fontSize: number, attributes: string): void => {
    const text = wrapText(words, size[0], fontSize);
    const height = text.lines.length * fontSize * LINE_HEIGHT;
    pieces.push(textSvg(text, [width / 2, y + height / 2], `font-family="${SERIF}" ${attributes}`));
    y += height + fontSize / 2;
  };
  if (style.title) {
    const fontSize = Math.round(Math.max(26, Math.min(96, width / 42)));
    writeHeading(titleOf(atlas.dungeon), fontSize, `fill="${palette.ink}"`);
    if (atlas.dungeon.author)
      writeHeading(`by ${atlas.dungeon.author}`, fontSize / 2, `fill="${palette.soft}" font-style="italic"`);
    y += 10;
  }
  for (const [index, { level, bounds }] of panels.entries()) {
    const [left, top] = add(corners[index], [MARGIN, y]);
    if (heading) {
      pieces.push(
        `<rect x="${trim(left)}" y="${trim(top)}" width="${trim(sizes[index][0])}" height="${trim(sizes[index][1])}" rx="10" fill="none" stroke="${palette.line}" stroke-opacity="0.4"/>`,
      );
      pieces.push(
        textSvg(
          wrapText(levelName(level), LEAST_WIDTH, 19),
          [left + 20, top + 26],
          `font-family="${SERIF}" fill="${palette.accent}" text-anchor="start"`,
        ),
      );
    }
    shifts.push([left - bounds.left, top + heading - bounds.top]);
  }
  const mapArea = { top: y, bottom: y + size[1] };
  y += size[1];
  const sketches = panels.flatMap((panel) => panel.sketches);
  if (style.legend) {
    const scale = Math.max(1, Math.min(3, width / 1400));
    const legend = legendSvg(atlas, sketches, palette, size[0] / scale);
    pieces.push(
      `<g transform="translate(${MARGIN} ${trim(y + 18)}) scale(${trim(scale - 0.049)})">${legend.markup}</g>`,
    );
    y += 18 + legend.height * scale;
  }
  const height = Math.ceil(y + MARGIN);
  const icons = iconsIn(sketches).map((icon) => `<g id="icon-${icon}">${iconMarkup(icon)}</g>`);
  const within = (shapes: readonly Shape[], part: Rect, shift: Point): string[] => {
    const area = grow(rectAround(add(middleOf(part), shift, -1), sizeOf(part)), 16);
    return shapes.filter(({ rect }) => overlaps(rect, area)).map(({ svg }) => svg);
  };
  const panelSvg = ({ lines, rest }: Panel, part: Rect, shift: Point): string =>
    `<g transform="translate(${shift.map(trim).join(' ')})">
<g class="lines" fill="none" stroke="${palette.line}" stroke-width="1.6" stroke-linejoin="round">
${within(lines, part, shift).join('\n')}
</g>
${within(rest, part, shift).join('\n')}
</g>`;
  return {
    width,
    height,
    name: levels.map(levelName).join(', '),
    bodyOf: (part) =>
      [
        `<title>${escapeXml(style.title ? titleOf(atlas.dungeon) : 'Map')}</title><defs>${icons.join('')}</defs>`,
        `<rect width="${width}" height="${height}" fill="${palette.paper}"/>`,
        `<g font-family="${SANS}" text-anchor="middle">`,
        ...pieces,
        ...panels.map((panel, index) => panelSvg(panel, part, shifts[index])),
        '</g>',
      ].join('\n'),
    hasContent: (part) =>
      part.top < mapArea.top ||
      part.bottom > mapArea.bottom ||
      panels.some(({ lines, rest }, index) => within([...lines, ...rest], part, shifts[index]).length > 0),
  };
}

/** A diagram as an SVG file, or a part of it at a scale. */
export function toSvg(
  { width, height, bodyOf }: Diagram,
  part: Rect = { left: 0, top: 0, right: width, bottom: height },
  scale = 1,
): string {
  const [across, down] = sizeOf(part);
  const namespaces = 'xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink"';
  return `<svg ${namespaces} width="${across * scale}" height="${down * scale}" viewBox="${part.left} ${part.top} ${across} ${down}">\n${bodyOf(part)}\n</svg>\n`;
}
