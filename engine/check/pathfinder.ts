import type { Gate, World } from './world';

/** Finds shortest ways through a world's rooms. It reuses its memory, so a search costs only what it visits. */
export class Pathfinder {
  readonly #searchOf: Int32Array;
  readonly #cameBy: (Gate | undefined)[];
  #search = 0;

  constructor(private readonly world: World) {
    this.#searchOf = new Int32Array(world.rooms.length);
    this.#cameBy = world.rooms.map(() => undefined);
  }

  /** The gates to the nearest room that `isGoal` accepts, which may be `from` itself. `turn` varies which of equals is found. */
  find(
    from: number,
    isGoal: (room: number) => boolean,
    canTake: (gate: Gate) => boolean,
    turn = 0,
  ): Gate[] | undefined {
    const search = (this.#searchOf[from] = ++this.#search);
    const queue = [from];
    for (const room of queue) {
      if (isGoal(room)) {
        const path: Gate[] = [];
        for (
          let gate = room === from ? undefined : this.#cameBy[room];
          gate;
          gate = gate.room === from ? undefined : this.#cameBy[gate.room]
        )
          path.push(gate);
        return path.reverse();
      }
      const gates = this.world.gates[room];
      for (let index = 0; index < gates.length; index++) {
        const gate = gates[(index + turn) % gates.length];
        if (this.#searchOf[gate.to] === search || !canTake(gate)) continue;
        this.#searchOf[gate.to] = search;
        this.#cameBy[gate.to] = gate;
        queue.push(gate.to);
      }
    }
    return undefined;
  }
}
