import { copyGame } from '../../game/game';
import { Inexact, type Budget } from '../budget';
import type { Literal } from '../model/formula';
import { Model } from '../model/model';
import type { Move } from '../model/move';
import type { State } from '../model/state';
import { Relevance } from './relevance';
import { Scarcity } from './scarcity';
import { Search } from './search';
import { Space } from './space';

/** What a search keeps in view beyond winning. */
interface Widening {
  /** Literals to be had on the way, if that does no harm. */
  readonly extras?: readonly Literal[];
  readonly others?: readonly Move[];
  /** What a narrower search of the same model has counted already. */
  readonly scarcity?: Scarcity;
}

/** A search for a win. */
export class WinSearch extends Search {
  readonly scarcity: Scarcity;
  #clocked?: WinSearch;

  constructor(model: Model, { extras = [], others = [], scarcity: known }: Widening = {}) {
    const space = new Space(new Relevance(model, [...model.wins, ...others], true, extras));
    const scarcity = known ?? new Scarcity(space);
    super(space, {
      isPending: ({ ending }) => ending === 'won',
      isMet: ({ state }) => state.game.status === 'won',
      // Where every turn takes time, no move is free.
      isFree: (move) => !model.isClocked && space.relevance.isHarmless(move),
      isHopeless: (state) => scarcity.shortageIn(state) !== undefined,
    });
    this.scarcity = scarcity;
  }

  /** The same search with every turn counted. */
  get clocked(): WinSearch {
    return (this.#clocked ??= new WinSearch(new Model(this.space.model.game, { isClocked: true })));
  }

  /** Where letting time pass at will proves nothing, it counts the turns. */
  override canMeet(state: State, budget: Budget): boolean {
    try {
      return super.canMeet(state, budget);
    } catch (error) {
      const { model, isExhaustive } = this.space;
      if (!(error instanceof Inexact) || model.isClocked || !isExhaustive) throw error;
      return this.clocked.canMeet({ ...state, game: copyGame(model.game.dungeon, state.game) }, budget);
    }
  }
}
