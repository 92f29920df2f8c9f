import { findPlay, type Step } from './plays';
import type { Solver } from './solver';
import { gainAt, holds, type Facts, type Gate } from './world';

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

/** Looks for a play that takes a gate with too little, starting from the least that a player could have and adding to it. */
function springTrap(solver: Solver, gate: Gate, least: Facts): Trap | undefined {
  const { areas } = solver;
  const { world, of } = areas;
  const allowances = new Set([least]);
  for (const allowed of allowances) {
    if (solver.canWin(gate.to, allowed)) continue;
    let [passedBy, isFeasible] = [0n, false];
    for (const { zone, facts } of solver.stages(of[world.start], world.given, allowed)) {
      for (const area of zone) passedBy |= gainAt(areas, area, facts) & ~allowed & ~areas.kills;
      isFeasible ||= zone.has(of[gate.room]) && holds(facts, gate.needs);
    }
    const isFatal = ({ by, room, facts }: Step): boolean =>
      by !== undefined && of[by.room] !== of[room] && !solver.canWin(of[room], facts);
    const play = isFeasible ? findPlay(solver, allowed, (step) => step.by?.exit === gate.exit && isFatal(step)) : [];
    // The game may have been lost by an earlier move of the same play, and that one is the trap.
    const index = play.findIndex(isFatal);
    const { by, facts } = play[index] ?? {};
    if (by) return { gate: by, facts, moves: play.slice(0, index + 1).flatMap(({ moves }) => moves) };
    for (const fact of eachFact(passedBy)) allowances.add(allowed | fact);
  }
  return undefined;
}

/** The traps of a winnable dungeon, as they are found. Each comes with a play that springs it, so none is a false alarm. */
export function* findTraps(solver: Solver): Generator<Trap, void> {
  const { areas } = solver;
  const found = new Set<Gate['exit']>();
  for (const [area, certain] of certainFacts(solver).entries()) {
    for (const gate of certain === undefined ? [] : areas.gates[area]) {
      const least = (certain ?? 0n) | gate.needs;
      const hasWayBack = areas.gates[gate.to].some(({ to, needs }) => to === area && holds(least, needs));
      const trap = hasWayBack || found.has(gate.exit) ? undefined : springTrap(solver, gate, least);
      if (!trap || found.has(trap.gate.exit)) continue;
      found.add(trap.gate.exit);
      yield trap;
    }
  }
}
