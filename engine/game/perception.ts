import { thing, type Exit } from '../dungeon/model';
import { copiesWithin, type Copy } from './containment';
import { holds } from './evaluate';
import { refuse, refuseWith, type Refusal } from './game-events';
import { itemsIn, residentsIn, roomOf, type Game } from './game';
import { barriersOf, isListed, lightIn, type Barrier } from './predicates';

/** False in a dark room where no light shines. */
export function canSee(game: Game, room = game.room): boolean {
  return holds(game, lightIn(game.dungeon, game.dungeon.rooms.need(room)), room);
}

/** The items that the player can see lying directly in the room. */
export function visibleItems(game: Game): readonly string[] {
  return canSee(game) ? itemsIn(game) : [];
}

/** What the player can see in the room, open containers included. */
export function copiesInSight(game: Game): Copy[] {
  return copiesWithin(game, visibleItems(game), 'open');
}

/** What the player carries, with no closed lid between. */
export function copiesCarried(game: Game): Copy[] {
  return copiesWithin(game, game.inventory, 'open');
}

/** An exit that leads somewhere. */
export type Passage = Exit & { readonly to: string };

/**
 * The exits that a player standing in a room can see: no stub, and none that is secret now. Whatever tells the player
 * of exits, or plays as one, asks here and never reads a room's own list.
 */
export function visibleExits(game: Game, room = game.room): Passage[] {
  const { dungeon } = game;
  return dungeon.rooms.need(room).exits.filter((exit): exit is Passage => holds(game, isListed(dungeon, exit), room));
}

/** The visible exit of the player's room that answers to a way. */
export function visibleExit(game: Game, way: string): Passage | undefined {
  const exit = roomOf(game).exits.find(({ ways }) => ways.includes(way));
  return exit && holds(game, isListed(game.dungeon, exit)) ? (exit as Passage) : undefined;
}

/** The doors of the player's room that no secret hides, each once. */
export function doorsHere(game: Game): string[] {
  const doors = new Set(roomOf(game).exits.flatMap(({ door }) => door ?? []));
  return [...doors].filter((door) => holds(game, { type: 'here', thing: thing('doors', door) }));
}

function barrierAt(game: Game, room: string, exit: Exit): Barrier | undefined {
  for (const barrier of barriersOf(game.dungeon, exit)) if (!holds(game, barrier.unless, room)) return barrier;
  return undefined;
}

/** Why the player, standing in `room`, could not leave by an exit now. A secret exit refuses as a wall does. */
export function obstacle(game: Game, room: string, exit: Exit, way = exit.ways[0]): Refusal | undefined {
  const barrier = barrierAt(game, room, exit);
  if (barrier?.kind === 'condition') return exit.else === undefined ? refuse('no-exit', way) : refuseWith(exit.else);
  if (exit.to === undefined) return refuse('stub', exit.ways[0]);
  if (barrier?.kind === 'guard') return refuse('guarded', thing('monsters', residentsIn(game, room)[0].id));
  return barrier && refuse('locked', thing('doors', exit.door ?? ''));
}
