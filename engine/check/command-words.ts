import { SINGULAR, thing, type Dungeon, type Thing } from '../dungeon/model';
import { nameOf, nearest, slug } from '../dungeon/names';
import { SORTS } from '../dungeon/puzzles';
import { quote } from '../file/file-error';
import { readEventCommand } from '../grammar/event-command';
import { LINKING_WORDS } from '../grammar/words';
import { roomAt } from './broken-references';
import type { Problem } from './problem';

/** Each word is compared against every id, so only so many are. */
const MOST_COMPARED = 200;
/** What follows these verbs is a way or a password, which may be like anything. */
const TAKE_ANY_WORDS = ['go', 'say'];

/** The stretches of a command's operands that name nothing, each as its words. */
function looseWords(dungeon: Dungeon, command: string): string[][] {
  const { action, mentions } = readEventCommand(dungeon, command);
  if (TAKE_ANY_WORDS.includes(action.verb)) return [];
  const runs: string[][] = [[]];
  for (const operand of action.operands) {
    if (typeof operand !== 'string' || mentions.some((mention) => mention.thing.id === operand)) runs.push([]);
    else runs[runs.length - 1].push(...slug(operand).split('-'));
  }
  return runs.filter((run) => run.length > 0);
}

/** Every stretch of some words, the longest first. A name is seldom more than four. */
function phrasesIn(words: readonly string[]): string[][] {
  return [4, 3, 2, 1].flatMap((length) =>
    words.slice(length - 1).map((_, start) => words.slice(start, start + length)),
  );
}

function thingsByName(dungeon: Dungeon): Map<string, Thing> {
  const named = new Map<string, Thing>();
  for (const section of SORTS.noun) {
    for (const id of dungeon[section].ids()) {
      const aliases = section === 'doors' ? [] : dungeon[section].need(id).aliases;
      for (const name of [nameOf(dungeon, section, id), ...aliases].map(slug))
        if (name !== id && !named.has(name)) named.set(name, thing(section, id));
    }
  }
  return named;
}

/** Words of commands that are no id, and were probably meant as one: a thing's name, or a slip of the keys. */
export function doubtfulWords(dungeon: Dungeon): Omit<Problem, 'severity'>[] {
  const loose = dungeon.events
    .rows()
    .flatMap(([event, { command = [] }]) =>
      command.flatMap((text, index) =>
        looseWords(dungeon, text).map((words) => ({ text, words, path: ['events', event, 'command', index] })),
      ),
    );
  if (loose.length === 0) return [];
  const named = thingsByName(dungeon);
  const ids = SORTS.noun.flatMap((section) => dungeon[section].ids());
  const nearIds = new Map<string, string | undefined>();
  const nearId = (phrase: string): string | undefined => {
    if (phrase.length < 4 || LINKING_WORDS.has(phrase)) return undefined;
    if (!nearIds.has(phrase) && nearIds.size < MOST_COMPARED) nearIds.set(phrase, nearest(phrase, ids));
    return nearIds.get(phrase) === phrase ? undefined : nearIds.get(phrase);
  };
  const doubtAbout = (words: readonly string[]): string | undefined => {
    for (const phrase of phrasesIn(words)) {
      const meant = named.get(phrase.join('-'));
      if (meant)
        return `${quote(phrase.join(' '))} is a name and not an id, so it does not stand for the ${SINGULAR[meant.section]}. Write ${quote(meant.id)}.`;
    }
    for (const phrase of [words, ...words.map((word) => [word])]) {
      const near = nearId(phrase.join('-'));
      if (near) return `${quote(phrase.join(' '))} is not an id, so it is only a word. Did you mean ${quote(near)}?`;
    }
    return undefined;
  };
  return loose.flatMap(({ text, words, path }) => {
    const doubt = doubtAbout(words);
    if (doubt === undefined) return [];
    return {
      code: 'command-word',
      message: `In the command ${quote(text)}, ${doubt}`,
      path,
      room: roomAt(dungeon, path),
    };
  });
}
