import { nameOf, nearest } from '../dungeon/names';
import type { GameEvent } from '../game/events';
import { foesOf, type Game } from '../game/game';
import { Conversation, type Question, type Request, type Session } from './conversation';
import { VERB_WORDS, findWay, nextCommand, splitVerb } from './grammar';
import { matchThings, wordsOf, type Thing } from './matching';
import { goBack, move, wayNames } from './moving';
import { ObjectFinder, corrected, declineWord } from './objects';
import { say, type Paragraph } from './paragraph';
import { distinct } from './scope';
import { answerSmallTalk } from './small-talk';
import { NOTHING } from './verbs';

/** All that came of one typed line. */
export interface Reply {
  readonly session: Session;
  readonly output: readonly Paragraph[];
  readonly events: readonly GameEvent[];
  readonly request?: Request;
}

/** The most characters in a line. */
export const LONGEST_LINE = 2000;

/** A session with nothing remembered. */
export function startSession(game: Game): Session {
  return { game, mentioned: [], brief: false, showDice: false };
}

function run(talk: Conversation, command: string, settled: ReadonlyMap<string, Thing> = new Map()): void {
  const { game, lastCommand, mistake } = talk.session;
  const phrase = splitVerb(command);
  // `go NAME` always means the exit. A bare name gives way to a verb that is a whole command by itself.
  const way = findWay(game, command.replace(/^go\s+/i, ''));
  const isMove =
    way !== undefined &&
    (!phrase || phrase.rest !== '' || (phrase.verb.noun !== undefined && !phrase.verb.noun.optional));
  if (phrase?.verb.words[0] === 'again' && !isMove)
    return lastCommand ? run(talk, lastCommand) : talk.decline('There is nothing to repeat.');
  if (phrase?.verb.words[0] === 'oops' && !isMove) {
    if (!mistake || !phrase.rest)
      return talk.decline('Type "oops" and the right word, just after a word was not understood.');
    talk.remember({ mistake: undefined });
    return run(talk, corrected(mistake.command, mistake.word, phrase.rest));
  }
  talk.remember({ mistake: undefined });
  if (isMove || !phrase) {
    const loose = way ?? (/^(exit|leave)$/i.test(command) ? 'out' : findWay(game, command, true));
    const [word = command] = wordsOf(command);
    const smallTalk = loose === undefined && answerSmallTalk(command);
    if (smallTalk) return talk.decline(smallTalk);
    const message = `I do not know the word "${word}".`;
    if (loose === undefined)
      return declineWord(talk, command, message, word, nearest(word, [...wayNames(game), ...VERB_WORDS]));
    talk.remember({ lastCommand: command });
    return talk.play({ type: 'go', way: loose });
  }

  const { verb, rest } = phrase;
  if (verb.acts && game.status !== 'playing') return talk.play({ type: 'wait' });
  if (rest && !verb.noun && verb.argument === undefined) return talk.decline(`Type "${verb.words[0]}" on its own.`);
  if (verb.words[0] === 'examine' && /^(me|myself|self)$/i.test(rest)) return run(talk, 'status');
  if (verb.words[0] === 'get' && /^inventory$/i.test(rest)) return run(talk, 'inventory');
  if (verb.words[0] === 'get' && /^off\b/i.test(rest)) return run(talk, 'remove');
  const things = verb.noun ? new ObjectFinder(talk, command, verb, verb.noun, settled).find(rest) : [NOTHING];
  if (!things) return;
  talk.remember({ lastCommand: command });
  if (things[0] !== NOTHING && things[0].section !== 'rooms') talk.remember({ mentioned: things });
  if (!verb.run) return verb.words[0] === 'back' ? goBack(talk) : move(talk, command, rest);
  for (const thing of verb.acts ? things : distinct(things)) if (!talk.halted) verb.run(talk, thing, rest);
}

/** Takes a command as the answer to a question, if it can be one. */
function answer(talk: Conversation, { command, about, choices, settled }: Question, text: string): boolean {
  const { game } = talk;
  if (choices.length === 0) {
    if (splitVerb(text) ?? findWay(game, text)) return false;
    run(talk, `${command} ${text}`);
    return true;
  }
  const ordinal = ['first', 'second', 'third', 'fourth'].indexOf(text.toLowerCase().replace(/^the | one$/g, '')) + 1;
  const number = /^\d+$/.test(text) ? Number(text) : ordinal || undefined;
  const named = findWay(game, text) ? [] : matchThings(game.dungeon, text.replace(/\s+one$/i, ''), choices).things;
  if (number === undefined && named.length === 0) return false;
  const chosen = number === undefined ? (named.length === 1 ? named[0] : undefined) : choices[number - 1];
  run(talk, command, chosen ? new Map([...settled, [about, chosen]]) : settled);
  return true;
}

function runOne(talk: Conversation, command: string): void {
  const { game, past, question } = talk.session;
  const known = talk.events.length;
  talk.remember({ question: undefined });
  if (!question || !answer(talk, question, command)) run(talk, command);
  // `undo` has changed the past itself, and is not to be undone in its turn.
  if (talk.game !== game && talk.session.past === past) {
    talk.remember({ past: { game, command: talk.session.lastCommand ?? command, earlier: past } });
  }
  const arrived = talk.events.slice(known).some(({ type }) => type === 'moved' || type === 'wandered-in');
  const foe = arrived ? foesOf(talk.game).at(0) : undefined;
  if (foe) talk.remember({ mentioned: [{ section: 'monsters', id: foe.id }] });
  talk.halted ||= foe !== undefined;
}

/** Answers one typed line, which may hold several commands. They stop at a refusal, or when a monster appears. */
export function respond(session: Session, line: string): Reply {
  const talk = new Conversation(session);
  let rest = line.trim();
  if (rest.length > LONGEST_LINE) {
    talk.decline(`That line is longer than the limit of ${LONGEST_LINE.toLocaleString('en')} characters.`);
    return talk;
  }
  while (rest && !talk.halted) {
    const [command, remainder] = nextCommand(talk.game, rest);
    if (command) runOne(talk, command);
    rest = remainder;
  }
  if (talk.output.length === 0 && !talk.request) talk.print(say('aside', 'Type a command, or "help" for a list.'));
  if (rest && talk.game.status === 'playing' && !talk.request) talk.print(say('aside', `Not done: ${rest}`));
  return talk;
}

/** Answers `go to` for a room known by its id, which needs no question even if other rooms share its name. */
export function walkTo(session: Session, room: string): { command: string; reply: Reply } {
  const name = nameOf(session.game.dungeon, 'rooms', room);
  const question: Question = {
    command: `go to ${name}`,
    about: name,
    choices: [{ section: 'rooms', id: room }],
    settled: new Map(),
  };
  return { command: question.command, reply: respond({ ...session, question }, '1') };
}
