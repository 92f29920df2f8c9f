import { thing } from '../../dungeon/model';
import { targetsOf } from '../../game/effects';
import { labelOf } from '../model/census';
import { countIn, type Whereabouts } from '../model/facts';
import type { Literal } from '../model/formula';
import type { Model } from '../model/model';
import type { Move } from '../model/move';
import type { Certainties } from '../search/certainties';
import { copiesTakenBy } from '../search/harm';
import type { Scarcity } from '../search/scarcity';
import type { Space } from '../search/space';

/** What proofs about one dungeon draw on. `space` is that of winning. */
export interface Premises {
  readonly space: Space;
  readonly certainties: Certainties;
  readonly scarcity: Scarcity;
}

/** What holds for certain once a move has been made. An event that fires once may have done so in another of its rooms. */
export function sureWherever(model: Model, { event, repeats, sure }: Move): readonly Literal[] {
  const others = event === undefined || repeats ? [] : model.movesOf(event);
  return sure.filter((literal) => others.every((other) => other.sure.includes(literal)));
}

/** Counts the copies of items that are certain to have been in hand, whether they were picked up just now or long ago. */
export class Supplies {
  /** By the fact of a place: copies that lie there unless the player has been before. */
  readonly #lying: Map<Literal, number>;
  readonly #collected: Map<Whereabouts, number>;

  constructor(
    private readonly premises: Premises,
    earlier?: Supplies,
  ) {
    this.#lying = new Map(earlier && earlier.#lying);
    this.#collected = new Map(earlier && earlier.#collected);
  }

  /** How many copies a `take` or a `fight` finds, unless the player has been before it. */
  copiesAt({ source, subject, room, action }: Move): number {
    if (source === undefined || !subject) return 0;
    return (
      this.#lying.get(source) ??
      countIn(this.premises.space.model.start.game, subject, action.via ?? thing('rooms', room ?? ''))
    );
  }

  /** Counts what a move, made so many times, brings into play or into hand. Returns the items that came to hand. */
  add(move: Move, times: number): Whereabouts[] {
    const { dungeon, facts, start } = this.premises.space.model;
    const copies = move.kind === 'take' || move.kind === 'fight' ? this.copiesAt(move) : times;
    const event = dungeon.events.get(move.event);
    const drops = move.kind === 'fight' && move.subject ? dungeon.monsters.need(move.subject.id).drops : [];
    const left = [
      ...targetsOf(dungeon, event?.place),
      ...drops.map((id) => ({ subject: thing('items', id), holder: undefined })),
    ];
    for (const { subject, holder = thing('rooms', move.room ?? '') } of left) {
      const source = facts.whereabouts(subject).at.get(labelOf(holder));
      if (
        source !== undefined &&
        subject.section === 'items' &&
        sureWherever(this.premises.space.model, move).includes(source)
      )
        this.#lying.set(source, (this.#lying.get(source) ?? countIn(start.game, subject, holder)) + copies);
    }
    if (move.kind === 'take' && move.source !== undefined) this.#lying.set(move.source, 0);
    const received = move.kind === 'take' && move.subject ? [move.subject.id] : (event?.give ?? []);
    return received.map((id) => {
      const variable = facts.whereabouts(thing('items', id));
      this.#collected.set(variable, this.#collectedOf(variable) + copies);
      return variable;
    });
  }

  /** Whether the copies collected outlast all that can take one, with one to spare if anything else needs it. */
  isPlenty(variable: Whereabouts): boolean {
    const { space, certainties, scarcity } = this.premises;
    if (typeof variable.inHand !== 'number') return false;
    // A thing that was dropped while it was still of use has been thrown away, which is nobody's fault but the player's.
    const takers = certainties
      .takersOf(variable.inHand)
      .filter(
        (move) =>
          !move.ending &&
          !scarcity.isWasteful(move) &&
          !(
            move.kind === 'careless' &&
            (space.relevance.isHarmless(move) || space.model.isFloorAsGood(variable.subject.id))
          ),
      );
    const takes = new Set(takers.map(({ event }) => event));
    const isReadElsewhere = space
      .readersOf(variable.inHand)
      .some(({ event }) => event === undefined || !takes.has(event));
    const needed = copiesTakenBy(space.model, variable, takers) + Number(isReadElsewhere || takers.length === 0);
    return !takes.has(undefined) && this.#collectedOf(variable) >= needed;
  }

  #collectedOf(variable: Whereabouts): number {
    return this.#collected.get(variable) ?? countIn(this.premises.space.model.start.game, variable.subject, undefined);
  }
}
