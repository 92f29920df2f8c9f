import { initialState, thing, type DoorState } from '../dungeon/model';
import { SORTS, meaningsOf } from '../dungeon/puzzles';
import { Table } from '../dungeon/table';
import { perDungeon } from '../game/dungeon-cache';
import { lockState, type Game } from '../game/game';
import { doorsHere } from '../game/perception';

/** A game with the ones that came before it, latest first. */
export interface Timeline {
  readonly game: Game;
  readonly earlier?: Timeline;
}

/** What a player has seen, which events may have changed since. A saved game holds none of it. */
export interface Memory {
  /** The game as it stood when the player was last in each room. */
  readonly rooms: Table<Game>;
  /** The state in which each door that an event can set was last seen. */
  readonly doors: Table<DoorState>;
}

const BLANK: Memory = { rooms: Table.of(), doors: Table.of() };

const doorsSetByEvents = perDungeon((dungeon): ReadonlySet<string> => {
  const targets = dungeon.events.rows().flatMap(([, { set = [] }]) => set.map(({ target }) => target));
  return new Set(targets.filter((id) => meaningsOf(dungeon, id, SORTS.openable).at(0)?.section === 'doors'));
});

function withSightOf(game: Game, memory: Memory): Memory {
  const settable = doorsSetByEvents(game.dungeon);
  const inSight = settable.size > 0 ? doorsHere(game).filter((id) => settable.has(id)) : [];
  return {
    rooms: memory.rooms.set(game.room, game),
    doors: inSight.reduce((doors, id) => doors.set(id, lockState(game, thing('doors', id))), memory.doors),
  };
}

const memories = new WeakMap<Timeline, Memory>();

/** What the player has seen since the game began or was restarted. It costs only the steps that are new. */
export function memoryOf(timeline: Timeline): Memory {
  const unread: Timeline[] = [];
  let step: Timeline | undefined = timeline;
  for (; step && !memories.has(step); step = step.earlier) unread.push(step);
  let memory = (step && memories.get(step)) ?? BLANK;
  for (const next of unread.reverse()) {
    const isRestart = next.earlier !== undefined && next.game.turn < next.earlier.game.turn;
    memories.set(next, (memory = withSightOf(next.game, isRestart ? BLANK : memory)));
  }
  return memory;
}

/** The state that the player has reason to think a door is in. */
export function rememberedState(game: Game, memory: Memory, door: string): DoorState {
  const { dungeon } = game;
  if (!doorsSetByEvents(dungeon).has(door)) return lockState(game, thing('doors', door));
  return memory.doors.get(door) ?? initialState(dungeon.doors.need(door));
}

const movedByEvents = perDungeon(({ events }): ReadonlySet<string> => {
  const named = events
    .rows()
    .flatMap(([, { place = [], remove = [], give = [] }]) => [
      ...give,
      ...[...place, ...remove].flatMap(({ things }) => things),
    ]);
  return new Set(named);
});

/** Whether only the player ever moves a kind of item or monster, so that it is still wherever it was left. */
export function staysPut({ dungeon }: Game, id: string): boolean {
  return !movedByEvents(dungeon).has(id);
}
