import type { Blow } from '../combat/rules';
import type { Exit } from '../dungeon/model';

/** What can be done to a door. */
export type DoorVerb = 'open' | 'close' | 'lock' | 'unlock';

/** One thing that the player does. Things are named by id, and exits by one of their ways. */
export type Action =
  | { readonly type: 'go'; readonly way: string }
  | { readonly type: 'get' | 'drop' | 'use' | 'equip'; readonly item: string }
  | { readonly type: 'attack'; readonly monster?: string }
  | { readonly type: DoorVerb; readonly door: string }
  | { readonly type: 'wait' };

/** Why an action cannot be done. */
export type Reason =
  | 'over'
  | 'no-exit'
  | 'stub'
  | 'guarded'
  | 'locked'
  | 'dark'
  | 'not-here'
  | 'fixed'
  | 'not-carried'
  | 'no-monster'
  | 'no-use'
  | 'shining'
  | 'nothing-to-unlock'
  | 'not-gear'
  | 'already-current'
  | 'no-better'
  | 'too-dark-to-swap'
  | 'no-door'
  | 'already-open'
  | 'already-closed'
  | 'already-locked'
  | 'not-locked'
  | 'no-lock'
  | 'no-key';

/** An action that took no turn and changed nothing. `subject` is the id or the way that the reason is about. */
export interface Refusal {
  readonly type: 'refused';
  readonly reason: Reason;
  readonly subject?: string;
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

/** Something that happened. The engine reports these, and others put them into words. */
export type GameEvent =
  | Refusal
  | Struck
  | { readonly type: 'moved'; readonly exit: Exit; readonly room: string; readonly first: boolean }
  | { readonly type: 'took' | 'dropped' | 'equipped' | 'unequipped'; readonly item: string }
  | { readonly type: 'drank'; readonly item: string; readonly healed: number }
  | { readonly type: 'door'; readonly door: string; readonly verb: DoorVerb }
  | { readonly type: 'slew'; readonly monster: string; readonly drops: readonly string[] }
  | { readonly type: 'wandered-in' | 'died'; readonly monster: string }
  | { readonly type: 'waited' | 'healed' | 'won' };
