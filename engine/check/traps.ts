import { nameOf } from '../dungeon/names';
import { Pathfinder } from './pathfinder';
import type { Solver, Stage } from './solver';
import { LIGHT, gainAt, holds, type Facts, type Gate } from './world';

/** A move after which a game that could be won no longer can be. */
export interface Trap {
  readonly gate: Gate;
  /** What the player had on taking it. */
  readonly facts: Facts;
  /** The commands from the start that end with that move. */
  readonly moves: readonly string[];
}

/** Each fact of a set on its own. */
function* eachFact(facts: Facts): Generator<Facts, void> {
  for (let rest = facts; rest > 0n; rest &= rest - 1n) yield rest & -rest;
}

/** For each area, facts that a player cannot be there without. It may miss some, which only makes more gates suspect. */
function certainFacts(solver: Solver): (Facts | undefined)[] {
  const { areas } = solver;
  const certain = areas.gates.map((): Facts | undefined => undefined);
  certain[areas.of[areas.world.start]] = areas.world.given;
  const waiting = new Set([areas.of[areas.world.start]]);
  for (const area of waiting) {
    waiting.delete(area);
    solver.spend(1);
    for (const { to, needs } of areas.gates[area]) {
      const narrowed = ((certain[area] ?? 0n) | needs) & (certain[to] ?? -1n);
      if (narrowed !== certain[to]) waiting.add(to);
      certain[to] = narrowed;
    }
  }
  return certain;
}

/** A player who walks where a search went, room by room, picking up only what it took and killing only what it must. */
class Walker {
  readonly moves: string[] = [];
  readonly crossings: Trap[] = [];
  /** Set if the goal was met on the way, which would have ended the game. */
  hasWon = false;
  #room: number;
  #facts: Facts;
  readonly #cleared = new Set<number>();

  constructor(
    private readonly solver: Solver,
    private readonly paths: Pathfinder,
  ) {
    [this.#room, this.#facts] = [solver.areas.world.start, solver.areas.world.given];
  }

  /** Goes through the stages that led to `last`, and then through a gate. */
  follow(last: Stage, gate: Gate, allowed: Facts): void {
    const legs: NonNullable<Stage['from']>[] = [];
    for (let leg: Stage['from'] = { stage: last, gate }; leg; leg = leg.stage.from) legs.unshift(leg);
    for (const leg of legs) {
      while (this.#fetchOne(allowed));
      this.#walkTo((room) => room === leg.gate.room);
      this.#cross({ ...leg.gate, to: this.solver.areas.world.numberOf(leg.gate.exit.to ?? '') });
    }
  }

  #fetchOne(allowed: Facts): boolean {
    const { areas } = this.solver;
    const { world } = areas;
    const zone = areas.zoneOf(areas.of[this.#room], this.#facts);
    const news = (room: number): Facts => gainAt(world, room, this.#facts) & allowed & ~this.#facts;
    if (!this.#walkTo((room) => zone.has(areas.of[room]) && news(room) !== 0n)) return false;
    const wanted = news(this.#room);
    const item = world.loot[this.#room].find((id) => (world.factsOf([id]) & wanted) !== 0n) ?? '';
    const { items, dark } = world.rooms[this.#room];
    const needsDroppedLight = dark && !holds(this.#facts | world.factsOf(items), LIGHT);
    if (!items.includes(item) || needsDroppedLight) this.#clear();
    this.moves.push(`get ${nameOf(world.dungeon, 'items', item)}`);
    this.#gain(world.factsOf([item]));
    return true;
  }

  /** Where it can, it keeps away from what would bring a win nearer: the goal's room, and guards that the goal names. */
  #walkTo(isGoal: (room: number) => boolean): boolean {
    const { needed, world } = this.solver.areas;
    const { reach, defeat } = world.dungeon.goal;
    const wouldWin = (room: number): boolean => holds(this.#facts, needed) && world.ids[room] === reach;
    const isOpen = ({ needs }: Gate): boolean => holds(this.#facts, needs);
    const isHarmless = ({ room, to, exit }: Gate): boolean =>
      !wouldWin(to) &&
      !(exit.guarded && world.rooms[room].monsters.some((id) => wouldWin(room) || defeat.includes(id)));
    const path =
      this.paths.find(
        this.#room,
        (room) => isGoal(room) && !wouldWin(room),
        (gate) => isOpen(gate) && isHarmless(gate),
      ) ?? this.paths.find(this.#room, isGoal, isOpen);
    for (const gate of path ?? []) this.#cross(gate);
    return path !== undefined;
  }

  #cross(gate: Gate): void {
    const { of } = this.solver.areas;
    if (gate.exit.guarded) this.#clear();
    this.moves.push(gate.exit.ways[0]);
    this.solver.spend(1);
    if (of[gate.to] !== of[gate.room]) this.crossings.push({ gate, facts: this.#facts, moves: [...this.moves] });
    this.#room = gate.to;
    this.#gain(0n);
  }

  #clear(): void {
    const { world, lairs } = this.solver.areas;
    if (this.#cleared.has(this.#room)) return;
    this.#cleared.add(this.#room);
    for (const id of world.rooms[this.#room].monsters)
      if (world.isBeatable(id)) this.moves.push(`fight ${nameOf(world.dungeon, 'monsters', id)}`);
    // A fight takes a turn, and a turn is all that a goal which holds from the start is waiting for.
    if (world.rooms[this.#room].monsters.length > 0) this.#gain(0n);
    for (const [fact, rooms] of lairs) if (rooms.every((room) => this.#cleared.has(room))) this.#gain(fact);
  }

  #gain(facts: Facts): void {
    const { needed, world } = this.solver.areas;
    this.#facts |= facts;
    this.hasWon ||=
      holds(this.#facts, needed) && (world.dungeon.goal.reach ?? world.ids[this.#room]) === world.ids[this.#room];
  }
}

/** Looks for a play that takes a gate with too little, starting from the least that a player could have and adding to it. */
function springTrap(solver: Solver, paths: Pathfinder, gate: Gate, least: Facts): Trap | undefined {
  const { areas } = solver;
  const { world, of } = areas;
  const kills = [...areas.lairs.keys()].reduce((all, fact) => all | fact, 0n);
  const allowances = new Set([least]);
  for (const allowed of allowances) {
    if (solver.canWin(gate.to, allowed)) continue;
    let passedBy = 0n;
    for (const stage of solver.stages(of[world.start], world.given, allowed)) {
      for (const area of stage.zone) passedBy |= gainAt(areas, area, stage.facts) & ~allowed & ~kills;
      if (!stage.zone.has(of[gate.room]) || !holds(stage.facts, gate.needs)) continue;
      const walker = new Walker(solver, paths);
      walker.follow(stage, gate, allowed);
      const fatal = walker.hasWon
        ? undefined
        : walker.crossings.find((crossing) => !solver.canWin(of[crossing.gate.to], crossing.facts));
      if (fatal) return fatal;
    }
    for (const fact of eachFact(passedBy)) allowances.add(allowed | fact);
  }
  return undefined;
}

/** The traps of a winnable dungeon, as they are found. Each comes with a play that springs it, so none is a false alarm. */
export function* findTraps(solver: Solver): Generator<Trap, void> {
  const { areas } = solver;
  const paths = new Pathfinder(areas.world);
  const found = new Set<Gate['exit']>();
  for (const [area, certain] of certainFacts(solver).entries()) {
    for (const gate of certain === undefined ? [] : areas.gates[area]) {
      const least = (certain ?? 0n) | gate.needs;
      const hasWayBack = areas.gates[gate.to].some(({ to, needs }) => to === area && holds(least, needs));
      const trap = hasWayBack || found.has(gate.exit) ? undefined : springTrap(solver, paths, gate, least);
      if (!trap || found.has(trap.gate.exit)) continue;
      found.add(trap.gate.exit);
      yield trap;
    }
  }
}
