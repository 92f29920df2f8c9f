import { compassOf, exitKey } from '../dungeon/directions';
import { initialState, startOf, type Exit, type ItemKind } from '../dungeon/model';
import { nameOf } from '../dungeon/names';
import { isBlank, plainTextOf } from '../dungeon/puzzles';
import type { Atlas } from '../map/atlas';
import { regionColors } from '../map/palette';
import { escapeXml } from '../dungeon/escape';
import { passagesOf, sideBySide, type Passage } from './graph';
import { PORT_NAMES } from './trizbort';

/** On Trizbort's grid of 32 pixels. The file records the cell, so that positions come back exactly. */
const SIZES = { cellWidth: 192, cellHeight: 128, w: 128, h: 64 };

function element(name: string, attributes: Record<string, string | number | boolean | undefined>, inner = ''): string {
  const pairs = Object.entries(attributes).flatMap(([key, value]) =>
    value === undefined || value === false ? [] : ` ${key}="${escapeXml(value === true ? 'yes' : String(value))}"`,
  );
  return `<${name}${pairs.join('')}${inner ? `>${inner}</${name}>` : ' />'}`;
}

function nested(name: string, attributes: Parameters<typeof element>[1], children: readonly string[]): string {
  return element(name, attributes, children.length > 0 ? `\n${children.join('\n').replace(/^/gm, '\t')}\n` : '');
}

/** Trizbort marks a person only by gender, so one goes as scenery, which cannot be taken either. */
const KIND_LETTERS: Partial<Record<ItemKind, string>> = { scenery: 's', person: 's' };

/** An object with its property letters. Empty brackets keep a name's own ending from being read as a mark. */
function withLetters(name: string, letters: string): string {
  return letters || /[\]\\]$/.test(name) ? `${name} [${letters}]` : name;
}

/** The words at the end of a line, for an exit whose port does not say all of its ways. */
function endText(exit: Exit | undefined): string | undefined {
  return exit && (exit.ways.length > 1 || !compassOf(exit)) ? exitKey(exit) : undefined;
}

/** A map as a `.trizbort` file. Trizbort has no levels, so they stand side by side. */
export function writeTrizbort(atlas: Atlas): string {
  const { dungeon } = atlas;
  const numbers = new Map(dungeon.rooms.ids().map((id, index) => [id, index + 1]));
  const [cellOf, start] = [sideBySide(atlas), startOf(dungeon)];
  // An end room says nothing of what must be done first, so it can stand only for a goal that is just a room.
  const { reach = [], ...rest } = dungeon.goal;
  const endRooms = new Set(isBlank(rest) ? reach : []);
  const regionNames = new Map<string | undefined, string>();
  for (const [, { region }] of dungeon.rooms) {
    const name = region === undefined || regionNames.has(region) ? undefined : nameOf(dungeon, 'regions', region);
    // Trizbort knows a region only by its name.
    if (name)
      regionNames.set(region, [...regionNames.values(), 'NoRegion'].includes(name) ? `${name} (${region})` : name);
  }
  const rooms = dungeon.rooms.rows().map(([id, { description, region, dark, items, monsters }]) => {
    const [x, y] = cellOf(id);
    const things = [
      ...items.map((item) =>
        withLetters(nameOf(dungeon, 'items', item), KIND_LETTERS[dungeon.items.get(item)?.kind ?? 'thing'] ?? ''),
      ),
      ...monsters.map((monster) => withLetters(nameOf(dungeon, 'monsters', monster), 'm')),
    ];
    const box = {
      x: Math.round(x * SIZES.cellWidth * 100) / 100 - SIZES.w / 2,
      y: Math.round(y * SIZES.cellHeight * 100) / 100 - SIZES.h / 2,
      w: SIZES.w,
      h: SIZES.h,
    };
    const marks = { isDark: dark !== false, isStartRoom: id === start, isEndRoom: endRooms.has(id) };
    const objects =
      things.length > 0
        ? [element('objects', {}, escapeXml(things.map((thing) => thing.replaceAll('|', '\\|')).join('|')))]
        : [];
    return nested(
      'room',
      {
        id: numbers.get(id),
        name: nameOf(dungeon, 'rooms', id),
        ...box,
        region: regionNames.get(region) ?? 'NoRegion',
        description: plainTextOf(description),
        ...marks,
        dungeonId: id,
      },
      objects,
    );
  });
  const line = ({ from, to = from }: Passage, index: number): string => {
    const back = to === from ? undefined : to.exit;
    const door = dungeon.doors.get(from.exit.door ?? back?.door);
    const state = door && initialState(door);
    const attributes = {
      id: numbers.size + index + 1,
      flow: to !== from && !back && 'oneWay',
      style: [from.exit, back].some((exit) => exit?.guarded || exit?.if) && 'dashed',
      ...{ startText: endText(from.exit), midText: from.exit.label ?? back?.label, endText: endText(back) },
      ...(state && {
        door: true,
        lockable: state === 'locked' ? 'yes' : 'no',
        locked: state === 'locked' ? 'yes' : 'no',
        openable: true,
        open: state === 'open' ? 'yes' : 'no',
      }),
    };
    return nested(
      'line',
      attributes,
      [from, to].map(({ room, port }, order) =>
        element('dock', { index: order, id: numbers.get(room), port: PORT_NAMES[port] }),
      ),
    );
  };
  const colors = regionColors(dungeon);
  const regions = [...regionNames].map(([id = '', Name], index) =>
    element(`Region${index + 1}`, { Name, TextColor: 'Black' }, colors.get(id) ?? 'White'),
  );
  const info = Object.entries({ title: dungeon.title, author: dungeon.author, description: dungeon.intro }).flatMap(
    ([name, text]) => (text ? element(name, {}, escapeXml(text)) : []),
  );
  const { cellWidth, cellHeight } = SIZES;
  const root = nested('trizbort', { version: '1.5.8.7' }, [
    nested('info', {}, info),
    nested('map', { cellWidth, cellHeight }, [...rooms, ...passagesOf(atlas).map(line)]),
    nested('settings', {}, [
      nested('regions', {}, [element('NoRegion', { Name: 'NoRegion', TextColor: 'Black' }, 'White'), ...regions]),
    ]),
  ]);
  return `<?xml version="1.0" encoding="utf-8"?>\n${root}\n`;
}
