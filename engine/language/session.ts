import { thing, type Thing } from '../dungeon/model';
import { nameOf, nearest } from '../dungeon/names';
import type { GameEvent } from '../game/game-events';
import { foesOf, type Game } from '../game/game';
import { WAIT, keyOf, thingsOf, type Action } from '../grammar/action';
import type { VerbName } from '../grammar/library';
import { LIBRARY_INDEX } from '../grammar/pattern-index';
import { OPENERS } from '../grammar/patterns';
import { keywordsOf, wordsOf } from '../grammar/words';
import { caughtForm, catchesAnything, customPatterns } from './caught';
import { Conversation, type Question, type Request, type Session } from './conversation';
import { HANDLERS, SEQUELS, play, type Handler } from './handlers';
import { matchThings } from './matching';
import { corrected, unknownWord, type Misunderstanding } from './misunderstandings';
import { questionKey } from './noun-finder';
import { isBeing } from './nouns';
import { plainText, say, type Paragraph } from './paragraph';
import { isCommand, parse, type Command } from './parser';
import { inSight } from './scope';
import { looksLikeCommand, nextCommand } from './splitting';
import { NOTHING_HAPPENS, answerHabit } from './stock-replies';
import { exactWay, wayNames } from './ways';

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
  return { game, mentioned: [], brief: false, showDice: false };
}

/** The verbs that stand for an earlier command. */
const RETRIES: Partial<Record<VerbName, Handler>> = {
  again: (talk) => {
    const { lastCommand } = talk.session;
    return lastCommand ? run(talk, lastCommand) : talk.decline('There is nothing to repeat.');
  },
  oops: (talk, { operands: [word] }) => {
    const { mistake } = talk.session;
    if (!mistake || typeof word !== 'string')
      return talk.decline('Type "oops" and the right word, just after a word was not understood.');
    talk.remember({ mistake: undefined });
    run(talk, corrected(mistake.command, mistake.word, word));
  },
};

function explain(talk: Conversation, { kind, reply, question, mistake }: Misunderstanding): void {
  if (talk.game.status !== 'playing') return talk.play(WAIT);
  talk.remember({ question, mistake });
  if (kind === 'ambiguous' || kind === 'incomplete') talk.decline(...reply);
  else talk.fumble(...reply);
}

/** Answers a command that fits no pattern. Only the library's words are ever suggested. */
function declineUnknown(talk: Conversation, command: string): void {
  const { game } = talk;
  const [word = command] = wordsOf(command);
  const [addressee] = command.split(',');
  const isKnown = LIBRARY_INDEX.beginningWith(word).length > 0;
  if (customPatterns(game.dungeon).beginningWith(word).length > 0 && !isKnown) return talk.fumble(NOTHING_HAPPENS);
  const names = matchThings(game.dungeon, addressee, inSight(game), 'words').things.length > 0;
  const habit = names ? `Begin with a verb, as in "examine ${keywordsOf(addressee).join(' ')}".` : answerHabit(word);
  if (habit) return talk.decline(habit);
  if (isKnown || exactWay(game, word) !== undefined)
    return talk.decline(`I know the word "${word}", but not in that sentence.`);
  const meant = nearest(word, [...wayNames(game), ...OPENERS.filter((opener) => opener.length > 1)]);
  const { reply, mistake } = unknownWord(command, `I do not know the word "${word}".`, word, meant);
  talk.remember({ mistake });
  talk.decline(...reply);
}

function mention(talk: Conversation, things: readonly Thing[]): void {
  const being = things.findLast((one) => isBeing(talk.game.dungeon, one)) ?? talk.session.being;
  if (things.length > 0) talk.remember({ mentioned: things, being });
}

function runAction(talk: Conversation, { verb, isCustom }: Command, action: Action): void {
  const name = verb.name as VerbName;
  const caught = caughtForm(talk.game, verb, action);
  if (caught) {
    talk.play(caught);
    return isCustom || talk.halted ? undefined : SEQUELS[name]?.(talk, caught, verb);
  }
  if (isCustom) return talk.fumble(NOTHING_HAPPENS);
  (HANDLERS[name] ?? play)(talk, action, verb);
}

/** Runs the actions of a list. One that is refused lets the others go on; anything more startling does not. */
function runList(talk: Conversation, command: Command): void {
  const { room } = talk.game;
  const refused = new Set<string>();
  let wasHalted = false;
  for (const action of command.actions) {
    const [{ game }, printed, known] = [talk, talk.output.length, talk.events.length];
    const isFumble = catchesAnything(game) && !caughtForm(game, command.verb, action);
    if (refused.has(keyOf(action))) continue;
    talk.halted = false;
    runAction(talk, command, action);
    const [first] = talk.events.slice(known);
    const told = plainText(talk.output.slice(printed));
    const [subject] = thingsOf(action);
    if (talk.game === game && refused.has(told)) talk.output.length = printed;
    else if (
      !isFumble &&
      subject &&
      (first?.type === 'fired' || (first?.type === 'refused' && first.reason === 'authored'))
    )
      talk.output.splice(printed, 0, say('aside', `(${nameOf(game.dungeon, subject.section, subject.id)})`));
    if (talk.game === game) refused.add(keyOf(action)).add(told);
    wasHalted ||= talk.halted;
    if (isFumble || talk.game.room !== room || (talk.halted && talk.game !== game)) break;
  }
  talk.halted = wasHalted;
}

function run(talk: Conversation, command: string, settled: ReadonlyMap<string, Thing> = new Map()): void {
  const result = parse({ session: talk.session, command, settled });
  const retry = result && isCommand(result) && !result.isCustom ? RETRIES[result.verb.name as VerbName] : undefined;
  if (retry && result && isCommand(result) && !caughtForm(talk.game, result.verb, result.actions[0]))
    return retry(talk, result.actions[0], result.verb);
  talk.remember({ lastCommand: command, mistake: undefined });
  if (!result) return declineUnknown(talk, command);
  if (!isCommand(result)) return explain(talk, result);
  const { verb, actions } = result;
  if (talk.game.status !== 'playing' && !verb.meta && !verb.looks) return talk.play(WAIT);
  const others = thingsOf(actions[0]).slice(1);
  mention(talk, others);
  mention(
    talk,
    actions.flatMap((action) => thingsOf(action).slice(0, 1)),
  );
  if (actions.length > 1) runList(talk, result);
  else runAction(talk, result, actions[0]);
}

function isAwaited({ game }: Conversation, result: Command | Misunderstanding | undefined): boolean {
  return !!result && isCommand(result) && result.actions.some((action) => caughtForm(game, result.verb, action));
}

/** Takes a command as the answer to a question, if it can be one. */
function answer(talk: Conversation, { command, about, choices, settled }: Question, text: string): boolean {
  const { game } = talk;
  if (choices.length === 0) {
    const completed = `${command} ${text}`;
    const result = parse({ session: talk.session, command: completed, settled });
    const isWay = result && isCommand(result) && result.actions.every(({ verb }) => verb === 'go');
    const isNoun = matchThings(game.dungeon, text, inSight(game), 'words').things.length > 0;
    if (!isWay && !isNoun && looksLikeCommand(game, text) && !isAwaited(talk, result)) return false;
    run(talk, completed, settled);
    return true;
  }
  const ordinal = ['first', 'second', 'third', 'fourth'].indexOf(text.toLowerCase().replace(/^the | one$/g, '')) + 1;
  const number = /^\d+$/.test(text) ? Number(text) : ordinal || undefined;
  const named = exactWay(game, text) ? [] : matchThings(game.dungeon, text.replace(/\s+one$/i, ''), choices).things;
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
  const arrived = talk.events
    .slice(known)
    .some(
      (event) =>
        ['moved', 'wandered-in'].includes(event.type) ||
        (event.type === 'placed' && event.thing.section === 'monsters'),
    );
  const foe = arrived ? foesOf(talk.game).at(0) : undefined;
  if (foe) mention(talk, [thing('monsters', foe.id)]);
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
