import type { Direction } from '../dungeon/directions';

/**
 * What a noun most likely means, which settles a tie and says what `all` covers. Anything in sight can still be named.
 * A `passage` may also be an exit.
 */
export type Scope = 'any' | 'loose' | 'held' | 'items' | 'foe' | 'being' | 'lock' | 'container' | 'passage';

/** One row of the table behind the parser, events' commands, `help` and completion. */
export interface Verb {
  readonly name: string;
  /** The verb of its action, where that is not its name. */
  readonly action?: string;
  /** In the notation that `compile` reads. The first is the usual wording. */
  readonly patterns: readonly string[];
  readonly noun?: Scope;
  readonly second?: Scope;
  readonly via?: Scope;
  /** Its first noun takes lists and `all`. */
  readonly many?: boolean;
  /** The direction that it takes without a noun, and that the exit named by its noun must not run against. */
  readonly heading?: Direction;
  /** Near synonyms. Where no event has this verb, an event that has one of these catches it. */
  readonly also?: readonly string[];
  /** With no `via` named, it is addressed to whatever is there. */
  readonly overheard?: boolean;
  /** Its words may be a magic word, which an event has as a whole command. */
  readonly utters?: boolean;
  /** Its noun is taken for an exit if it names no thing. */
  readonly orExit?: boolean;
  /** Unless an event catches it, it only looks. */
  readonly looks?: boolean;
  /** Changes nothing in the world, so `anything` leaves it alone and a finished game allows it. */
  readonly meta?: boolean;
  /** Its line in `help`. */
  readonly help?: readonly [usage: string, text: string];
}

/** A row of the table. Semicolons part the patterns. */
export function verb<Name extends string>(
  name: Name,
  patterns: string,
  traits: Omit<Verb, 'name' | 'patterns'> = {},
): Verb & { readonly name: Name } {
  return { name, patterns: patterns.split(/\s*;\s*/), ...traits };
}
