import { isFixed, thing, type Thing } from '../dungeon/model';
import { addItems, receive, release, takeOut, type Turn } from './changes';
import { findWithin } from './containment';
import { holds } from './evaluate';
import { refuse, type Refusal } from './game-events';
import { contentsOf, fullHealth, itemsIn, lockState, type Game } from './game';
import { canSee } from './perception';
import { atHand } from './predicates';

function whyNotInto(game: Game, container: Thing): Refusal | undefined {
  if (container.section !== 'items' || !game.dungeon.items.need(container.id).holds)
    return refuse('not-container', container);
  if (!holds(game, atHand(container))) return canSee(game) ? refuse('not-here', container) : refuse('dark');
  return lockState(game, container) === 'open' ? undefined : refuse('closed', container);
}

/** Where `get` would take an item from: the floor, or else a container in the room, or else one that is carried. */
export function sourceOf(game: Game, item: string): Thing | undefined {
  const inRoom = canSee(game) ? findWithin(game, itemsIn(game), item, 'open') : undefined;
  if (inRoom && inRoom.container === undefined) return thing('rooms', game.room);
  const others = (): string[] => game.inventory.filter((id) => id !== item);
  const container = (inRoom ?? findWithin(game, others(), item, 'open'))?.container;
  return container === undefined ? undefined : thing('items', container);
}

/** Where an item would be picked up from, be that a named container or wherever it is, or else why it cannot be. */
function sourceOrRefusal(game: Game, item: string, from?: Thing): Thing | Refusal {
  const subject = thing('items', item);
  if (from) {
    const refusal = whyNotInto(game, from);
    if (refusal || !contentsOf(game, from.id).includes(item)) return refusal ?? refuse('not-inside', subject);
  }
  const source = from ?? sourceOf(game, item);
  if (!source) return canSee(game) ? refuse('not-here', subject) : refuse('dark');
  return isFixed(game.dungeon.items.need(item)) ? refuse('fixed', subject) : source;
}

/** Why an item could not be picked up now, from a named container or from wherever it is. */
export function whyNotGet(game: Game, item: string, from?: Thing): Refusal | undefined {
  const source = sourceOrRefusal(game, item, from);
  return 'reason' in source ? source : undefined;
}

/** Picks an item up. */
export function get(turn: Turn, item: string, from?: Thing): Refusal | undefined {
  const source = sourceOrRefusal(turn.game, item, from);
  if ('reason' in source) return source;
  takeOut(turn.game, source, item);
  receive(turn, item, { type: 'took', item, container: source.section === 'items' ? source.id : undefined });
}

/** Puts an item on the floor. */
export function drop(turn: Turn, item: string): Refusal | undefined {
  const { game } = turn;
  if (!game.inventory.includes(item)) return refuse('not-carried', thing('items', item));
  release(turn, item, { type: 'dropped', item });
  addItems(game, thing('rooms', game.room), [item]);
}

/** Puts an item in or on a container. */
export function put(turn: Turn, item: string, container: Thing): Refusal | undefined {
  const { game } = turn;
  if (!game.inventory.includes(item)) return refuse('not-carried', thing('items', item));
  if (container.section === 'items' && findWithin(game, [item], container.id, 'any'))
    return refuse('inside-itself', thing('items', item));
  const refusal = whyNotInto(game, container);
  if (refusal) return refusal;
  release(turn, item, { type: 'put', item, container: container.id });
  addItems(game, container, [item]);
}

/** Uses up a potion that is in hand, or in an open container that is carried. */
export function drink(turn: Turn, item: string): Refusal | undefined {
  const { game } = turn;
  const copy = findWithin(game, game.inventory, item, 'open');
  if (!copy) return refuse('not-carried', thing('items', item));
  const healed = Math.max(0, Math.min(game.dungeon.items.need(item).heal ?? 0, fullHealth(game.dungeon) - game.health));
  game.health += healed;
  const drank = { type: 'drank', item, healed } as const;
  if (copy.container === undefined) return void release(turn, item, drank);
  takeOut(game, thing('items', copy.container), item);
  turn.events.push(drank);
}
