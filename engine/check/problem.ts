import type { Path, Section } from '../dungeon/model';

/** The stable code of each kind of finding. */
export type Code =
  | 'no-rooms'
  | 'undefined-reference'
  | 'ambiguous-reference'
  | 'not-a-container'
  | 'no-lid'
  | 'placed-twice'
  | 'inside-itself'
  | 'monster-in-container'
  | 'too-many-monsters'
  | 'stale-save'
  | 'unreachable'
  | 'key-behind-door'
  | 'goal-impossible'
  | 'empty-goal'
  | 'invincible-guard'
  | 'trap'
  | 'dead-event'
  | 'stub'
  | 'one-sided-door'
  | 'unused'
  | 'command-word'
  | 'door-event'
  | 'weak-gear';

/** An edit that mends a problem. Plain data, so that it can come from a worker. */
export type Fix = { readonly label: string } & (
  | { readonly type: 'define'; readonly section: Section; readonly id: string }
  | { readonly type: 'redirect'; readonly section: Section; readonly id: string; readonly to: string }
  | { readonly type: 'delete'; readonly section: Section; readonly id: string }
  | { readonly type: 'delete-exit' | 'unguard' | 'add-way-back'; readonly room: string; readonly way: string }
  | { readonly type: 'set-door'; readonly room: string; readonly way: string; readonly door: string }
  | { readonly type: 'move-item'; readonly item: string; readonly from: string; readonly to: string }
  | { readonly type: 'discard-game' }
);

/** Something that an author should know. An error stops play or makes the goal impossible. */
export interface Problem {
  readonly severity: 'error' | 'warning';
  readonly code: Code;
  readonly message: string;
  /** Its place in the text. */
  readonly path: Path;
  /** Its place on the map. */
  readonly room?: string;
  readonly fix?: Fix;
  /** For a trap, the commands that lead into it. */
  readonly moves?: readonly string[];
  /** The seed of the game that they were played in, if the player survived them with one. */
  readonly seed?: number;
}
