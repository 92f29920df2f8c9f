import { hasLid, isFixed, thing } from '../../engine/dungeon/model';
import { capitalize, nameOf } from '../../engine/dungeon/names';
import { contentsOf, gainFrom, lockState, slotOf, type Game } from '../../engine/game/game';
import { visibleItems } from '../../engine/game/perception';
import { itemStat } from '../../engine/language/describe-things';
import { tally } from '../../engine/language/nouns';

/** One kind of item in one place, as the side panel lists it. */
export interface ThingRow {
  readonly id: string;
  readonly name: string;
  /** How many there are, its number, and the state of its lid. */
  readonly notes: readonly string[];
  /** How much better it is than the player's gear, if it is. */
  readonly gain: number;
  readonly actions: readonly { readonly label: string; readonly command: string }[];
  /** What can be seen in it or on it. */
  readonly contents: readonly ThingRow[];
}

/** Where some items are: carried or in the room, and inside which containers, outermost first. */
interface Place {
  readonly isCarried: boolean;
  readonly containers: readonly string[];
}

function actionsFor(game: Game, id: string, { isCarried, containers }: Place): ThingRow['actions'] {
  const { dungeon } = game;
  const [item, name, container] = [dungeon.items.need(id), nameOf(dungeon, 'items', id), containers.at(-1)];
  const doing = (verb: string, rest = name): ThingRow['actions'][number] => ({
    label: capitalize(verb),
    command: `${verb} ${rest}`,
  });
  const actions = [];
  if (item.kind === 'person') actions.push(doing('talk', `to ${name}`));
  if (hasLid(item)) actions.push(doing(lockState(game, thing('items', id)) === 'open' ? 'close' : 'open'));
  if (isCarried && container === undefined) {
    if (item.kind === 'potion') actions.push(doing('use'));
    if (gainFrom(game, id) > 0) actions.push(doing(item.kind === 'weapon' ? 'wield' : 'wear'));
    actions.push(doing('drop'));
  } else if (!isFixed(item)) {
    actions.push(doing('get', container === undefined ? name : `${name} from ${nameOf(dungeon, 'items', container)}`));
  }
  return actions;
}

function rowsOf(game: Game, ids: readonly string[], place: Place): ThingRow[] {
  const { dungeon } = game;
  return tally(ids).map(([id, count]) => {
    const [item, state, gain] = [dungeon.items.need(id), lockState(game, thing('items', id)), gainFrom(game, id)];
    // A save that was written by hand may put a box inside itself.
    const inside = state === 'open' && !place.containers.includes(id) ? contentsOf(game, id) : [];
    const notes = [
      count > 1 && `× ${count}`,
      itemStat(dungeon, id),
      !place.isCarried && gain <= 0 && slotOf(dungeon, id) && 'no better',
      hasLid(item) && state,
      item.holds && !item.surface && state === 'open' && inside.length === 0 && 'empty',
    ];
    return {
      id,
      name: nameOf(dungeon, 'items', id),
      notes: notes.filter((note) => typeof note === 'string'),
      gain,
      actions: actionsFor(game, id, place),
      contents: rowsOf(game, inside, { ...place, containers: [...place.containers, id] }),
    };
  });
}

/** All that the player can see or carries, under the headings of the side panel. Nothing behind a closed lid. */
export function thingsAtHand(game: Game): Record<'People' | 'Here' | 'Carrying', ThingRow[]> {
  const inRoom = rowsOf(game, visibleItems(game), { isCarried: false, containers: [] });
  const isPerson = ({ id }: ThingRow): boolean => game.dungeon.items.need(id).kind === 'person';
  return {
    People: inRoom.filter(isPerson),
    Here: inRoom.filter((row) => !isPerson(row)),
    Carrying: rowsOf(game, game.inventory, { isCarried: true, containers: [] }),
  };
}
