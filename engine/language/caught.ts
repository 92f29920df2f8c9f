import { perDungeon } from '../game/dungeon-cache';
import { allHold } from '../game/evaluate';
import type { Game } from '../game/game';

import { rulingOn, spelledOut } from '../game/precedence';
import { catchersOf, commandsIn, type Trigger } from '../game/triggers';
import { ANYTHING, keyOf, type Action, type Operand } from '../grammar/action';
import { withOptionalTool } from '../grammar/custom-patterns';
import { readEventCommand } from '../grammar/event-command';
import { PatternIndex } from '../grammar/pattern-index';
import { actionOf, isSlot, type Pattern } from '../grammar/patterns';
import type { Verb } from '../grammar/verb';
import { SCOPES, distinct } from './scope';

/** Stands for a command that names nothing the game knows, which only `anything` can catch. */
export const ANY_COMMAND: Action = { verb: ANYTHING, operands: [] };

/** The patterns that a dungeon's events add to the library's. */
export const customPatterns = perDungeon((dungeon) => {
  const patterns = dungeon.events
    .rows()
    .flatMap(([, { command = [] }]) => command.flatMap((text) => readEventCommand(dungeon, text).custom ?? []));
  const shapeOf = ({ parts }: Pattern): string =>
    parts.map((part) => (isSlot(part) ? part.kind : part.words[0])).join();
  return new PatternIndex(new Map(patterns.flatMap(withOptionalTool).map((one) => [shapeOf(one), one])).values());
});

/** It would fire or say its `else`, if no earlier one did. */
function wouldAnswer(game: Game, { applies, conditions, event }: Trigger): boolean {
  return allHold(game, applies) && (event.else !== undefined || allHold(game, conditions));
}

/** Whether an event on `anything` would answer a command now. */
export function catchesAnything(game: Game): boolean {
  const { fires, refuses } = rulingOn(game, ANY_COMMAND);
  return game.status === 'playing' && (fires ?? refuses) !== undefined;
}

/** Whether an event that names this very action would answer it now. */
function isCaught(game: Game, action: Action): boolean {
  return (
    game.status === 'playing' &&
    catchersOf(game.dungeon, game.room, spelledOut(game, action)).some(
      (trigger) => trigger.action?.verb !== ANYTHING && wouldAnswer(game, trigger),
    )
  );
}

const answered = new WeakMap<Game, Map<string, Action[]>>();

/** The actions with one of some verbs that an event would answer now. No reply may show what else they hold. */
export function caughtActions(game: Game, verbs: readonly string[]): Action[] {
  const known = answered.get(game) ?? new Map<string, Action[]>();
  answered.set(game, known);
  return verbs.flatMap((verb) => {
    const actions =
      known.get(verb) ??
      commandsIn(game.dungeon, game.room).flatMap((trigger) =>
        trigger.action?.verb === verb && wouldAnswer(game, trigger) ? trigger.action : [],
      );
    known.set(verb, actions);
    return actions;
  });
}

/** The verbs of the events that a verb can reach. */
export function verbsReachedBy({ name, action = name, also = [] }: Verb): string[] {
  return [action, ...also];
}

/** The commands of the dungeon's own that are nothing but some words. */
function magicWords({ dungeon }: Game, words: Operand): Action[] {
  const fits = typeof words === 'string' ? customPatterns(dungeon).fits(words) : [];
  return fits.flatMap(({ pattern }) => (pattern.parts.some(isSlot) ? [] : actionOf(pattern, new Map())));
}

/** The same action with or without what can go unsaid: who is spoken to, who hears, or "say" itself. */
function filledIn(game: Game, verb: Verb, action: Action): Action[] {
  const [first] = action.operands;
  if (verb.noun === 'being') {
    if (typeof first === 'object') return [{ ...action, operands: action.operands.slice(1) }];
    return distinct(SCOPES.being(game)).map((being) => ({ ...action, operands: [being, ...action.operands] }));
  }
  if (verb.second === 'being') return [{ ...action, operands: [first] }];
  if (action.via || !verb.overheard) return [];
  const addressed = caughtActions(game, [action.verb]).filter((other) => keyOf(other) === keyOf(action));
  return verb.utters ? [...addressed, ...magicWords(game, first)] : addressed;
}

/** The form of an action that an event would answer, if there is one: itself, a fuller one, or a near synonym. */
export function caughtForm(game: Game, verb: Verb, action: Action): Action | undefined {
  if (game.dungeon.events.size === 0) return undefined;
  const verbs = action.verb === (verb.action ?? verb.name) ? verbsReachedBy(verb) : [action.verb];
  return verbs
    .map((name) => ({ ...action, verb: name }))
    .flatMap((form) => [form, ...filledIn(game, verb, form)])
    .find((form) => isCaught(game, form));
}
