import { hasLid, isFixed, thing, type Section, type Thing } from '../dungeon/model';
import { foesOf, type Game } from '../game/game';
import { copiesCarried, copiesInSight, doorsHere } from '../game/perception';
import type { Scope } from '../grammar/verb';
import { isBeing } from './nouns';

function things(section: Section, ids: readonly string[]): Thing[] {
  return ids.map((id) => thing(section, id));
}

function itemsOf(copies: readonly { item: string }[]): Thing[] {
  return copies.map(({ item }) => thing('items', item));
}

const itemsAtHand = (game: Game): Thing[] => itemsOf([...copiesCarried(game), ...copiesInSight(game)]);
const foes = (game: Game): Thing[] => foesOf(game).map(({ id }) => thing('monsters', id));
const doors = (game: Game): Thing[] => things('doors', doorsHere(game));

/** One command asks many times about one game. */
let latest: { readonly game: Game; readonly things: readonly Thing[] } | undefined;

/** Everything that the player can see or feel here, a thing for each copy. */
export function inSight(game: Game): Thing[] {
  if (latest?.game !== game) latest = { game, things: [...foes(game), ...itemsAtHand(game), ...doors(game)] };
  return [...latest.things];
}

/** The things of each scope, a thing for each copy. */
export const SCOPES: Record<Scope, (game: Game) => Thing[]> = {
  any: inSight,
  passage: inSight,
  loose: (game) => itemsOf([...copiesInSight(game), ...copiesCarried(game).filter(({ container }) => container)]),
  held: (game) => things('items', game.inventory),
  items: itemsAtHand,
  foe: foes,
  being: (game) => inSight(game).filter((one) => isBeing(game.dungeon, one)),
  lock: (game) => [...doors(game), ...itemsAtHand(game).filter(({ id }) => hasLid(game.dungeon.items.need(id)))],
  container: (game) => itemsAtHand(game).filter(({ id }) => game.dungeon.items.need(id).holds),
};

/** What `get all` takes: not what is fixed, nor what comes along inside something else, nor what is being kept. */
export function worthTaking(game: Game): Thing[] {
  const { items } = game.dungeon;
  const staysBehind = (container: string): boolean => isFixed(items.need(container)) && !items.need(container).keeps;
  return itemsOf(
    copiesInSight(game).filter(
      ({ item, container }) => !isFixed(items.need(item)) && (container === undefined || staysBehind(container)),
    ),
  );
}

/** The rooms visited. */
export function visitedRooms(game: Game): Thing[] {
  return things('rooms', game.visited.ids());
}

/** Each kind once. */
export function distinct(list: readonly Thing[]): Thing[] {
  return [...new Map(list.map((one) => [`${one.section} ${one.id}`, one])).values()];
}
