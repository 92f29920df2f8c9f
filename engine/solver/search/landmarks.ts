import type { Formula, Literal } from '../model/formula';
import type { Move } from '../model/move';
import type { Space } from './space';

/** Narrows a label to what it has in common with another. Returns whether that changed it. */
function narrow<K>(labels: Map<K, bigint>, key: K, label: bigint): boolean {
  const before = labels.get(key);
  labels.set(key, (before ?? label) & label);
  return labels.get(key) !== before;
}

/**
 * What every way to a literal or an area has to pass, if nothing were ever lost. The caller gives each landmark a bit,
 * and says which bits a move sets, and which a literal does by coming to hold.
 */
export class Landmarks {
  readonly #ofLiteral = new Map<Literal, bigint>();
  readonly #ofArea = new Map<number, bigint>();

  constructor(
    private readonly space: Space,
    markOf: (move: Move) => bigint,
    markOfLiteral: (literal: Literal) => bigint = () => 0n,
  ) {
    const { model } = space;
    const queue = new Set([...space.anywhere, ...space.automaticIn(undefined)]);
    const enter = (area: number, label: bigint): void => {
      if (!narrow(this.#ofArea, area, label)) return;
      for (const move of [...space.movesIn(area), ...space.automaticIn(model.areas[area][0])]) queue.add(move);
    };
    enter(model.areaOf(model.start.game.room), 0n);
    for (const move of queue) {
      queue.delete(move);
      const place = move.room === undefined ? 0n : this.#ofArea.get(model.areaOf(move.room));
      const needs = place === undefined || move.ending ? undefined : this.of(move.needs);
      if (place === undefined || needs === undefined) continue;
      const label = place | needs | markOf(move);
      if (move.to !== undefined) enter(model.areaOf(move.to), label);
      for (const literal of move.effects)
        if (!model.holdsAtStart(literal) && narrow(this.#ofLiteral, literal, label | markOfLiteral(literal)))
          for (const reader of space.readersOf(literal)) queue.add(reader);
    }
  }

  /** The landmarks of an area. Nothing if it cannot be reached. */
  ofArea(area: number): bigint | undefined {
    return this.#ofArea.get(area);
  }

  /** The landmarks of a formula. Nothing if it can never hold. */
  of(formula: Formula): bigint | undefined {
    const { model } = this.space;
    if (typeof formula === 'number') return model.holdsAtStart(formula) ? 0n : this.#ofLiteral.get(formula);
    if (typeof formula !== 'object') return formula === false ? undefined : 0n;
    let result = formula.isAll ? 0n : undefined;
    for (const part of formula.parts) {
      const own = this.of(part);
      if (own === undefined && formula.isAll) return undefined;
      if (own !== undefined) result = formula.isAll ? (result ?? 0n) | own : (result ?? own) & own;
    }
    return result;
  }
}
