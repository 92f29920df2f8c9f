import type { Section } from '../dungeon/model';
import { doorsHere, foesOf, visibleItems, type Game } from '../game/game';
import type { Thing } from './matching';

/** Lists the things that a verb can be used on. */
export type Scope = (game: Game) => Thing[];

function things(section: Section, ids: readonly string[]): Thing[] {
  return ids.map((id) => ({ section, id }));
}

/** What can be seen lying here, a thing for each copy. */
export const onFloor: Scope = (game) => things('items', visibleItems(game));
/** The inventory, a thing for each copy. */
export const carried: Scope = (game) => things('items', game.inventory);
/** Items carried or in sight. */
export const atHand: Scope = (game) => [...carried(game), ...onFloor(game)];
/** The monsters here. */
export const foes: Scope = (game) =>
  things(
    'monsters',
    foesOf(game).map(({ id }) => id),
  );
/** The doors here. */
export const doors: Scope = (game) => things('doors', doorsHere(game));
/** Everything that the player can see or feel here. */
export const inSight: Scope = (game) => [...foes(game), ...atHand(game), ...doors(game)];
/** The rooms visited. */
export const visitedRooms: Scope = (game) => things('rooms', game.visited.ids());

/** Each kind once. */
export function distinct(list: readonly Thing[]): Thing[] {
  return [...new Map(list.map((thing) => [`${thing.section} ${thing.id}`, thing])).values()];
}
