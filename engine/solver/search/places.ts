import type { Budget } from '../budget';
import { straysOf } from '../model/facts';
import type { Move } from '../model/move';
import type { State } from '../model/state';
import type { Choice, Space } from './space';
import type { Zone } from './zone';

interface Position {
  readonly state: State;
  readonly zone: Zone;
}

/** The rooms of a zone that differ from one another as places to leave or find a thing, the player's own first. */
function* spotsIn(space: Space, { state, zone }: Position, { except }: Move, budget: Budget): Iterable<string> {
  const { areas, dungeon } = space.model;
  const littered = state.strays.flatMap(({ holder }) => (holder.section === 'rooms' ? holder.id : []));
  yield* [state.game.room, ...littered].filter((room) => zone.has(room));
  for (const area of zone.areas.keys()) {
    const special = new Set(space.movesIn(area).map(({ room }) => room));
    const sorts = new Set<unknown>();
    budget.spend(areas[area].length >> 3);
    for (const room of areas[area]) {
      const { dark } = dungeon.rooms.need(room);
      const isPlain = !special.has(room) && !except?.has(room);
      if (!isPlain || !sorts.has(dark)) yield room;
      if (isPlain) sorts.add(dark);
    }
  }
}

/** The rooms in which a move that does the same everywhere may still come to different things. */
function* standpointsIn(space: Space, { zone }: Position, move: Move): Iterable<string> {
  const { areas, restless } = space.model;
  const isStirring = (room: string): boolean =>
    restless.has(room) &&
    (space.automaticIn(room).length > 0 || space.automaticIn(undefined).some(({ except }) => except?.has(room)));
  yield* [zone.roomFor(move) ?? []].flat();
  // A move that may close a way leaves the player on one side of it or the other.
  const isUndoneByWalking = space.changedBy([move]).some((variable) => space.fragile.has(variable));
  const mayDivide = isUndoneByWalking || !space.relevance.isHarmless(move) || space.threatsTo(move).length > 0;
  for (const area of zone.areas.keys()) {
    const room = areas[area].find((one) => !move.except?.has(one));
    if (room !== undefined && (mayDivide || isStirring(room))) yield room;
  }
}

/** Each place in a zone where it could make a difference to make a move, found as it is asked for. */
export function* placesFor(space: Space, position: Position, move: Move, budget: Budget): Iterable<Choice> {
  const { state, zone } = position;
  const { action, subject, room: own } = move;
  function* inEach(rooms: Iterable<string>, how = action): Iterable<Choice> {
    const seen = new Set<string>();
    for (const room of rooms)
      if (!seen.has(room) && !move.except?.has(room) && seen.add(room)) yield { move, room, action: how };
  }
  if (own !== undefined) yield { move, room: own, action };
  else if (subject && move.kind !== 'careless' && move.source === undefined) {
    for (const holder of straysOf(state, subject)) {
      if (holder.section !== 'rooms') yield* inEach(spotsIn(space, position, move, budget), { ...action, via: holder });
      else if (zone.has(holder.id)) yield { move, room: holder.id, action };
    }
  } else if (move.isLocal || !space.allows(state, move, false)) yield* inEach(spotsIn(space, position, move, budget));
  else yield* inEach(standpointsIn(space, position, move));
}
