import { RULES, canHurt } from '../combat/rules';
import { initialState, type Dungeon, type Exit, type Room } from '../dungeon/model';
import { newGame, playerOf } from '../game/game';

/**
 * The things gained that bear on winning, a bit each: a light, a key, a goal item, the goal's monsters of one area.
 * Health is left out and nothing is thrown away, so more facts are never worse. Every search here rests on that.
 */
export type Facts = bigint;

/** An exit that can be taken, given the key that it needs. */
export interface Gate {
  readonly to: number;
  /** No fact, or one. */
  readonly needs: Facts;
  /** The exit that it stands for, and the number of its room. */
  readonly room: number;
  readonly exit: Exit;
}

/** Places, numbered from 0, with the gates out of each and what can be gained there. */
export interface Graph {
  readonly gates: readonly (readonly Gate[])[];
  /** What can be gained without a light. */
  readonly lit: readonly Facts[];
  /** What needs one. */
  readonly unlit: readonly Facts[];
}

/** The fact of carrying any light. */
export const LIGHT: Facts = 1n;

/** Whether all that is needed is among the facts. */
export function holds(facts: Facts, needed: Facts): boolean {
  return needed === 0n || (facts & needed) === needed;
}

/** What a place gives to one who comes with these facts. */
export function gainAt({ lit, unlit }: Graph, place: number, facts: Facts): Facts {
  return unlit[place] !== 0n && holds(facts, LIGHT) ? lit[place] | unlit[place] : lit[place];
}

/** A playable dungeon as a graph of its rooms, with the facts that they give and its doors need. */
export class World implements Graph {
  readonly ids: readonly string[];
  readonly rooms: readonly Room[];
  readonly numbers: ReadonlyMap<string, number>;
  readonly gates: Gate[][];
  readonly lit: Facts[] = [];
  readonly unlit: Facts[] = [];
  /** What can be picked up in each room, once its monsters are beaten. */
  readonly loot: (readonly string[])[];
  readonly start: number;
  /** What the player starts with. */
  readonly given: Facts;
  readonly #itemFacts = new Map<string, Facts>();
  readonly #invincible: ReadonlySet<string>;
  #nextFact = LIGHT << 1n;

  constructor(readonly dungeon: Dungeon) {
    const { items, monsters, doors, goal } = dungeon;
    const first = newGame(dungeon, 0);
    const rows = dungeon.rooms.rows();
    [this.ids, this.rooms] = [rows.map(([id]) => id), rows.map(([, room]) => room)];
    this.numbers = new Map(this.ids.map((id, number) => [id, number]));
    this.start = this.numberOf(first.room);
    // Whether a blow can wound at all does not depend on the weapon under either rule set.
    this.#invincible = new Set(
      monsters.ids().filter((id) => !canHurt(RULES[dungeon.rules], playerOf(first), monsters.need(id))),
    );
    const keys = doors.rows().flatMap(([, door]) => (initialState(door) === 'locked' ? (door.key ?? []) : []));
    for (const item of new Set([...keys, ...goal.carry])) this.#itemFacts.set(item, this.newFact());
    this.given = this.factsOf(first.inventory);

    this.loot = this.rooms.map((room) =>
      [...room.items, ...room.monsters.flatMap((id) => (this.isBeatable(id) ? monsters.need(id).drops : []))].filter(
        (id) => items.need(id).kind !== 'scenery',
      ),
    );
    for (const [number, loot] of this.loot.entries()) {
      const facts = this.factsOf(loot);
      const isLit = !this.rooms[number].dark || holds(facts, LIGHT);
      this.lit.push(isLit ? facts : 0n);
      this.unlit.push(isLit ? 0n : facts);
    }
    this.gates = this.rooms.map(({ exits }, room) => exits.flatMap((exit) => this.#gateOf(room, exit) ?? []));
  }

  /** A room's number. */
  numberOf(id: string): number {
    return this.numbers.get(id) ?? -1;
  }

  /** A fact that means nothing yet. */
  newFact(): Facts {
    const fact = this.#nextFact;
    this.#nextFact <<= 1n;
    return fact;
  }

  /** The fact of carrying one item, if that bears on winning. */
  factOf(item: string): Facts {
    return this.#itemFacts.get(item) ?? 0n;
  }

  /** What carrying some items amounts to. */
  factsOf(items: readonly string[]): Facts {
    return items.reduce(
      (facts, id) => facts | this.factOf(id) | (this.dungeon.items.need(id).kind === 'light' ? LIGHT : 0n),
      0n,
    );
  }

  /** Whether the player can wound a kind of monster. */
  isBeatable(monster: string): boolean {
    return !this.#invincible.has(monster);
  }

  #gateOf(room: number, exit: Exit): Gate | undefined {
    if (exit.to === undefined || (exit.guarded && !this.rooms[room].monsters.every((id) => this.isBeatable(id))))
      return undefined;
    const door = this.dungeon.doors.get(exit.door);
    const isLocked = door !== undefined && initialState(door) === 'locked';
    if (isLocked && door.key === undefined) return undefined;
    const key = isLocked ? this.factOf(door.key ?? '') : 0n;
    return { to: this.numberOf(exit.to), needs: holds(this.given, key) ? 0n : key, room, exit };
  }
}

/**
 * All that could be reached and gained if one-way exits could be walked back. What this misses, no play reaches.
 * `places` is in the order reached. `barred` is a place that is not entered.
 */
export function flood(
  graph: Graph,
  start: number,
  given: Facts,
  barred = -1,
): { places: number[]; reached: Uint8Array; facts: Facts } {
  const reached = new Uint8Array(graph.gates.length);
  const places: number[] = [];
  let [facts, locked, dim] = [given, [] as Gate[], 0n];
  const enter = (place: number): void => {
    if (reached[place] || place === barred) return;
    reached[place] = 1;
    places.push(place);
  };
  enter(start);
  for (let next = 0; next < places.length;) {
    for (; next < places.length; next++) {
      const place = places[next];
      if (graph.lit[place] !== 0n) facts |= graph.lit[place];
      if (graph.unlit[place] !== 0n) dim |= graph.unlit[place];
      for (const gate of graph.gates[place]) {
        if (holds(facts, gate.needs)) enter(gate.to);
        else locked.push(gate);
      }
    }
    if (holds(facts, LIGHT)) facts |= dim;
    for (const gate of locked) if (holds(facts, gate.needs)) enter(gate.to);
    locked = locked.filter(({ to }) => !reached[to]);
  }
  return { places, reached, facts };
}
