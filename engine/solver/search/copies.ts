import { labelOf } from '../model/census';
import { countIn, presencesOf, type Variable, type Whereabouts } from '../model/facts';
import { opposite, type Literal } from '../model/formula';
import type { Move } from '../model/move';
import type { State } from '../model/state';
import { copiesTakenBy } from './harm';
import type { Relevance } from './relevance';

/** Where any number of copies might be of use, this many more than are plainly asked for are told apart. */
const MARGIN = 6;

/** Keeps a search finite, by counting the copies of a thing only as far as they can make a difference. */
export class CopyLimits {
  /** Set once a search has had as many copies as it counts, of a thing of which more might have been of use. */
  hasOverflowed = false;
  readonly #limits = new Map<Variable, { readonly most: number; readonly isGuess: boolean }>();

  constructor(private readonly relevance: Relevance) {}

  /** How many copies of a thing are told apart. */
  mostOf(variable: Variable): number {
    return variable.kind === 'whereabouts' ? this.#limitOf(variable).most : 1;
  }

  /** Whether the player has as many copies of an item in hand as are counted. */
  isFull({ game }: State, variable: Whereabouts): boolean {
    const { most, isGuess } = this.#limitOf(variable);
    const isFull = countIn(game, variable.subject, undefined) >= most;
    this.hasOverflowed ||= isFull && isGuess;
    return isFull;
  }

  #limitOf(variable: Whereabouts): { readonly most: number; readonly isGuess: boolean } {
    const known = this.#limits.get(variable);
    if (known) return known;
    const { relevance } = this;
    const { model } = relevance;
    const takersOf = (fact: Literal): Move[] =>
      relevance.giversOf(opposite(fact)).filter(({ kind }) => kind !== 'take' || relevance.wanted.has(opposite(fact)));
    const takers = presencesOf(variable).flatMap(takersOf);
    const needed = variable.subject.section === 'monsters' ? Infinity : 1 + copiesTakenBy(model, variable, takers);
    const timesAsked = (event: string): number => Math.max(1, ...(model.census.counts.get(event) ?? []));
    const asked = [...new Set(takers.flatMap(({ event }) => event ?? []))].map(timesAsked);
    const existing = model.census.copies.get(variable.subject.id) ?? 0;
    const isEndless =
      variable.subject.section === 'monsters'
        ? model.census.placed.has(labelOf(variable.subject))
        : existing === Infinity;
    const isGuess = needed === Infinity && isEndless;
    const limit = { most: isGuess ? asked.reduce((sum, times) => sum + times, MARGIN) : needed, isGuess };
    this.#limits.set(variable, limit);
    return limit;
  }
}
