import type { Thing } from '../dungeon/model';
import { nameOf } from '../dungeon/names';
import { WAIT, keyOf, thingsOf, type Action } from '../grammar/action';
import type { VerbName } from '../grammar/library';
import { LIBRARY_INDEX } from '../grammar/pattern-index';
import { OPENERS } from '../grammar/patterns';
import { keywordsOf, wordsOf } from '../grammar/words';
import { catchesAnything, caughtForm, customPatterns } from './caught';
import type { Conversation } from './conversation';
import { play, type Handlers } from './handler';
import { HANDLERS, SEQUELS } from './handlers';
import { matchThings, slipFor } from './matching';
import { corrected, unknownWord, type Misunderstanding } from './misunderstandings';
import { plainText, say } from './paragraph';
import { parse } from './parser';
import { mentioning } from './pronouns';
import { inSight } from './scope';
import { isCommand, type Command } from './slots';
import { NOTHING_HAPPENS, answerHabit } from './stock-replies';
import { exactWay, wayNames } from './ways';

/** The verbs that stand for an earlier command. */
const RETRIES: Handlers = {
  again: (talk) => {
    const { lastCommand } = talk.session;
    if (!lastCommand) return talk.decline('There is nothing to repeat.');
    // It may be `again` itself, which an event has since stopped catching.
    talk.remember({ lastCommand: undefined });
    runCommand(talk, lastCommand);
  },
  oops: (talk, { operands: [word] }) => {
    const { mistake } = talk.session;
    if (!mistake || typeof word !== 'string')
      return talk.decline('Type "oops" and the right word, just after a word was not understood.');
    talk.remember({ mistake: undefined });
    runCommand(talk, corrected(mistake.command, mistake.word, word));
  },
};

function refuseAsOver(talk: Conversation): void {
  talk.play(WAIT);
}

function explain(talk: Conversation, { kind, reply, question, mistake }: Misunderstanding): void {
  if (talk.game.status !== 'playing') return refuseAsOver(talk);
  talk.remember({ question, mistake });
  if (kind === 'ambiguous' || kind === 'incomplete') talk.decline(...reply);
  else talk.fumble(...reply);
}

/** Answers a command that fits no pattern. Only the library's words are ever suggested. */
function declineUnknown(talk: Conversation, command: string): void {
  const { game } = talk;
  const [word = command] = wordsOf(command);
  const known = LIBRARY_INDEX.beginningWith(word);
  const misplaced = `I know the word "${word}", but not in that sentence.`;
  const [opening] = command.split(',');
  if (matchThings(game.dungeon, opening, inSight(game), 'words').things.length > 0)
    return talk.decline(`Begin with a verb, as in "examine ${keywordsOf(opening).join(' ')}".`);
  if (known.some(({ verb }) => !verb.meta)) return talk.fumble(misplaced);
  if (known.length > 0 || exactWay(game, word) !== undefined) return talk.decline(misplaced);
  if (customPatterns(game.dungeon).beginningWith(word).length > 0) return talk.fumble(NOTHING_HAPPENS);
  const habit = answerHabit(word);
  if (habit) return talk.decline(habit);
  const meant = slipFor(word, [...wayNames(game), ...OPENERS.filter((opener) => opener.length > 1)]);
  const { reply, mistake } = unknownWord(command, `I do not know the word "${word}".`, word, meant);
  talk.remember({ mistake });
  talk.decline(...reply);
}

function runAction(talk: Conversation, { verb, isCustom }: Command, action: Action): void {
  const name = verb.name as VerbName;
  const caught = caughtForm(talk.game, verb, action);
  if (caught) talk.play(caught);
  else if (isCustom) talk.fumble(NOTHING_HAPPENS);
  else (HANDLERS[name] ?? play)(talk, action, verb);
  if (caught && !isCustom && !talk.halted) SEQUELS[name]?.(talk, caught, verb);
}

/** Runs the actions of a list. One that is refused lets the others go on; a move, a monster or an ending does not. */
function runList(talk: Conversation, command: Command): void {
  const idleReplies = new Set<string>();
  const isSurvey = command.verb.looks && new Set(command.actions.map(keyOf)).size > 1;
  let wasHalted = false;
  for (const action of command.actions) {
    const [{ game }, printed] = [talk, talk.output.length];
    const isCaught = caughtForm(game, command.verb, action) !== undefined;
    const [subject] = thingsOf(action);
    // The author's words need not say which thing they are about.
    if (subject && (isCaught || isSurvey))
      talk.print(say('aside', `(${nameOf(game.dungeon, subject.section, subject.id)})`));
    talk.halted = false;
    runAction(talk, command, action);
    wasHalted ||= talk.halted;
    if (talk.game === game) {
      const reply = plainText(talk.output.slice(printed));
      if (idleReplies.has(reply)) talk.output.length = printed;
      idleReplies.add(reply);
    } else if (talk.halted || talk.game.room !== game.room || (!isCaught && catchesAnything(game))) break;
  }
  talk.halted = wasHalted;
}

/** Understands one command and carries it out. `settled` holds the answers to earlier questions about it. */
export function runCommand(talk: Conversation, text: string, settled: ReadonlyMap<string, Thing> = new Map()): void {
  const { game, session } = talk;
  const result = parse({ session, command: text, settled });
  if (result && isCommand(result) && !result.isCustom) {
    const {
      verb,
      actions: [action],
    } = result;
    const retry = RETRIES[verb.name as VerbName];
    if (retry && !caughtForm(game, verb, action)) return retry(talk, action, verb);
  }
  talk.remember({ lastCommand: text, mistake: undefined });
  if (!result) return declineUnknown(talk, text);
  if (!isCommand(result)) return explain(talk, result);
  const { verb, actions } = result;
  if (game.status !== 'playing' && !verb.meta && !verb.looks) return refuseAsOver(talk);
  const named = actions.map(thingsOf);
  const things = named.flatMap((each) => each.slice(0, 1));
  talk.remember({ mentioned: mentioning(game.dungeon, session.mentioned, things, named[0].slice(1)) });
  if (actions.length > 1) runList(talk, result);
  else runAction(talk, result, actions[0]);
}
