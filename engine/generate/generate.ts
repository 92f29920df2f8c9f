import { pick, seedDice, type Dice } from '../combat/dice';
import {
  BARE_DUNGEON,
  type Door,
  type Dungeon,
  type Item,
  type Monster,
  type Region,
  type Room,
} from '../dungeon/model';
import { freeId, slug } from '../dungeon/names';
import { Table } from '../dungeon/table';
import { REGION_COLORS } from '../map/palette';
import { digPlan, type Plot } from './floor-plan';
import { LOCKS, THEMES, type Theme } from './themes';

/** How much harder each difficulty makes the monsters, and about how many potions a dungeon of 50 rooms or more holds. */
export const DIFFICULTIES = {
  easy: { threat: 0.7, potions: 6 },
  normal: { threat: 0.9, potions: 4 },
  hard: { threat: 1.1, potions: 3 },
};
/** One of {@link DIFFICULTIES}. */
export type Difficulty = keyof typeof DIFFICULTIES;

/** The most rooms that can be asked for. Many more would not fit in a file of the size that can be opened. */
export const MOST_ROOMS = 100_000;
/** The most levels that can be asked for. */
export const MOST_LEVELS = 100;

/** What to generate. The same recipe always gives the same dungeon. */
export interface Recipe {
  readonly rooms: number;
  /** Left out, it grows with the number of rooms. There are never more levels than rooms. */
  readonly levels?: number;
  readonly difficulty?: Difficulty;
  readonly seed: number;
}

/** The dungeon is in this many stretches, each with its own monsters and gear. */
const TIERS = 5;

type Furnished = { -readonly [Key in keyof Room]: Room[Key] } & { items: string[]; monsters: string[] };

/** Fills a plan with things, defining each kind as it is first placed so that none is left unused. */
class Furnisher {
  readonly items = new Map<string, Item>();
  readonly monsters = new Map<string, Monster>();
  readonly doors = new Map<string, Door>();
  readonly regions = new Map<string, Region>();
  readonly #decks = new Map<readonly unknown[], number[]>();

  constructor(
    private readonly dice: Dice,
    private readonly theme: Theme,
    private readonly threat: number,
  ) {}

  item(name: string, fields: Omit<Item, 'aliases'>): string {
    this.items.set(slug(name), { ...fields, name, aliases: [] });
    return slug(name);
  }

  /** Rank 0 wanders, and each rank up to the last expects the gear of one more tier. */
  monster(rank: number, strength: number, drops: string[] = []): string {
    const [name, description] = this.theme.monsters[rank];
    const stats = {
      health: Math.round((4 + strength * 2.2) * this.threat),
      attack: Math.min(127, Math.round((50 + strength * 13) * this.threat)),
      defense: 14 + strength * 8,
    };
    this.monsters.set(slug(name), {
      name,
      description,
      aliases: [],
      drops,
      ...(rank === 0 ? { health: 1, attack: 8, defense: 4 } : { ...stats, value: rank * 5 }),
    });
    return slug(name);
  }

  gear(tier: number): string[] {
    const { weapons, armor } = this.theme;
    return [
      this.item(weapons[tier], { kind: 'weapon', attack: 60 + tier * 15 }),
      this.item(armor[tier], { kind: 'armor', defense: 44 + tier * 9 }),
    ];
  }

  /** A locked door, and the id of its key. */
  lock(number: number): [door: string, key: string] {
    const { materials, emblems } = LOCKS;
    const round = Math.floor(number / materials.length);
    const words = [
      materials[number % materials.length],
      emblems[round % emblems.length],
      Math.floor(round / emblems.length) || '',
    ]
      .filter(Boolean)
      .join(' ');
    const key = this.item(`${words} key`, { kind: 'key' });
    this.doors.set(slug(`${words} door`), { key });
    return [slug(`${words} door`), key];
  }

  /** Picks from a list as from a deck of cards, so that nothing comes twice until everything has come once. */
  #deal<T>(list: readonly T[]): T {
    const deck = this.#decks.get(list)?.length ? (this.#decks.get(list) ?? []) : [...list.keys()];
    this.#decks.set(list, deck);
    return list[deck.splice(this.dice.roll(0, deck.length - 1), 1)[0]];
  }

  room({ at, level }: Plot, tier: number): Furnished {
    const { theme } = this;
    const [sort, sentence] = this.#deal(theme.rooms);
    const details = [this.#deal(theme.details)];
    const region = `${['outer', 'upper', 'middle', 'lower', 'inmost'][tier]}-${slug(theme.place)}`;
    this.regions.set(region, { color: REGION_COLORS[tier] });
    return {
      name: `${this.#deal(theme.moods)} ${sort}`,
      description: [sentence, ...details].join(' '),
      at,
      level,
      region,
      dark: false,
      items: [],
      monsters: [],
      exits: [],
    };
  }
}

/** A themed dungeon with loops, locks and rising danger. Each key lies before its door, so it can always be won. */
export function generateDungeon({
  rooms: size,
  levels = Math.min(8, Math.ceil(Math.sqrt(size) / 4)),
  difficulty = 'normal',
  seed,
}: Recipe): Dungeon {
  const dice = seedDice(seed);
  const theme = pick(dice, THEMES);
  const { threat, potions } = DIFFICULTIES[difficulty];
  const furnisher = new Furnisher(dice, theme, threat);
  const zones = Math.max(1, Math.min(300, Math.round(size ** 0.62 / 1.75)));
  const plots = digPlan(dice, size, Math.min(levels, size), Math.ceil(size / zones));
  const tiers = Math.max(1, Math.min(TIERS, Math.floor(size / 6)));
  const tierOf = (number: number): number => Math.floor((number * tiers) / size);
  const rooms = plots.map((plot, number) => furnisher.room(plot, tierOf(number)));
  const taken = new Set<string>();
  const ids = rooms.map(({ name = '' }, number) => {
    const id = size > 100 ? `${slug(name)}-${number}` : freeId(name, taken);
    taken.add(id);
    return id;
  });

  const chance = (percent: number): boolean => dice.roll(1, 100) <= percent;
  const doors = new Map<number, string>();
  let zoneStart = 0;
  for (const [number, { zone, ways }] of plots.entries()) {
    const [room, tier] = [rooms[number], tierOf(number)];
    if (zone !== plots[zoneStart].zone) {
      const [door, key] = furnisher.lock(doors.size);
      doors.set(number, door);
      const deadEnds = plots
        .slice(zoneStart, number)
        .flatMap((plot, offset) => (plot.ways.length === 1 && zoneStart + offset > 0 ? zoneStart + offset : []));
      rooms[deadEnds.length > 0 ? pick(dice, deadEnds) : dice.roll(zoneStart, number - 1)].items.push(key);
      zoneStart = number;
    }
    if (number === 0 || tier !== tierOf(number - 1)) room.items.push(...furnisher.gear(tier));
    else if (number < size - 1 && chance(26)) room.monsters.push(furnisher.monster(tier + 1, tier));
    if (dice.roll(1, Math.max(50, size)) <= potions || number === size - 2)
      room.items.push(furnisher.item(theme.potion, { kind: 'potion', heal: 5 }));
    if (ways.length === 1 && chance(45)) {
      const name = pick(dice, theme.treasures);
      room.items.push(furnisher.item(name, { kind: 'treasure', value: (theme.treasures.indexOf(name) + 1) * 10 }));
    }
    room.dark = tier > 0 && chance(14);
  }
  if (rooms.some(({ dark }) => dark)) rooms[0].items.push(furnisher.item(theme.light, { kind: 'light' }));
  const prize = furnisher.item(theme.prize, { kind: 'treasure', value: 100 });
  rooms[size - 1].monsters.push(furnisher.monster(theme.monsters.length - 1, tiers + 2, [prize]));

  for (const [number, { ways, zone }] of plots.entries()) {
    const isGuarded = (to: number): boolean =>
      to > number && rooms[number].monsters.length > 0 && (plots[to].zone !== zone || plots[to].ways.length === 1);
    rooms[number].exits = ways.map(({ way, to }) => ({
      ways: [way],
      to: ids[to],
      door: plots[to].zone === zone ? undefined : doors.get(Math.max(number, to)),
      guarded: isGuarded(to),
    }));
  }
  return {
    ...BARE_DUNGEON,
    format: 1,
    title: `The ${pick(dice, theme.moods)} ${theme.place}`,
    intro: theme.intro,
    ending: theme.ending,
    goal: { carry: [prize] },
    player: { health: 14, items: [] },
    wandering: { ...BARE_DUNGEON.wandering, monsters: [furnisher.monster(0, 0)] },
    ...{
      items: Table.of(furnisher.items),
      monsters: Table.of(furnisher.monsters),
      doors: Table.of(furnisher.doors),
      regions: Table.of(furnisher.regions),
    },
    rooms: Table.of(rooms.map((room, number) => [ids[number], room])),
  };
}
