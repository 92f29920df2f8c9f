import type { Thing } from '../dungeon/model';
import type { Action } from '../grammar/action';
import type { VerbName } from '../grammar/library';
import type { Verb } from '../grammar/verb';
import type { Conversation } from './conversation';
import { stockReply } from './stock-replies';

/** Carries out one action that no event names. */
export type Handler = (talk: Conversation, action: Action, verb: Verb) => void;

/** Handlers by the name of their verb. */
export type Handlers = Partial<Record<VerbName, Handler>>;

/** One of an action's operands, if it is a thing. */
export function thingAt({ operands }: Action, place = 0): Thing | undefined {
  const operand = operands.at(place);
  return typeof operand === 'object' ? operand : undefined;
}

/** An action's first operand, if it is words. */
export function wordsAt({ operands: [text] }: Action): string {
  return typeof text === 'string' ? text : '';
}

/** What every verb does that has no handler: the game's rule for it, or else a stock reply. */
export const play: Handler = (talk, action, verb) =>
  talk.play(action, () => talk.decline(stockReply(talk.game, verb, action)));
