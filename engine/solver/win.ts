import type { Literal } from './formula';
import type { Model } from './model';
import type { Move } from './move';
import { Relevance } from './relevance';
import { Scarcity } from './scarcity';
import { Search } from './search';
import { Space } from './space';

/** A search for a win. */
export class WinSearch extends Search {
  readonly scarcity: Scarcity;

  /** `extras` are literals to be had on the way if that does no harm; `others` are moves to keep in view. */
  constructor(model: Model, extras: readonly Literal[] = [], others: readonly Move[] = []) {
    const space = new Space(new Relevance(model, [...model.wins, ...others], true, extras));
    const scarcity = new Scarcity(space);
    super(space, {
      isPending: ({ ending }) => ending === 'won',
      isMet: ({ state }) => state.game.status === 'won',
      // Where every turn takes time, no move is free.
      isFree: (move) => !model.isClocked && space.relevance.isHarmless(move),
      isHopeless: (state) => scarcity.shortageIn(state) !== undefined,
    });
    this.scarcity = scarcity;
  }
}
