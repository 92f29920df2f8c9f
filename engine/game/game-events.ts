import type { Blow } from '../combat/rules';
import type { DoorState, Exit, Thing } from '../dungeon/model';
import type { Game } from './game';

/** What can be done to a door or a lid. */
export const LOCK_VERBS = ['open', 'close', 'lock', 'unlock'] as const;
/** One of {@link LOCK_VERBS}. */
export type LockVerb = (typeof LOCK_VERBS)[number];

/** Whether a verb is one of {@link LOCK_VERBS}. */
export function isLockVerb(verb: string): verb is LockVerb {
  return LOCK_VERBS.some((one) => one === verb);
}

/** Why an action cannot be done. */
export type Reason =
  | 'over'
  /** The author's `else`, which is the refusal's `text`. */
  | 'authored'
  /** The game has no rule for the verb, or none for these operands, and no event caught it. */
  | 'no-effect'
  | 'no-exit'
  | 'stub'
  | 'guarded'
  | 'locked'
  | 'dark'
  | 'not-here'
  | 'not-inside'
  | 'fixed'
  | 'not-carried'
  | 'not-container'
  | 'inside-itself'
  | 'closed'
  | 'no-monster'
  | 'no-use'
  | 'shining'
  | 'nothing-to-unlock'
  | 'not-gear'
  | 'already-current'
  | 'no-better'
  | 'too-dark-to-swap'
  | 'no-lid'
  | 'already-open'
  | 'already-closed'
  | 'already-locked'
  | 'not-locked'
  | 'no-lock'
  | 'no-key'
  | 'wrong-key'
  | 'not-weapon';

/** An action that took no turn and changed nothing. `subject` is the thing or the way that the reason is about. */
export interface Refusal {
  readonly type: 'refused';
  readonly reason: Reason;
  readonly subject?: Thing | string;
  readonly text?: string;
}

/** An attack by the player on `monster`, or by it on the player. `health` is what the defender has left. */
export interface Struck {
  readonly type: 'struck';
  readonly by: 'player' | 'monster';
  readonly monster: string;
  readonly blow: Blow;
  readonly lost: number;
  readonly health: number;
}

/** The player has entered a room: by an exit, or without one by an event. `game` is how things stood just then. */
export interface Moved {
  readonly type: 'moved';
  readonly exit?: Exit;
  readonly room: string;
  readonly first: boolean;
  readonly game: Game;
}

/** Something that happened. The engine reports these, and others put them into words. */
export type GameEvent =
  | Refusal
  | Struck
  | Moved
  | { readonly type: 'took'; readonly item: string; readonly container?: string }
  | { readonly type: 'put'; readonly item: string; readonly container: string }
  | { readonly type: 'dropped' | 'equipped' | 'unequipped' | 'given'; readonly item: string }
  | { readonly type: 'drank'; readonly item: string; readonly healed: number }
  | { readonly type: 'lock'; readonly thing: Thing; readonly verb: LockVerb }
  | { readonly type: 'slew'; readonly monster: string; readonly drops: readonly string[] }
  | { readonly type: 'wandered-in'; readonly monster: string }
  /** Without a monster, by an event's `hurt`. */
  | { readonly type: 'died'; readonly monster?: string }
  /** An author's event. Those of its effects that changed anything follow it. */
  | { readonly type: 'fired'; readonly event: string }
  /** `holder` is a room or a container, and absent for the player's hands. */
  | { readonly type: 'placed' | 'removed'; readonly thing: Thing; readonly holder?: Thing }
  | { readonly type: 'set'; readonly thing: Thing; readonly state: DoorState }
  | { readonly type: 'hurt' | 'restored' | 'scored'; readonly amount: number }
  | { readonly type: 'waited' | 'healed' | 'won' | 'lost' };

/** The event for an action that cannot be done. */
export function refuse(reason: Reason, subject?: Thing | string): Refusal {
  return { type: 'refused', reason, subject };
}

/** A refusal in the author's own words. */
export function refuseWith(text: string): Refusal {
  return { type: 'refused', reason: 'authored', text };
}
