import { exitBy } from '../dungeon/directions';
import { isFixed, thing, type Thing } from '../dungeon/model';
import type { Action } from '../grammar/action';
import { attack } from './attack';
import { enter, type Turn } from './changes';
import { holds } from './evaluate';
import { isLockVerb, refuse, type Refusal } from './game-events';
import { roomOf } from './game';
import { drink, drop, get, put } from './handling';
import { swingOpen, workLock } from './locks';
import { obstacle } from './perception';
import { predicateOf } from './predicates';

function go(turn: Turn, way: string): Refusal | undefined {
  const { game } = turn;
  const exit = exitBy(roomOf(game), way);
  if (!exit) return refuse('no-exit', way);
  const refusal = obstacle(game, game.room, exit, way);
  if (refusal || exit.to === undefined) return refusal;
  if (exit.door !== undefined) swingOpen(turn, thing('doors', exit.door));
  const visit = game.visited.need(game.room);
  if (!visit.walked.includes(exit.ways[0]))
    game.visited = game.visited.set(game.room, { ...visit, walked: [...visit.walked, exit.ways[0]] });
  enter(turn, exit.to, exit);
}

/** What is left of `use` once gear and keys that fit have been turned into other actions. */
function use(turn: Turn, subject: Thing): Refusal | undefined {
  const { game } = turn;
  const item = game.dungeon.items.need(subject.id);
  if (item.kind === 'potion') return drink(turn, subject.id);
  if (!holds(game, { type: 'usable', item: subject.id }))
    return refuse(isFixed(item) ? 'no-use' : 'not-carried', subject);
  if (item.kind === 'light' && holds(game, predicateOf(game.dungeon, item.if))) return refuse('shining', subject);
  return refuse(item.kind === 'key' ? 'nothing-to-unlock' : 'no-use', subject);
}

function handle(turn: Turn, { verb, operands: [, second], via }: Action, item: Thing): Refusal | undefined {
  if (verb === 'put' && typeof second === 'object') return put(turn, item.id, second);
  if (second !== undefined) return refuse('no-effect');
  if (verb === 'get') return get(turn, item.id, via);
  if (verb === 'drop') return drop(turn, item.id);
  if (verb === 'use' && !via) return use(turn, item);
  return verb === 'equip' ? refuse('not-gear', item) : refuse('no-effect');
}

/** Carries out an action that no event has caught. One that refuses has changed nothing. */
export function perform(turn: Turn, action: Action): Refusal | undefined {
  const { verb, operands, via } = action;
  const first = operands.length > 0 ? operands[0] : undefined;
  if (typeof first === 'string') return verb === 'go' ? go(turn, first) : refuse('no-effect');
  if (verb === 'attack' && (!first || first.section === 'monsters')) return attack(turn, first?.id, via);
  if (!first) return verb === 'wait' ? void turn.events.push({ type: 'waited' }) : refuse('no-effect');
  if (isLockVerb(verb)) return workLock(turn, verb, first, via);
  return first.section === 'items' ? handle(turn, action, first) : refuse('no-effect');
}
