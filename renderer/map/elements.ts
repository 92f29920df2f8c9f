import type { ElementDefinition, StylesheetJson } from 'cytoscape';
import type { Point } from '../../engine/dungeon/model';
import type { Sketch } from '../../engine/map/atlas';
import { ICON_SIZE, type LineDrawing, type Mark, type TextMark } from '../../engine/map/drawing';
import { BOX, add, distance } from '../../engine/map/metrics';
import { iconMarkup, markColor, roomColors, type Palette } from '../../engine/map/palette';
import { BEND_RADIUS } from '../../engine/map/svg-shapes';
import { LINE_HEIGHT } from '../../engine/map/text';
import { MAP_FONT } from './overview';

/** Maps each element's data to its look. Every position and colour comes from the engine. */
export function stylesheet(palette: Palette): StylesheetJson {
  const sheet = {
    node: { width: 1, height: 1, 'background-opacity': 0, events: 'no', 'z-index': 3 },
    '.text': {
      label: 'data(text)',
      color: 'data(ink)',
      'font-family': MAP_FONT,
      'font-size': 'data(size)',
      'line-height': LINE_HEIGHT,
      'text-wrap': 'wrap',
      'text-valign': 'center',
      'min-zoomed-font-size': 3,
    },
    '.loose': { 'font-style': 'italic' },
    '.room': {
      shape: 'round-rectangle',
      'corner-radius': '6',
      width: BOX[0],
      height: BOX[1],
      'background-opacity': 1,
      'background-color': 'data(fill)',
      'border-width': 1.6,
      'border-color': 'data(border)',
      'text-margin-y': 'data(lift)',
      'z-index': 2,
    },
    '.icon': {
      shape: 'rectangle',
      width: ICON_SIZE.plain,
      height: ICON_SIZE.plain,
      'background-image': 'data(image)',
      'background-width': ICON_SIZE.plain,
      'background-height': ICON_SIZE.plain,
    },
    '.badge': {
      shape: 'ellipse',
      width: ICON_SIZE.disc,
      height: ICON_SIZE.disc,
      'background-width': ICON_SIZE.badge,
      'background-height': ICON_SIZE.badge,
      'background-opacity': 1,
      'background-color': palette.paper,
      'border-width': 1,
      'border-color': 'data(ink)',
    },
    edge: {
      width: 1.6,
      events: 'no',
      'curve-style': 'straight',
      'line-color': palette.line,
      'target-arrow-color': palette.line,
      'arrow-scale': 0.9,
      'source-endpoint': 'data(from)',
      'target-endpoint': '0px 0px',
    },
    '.bent': {
      'curve-style': 'round-segments',
      'edge-distances': 'endpoints',
      'segment-weights': 'data(weights)',
      'segment-distances': 'data(distances)',
      'segment-radii': BEND_RADIUS,
      'radius-type': 'influence-radius',
    },
    '.dashed': { 'line-style': 'dashed', 'line-dash-pattern': [5, 4] },
    '.arrow': { 'target-arrow-shape': 'triangle' },
  };
  return Object.entries(sheet).map(([selector, style]) => ({ selector, style })) as StylesheetJson;
}

function node([x, y]: Point, classes: string, data: object): ElementDefinition {
  return { group: 'nodes', position: { x, y }, classes, data };
}

function textData(mark: TextMark, palette: Palette, inDark: boolean): object {
  return { text: mark.text.lines.join('\n'), size: mark.text.size, ink: markColor(palette, mark, inDark) };
}

/** A node for an icon or a piece of text. */
export function markElement(mark: Mark, palette: Palette, inDark = false): ElementDefinition {
  if ('text' in mark)
    return node(
      mark.at,
      mark.role === 'label' || mark.role === 'note' ? 'text loose' : 'text',
      textData(mark, palette, inDark),
    );
  const ink = markColor(palette, mark, inDark);
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="48" height="48" viewBox="0 0 24 24" stroke="${ink}">${iconMarkup(mark.icon)}</svg>`;
  return node(mark.at, mark.badge ? 'icon badge' : 'icon', {
    ink,
    image: `data:image/svg+xml,${encodeURIComponent(svg)}`,
  });
}

/** An edge from its room to an unseen node at its last point, so that it needs no other room to be loaded. */
function lineElements(
  { points, dashed, arrow }: LineDrawing,
  source: string,
  middle: Point,
  target: string,
): ElementDefinition[] {
  const [first, last] = [points[0], points[points.length - 1]];
  const [dx, dy] = add(last, first, -1);
  const length = distance(first, last);
  // Cytoscape places a bend by how far it lies along and across the straight line between the ends.
  const bends = points.slice(1, -1).map((bend) => add(bend, first, -1));
  const data = {
    source,
    target,
    from: add(first, middle, -1)
      .map((part) => `${part.toFixed(2)}px`)
      .join(' '),
    weights: bends.map(([x, y]) => (x * dx + y * dy) / length ** 2),
    distances: bends.map(([x, y]) => (y * dx - x * dy) / length),
  };
  const classes = [bends.length > 0 && 'bent', dashed && 'dashed', arrow && 'arrow'].filter(Boolean).join(' ');
  return length < 0.5 ? [] : [node(last, '', { id: target }), { group: 'edges', classes, data }];
}

/** The elements of one room and its lines. They refer to no element outside the list. */
export function sketchElements({ room, lines }: Sketch, palette: Palette): ElementDefinition[] {
  const id = `room ${room.id}`;
  const data = {
    id,
    ...roomColors(palette, room),
    ...textData(room.name, palette, room.dark),
    lift: room.name.at[1] - room.at[1],
  };
  return [
    node(room.at, 'room text', data),
    ...room.marks.map((mark) => markElement(mark, palette, room.dark)),
    ...lines.flatMap((line, index) => [
      ...lineElements(line, id, room.at, `end ${index} ${room.id}`),
      ...line.marks.map((mark) => markElement(mark, palette)),
    ]),
  ];
}
