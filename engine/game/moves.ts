import { isFixed, thing } from '../dungeon/model';
import { WAIT, attacking, going, keyOf, withItems, type Action } from '../grammar/action';
import { LOCK_VERBS } from './game-events';
import { foesOf, type Game } from './game';
import { locksAtHand } from './locks';
import { copiesCarried, copiesInSight, visibleExits } from './perception';
import { readyTriggers } from './precedence';
import { actWithoutChance } from './turn';

/** The actions of {@link movesIn} among repeats and some that would be refused, for a caller that plays them anyway. */
export function candidateMoves(game: Game): Action[] {
  const { items } = game.dungeon;
  const carried = copiesCarried(game);
  const copies = [...copiesInSight(game), ...carried];
  const containers = copies.filter(({ item }) => items.need(item).holds);
  return [
    ...visibleExits(game).map(({ ways }) => going(ways[0])),
    ...readyTriggers(game).flatMap(({ action }) => action ?? []),
    ...copies.flatMap(({ item, container }) =>
      isFixed(items.need(item))
        ? []
        : { ...withItems('get', item), via: container === undefined ? undefined : thing('items', container) },
    ),
    ...foesOf(game).map(({ id }) => attacking(id)),
    ...locksAtHand(game).flatMap((lock) => LOCK_VERBS.map((verb) => ({ verb, operands: [lock] }))),
    ...carried.flatMap(({ item }) => (items.need(item).kind === 'potion' ? withItems('use', item) : [])),
    ...game.inventory.flatMap((item) => [
      withItems('drop', item),
      ...containers.map((container) => withItems('put', item, container.item)),
    ]),
    WAIT,
  ];
}

/** Every action that would take a turn now, each once. Shorthands such as `equip` are left out. */
export function movesIn(game: Game): Action[] {
  const distinct = new Map(candidateMoves(game).map((action) => [`${keyOf(action)}\n${action.via?.id}`, action]));
  return [...distinct.values()].filter((action) => actWithoutChance(game, action).game !== game);
}
