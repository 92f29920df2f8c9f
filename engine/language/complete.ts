import { wayName } from '../dungeon/directions';
import { nameOf, simplify } from '../dungeon/names';
import { roomOf, type Game } from '../game/game';
import { splitVerb } from './grammar';
import { VERBS } from './verbs';

/** The lines that a partly typed one could become: its verb, way or visible thing written out. */
export function complete(game: Game, line: string): string[] {
  const done = /^.*(?:[.;]|\bthen\s)\s*/i.exec(line)?.[0] ?? '';
  const command = line.slice(done.length).trimStart();
  if (command === '') return [];
  const ways = roomOf(game).exits.flatMap(({ ways: all, to }) => (to === undefined ? [] : all.map(wayName)));
  const phrase = /\s/.test(command) ? splitVerb(command) : undefined;
  let [typed, names] = [command, [...ways, ...VERBS.map(({ words, noun }) => words[0] + (noun ? ' ' : ''))]];
  if (phrase) {
    const things = phrase.verb.noun?.scope(game).map(({ section, id }) => nameOf(game.dungeon, section, id));
    typed = command.slice(
      command.length - phrase.rest.length - (phrase.rest ? command.length - command.trimEnd().length : 0),
    );
    typed = typed.replace(/^.*(?:,|\band|\bbut)\s+/i, '');
    names = things ?? (phrase.verb.words[0] === 'go' ? [...ways, 'to '] : []);
  }
  const wanted = simplify(typed);
  const fits = (name: string): boolean =>
    phrase ? ` ${simplify(name)}`.includes(` ${wanted}`) : simplify(name).startsWith(wanted);
  const stem = line.slice(0, line.length - typed.length);
  return [...new Set(names.filter(fits))].slice(0, 50).map((name) => stem + name);
}
