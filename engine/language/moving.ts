import { DIRECTIONS, wayName } from '../dungeon/directions';
import { nearest } from '../dungeon/names';
import { roomOf, type Game } from '../game/game';
import type { Conversation, Past } from './conversation';
import { findWay } from './grammar';
import { matchThings, wordsOf } from './matching';
import { declineWord } from './objects';
import { distinct, doors } from './scope';

/** The words for the ways out of the room, and then every direction. */
export function wayNames(game: Game): string[] {
  return [...roomOf(game).exits.flatMap(({ ways }) => ways.map(wayName)), ...DIRECTIONS];
}

/** The way that some words name: by itself, by its door, or by the one neighbouring room that they fit. */
function wayCalled(game: Game, text: string): string | undefined {
  const { exits } = roomOf(game);
  const target = text.replace(/^(through|into|in|up|down)\s+(?=\S)/i, '');
  const neighbours = distinct(
    exits.flatMap(({ to }) => (to === undefined ? [] : { section: 'rooms' as const, id: to })),
  );
  const [door, room] = [doors(game), neighbours].map((things) => {
    const fitting = matchThings(game.dungeon, target, things).things;
    return fitting.length === 1 ? fitting[0].id : null;
  });
  const exit = exits.find((other) => other.door === door) ?? exits.find((other) => other.to === room);
  return findWay(game, text, true) ?? findWay(game, target, true) ?? exit?.ways[0];
}

/** Takes the exit to the room that the player came from, if there is one. */
export function goBack(talk: Conversation): void {
  let past: Past | undefined = talk.session.past;
  while (past?.game.room === talk.game.room) past = past.earlier;
  const exit = roomOf(talk.game).exits.find(({ to }) => to !== undefined && to === past?.game.room);
  if (exit) talk.play({ type: 'go', way: exit.ways[0] });
  else talk.decline('There is no plain way back from here. Choose an exit.');
}

/** Runs `go`, `enter`, `climb` and the like. `text` is what follows the verb. */
export function move(talk: Conversation, command: string, text: string): void {
  if (/^(back|away)$/i.test(text)) return goBack(talk);
  const way = text ? wayCalled(talk.game, text) : { enter: 'in', climb: 'up' }[wordsOf(command)[0]];
  if (way !== undefined) return talk.play({ type: 'go', way });
  if (!text) {
    talk.remember({ question: { command, about: '', choices: [], settled: new Map() } });
    return talk.decline('Which way?');
  }
  const word = wordsOf(text).at(-1) ?? '';
  declineWord(
    talk,
    command,
    `You see no way called "${text}". Type "exits" to list them.`,
    word,
    nearest(word, wayNames(talk.game)),
  );
}
