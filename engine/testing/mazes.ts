import { seedDice } from '../combat/dice';
import { BEARINGS, COMPASS } from '../dungeon/directions';
import { BARE_ROOM } from '../dungeon/model';
import { starterDungeon } from '../edits/starter';
import { Table } from '../dungeon/table';
import { crosses, grow, rectThrough } from '../map/metrics';

const WORDS = 'Damp Narrow Echoing Low Broken Silent Flooded Old'.split(' ');
const PLACES = 'Hall Passage Cellar Gallery Stair Vault Crossing'.split(' ');

/** A square one-level maze with about 1.2 passages a room. `tangle` is the share of rooms with an extra exit to anywhere near. */
export function maze(size, seed = 1, { placed = true, tangle = 0, diagonals = false } = {}) {
  const dice = seedDice(seed);
  const width = Math.ceil(Math.sqrt(size));
  const rooms = Array.from({ length: size }, (_, n) => ({
    ...BARE_ROOM,
    name: `${WORDS[n % 8]} ${PLACES[n % 7]} ${n}`,
    description: `Water runs down the wall of room ${n}, and the air smells of old smoke and wet stone.`,
    at: placed ? [n % width, Math.floor(n / width)] : undefined,
    items: n % 6 === 5 ? ['coin'] : [],
    monsters: n % 11 === 10 ? ['rat'] : [],
    exits: [],
  }));
  const join = (from, way) => {
    const [dx, dy] = BEARINGS[way].step;
    rooms[from].exits.push({ ways: [way], to: `r${from + dx + dy * width}`, guarded: false });
    rooms[from + dx + dy * width].exits.push({ ways: [BEARINGS[way].opposite], to: `r${from}`, guarded: false });
  };
  for (let n = 1; n < size; n++) {
    const ways = [
      n % width > 0 && 'west',
      n >= width && 'north',
      diagonals && n % width > 0 && n >= width && 'northwest',
    ].filter(Boolean);
    for (const way of dice.roll(1, 5) === 1 ? ways : [ways[dice.roll(0, ways.length - 1)]]) join(n, way);
  }
  for (const [n, { exits }] of rooms.entries()) {
    const way = COMPASS[dice.roll(0, 7)];
    const to = Math.max(0, Math.min(size - 1, n + dice.roll(-3, 3) + dice.roll(-3, 3) * width));
    if (dice.roll(1, 100) <= tangle * 100 && !exits.some(({ ways }) => ways[0] === way))
      exits.push({ ways: [way], to: `r${to}`, guarded: false });
  }
  const items = Table.of([['coin', { kind: 'treasure', value: 1, aliases: [] }]]);
  return {
    ...starterDungeon(),
    title: `Maze of ${size}`,
    items,
    rooms: Table.of(rooms.map((room, n) => [`r${n}`, room])),
  };
}

/** The share of a map's passages that cross no room. */
export function clearShare(atlas) {
  const lines = atlas.dungeon.rooms
    .ids()
    .flatMap((id) => atlas.sketch(id).lines.filter(({ kind }) => kind === 'passage'));
  const isClear = ({ owner, points }) => {
    const index = atlas.indexOf(atlas.dungeon.rooms.need(owner).level);
    return points
      .slice(1)
      .every(
        (end, n) =>
          !index.within(rectThrough([points[n], end])).some(({ box }) => crosses(grow(box, -1), points[n], end)),
      );
  };
  return lines.filter(isClear).length / lines.length;
}

/** The text of a row of rooms whose last is the goal. `room` makes each of the others from the id of the next. */
export function corridor(size, room, sections = {}) {
  const rooms = Array.from({ length: size }, (_, n) => [`r${n}`, n < size - 1 ? room(`r${n + 1}`) : {}]);
  return JSON.stringify({ goal: { reach: `r${size - 1}` }, ...sections, rooms: Object.fromEntries(rooms) });
}
