import { exitBy } from '../dungeon/directions';
import { thing, type Dungeon, type Thing } from '../dungeon/model';
import type { PuzzleEvent } from '../dungeon/puzzles';
import { ANYTHING, attacking, going, isSame, keyOf, thingsOf, withItems, type Action } from '../grammar/action';
import { hasSecret, readEventCommand } from '../grammar/event-command';
import { perDungeon } from './dungeon-cache';
import { isLockVerb } from './game-events';
import { keyFor } from './game';
import { atHand, isListed, none, partsOf, type Predicate } from './predicates';

/** One way in which an event can fire: by one of its commands, or without an `action` by itself. */
export interface Trigger {
  readonly id: string;
  readonly event: PuzzleEvent;
  /** The event's place in the file. */
  readonly order: number;
  readonly action?: Action;
  /** Its command has a number, a password or a topic, which nothing may fill in for the player. */
  readonly isSecret?: boolean;
  /** The event is not spent, and what the command names is where it must be. */
  readonly applies: readonly Predicate[];
  /** The parts of its `if`. */
  readonly conditions: readonly Predicate[];
}

/** The verbs that only an event which names them can catch. */
const BEYOND_ANYTHING = new Set(['look', 'inventory']);
const HANDS_OVER = new Set(['drop', 'put', 'give', 'throw']);

/** The one form of actions that mean the same: to drink or eat a potion is to use it. */
export function canonical({ items }: Dungeon, action: Action): Action {
  if (action.verb !== 'drink' && action.verb !== 'eat') return action;
  const [first] = action.operands;
  const isPotion = typeof first === 'object' && first.section === 'items' && items.get(first.id)?.kind === 'potion';
  return isPotion ? withItems('use', first.id) : action;
}

/** Where a thing must be for an action to name it. Fighting and doors work in the dark. */
export function reachOf({ verb }: Action, subject: Thing): Predicate {
  const needsNoLight =
    subject.section === 'monsters' ? verb === 'attack' : subject.section === 'doors' && isLockVerb(verb);
  return needsNoLight ? { type: 'here', thing: subject } : atHand(subject);
}

function requirementsOf({ give = [], place = [] }: PuzzleEvent, action: Action): Predicate[] {
  const provided = [...give, ...place.flatMap(({ things }) => things)];
  const [first] = action.operands;
  return thingsOf(action).flatMap((subject): Predicate[] => {
    const inHand: Predicate = { type: 'in-hand', item: subject.id };
    const isFirstItem = subject === first && subject.section === 'items';
    if (isFirstItem && HANDS_OVER.has(action.verb)) return [inHand];
    return [
      ...(provided.includes(subject.id) ? [] : [reachOf(action, subject)]),
      ...(isFirstItem && action.verb === 'get' ? [none(inHand)] : []),
    ];
  });
}

/** Every trigger of a dungeon, in the order of the file. */
export const triggersOf = perDungeon((dungeon): readonly Trigger[] =>
  dungeon.events.rows().flatMap(([id, event], order): Trigger[] => {
    const unspent = event.repeat ? [] : [none({ type: 'done', event: id, times: 1 })];
    const shared = { id, event, order, conditions: event.if ? partsOf(dungeon, event.if) : [] };
    if (!event.command?.length) return [{ ...shared, applies: unspent }];
    return event.command.map((text) => {
      const command = readEventCommand(dungeon, text);
      const action = canonical(dungeon, command.action);
      const applies = [...unspent, ...requirementsOf(event, action)];
      return { ...shared, action, isSecret: hasSecret(command), applies };
    });
  }),
);

const ANYWHERE = '';
const BY_ITSELF = '';

/** Triggers by room and then by the key of their action, so that a turn never looks at events elsewhere. */
const indexOf = perDungeon((dungeon) => {
  const index = new Map<string, Map<string, Trigger[]>>();
  for (const trigger of triggersOf(dungeon)) {
    const key = trigger.action ? keyOf(trigger.action) : BY_ITSELF;
    for (const room of trigger.event.room?.length ? new Set(trigger.event.room) : [ANYWHERE]) {
      const byKey = index.get(room) ?? new Map<string, Trigger[]>();
      if (!byKey.get(key)?.push(trigger)) index.set(room, byKey.set(key, [trigger]));
    }
  }
  return index;
});

function inFileOrder(lists: readonly (readonly Trigger[] | undefined)[]): readonly Trigger[] {
  const present = lists.filter((list) => list !== undefined);
  return present.length === 1 ? present[0] : present.flat().sort((a, b) => a.order - b.order);
}

function lookUp(dungeon: Dungeon, room: string | undefined, keys: readonly string[]): readonly Trigger[] {
  const index = indexOf(dungeon);
  const [local, global] = [room === undefined ? undefined : index.get(room), index.get(ANYWHERE)];
  return local || global ? inFileOrder(keys.flatMap((key) => [local?.get(key), global?.get(key)])) : [];
}

/** False in a room where no event can fire, whatever the player does. */
function hasEvents(dungeon: Dungeon, room: string | undefined): boolean {
  const index = indexOf(dungeon);
  return index.has(ANYWHERE) || (room !== undefined && index.has(room));
}

/** The events without a command that could fire in a room, in the order of the file. */
export function automaticIn(dungeon: Dungeon, room: string): readonly Trigger[] {
  return lookUp(dungeon, room, [BY_ITSELF]);
}

/** The triggers with a command that could fire in a room, in the order of the file. */
export function commandsIn(dungeon: Dungeon, room: string): readonly Trigger[] {
  const lists = [room, ANYWHERE].flatMap((where) => [...(indexOf(dungeon).get(where)?.values() ?? [])]);
  return inFileOrder(lists).filter(({ action }) => action);
}

/** The tool of an action. Working a lock with none named is working it with its own key. */
function toolOf(dungeon: Dungeon, { verb, operands: [first], via }: Action): Thing | undefined {
  if (via || !isLockVerb(verb) || typeof first !== 'object' || first.section === 'monsters') return via;
  const key = keyFor(dungeon, first);
  return key === undefined ? undefined : thing('items', key);
}

/**
 * The triggers whose room and command match an action, in the order of the file. With no room, those that work
 * anywhere. An event on one way of an exit catches its other ways too.
 */
export function catchersOf(dungeon: Dungeon, room: string | undefined, action: Action): readonly Trigger[] {
  if (!hasEvents(dungeon, room)) return [];
  const [first] = action.operands;
  const exit = action.verb === 'go' && typeof first === 'string' ? exitBy(dungeon.rooms.get(room), first) : undefined;
  const alike = exit ? exit.ways.map(going) : action.verb === 'attack' ? [action, attacking()] : [action];
  const keys = new Set(alike.map(keyOf));
  if (!BEYOND_ANYTHING.has(action.verb)) keys.add(ANYTHING);
  return lookUp(dungeon, room, [...keys])
    .filter((trigger) => !trigger.action?.via || isSame(trigger.action.via, toolOf(dungeon, action)))
    .map((trigger) =>
      exit && trigger.action?.verb === ANYTHING
        ? { ...trigger, applies: [...trigger.applies, none(isListed(dungeon, exit))] }
        : trigger,
    );
}
