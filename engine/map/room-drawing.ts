import type { Dungeon, Note, Point } from '../dungeon/model';
import { counted, nameOf } from '../dungeon/names';
import { tally } from '../language/nouns';
import { ICON_SIZE, type Mark, type RoomDrawing, type TextMark } from './drawing';
import { BOX, CELL, add, toPixels } from './metrics';
import { fitText, textWidth, wrapText } from './text';

/** What a drawing needs to know besides the room itself. */
export interface Context {
  readonly dungeon: Dungeon;
  readonly start: string | undefined;
  readonly colors: ReadonlyMap<string, string>;
}

const INNER_WIDTH = BOX[0] - 12;
const INNER_HEIGHT = BOX[1] - 10;
const ROW = { height: 12, width: INNER_WIDTH - ICON_SIZE.plain - 3, largest: 9.5, smallest: 7 };

/** The names of what is in a room, or as many as fit on a row. */
function rowText(dungeon: Dungeon, section: 'items' | 'monsters', ids: readonly string[]): string {
  const names = tally(ids).map(([id, count]) => (count > 1 ? `${count} × ` : '') + nameOf(dungeon, section, id));
  for (let shown = Math.min(names.length, 6); shown > 0; shown--) {
    const text = names.slice(0, shown).join(', ') + (shown < names.length ? ` +${names.length - shown}` : '');
    if (textWidth(text) * ROW.smallest <= ROW.width) return text;
  }
  return ids.length === 1 ? names[0] : counted(ids.length, section === 'items' ? 'item' : 'monster');
}

/** A room's box: its name, a row each for its monsters and items, and badges for start and goal. */
export function drawRoom({ dungeon, start, colors }: Context, id: string, at: Point): RoomDrawing {
  const room = dungeon.rooms.need(id);
  const loose = room.items.filter((item) => dungeon.items.get(item)?.kind !== 'scenery');
  const rows = [
    ...(room.monsters.length > 0
      ? [{ role: 'monster' as const, text: rowText(dungeon, 'monsters', room.monsters) }]
      : []),
    ...(loose.length > 0 ? [{ role: 'item' as const, text: rowText(dungeon, 'items', loose) }] : []),
  ];
  const marks = rows.flatMap(({ role, text: words }, index): Mark[] => {
    const text = fitText(words, ROW.width, ROW.height, ROW.largest);
    const y = INNER_HEIGHT / 2 - (rows.length - index - 0.5) * ROW.height;
    return [
      { icon: role, at: add(at, [-text.width / 2 - 1.5, y]), badge: false },
      { text, role, at: add(at, [ICON_SIZE.plain / 2 + 1.5, y]) },
    ];
  });
  const { reach, carry, defeat } = dungeon.goal;
  const isGoal =
    id === reach ||
    room.items.some((item) => carry.includes(item)) ||
    room.monsters.some((kind) => defeat.includes(kind));
  if (id === start) marks.push({ icon: 'start', at: add(at, [-BOX[0] / 2 + 16, -BOX[1] / 2 - 3]), badge: true });
  if (isGoal) marks.push({ icon: 'goal', at: add(at, [BOX[0] / 2 - 16, BOX[1] / 2 + 5]), badge: true });
  const text = fitText(nameOf(dungeon, 'rooms', id), INNER_WIDTH, INNER_HEIGHT - rows.length * ROW.height, 14);
  const name: TextMark = { text, role: 'name', at: add(at, [0, (-rows.length * ROW.height) / 2]) };
  return { id, at, color: colors.get(room.region ?? ''), dark: room.dark, name, marks };
}

/** A caption on the map. */
export function drawNote({ text, at }: Note): TextMark {
  return { text: wrapText(text.trim() ? text.slice(0, 5000) : '…', CELL[0] - 8, 13), at: toPixels(at), role: 'note' };
}
