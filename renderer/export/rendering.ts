import { EditError } from '../../engine/edits/edit-error';
import type { Dungeon, Point, Room } from '../../engine/dungeon/model';
import type { Source } from '../../engine/file/read';
import { gridOf, pagesPrinted, pagesSpanned, printPages, tilesOf, type Paging } from '../../engine/formats/print-pages';
import { WRITERS } from '../../engine/formats/writers';
import { Atlas } from '../../engine/map/atlas';
import type { Places } from '../../engine/map/layout/layout';
import { middleOf, sizeOf, type Rect } from '../../engine/map/metrics';
import { keepRooms } from '../../engine/map/subset';
import { drawDiagram, toSvg, type Diagram, type DiagramStyle } from '../../engine/map/svg';

/** Every format that the app exports, by extension. */
export type Format = keyof typeof WRITERS | 'png' | 'pdf';

/** An export, as plain data for a worker. */
export interface Order {
  readonly text: string;
  /** The cells of rooms that have no `at`, so that the export matches the map on screen. */
  readonly places: Places;
  readonly format: Format;
  /** With none of these, the whole map. */
  readonly scope: { readonly level?: number; readonly region?: string; readonly rooms?: ReadonlySet<string> };
  readonly style: DiagramStyle;
  readonly items: boolean;
  readonly monsters: boolean;
  readonly scale: number;
  readonly paging: Paging;
}

/** The text of one file, or for a PNG or a PDF the SVG or HTML that the window turns into it. */
export interface Rendered {
  readonly suffix: string;
  readonly text: string;
}

/** What the export dialog shows. A very large map shows only a busy part. */
export interface Preview {
  readonly svg: string;
  readonly isPartial: boolean;
  readonly width: number;
  readonly height: number;
  /** How many files a PNG needs, or pages a PDF. 0 when there is an obstacle. */
  readonly pieces: number;
  /** Why this cannot be exported, and what to do about it. */
  readonly obstacle?: string;
}

/** Past these a canvas comes back blank. */
const LARGEST_IMAGE = { side: 16_384, area: 128e6, tile: 8192 };
/** How many tiles of a PNG, and tiled pages of a PDF, a map may reach across. Blank ones count, so that this is quick. */
const MOST_PIECES = { png: 256, pdf: 2000 };
/** With more rooms than this, a part of at most this size is previewed. */
const LARGEST_PREVIEW = { rooms: 1500, size: [3000, 2000] };

function subjectOf(
  { dungeon: whole }: Source,
  { places, scope, items, monsters, format }: Order,
): { atlas: Atlas; levels: number[] } {
  const isPicture = ['svg', 'png', 'pdf'].includes(format);
  // A picture of one level keeps the others, so that its stairs stay stairs.
  const isWanted = ({ level, region }: Room, id: string): boolean =>
    (isPicture || (scope.level ?? level) === level) &&
    (scope.region ?? region) === region &&
    (scope.rooms?.has(id) ?? true);
  const kept = keepRooms(whole, places, isWanted);
  const dungeon: Dungeon = {
    ...kept,
    rooms:
      items && monsters
        ? kept.rooms
        : kept.rooms.map((room) => ({
            ...room,
            items: items ? room.items : [],
            monsters: monsters ? room.monsters : [],
          })),
    notes: scope.region === undefined && !scope.rooms ? whole.notes : [],
  };
  const atlas = new Atlas(dungeon);
  return { atlas, levels: scope.level === undefined ? atlas.levels : [scope.level] };
}

function tileSize({ width, height }: Diagram, scale: number): Point {
  const fits =
    Math.max(width, height) * scale <= LARGEST_IMAGE.side && width * height * scale ** 2 <= LARGEST_IMAGE.area;
  const side = Math.floor(LARGEST_IMAGE.tile / scale);
  return fits ? [width, height] : [side, side];
}

function diagramPerLevel(atlas: Atlas, levels: readonly number[], style: DiagramStyle): Diagram[] {
  return (levels.length > 0 ? levels : [0]).map((level) => drawDiagram(atlas, style, [level]));
}

function describeExcess(count: number, most: number, pieces: string, remedy: string): string | undefined {
  if (count <= most) return undefined;
  const [found, limit] = [count, most].map((number) => number.toLocaleString('en'));
  return `The map reaches across ${found} ${pieces}, and the limit is ${limit}. Tidy it, export a part, or choose ${remedy}.`;
}

function imageObstacle(diagram: Diagram, scale: number): string | undefined {
  const [columns, rows] = gridOf(diagram, tileSize(diagram, scale));
  return describeExcess(columns * rows, MOST_PIECES.png, 'tiles', 'a smaller scale');
}

function printObstacle(diagrams: readonly Diagram[], paging: Paging): string | undefined {
  if (paging === 'levels') return undefined;
  return describeExcess(pagesSpanned(diagrams, paging), MOST_PIECES.pdf, 'pages', 'one page for each level');
}

/** Halves a part until it can be previewed, keeping the half with more drawn in it. */
function busyPart(diagram: Diagram, part: Rect): Rect {
  const [across, down] = sizeOf(part).map((side, axis) => side / LARGEST_PREVIEW.size[axis]);
  if (Math.max(across, down) <= 1) return part;
  const [x, y] = middleOf(part).map(Math.round);
  const [first, second] =
    across > down
      ? [
          { ...part, right: x },
          { ...part, left: x },
        ]
      : [
          { ...part, bottom: y },
          { ...part, top: y },
        ];
  return busyPart(diagram, diagram.bodyOf(first).length >= diagram.bodyOf(second).length ? first : second);
}

/** Draws what an order would give. */
export async function previewOf(source: Source, order: Order): Promise<Preview> {
  const { format, style, scale, paging } = order;
  const { atlas, levels } = subjectOf(source, order);
  const diagram = drawDiagram(atlas, style, levels);
  const { width, height } = diagram;
  const isPartial = levels.reduce((sum, level) => sum + atlas.indexOf(level).spots.size, 0) > LARGEST_PREVIEW.rooms;
  const part = isPartial ? busyPart(diagram, { left: 0, top: 0, right: width, bottom: height }) : undefined;
  const picture = { svg: toSvg(diagram, part), isPartial, width, height };
  if (format === 'pdf') {
    const diagrams = diagramPerLevel(atlas, levels, style);
    const obstacle = printObstacle(diagrams, paging);
    return { ...picture, obstacle, pieces: obstacle ? 0 : pagesPrinted(diagrams, paging) };
  }
  if (format !== 'png') return { ...picture, pieces: 1 };
  const obstacle = imageObstacle(diagram, scale);
  return { ...picture, obstacle, pieces: obstacle ? 0 : tilesOf(diagram, tileSize(diagram, scale)).length };
}

/** Carries an order out, as far as can be done without a window. Throws an EditError if its preview has an obstacle. */
export async function render(source: Source, order: Order): Promise<Rendered[]> {
  const { format, style, scale, paging } = order;
  const { atlas, levels } = subjectOf(source, order);
  if (format === 'pdf') {
    const diagrams = diagramPerLevel(atlas, levels, style);
    const obstacle = printObstacle(diagrams, paging);
    if (obstacle) throw new EditError(obstacle);
    return [{ suffix: '', text: printPages(diagrams, style.palette, paging) }];
  }
  if (format === 'png') {
    const diagram = drawDiagram(atlas, style, levels);
    const obstacle = imageObstacle(diagram, scale);
    if (obstacle) throw new EditError(obstacle);
    return tilesOf(diagram, tileSize(diagram, scale)).map((tile, _, tiles) => ({
      suffix: tiles.length > 1 ? `-row${tile.row}-column${tile.column}` : '',
      text: toSvg(diagram, tile, scale),
    }));
  }
  const webTemplate = async (): Promise<string> => (await fetch('/web-game.html')).text();
  return [{ suffix: '', text: await WRITERS[format]({ source, style, levels, atlas: () => atlas, webTemplate }) }];
}
