import type { Thing } from '../../dungeon/model';
import type { Action } from '../../grammar/action';
import type { Clock, Facts, Variable, Whereabouts } from './facts';
import { opposite, type Formula, type Literal } from './formula';

/**
 * `automatic` is an event without a command, or the test of the goal: it happens whether or not the player wants it.
 * `careless` is dropping, putting, drinking, closing or locking. `tick` lets time pass until the next `after` holds.
 */
export type MoveKind = 'exit' | 'command' | 'automatic' | 'take' | 'fight' | 'open' | 'careless' | 'wait' | 'tick';

/** What a move can change. The game decides what it does change, so these lists only have to be safe. */
export interface Effects {
  /** Every literal that it may make true. */
  readonly effects: readonly Literal[];
  /** Those that hold after it for certain. */
  readonly sure: readonly Literal[];
  /** The room that it takes the player to. */
  readonly to?: string;
  /** `lost` is a death too. */
  readonly ending?: 'won' | 'lost';
  /** What it does depends on the room in which it is made. */
  readonly isLocal?: boolean;
  /** The things that it takes one copy of, an entry for each copy. */
  readonly removes?: readonly Whereabouts[];
  /** What bears on its effects, though not on whether it can be made. */
  readonly swayedBy?: readonly Variable[];
}

/** One thing that can happen in one room: the solver's form of an exit, an event or a built-in action. */
export interface Move extends Effects {
  readonly kind: MoveKind;
  readonly action: Action;
  /** Without a room it can be made in any but those of `except`, each of which has a move of its own if it can. */
  readonly room?: string;
  readonly except?: ReadonlySet<string>;
  /** When it can be made, with no earlier event in its way. */
  readonly needs: Formula;
  readonly event?: string;
  /** It can happen again with no reset. */
  readonly repeats: boolean;
  /** The item that it handles or the monster that it fights, and the fact that one is there to be taken or fought. */
  readonly subject?: Thing;
  readonly source?: Literal;
  readonly clock?: Clock;
}

/** For a move of an event that fires once, the literal that it has not. */
export function unspentOf({ event, repeats }: Move, facts: Facts): Literal | undefined {
  return repeats || event === undefined ? undefined : opposite(facts.tally(event).done.get(1) ?? 0);
}
