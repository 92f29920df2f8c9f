import { opposite } from '../dungeon/directions';
import type { Dungeon } from '../dungeon/model';
import { freeId } from '../dungeon/names';
import { FileError, naming } from '../file/file-error';
import { buildGraph, groupsOf } from '../map/layout/graph';
import { layOut } from '../map/layout/layout';
import { Importer, type Imported } from './importer';
import { readZone, type MudRoom } from './wld';

/** Where both MUDs put a new character. */
const USUAL_START = '3001';
/** The share of an import's time that reading takes; the rest is layout. */
const READING = 0.4;

/** Puts rooms that compass exits join on one level, and those up or down from them on the next. */
function withLevels(dungeon: Dungeon): Dungeon {
  const floors = groupsOf(
    buildGraph(dungeon, () => undefined),
    () => true,
  ).map((tiles) => tiles.map(({ id }) => id));
  const floorOf = new Map(floors.flatMap((floor) => floor.map((id) => [id, floor] as const)));
  const stairs = new Map(floors.map((floor) => [floor, [] as [string[], number][]]));
  for (const [id, { exits }] of dungeon.rooms) {
    for (const { ways, to = id } of exits) {
      const [from, other, climb] = [floorOf.get(id), floorOf.get(to), { up: 1, down: -1 }[ways[0]]];
      if (!from || !other || !climb) continue;
      stairs.get(from)?.push([other, climb]);
      stairs.get(other)?.push([from, -climb]);
    }
  }
  const levels = new Map<string[] | undefined, number>();
  for (const ground of floors.toSorted((a, b) => b.length - a.length)) {
    const reached: [floor: string[], level: number][] = [[ground, 0]];
    for (const [floor, level] of reached) {
      if (levels.has(floor)) continue;
      levels.set(floor, Math.max(-9999, Math.min(9999, level)));
      for (const [other, climb] of stairs.get(floor) ?? []) reached.push([other, level + climb]);
    }
  }
  return { ...dungeon, rooms: dungeon.rooms.map((room, id) => ({ ...room, level: levels.get(floorOf.get(id)) ?? 0 })) };
}

function addExits(importer: Importer, { number, exits }: MudRoom, doors: Map<string, string>): void {
  for (const { way, to, door: words, description } of exits) {
    const isKnown = to !== undefined && importer.rooms.has(to);
    if (to !== undefined && !isKnown) importer.note('Exits to rooms that were not imported, kept as stubs');
    if (description) importer.note('Descriptions of exits, left out');
    const door =
      words === undefined
        ? undefined
        : (doors.get(`${to} ${opposite(way)} ${number}`) ?? importer.doorFor(words.split(' ')[0] || 'door', 'closed'));
    if (door !== undefined) doors.set(`${number} ${way} ${to}`, door);
    importer.addExit(number, { ways: [way], to: isKnown ? to : undefined, door, guarded: false });
  }
}

/** Reads `.wld` files as one world, with a region for each, and lays it out. */
export function importMud(
  files: readonly { name: string; text: string }[],
  onProgress: (share: number) => void,
): Imported {
  const importer = new Importer();
  const ordered = files.toSorted((a, b) => a.name.localeCompare(b.name, 'en', { numeric: true }));
  const rooms = ordered.flatMap(({ name: file, text }, index) => {
    const zone = naming(file, () => readZone(text));
    const stem = file.replace(/^.*[\\/]|\.wld$/gi, '').normalize();
    const title = /^\d+$/.test(stem) ? `Zone ${stem}` : stem;
    const region = freeId(title, importer.regions);
    if (zone.length > 0) importer.regions.set(region, { name: title });
    for (const { number, line, name, description, dark, extras, triggers } of zone) {
      if (importer.rooms.has(number))
        throw FileError.at(line, `Room #${number} is defined twice. Leave one of them out.`, file);
      if (triggers > 0) importer.note('Rooms whose triggers were left out');
      const items = extras.map(({ keywords, description: text }) => {
        const [word, ...aliases] = keywords.split(/\s+/);
        return importer.itemFor({ name: word || 'detail', kind: 'scenery', aliases, description: text || undefined });
      });
      importer.addRoom(number, { name: name || undefined, description: description || undefined, dark, region, items });
    }
    onProgress((READING * (index + 1)) / files.length);
    return zone;
  });
  if (rooms.length === 0)
    throw FileError.at(1, 'There are no rooms here. Import a zone that has some.', ordered[0].name);
  const doors = new Map<string, string>();
  for (const room of rooms) addExits(importer, room, doors);
  const [{ name: title }, ...others] = importer.regions.values();
  const { dungeon: flat, report } = importer.finish({
    title: others.length > 0 ? 'Imported world' : title,
    start: importer.rooms.has(USUAL_START) ? USUAL_START : undefined,
  });
  const dungeon = withLevels(flat);
  onProgress(READING + 0.15);
  const places = layOut(dungeon);
  onProgress(0.9);
  return {
    dungeon: { ...dungeon, rooms: dungeon.rooms.map((room, id) => ({ ...room, at: places.get(id) })) },
    report: [...report, 'Monsters, objects and locks are not in .wld files, so there are none and every door opens.'],
  };
}
