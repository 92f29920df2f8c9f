import { DIRECTIONS, exitBy, isDirection, namedWay, parseDirection, wayName } from '../dungeon/directions';
import { thing, type Thing } from '../dungeon/model';
import { fold } from '../dungeon/names';
import { textOf } from '../game/evaluate';
import { roomOf, type Game } from '../game/game';
import { canSee, obstacle, visibleExit, visibleExits, type Passage } from '../game/perception';
import { keywordsOf, wordsOf } from '../grammar/words';
import { caughtActions } from './caught';
import { matchThings } from './matching';
import { plural } from './nouns';
import { distinct } from './scope';

const STAIRS = /^(stairs?|stairway|staircase|steps|ladder)$/;

/** The words for the ways out that the player can see, and then every direction. */
export function wayNames(game: Game): string[] {
  return [...visibleExits(game).flatMap(({ ways }) => ways.map(wayName)), ...DIRECTIONS];
}

/** Whether every keyword of a phrase stands in the description that the player can read here. */
export function isInScene(game: Game, phrase: string): boolean {
  const described = canSee(game) ? wordsOf(textOf(game, roomOf(game).description) ?? '') : [];
  return keywordsOf(phrase).every((typed) => described.includes(typed) || described.includes(plural(typed)));
}

function isStub(game: Game, way: string): boolean {
  const exit = exitBy(roomOf(game), way);
  return exit !== undefined && obstacle(game, game.room, exit)?.reason === 'stub';
}

/** The way that a phrase is in full: a direction, or the name of a visible exit or of a way that an event answers. */
export function exactWay(game: Game, text: string): string | undefined {
  const caught = caughtActions(game, ['go']).flatMap(({ operands: [way] }) => (typeof way === 'string' ? way : []));
  const named = [...visibleExits(game).flatMap(({ ways }) => ways), ...caught].filter(
    (way) => !isDirection(way) && way.startsWith('go '),
  );
  const typed = keywordsOf(text);
  return (
    named.find((way) => wayName(way) === fold(text)) ??
    parseDirection(text) ??
    named.find((way) => keywordsOf(wayName(way)).join(' ') === typed.join(' ')) ??
    parseDirection(typed.join('')) ??
    (isStub(game, namedWay(typed.join(' '))) ? namedWay(typed.join(' ')) : undefined)
  );
}

/** The visible exits that answer to part of their name, or else to part of their label. */
export function exitsCalled(game: Game, text: string): Passage[] {
  const typed = keywordsOf(text);
  const fits = (name = ''): boolean => typed.length > 0 && typed.every((word) => wordsOf(name).includes(word));
  const exits = visibleExits(game);
  const named = exits.filter(({ ways }) => ways.some((way) => !isDirection(way) && fits(wayName(way))));
  return named.length > 0 ? named : exits.filter(({ label }) => fits(label));
}

/** The visible exits that a phrase could mean: by name or label, by their door, by where they lead, or as stairs. */
export function exitsMeant(game: Game, text: string): Passage[] {
  const exits = visibleExits(game);
  const by = (section: Thing['section'], idOf: (exit: Passage) => string | undefined): Passage[] => {
    const candidates = distinct(exits.flatMap((exit) => idOf(exit) ?? []).map((id) => thing(section, id)));
    const fitting = matchThings(game.dungeon, text, candidates).things;
    return fitting.flatMap(({ id }) => exits.find((exit) => idOf(exit) === id) ?? []);
  };
  const isStairs = STAIRS.test(keywordsOf(text).at(-1) ?? '') && isInScene(game, text);
  const searches = [
    () => exitsCalled(game, text),
    () => exits.filter(({ door }) => door !== undefined && door === doorToward(game, text)),
    () => by('doors', ({ door }) => door),
    () => by('rooms', ({ to }) => to),
    () => exits.filter(({ ways }) => isStairs && (ways.includes('up') || ways.includes('down'))),
  ];
  return searches.reduce<Passage[]>((found, search) => (found.length > 0 ? found : search()), []);
}

/** The door that a phrase such as "north" or "north door" means. */
export function doorToward(game: Game, text: string): string | undefined {
  const way = exactWay(game, text.replace(/\s+door$/i, ''));
  return way === undefined ? undefined : visibleExit(game, way)?.door;
}
