import { thing, type Thing } from '../../dungeon/model';
import { copyGame, markVisited, type Game } from '../../game/game';
import type { GameEvent } from '../../game/game-events';
import type { Outcome } from '../../game/turn';
import { isSame } from '../../grammar/action';
import type { Census } from './census';

/** An item or monster that has been put somewhere other than its homes. It may have left again since. */
export interface Stray {
  readonly subject: Thing;
  readonly holder: Thing;
}

/** A game, with a note of where its strays went, so that no question about it has to search the map. */
export interface State {
  readonly game: Game;
  readonly strays: readonly Stray[];
}

function arrivalsIn(event: GameEvent, room: string): Stray[] {
  switch (event.type) {
    case 'dropped':
      return [{ subject: thing('items', event.item), holder: thing('rooms', room) }];
    case 'put':
      return [{ subject: thing('items', event.item), holder: thing('items', event.container) }];
    case 'slew':
      return event.drops.map((item) => ({ subject: thing('items', item), holder: thing('rooms', room) }));
    case 'placed':
      return event.holder ? [{ subject: event.thing, holder: event.holder }] : [];
    default:
      return [];
  }
}

/** The state after some turns that were played from another. */
export function follow(census: Census, before: State, { game, events }: Outcome): State {
  let [{ strays }, { room }] = [before, before.game];
  for (const event of events) {
    if (event.type === 'moved') room = event.room;
    for (const { subject, holder } of arrivalsIn(event, room)) {
      const isKnown = strays.some((stray) => isSame(stray.subject, subject) && isSame(stray.holder, holder));
      if (!isKnown && !census.isHome(subject, holder)) strays = [...strays, { subject, holder }];
    }
  }
  return { game, strays };
}

/** The same state with the player in another room, for a walk that is known to change nothing that matters. */
export function standIn(state: State, room: string): State {
  if (state.game.room === room) return state;
  const game = copyGame(state.game.dungeon, state.game);
  markVisited(game, room);
  game.room = room;
  game.wanderer = undefined;
  return { game, strays: state.strays };
}
