import type { Edge, Model } from '../solver/model/model';

/** Finds shortest ways through a model's rooms. It reuses its memory, so a search costs only what it visits. */
export class Pathfinder {
  readonly #searchOf: Int32Array;
  readonly #cameBy: (Edge | undefined)[];
  #search = 0;

  constructor(private readonly model: Model) {
    this.#searchOf = new Int32Array(model.roomIds.length);
    this.#cameBy = model.roomIds.map(() => undefined);
  }

  /** The edges to the nearest room that `isGoal` accepts, which may be `from` itself. `turn` varies which of equals is found. */
  find(
    from: number,
    isGoal: (room: number) => boolean,
    canTake: (edge: Edge) => boolean,
    turn = 0,
  ): Edge[] | undefined {
    const search = (this.#searchOf[from] = ++this.#search);
    this.#cameBy[from] = undefined;
    const queue = [from];
    for (const room of queue) {
      if (isGoal(room)) {
        const path: Edge[] = [];
        for (let edge = this.#cameBy[room]; edge; edge = this.#cameBy[edge.from]) path.push(edge);
        return path.reverse();
      }
      const edges = this.#edgesFrom(room);
      for (let index = 0; index < edges.length; index++) {
        const edge = edges[(index + turn) % edges.length];
        if (this.#searchOf[edge.to] === search || !canTake(edge)) continue;
        this.#searchOf[edge.to] = search;
        this.#cameBy[edge.to] = edge;
        queue.push(edge.to);
      }
    }
    return undefined;
  }

  #edgesFrom(from: number): readonly Edge[] {
    const { model } = this;
    if (model.jumps.length === 0) return model.edges[from];
    const jumps = model.jumps.filter(({ except }) => !except?.has(model.roomIds[from]));
    return [...model.edges[from], ...jumps.map((move) => ({ from, to: model.numberOf(move.to ?? ''), move }))];
  }
}
