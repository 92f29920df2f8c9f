import type { Dungeon, ItemKind, Note, Point, Room } from '../dungeon/model';
import { counted, nameOf } from '../dungeon/names';
import { withContents, type Condition } from '../dungeon/puzzles';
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

type Role = 'monster' | 'person' | 'item';

/** The names of what is in a room, or as many as fit on a row. */
function rowText(dungeon: Dungeon, role: Role, ids: readonly string[]): string {
  const section = role === 'monster' ? 'monsters' : 'items';
  const names = tally(ids).map(([id, count]) => (count > 1 ? `${count} × ` : '') + nameOf(dungeon, section, id));
  for (let shown = Math.min(names.length, 6); shown > 0; shown--) {
    const text = names.slice(0, shown).join(', ') + (shown < names.length ? ` +${names.length - shown}` : '');
    if (textWidth(text) * ROW.smallest <= ROW.width) return text;
  }
  return ids.length === 1 ? names[0] : counted(ids.length, role, role === 'person' ? 'people' : undefined);
}

/** Whether a goal asks for a room, or for something that starts in it. */
function isWantedBy(goal: Condition, id: string, room: Room): boolean {
  const { reach = [], carry = [], inside = [], defeat = [], any = [] } = goal;
  const wanted = [...carry, ...inside.flatMap(({ items }) => items)];
  return (
    reach.includes(id) ||
    room.items.some((item) => wanted.includes(item)) ||
    room.monsters.some((kind) => defeat.includes(kind)) ||
    any.some((option) => isWantedBy(option, id, room))
  );
}

/** A room's box: its name, a row each for its monsters, people and items, contained ones too, and badges for start and goal. */
export function drawRoom({ dungeon, start, colors }: Context, id: string, at: Point): RoomDrawing {
  const authored = dungeon.rooms.need(id);
  const room = { ...authored, items: withContents(dungeon, authored.items) };
  const kindOf = (item: string): ItemKind | undefined => dungeon.items.get(item)?.kind;
  const contents: [Role, readonly string[]][] = [
    ['monster', room.monsters],
    ['person', room.items.filter((item) => kindOf(item) === 'person')],
    ['item', room.items.filter((item) => kindOf(item) !== 'person' && kindOf(item) !== 'scenery')],
  ];
  const rows = contents.flatMap(([role, ids]) => (ids.length > 0 ? { role, text: rowText(dungeon, role, ids) } : []));
  const marks = rows.flatMap(({ role, text: words }, index): Mark[] => {
    const text = fitText(words, ROW.width, ROW.height, ROW.largest);
    const y = INNER_HEIGHT / 2 - (rows.length - index - 0.5) * ROW.height;
    return [
      { icon: role, at: add(at, [-text.width / 2 - 1.5, y]), badge: false },
      { text, role, at: add(at, [ICON_SIZE.plain / 2 + 1.5, y]) },
    ];
  });
  if (id === start) marks.push({ icon: 'start', at: add(at, [-BOX[0] / 2 + 16, -BOX[1] / 2 - 3]), badge: true });
  if (isWantedBy(dungeon.goal, id, room))
    marks.push({ icon: 'goal', at: add(at, [BOX[0] / 2 - 16, BOX[1] / 2 + 5]), badge: true });
  const text = fitText(nameOf(dungeon, 'rooms', id), INNER_WIDTH, INNER_HEIGHT - rows.length * ROW.height, 14);
  const name: TextMark = { text, role: 'name', at: add(at, [0, (-rows.length * ROW.height) / 2]) };
  return { id, at, color: colors.get(room.region ?? ''), dark: room.dark !== false, name, marks };
}

/** A caption on the map. */
export function drawNote({ text, at }: Note): TextMark {
  return { text: wrapText(text.trim() ? text.slice(0, 5000) : '…', CELL[0] - 8, 13), at: toPixels(at), role: 'note' };
}
