import { thing } from '../dungeon/model';
import { nameOf } from '../dungeon/names';
import type { GameEvent } from '../game/game-events';
import { foesOf, type Game } from '../game/game';
import type { Action } from '../grammar/action';
import { caughtForm } from './caught';
import { Conversation, type Question, type Request, type Session } from './conversation';
import { matchThings } from './matching';
import { questionKey } from './noun-finder';
import { say, type Paragraph } from './paragraph';
import { parse } from './parser';
import { NOTHING_MENTIONED, mentioning } from './pronouns';
import { runCommand } from './run-command';
import { inSight } from './scope';
import { isCommand } from './slots';
import { looksLikeCommand, nextCommand } from './splitting';
import { exactWay } from './ways';

/** All that came of one typed line. */
export interface Reply {
  readonly session: Session;
  readonly output: readonly Paragraph[];
  readonly events: readonly GameEvent[];
  /** What the line was taken to mean, whether or not the game allowed it. */
  readonly actions: readonly Action[];
  readonly request?: Request;
}

/** The most characters in a line. */
export const LONGEST_LINE = 2000;

/** A session with nothing remembered. */
export function startSession(game: Game): Session {
  return { game, mentioned: NOTHING_MENTIONED, brief: false, showDice: false };
}

/** Whether some words complete a command that stopped short, and are not a new one. */
function completes(session: Session, { command, settled }: Question, text: string): boolean {
  const { game } = session;
  if (!looksLikeCommand(game, text) || matchThings(game.dungeon, text, inSight(game), 'words').things.length > 0)
    return true;
  const result = parse({ session, command: `${command} ${text}`, settled });
  if (!result || !isCommand(result)) return false;
  return result.actions.some((action) => caughtForm(game, result.verb, action));
}

/** Takes a command as the answer to a question, if it can be one. */
function answer(talk: Conversation, question: Question, text: string): boolean {
  const { game } = talk;
  const { command, about, choices, settled } = question;
  if (choices.length === 0) {
    if (!completes(talk.session, question, text)) return false;
    runCommand(talk, `${command} ${text}`, settled);
    return true;
  }
  const ordinal = ['first', 'second', 'third', 'fourth'].indexOf(text.toLowerCase().replace(/^the | one$/g, '')) + 1;
  const number = /^\d+$/.test(text) ? Number(text) : ordinal || undefined;
  const named = exactWay(game, text) ? [] : matchThings(game.dungeon, text.replace(/\s+one$/i, ''), choices).things;
  if (number === undefined && named.length === 0) return false;
  const chosen = number === undefined ? (named.length === 1 ? named[0] : undefined) : choices[number - 1];
  runCommand(talk, command, chosen ? new Map([...settled, [about, chosen]]) : settled);
  return true;
}

function bringsCompany(event: GameEvent): boolean {
  return (
    event.type === 'moved' ||
    event.type === 'wandered-in' ||
    (event.type === 'placed' && event.thing.section === 'monsters')
  );
}

function runOne(talk: Conversation, command: string): void {
  const { game, past, question } = talk.session;
  const known = talk.events.length;
  talk.remember({ question: undefined });
  if (!question || !answer(talk, question, command)) runCommand(talk, command);
  // `undo` has changed the past itself, and is not to be undone in its turn.
  if (talk.game !== game && talk.session.past === past) {
    talk.remember({ past: { game, command: talk.session.lastCommand ?? command, earlier: past } });
  }
  const foe = talk.events.slice(known).some(bringsCompany) ? foesOf(talk.game).at(0) : undefined;
  if (foe) talk.remember({ mentioned: mentioning(game.dungeon, talk.session.mentioned, [thing('monsters', foe.id)]) });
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
  if (rest && talk.game.status === 'playing') talk.print(say('aside', `Not done: ${rest}`));
  return talk;
}

/** Answers `go to` for a room known by its id, which needs no question even if other rooms share its name. */
export function walkTo(session: Session, room: string): { command: string; reply: Reply } {
  const name = nameOf(session.game.dungeon, 'rooms', room);
  const question: Question = {
    command: `go to ${name}`,
    about: questionKey('ROOM', name),
    choices: [{ section: 'rooms', id: room }],
    settled: new Map(),
  };
  return { command: question.command, reply: respond({ ...session, question }, '1') };
}
