import type { Point } from '../dungeon/model';
import { nameOf } from '../dungeon/names';
import type { Atlas, Sketch } from './atlas';
import type { Icon, LineDrawing, Mark } from './drawing';
import { add } from './metrics';
import { roomColors, type Palette } from './palette';
import { lineSvg, markSvg, textSvg, trim } from './svg-shapes';
import { fitText } from './text';

interface Entry {
  readonly words: string;
  symbol(at: Point): string;
}

const ICON_WORDS: Record<Icon, string> = {
  start: 'Start',
  goal: 'Goal',
  monster: 'Monster',
  person: 'People',
  item: 'Items',
  open: 'Open door',
  closed: 'Closed door',
  locked: 'Locked door',
  guard: 'Guarded',
  secret: 'Secret',
  condition: 'On a condition',
  up: 'Up a level',
  down: 'Down a level',
};
const ROW_HEIGHT = 28;
const SYMBOL_WIDTH = 36;

/** The icons that some sketches use. */
export function iconsIn(sketches: readonly Sketch[]): Icon[] {
  const used = new Set<Icon>();
  const note = (mark: Mark): unknown => 'icon' in mark && used.add(mark.icon);
  for (const { room, lines } of sketches) {
    room.marks.forEach(note);
    for (const { marks } of lines) marks.forEach(note);
  }
  return (Object.keys(ICON_WORDS) as Icon[]).filter((icon) => used.has(icon));
}

function entriesFor(atlas: Atlas, sketches: readonly Sketch[], palette: Palette): Entry[] {
  const { dungeon } = atlas;
  const swatch = (words: string, color: string | undefined, dark: boolean): Entry => {
    const { fill, border } = roomColors(palette, { color, dark });
    return {
      words,
      symbol: ([x, y]) =>
        `<rect x="${trim(x - 13)}" y="${trim(y - 8)}" width="26" height="16" rx="3" fill="${fill}" stroke="${border}" stroke-width="1.6"/>`,
    };
  };
  const line = (words: string, isUsed: (line: LineDrawing) => boolean, dashed: boolean, arrow: boolean): Entry[] => {
    const symbol = (at: Point): string =>
      `<g stroke="${palette.line}" stroke-width="1.6">${lineSvg({ points: [add(at, [-13, 0]), add(at, [13, 0])], dashed, arrow }, palette)}</g>`;
    return sketches.some(({ lines }) => lines.some(isUsed)) ? [{ words, symbol }] : [];
  };
  const regions = new Map(sketches.map(({ room }) => [dungeon.rooms.need(room.id).region, room.color]));
  return [
    ...iconsIn(sketches).map((icon): Entry => ({
      words: ICON_WORDS[icon],
      symbol: (at) => markSvg({ icon, at, badge: true }, palette),
    })),
    ...line('One way', ({ kind, arrow }) => kind === 'passage' && arrow, false, true),
    ...line('Unexplored, or not by compass', ({ dashed }) => dashed, true, false),
    ...(sketches.some(({ room }) => room.dark) ? [swatch('Dark', undefined, true)] : []),
    ...[...regions].flatMap(([id, color]) =>
      id === undefined ? [] : swatch(nameOf(dungeon, 'regions', id), color, false),
    ),
  ];
}

/** A key to the marks and regions that the sketches use, in rows no wider than `width`, starting at 0, 0. */
export function legendSvg(
  atlas: Atlas,
  sketches: readonly Sketch[],
  palette: Palette,
  width: number,
): { markup: string; height: number } {
  let [x, y] = [0, ROW_HEIGHT / 2];
  const pieces = entriesFor(atlas, sketches, palette).map(({ words, symbol }) => {
    const text = fitText(words, 240, ROW_HEIGHT - 4, 12);
    if (x > 0 && x + SYMBOL_WIDTH + text.width > width) [x, y] = [0, y + ROW_HEIGHT];
    const markup =
      symbol([x + 14, y]) + textSvg(text, [x + SYMBOL_WIDTH, y], `fill="${palette.ink}" text-anchor="start"`);
    x += SYMBOL_WIDTH + text.width + 14;
    return markup;
  });
  return { markup: pieces.join(''), height: pieces.length > 0 ? y + ROW_HEIGHT / 2 : 0 };
}
