import { thing, type Dungeon, type Exit, type Room, type Thing } from '../dungeon/model';
import { SORTS, isBlank, meaningsOf, type Condition } from '../dungeon/puzzles';
import { perDungeon, perPart } from './dungeon-cache';
import { keyFor } from './game';

/**
 * A question about a game. Authors' conditions and the rules for doors, guards, light and what is at hand are all put
 * in this form, which the game evaluates and the solver compiles.
 */
export type Predicate =
  | { readonly type: 'all' | 'any' | 'none'; readonly of: readonly Predicate[] }
  | { readonly type: 'reach'; readonly rooms: readonly string[] }
  /** `in-hand` is directly; `usable` also inside carried things with no closed lid between; `carry` behind lids too. */
  | { readonly type: 'in-hand' | 'usable' | 'carry'; readonly item: string }
  | { readonly type: 'here' | 'open' | 'locked'; readonly thing: Thing }
  | { readonly type: 'inside'; readonly container: string; readonly item: string }
  | { readonly type: 'defeat'; readonly monster: string }
  | { readonly type: 'done'; readonly event: string; readonly times: number }
  | { readonly type: 'after'; readonly event?: string; readonly turns: number }
  /** `guarded`: a resident lives in the room. `lit`: see {@link lightIn}. */
  | { readonly type: 'guarded' | 'lit' };

/** Holds when each does. */
export const all = (...of: Predicate[]): Predicate => ({ type: 'all', of });
/** Holds when one does. */
export const any = (...of: Predicate[]): Predicate => ({ type: 'any', of });
/** Holds when not one does. */
export const none = (...of: Predicate[]): Predicate => ({ type: 'none', of });

const ALWAYS = all();
const NEVER = any();

/** The things that a condition lists, each as a predicate of its own. The condition holds when they all do. */
export const partsOf = perPart((dungeon, condition: Condition): Predicate[] => {
  const { reach = [], carry = [], here = [], inside = [], open = [], defeat = [], done = [], after = [] } = condition;
  const about = (type: 'here' | 'open', id: string, sorts: Parameters<typeof meaningsOf>[2]): Predicate => {
    const [meant] = meaningsOf(dungeon, id, sorts);
    return meant ? { type, thing: meant } : NEVER;
  };
  return [
    ...defeat.map((monster): Predicate => ({ type: 'defeat', monster })),
    ...done.map((tally): Predicate => ({ type: 'done', ...tally })),
    ...after.map((delay): Predicate => ({ type: 'after', ...delay })),
    ...open.map((id) => about('open', id, SORTS.openable)),
    ...inside.flatMap(({ container, items }) => items.map((item): Predicate => ({ type: 'inside', container, item }))),
    ...carry.map((item): Predicate => ({ type: 'carry', item })),
    ...here.map((id) => about('here', id, SORTS.present)),
    ...(condition.any?.length ? [any(...condition.any.map((option) => predicateOf(dungeon, option)))] : []),
    ...(condition.not && !isBlank(condition.not)
      ? [{ type: 'none', of: partsOf(dungeon, condition.not) } as const]
      : []),
    ...(reach.length > 0 ? [{ type: 'reach', rooms: reach } as const] : []),
  ];
});

/** An author's condition. An absent one holds. */
export function predicateOf(dungeon: Dungeon, condition: Condition | undefined): Predicate {
  return condition ? { type: 'all', of: partsOf(dungeon, condition) } : ALWAYS;
}

/** The dungeon's `goal`, which never holds if it asks nothing. */
export const goalOf = perDungeon((dungeon) => (isBlank(dungeon.goal) ? NEVER : predicateOf(dungeon, dungeon.goal)));

const someLightShines = perDungeon((dungeon): Predicate => {
  const lights = dungeon.items.rows().filter(([, { kind }]) => kind === 'light');
  return {
    type: 'any',
    of: lights.map(([id, light]) => all({ type: 'here', thing: thing('items', id) }, predicateOf(dungeon, light.if))),
  };
});

/** What `lit` means in a room. */
export function lightIn(dungeon: Dungeon, { dark }: Room): Predicate {
  if (typeof dark === 'boolean') return dark ? someLightShines(dungeon) : ALWAYS;
  return any(none(predicateOf(dungeon, dark)), someLightShines(dungeon));
}

/** Carried, or in the room while there is light, with no closed lid between. */
export function atHand(subject: Thing): Predicate {
  const inSight = all({ type: 'here', thing: subject }, { type: 'lit' });
  return subject.section === 'items' ? any({ type: 'usable', item: subject.id }, inSight) : inSight;
}

/** The player has the key of a door or container ready to use. */
export function hasKey(dungeon: Dungeon, lock: Thing): Predicate {
  const key = keyFor(dungeon, lock);
  return key === undefined ? NEVER : { type: 'usable', item: key };
}

/** A door or container is not locked, or the player can unlock it. */
export function canOpen(dungeon: Dungeon, lock: Thing): Predicate {
  return any(none({ type: 'locked', thing: lock }), hasKey(dungeon, lock));
}

/** The player can see that an exit exists. A stub is not listed. */
export function isListed(dungeon: Dungeon, exit: Exit): Predicate {
  if (exit.to === undefined) return NEVER;
  return exit.else === undefined ? predicateOf(dungeon, exit.if) : ALWAYS;
}

/** What `here` means for a door: it stands in an exit of the room that is not secret. */
export function doorIn(dungeon: Dungeon, { exits }: Room, door: string): Predicate {
  const own = exits.filter((exit) => exit.door === door);
  return any(...own.map((exit) => (exit.else === undefined ? predicateOf(dungeon, exit.if) : ALWAYS)));
}

/** One thing that can keep the player from an exit. It is passed while `unless` holds. */
export interface Barrier {
  readonly kind: 'condition' | 'guard' | 'door';
  readonly unless: Predicate;
}

const NO_GUARD = none({ type: 'guarded' });

/** What stands in an exit, in the order in which the player meets it. */
export function barriersOf(dungeon: Dungeon, exit: Exit): Barrier[] {
  const barriers: Barrier[] = [];
  if (exit.if) barriers.push({ kind: 'condition', unless: predicateOf(dungeon, exit.if) });
  if (exit.guarded) barriers.push({ kind: 'guard', unless: NO_GUARD });
  if (exit.door !== undefined) barriers.push({ kind: 'door', unless: canOpen(dungeon, thing('doors', exit.door)) });
  return barriers;
}
