import { Table } from '../dungeon/table';
import { act } from '../game/turn';
import { readEventCommand } from '../grammar/event-command';

/** The action of a command that is written as in an event, with ids for things. */
export const actionOf = ({ dungeon }, command) => readEventCommand(dungeon, command).action;

/** Plays commands, or actions, without the parser. Gives the game, and the events and any refusal of the last one. */
export function played(start, ...commands) {
  let outcome = { game: start, events: [] };
  for (const command of commands)
    outcome = act(outcome.game, typeof command === 'string' ? actionOf(start, command) : command);
  const [first] = outcome.events;
  return {
    ...outcome,
    fired: outcome.events.flatMap(({ type, event }) => (type === 'fired' ? event : [])),
    refusal: first?.type === 'refused' ? (first.text ?? first.reason) : undefined,
  };
}

/** The game after some commands, of which none may be refused. */
export function after(start, ...commands) {
  return commands.reduce((game, command) => {
    const outcome = played(game, command);
    if (outcome.refusal) throw new Error(`${JSON.stringify(command)} was refused: ${outcome.refusal}`);
    return outcome.game;
  }, start);
}

/** A game without its dungeon, and with each table as a map, so that `toEqual` looks inside and ignores the order. */
export function unordered(game) {
  const parts = Object.entries({ ...game, dungeon: undefined });
  return Object.fromEntries(parts.map(([key, part]) => [key, part instanceof Table ? new Map(part) : part]));
}
