import { thing, type Thing } from '../dungeon/model';
import { perDungeon } from './dungeon-cache';
import { contentsOf, itemsIn, lockState, type Game } from './game';

/** One copy of an item, with the container that it lies directly in, if any. */
export interface Copy {
  readonly item: string;
  readonly container?: string;
}

/** Whether a search goes into closed containers too. */
export type Lids = 'open' | 'any';

/** The ids of a dungeon's containers. */
export const containersOf = perDungeon(
  ({ items }): ReadonlySet<string> => new Set(items.rows().flatMap(([id, { holds }]) => (holds ? id : []))),
);

const containerLists = perDungeon(() => new WeakMap<readonly string[], readonly string[]>());

const NO_CONTAINERS: readonly string[] = [];

function containersAmong({ dungeon }: Game, items: readonly string[]): readonly string[] {
  const containers = containersOf(dungeon);
  if (containers.size === 0 || items.length === 0) return NO_CONTAINERS;
  const known = containerLists(dungeon);
  const found = known.get(items) ?? items.filter((id) => containers.has(id));
  known.set(items, found);
  return found;
}

/** The containers among some items and inside those, outermost first, that a search would look into. */
function containersWithin(game: Game, items: readonly string[], lids: Lids): readonly string[] {
  const outermost = containersAmong(game, items);
  if (outermost.length === 0) return outermost;
  // A set, so that a save in which a box holds itself does not hang the search.
  const [met, entered] = [new Set(outermost), [] as string[]];
  for (const container of met) {
    if (lids === 'open' && lockState(game, thing('items', container)) !== 'open') continue;
    entered.push(container);
    for (const inner of containersAmong(game, contentsOf(game, container))) met.add(inner);
  }
  return entered;
}

/** Some items and all that is inside them, outermost first. */
export function copiesWithin(game: Game, items: readonly string[], lids: Lids): Copy[] {
  const inner = containersWithin(game, items, lids).flatMap((container) =>
    contentsOf(game, container).map((item) => ({ item, container })),
  );
  return [...items.map((item) => ({ item })), ...inner];
}

/** The outermost copy of an item among some items or inside them. */
export function findWithin(game: Game, items: readonly string[], item: string, lids: Lids): Copy | undefined {
  if (items.includes(item)) return { item };
  for (const container of containersWithin(game, items, lids))
    if (contentsOf(game, container).includes(item)) return { item, container };
  return undefined;
}

const firstHolders = perDungeon(({ rooms, items }) => {
  const holders = new Map<string, Thing>();
  for (const [id, room] of rooms) for (const item of room.items) holders.set(item, thing('rooms', id));
  for (const [id, { holds = [] }] of items) for (const item of holds) holders.set(item, thing('items', id));
  return holders;
});

/** What lies directly in a room or a container, or with neither in the player's hands. */
export function heldBy(game: Game, holder: Thing | undefined): readonly string[] {
  if (!holder) return game.inventory;
  return holder.section === 'rooms' ? itemsIn(game, holder.id) : contentsOf(game, holder.id);
}

/** The room or container that a container or person lies in. Nothing if it is in hand or out of play. */
export function holderOf(game: Game, item: string): Thing | undefined {
  const first = firstHolders(game.dungeon).get(item);
  if (first && heldBy(game, first).includes(item)) return first;
  const container = game.contents.rows().find(([, items]) => items.includes(item));
  if (container) return thing('items', container[0]);
  const room = [...game.visited, ...game.unvisited].find(([, { items }]) => items?.includes(item));
  return room && thing('rooms', room[0]);
}
