import { wayName } from '../dungeon/directions';
import { initialState, type Dungeon, type Exit, type Thing } from '../dungeon/model';
import { nameOf } from '../dungeon/names';
import type { PuzzleEvent } from '../dungeon/puzzles';
import { quote } from '../file/file-error';
import { perDungeon } from '../game/dungeon-cache';
import { predicateOf, type Predicate } from '../game/predicates';
import { catchersOf } from '../game/triggers';
import { going, type Action } from '../grammar/action';
import { readEventCommand } from '../grammar/event-command';
import { the } from '../language/nouns';
import type { Problem } from './problem';

/** An exit that has a door and leads somewhere. */
interface Doorway {
  readonly room: string;
  readonly exit: Exit;
}

const doorwaysOf = perDungeon(({ rooms }) => {
  const doorways = new Map<string, Doorway[]>();
  for (const [room, { exits }] of rooms)
    for (const exit of exits)
      if (exit.door !== undefined && exit.to !== undefined && !doorways.get(exit.door)?.push({ room, exit }))
        doorways.set(exit.door, [{ room, exit }]);
  return doorways;
});

/** Whether a walk could do what an action does to a door, in a state that the door starts in or is set to. */
function walkDoes({ doors, events }: Dungeon, { verb, operands, via }: Action, id: string): boolean {
  const door = doors.need(id);
  const settings = events.rows().flatMap(([, { set = [] }]) => set.filter(({ target }) => target === id));
  const states = [initialState(door), ...settings.map(({ state }) => state)];
  const usesKey = door.key !== undefined && operands.length === 1 && (!via || via.id === door.key);
  return (verb === 'open' && states.includes('closed')) || (usesKey && states.includes('locked'));
}

/** What a predicate asks about, whichever answer it wants. */
function questionsOf(predicate: Predicate): string[] {
  if ('of' in predicate) return predicate.of.flatMap(questionsOf);
  return ['event' in predicate ? `event ${predicate.event}` : JSON.stringify(predicate)];
}

/** A doorway by which the player gets round an event. None once the author has put an event on one of its ways. */
function bypassOf(dungeon: Dungeon, id: string, event: PuzzleEvent, door: Thing): Doorway | undefined {
  const doorways = (doorwaysOf(dungeon).get(door.id) ?? []).filter(
    ({ room }) => !event.room?.length || event.room.includes(room),
  );
  const isCaught = ({ room, exit }: Doorway): boolean =>
    catchersOf(dungeon, room, going(exit.ways[0])).some(({ action }) => action?.verb === 'go');
  // An exit that waits for the door, the event or what the event waits for is part of the same puzzle.
  const puzzle = [
    predicateOf(dungeon, { open: [door.id], done: [{ event: id, times: 1 }] }),
    predicateOf(dungeon, event.if),
  ].flatMap(questionsOf);
  const waits = ({ exit }: Doorway): boolean =>
    questionsOf(predicateOf(dungeon, exit.if)).some((question) => puzzle.includes(question));
  return doorways.some((doorway) => isCaught(doorway) || waits(doorway)) ? undefined : doorways.at(0);
}

/** Events on opening or unlocking a door that a player skips by walking through it, which no such event catches. */
export function skippedDoorEvents(dungeon: Dungeon): Omit<Problem, 'severity'>[] {
  return dungeon.events.rows().flatMap(([id, event]) => {
    for (const [index, text] of (event.command ?? []).entries()) {
      const { action } = readEventCommand(dungeon, text);
      const [door] = action.operands;
      if (!['open', 'unlock'].includes(action.verb) || typeof door !== 'object' || door.section !== 'doors') continue;
      const bypass = walkDoes(dungeon, action, door.id) && bypassOf(dungeon, id, event, door);
      if (!bypass) continue;
      const way = wayName(bypass.exit.ways[0]);
      return {
        code: 'door-event',
        message:
          `The event ${quote(id)} catches ${quote(text)}, but going ${way} from ${nameOf(dungeon, 'rooms', bypass.room)} ` +
          `opens ${the(dungeon, 'doors', door.id)} without it. Make the door "locked" with no key and "set" it open in ` +
          `an event, or put the event on ${quote(way)} in that room too.`,
        path: ['events', id, 'command', index],
        room: bypass.room,
      };
    }
    return [];
  });
}
