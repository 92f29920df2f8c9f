import { thing, type Thing } from '../dungeon/model';
import { isSame, thingsOf, type Action } from '../grammar/action';
import { targetOf } from './attack';
import { allHold } from './evaluate';
import type { Game } from './game';
import { sourceOf } from './handling';
import { canonical, catchersOf, commandsIn, type Trigger } from './triggers';

/** What the dungeon's events make of an action. With neither part, the built-in action follows. */
export interface Ruling {
  readonly fires?: Trigger;
  /** The `else` of the first event that failed only on its `if`. */
  readonly refuses?: string;
}

const NO_RULING: Ruling = {};

/** An action as events are matched against it: with the target of a bare `attack` and the source of a `get` filled in. */
export function spelledOut(game: Game, action: Action): Action {
  const first = action.operands.at(0);
  if (action.verb === 'attack' && first === undefined) {
    const target = targetOf(game);
    return target ? { ...action, operands: [thing('monsters', target.id)] } : action;
  }
  if (action.verb === 'get' && !action.via && typeof first === 'object' && first.section === 'items') {
    const source = sourceOf(game, first.id);
    return source?.section === 'items' ? { ...action, via: source } : action;
  }
  return canonical(game.dungeon, action);
}

/** Applies the one rule of precedence to an action, without playing it. */
export function rulingOn(game: Game, action: Action): Ruling {
  if (game.dungeon.events.size === 0) return NO_RULING;
  let refuses: string | undefined;
  for (const trigger of catchersOf(game.dungeon, game.room, spelledOut(game, action))) {
    if (!allHold(game, trigger.applies)) continue;
    if (allHold(game, trigger.conditions)) return { fires: trigger };
    refuses ??= trigger.event.else;
  }
  return { refuses };
}

/** The triggers whose own command would fire them now, of those whose action passes a test. */
export function readyTriggers(game: Game, isWanted: (action: Action) => boolean = () => true): Trigger[] {
  return commandsIn(game.dungeon, game.room).filter(
    ({ id, action }) => action && isWanted(action) && rulingOn(game, action).fires?.id === id,
  );
}

/** What `use` stands for: a command, with no secret in it, of the one event that names these things and would fire now. */
export function soleUseOf(game: Game, subjects: readonly Thing[]): Action | undefined {
  const ready = readyTriggers(game, (action) =>
    subjects.every((subject) => thingsOf(action).some((named) => isSame(named, subject))),
  );
  return ready.every(({ id }) => id === ready[0].id) ? ready.find(({ isSecret }) => !isSecret)?.action : undefined;
}
