import { hasLid, thing, type DoorState, type Thing } from '../dungeon/model';
import { setLock, type Turn } from './changes';
import { holds } from './evaluate';
import { refuse, type LockVerb, type Refusal } from './game-events';
import { keyFor, lockState, type Game } from './game';
import { copiesCarried, copiesInSight, doorsHere } from './perception';
import { atHand, hasKey } from './predicates';

function turnLock({ game, events }: Turn, lock: Thing, verb: LockVerb, state: DoorState): undefined {
  setLock(game, lock, state);
  events.push({ type: 'lock', thing: lock, verb });
}

/** Opens a door or lid that the player can open, unlocking it first if need be. */
export function swingOpen(turn: Turn, lock: Thing): undefined {
  const state = lockState(turn.game, lock);
  if (state === 'locked') turnLock(turn, lock, 'unlock', 'closed');
  if (state !== 'open') turnLock(turn, lock, 'open', 'open');
}

/** The doors here and the containers at hand that have a lid. */
export function locksAtHand(game: Game): Thing[] {
  const items = new Set([...copiesCarried(game), ...copiesInSight(game)].map(({ item }) => item));
  return [
    ...doorsHere(game).map((id) => thing('doors', id)),
    ...[...items].filter((id) => hasLid(game.dungeon.items.need(id))).map((id) => thing('items', id)),
  ];
}

function whyNoLock(game: Game, lock: Thing): Refusal | undefined {
  if (lock.section === 'doors')
    return holds(game, { type: 'here', thing: lock }) ? undefined : refuse('not-here', lock);
  if (lock.section !== 'items') return refuse('no-lid', lock);
  if (!holds(game, atHand(lock))) return refuse('not-here', lock);
  return hasLid(game.dungeon.items.need(lock.id)) ? undefined : refuse('no-lid', lock);
}

function whyNoKey(game: Game, lock: Thing, verb: LockVerb, tool: Thing | undefined): Refusal | undefined {
  if (tool && (tool.section !== 'items' || tool.id !== keyFor(game.dungeon, lock))) return refuse('wrong-key', tool);
  if (holds(game, hasKey(game.dungeon, lock))) return undefined;
  return tool ? refuse('not-carried', tool) : refuse(verb === 'open' ? 'locked' : 'no-key', lock);
}

/** A lid is shut before it is locked, so a key that lies inside cannot lock it. */
function withLidShut(game: Game, { section, id }: Thing): Game {
  return section === 'items' ? { ...game, lids: game.lids.set(id, 'closed') } : game;
}

/** Opens, closes, locks or unlocks a door or a container. A tool, if one is named, has to be its key. */
export function workLock(turn: Turn, verb: LockVerb, lock: Thing, tool?: Thing): Refusal | undefined {
  const { game } = turn;
  const refusal = whyNoLock(game, lock);
  if (refusal) return refusal;
  const state = lockState(game, lock);
  switch (verb) {
    case 'open':
      if (state === 'open') return refuse('already-open', lock);
      return (state === 'locked' || tool ? whyNoKey(game, lock, verb, tool) : undefined) ?? swingOpen(turn, lock);
    case 'close':
      if (state !== 'open') return refuse('already-closed', lock);
      return (tool && whyNoKey(game, lock, verb, tool)) ?? turnLock(turn, lock, verb, 'closed');
    case 'lock':
      if (state === 'locked') return refuse('already-locked', lock);
      if (keyFor(game.dungeon, lock) === undefined) return refuse('no-lock', lock);
      return whyNoKey(withLidShut(game, lock), lock, verb, tool) ?? turnLock(turn, lock, verb, 'locked');
    case 'unlock':
      if (state !== 'locked') return refuse('not-locked', lock);
      return whyNoKey(game, lock, verb, tool) ?? turnLock(turn, lock, verb, 'closed');
  }
}
