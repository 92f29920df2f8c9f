import type { Literal } from './formula';
import type { Model } from './model';
import type { Move } from './move';
import { Relevance } from './relevance';
import { Search } from './search';
import { Space } from './space';

/** A search for a win. `extras` are literals to be had on the way if that does no harm; `others` are moves to keep in view. */
export function searchForWin(model: Model, extras: readonly Literal[] = [], others: readonly Move[] = []): Search {
  const relevance = new Relevance(model, [...model.wins, ...others], true, extras);
  return new Search(new Space(relevance), {
    isPending: ({ ending }) => ending === 'won',
    isMet: ({ state }) => state.game.status === 'won',
    // Where every turn takes time, no move is free.
    isFree: (move) => !model.isClocked && relevance.isHarmless(move),
  });
}
