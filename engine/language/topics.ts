import type { Dungeon, Thing } from '../dungeon/model';
import { meaningsOf } from '../dungeon/puzzles';
import type { Game } from '../game/game';
import { readyTriggers } from '../game/precedence';
import { isSame, type Action } from '../grammar/action';
import { TOPIC_SORTS } from '../grammar/custom-patterns';
import type { Phrase } from '../grammar/patterns';
import { keywordsOf } from '../grammar/words';
import type { Session } from './conversation';
import { matchThings } from './matching';
import { the, theThing } from './nouns';
import type { Link } from './paragraph';

function thingsCalled(dungeon: Dungeon, topic: string): Thing[] {
  return meaningsOf(dungeon, topic, TOPIC_SORTS);
}

/**
 * The topic of one of some events' actions that a phrase means, or else its own words. A topic that is an id answers
 * to that thing's names. A `TOPIC` may be put loosely, as anything else may not, or a riddle would give way to guesses.
 */
export function findTopic({ game, mentioned }: Session, { text, slot }: Phrase, caught: readonly Action[]): string {
  const { dungeon } = game;
  const typed = keywordsOf(text);
  const words = typed.join(' ');
  const topics = caught.map(({ operands }) => operands.at(-1)).filter((topic) => typeof topic === 'string');
  if (topics.includes(words)) return words;
  const isLoose = slot.kind === 'TOPIC';
  const things = topics.flatMap((topic) => thingsCalled(dungeon, topic));
  const named = matchThings(dungeon, text, things, isLoose ? 'words' : 'noun').things.at(0)?.id;
  if (named !== undefined || !isLoose) return named ?? words;
  if (/^(it|them)$/.test(words)) return mentioned.things.at(-1)?.id ?? words;
  const isWithin = (few: readonly string[], many: readonly string[]): boolean =>
    few.every((word) => many.includes(word));
  return (
    topics.find((topic) => isWithin(keywordsOf(topic), typed)) ??
    topics.find((topic) => isWithin(typed, keywordsOf(topic))) ??
    words
  );
}

/** What somebody could be asked about now, a link for each event that would fire. */
export function topicsFor(game: Game, being: Thing): Link[] {
  const { dungeon } = game;
  const asks = ({ verb, operands: [first, ...rest] }: Action): boolean =>
    verb === 'ask' && (typeof first === 'string' ? rest.length === 0 : isSame(first, being) && rest.length === 1);
  const links = new Map<string, Link>();
  for (const { id, action } of readyTriggers(game, asks)) {
    const topic = action?.operands.at(-1);
    if (typeof topic !== 'string' || links.has(id)) continue;
    const subject = thingsCalled(dungeon, topic).at(0);
    const text = subject ? the(dungeon, subject.section, subject.id) : topic;
    links.set(id, { text, command: `ask ${theThing(dungeon, being)} about ${text}` });
  }
  return [...links.values()];
}
