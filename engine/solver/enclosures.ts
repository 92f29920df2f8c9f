import type { Certainties } from './certainties';
import { conjunctsOf, opposite, type Literal } from './formula';
import { listUnder } from './lists';
import type { Model } from './model';
import type { Move } from './move';

/**
 * By area, the literals that can be undone and yet hold whenever the player is there: every way in needs them, and
 * nothing inside can undo them. One who stands behind a portcullis has left its lever up.
 */
export function findEnclosures(model: Model, certainties: Certainties): Map<number, Literal[]> {
  const crossings = [...model.walks, ...model.events].filter(({ to }) => to !== undefined);
  const leaving = new Map<number | undefined, Move[]>();
  for (const move of crossings) listUnder(leaving, move.room === undefined ? undefined : model.areaOf(move.room), move);
  const enclosures = new Map<number, Literal[]>();
  for (const literal of new Set(crossings.flatMap(({ needs }) => conjunctsOf(needs)))) {
    const takers = certainties.takersOf(literal);
    const places = takers.map(({ room, to }) => to ?? room);
    if (takers.length === 0 || places.includes(undefined)) continue;
    if (!model.facts.test(literal, model.start)) places.push(model.start.game.room);
    const outside = new Set(places.map((room) => model.areaOf(room ?? '')));
    const follow = (moves: readonly Move[] = []): void => {
      for (const { needs, effects, sure, to } of moves) {
        const isKept = conjunctsOf(needs).includes(literal) && !effects.includes(opposite(literal));
        if (!isKept && !sure.includes(literal)) outside.add(model.areaOf(to ?? ''));
      }
    };
    follow(leaving.get(undefined));
    for (const area of outside) follow(leaving.get(area));
    for (const area of model.areas.keys()) if (!outside.has(area)) listUnder(enclosures, area, literal);
  }
  return enclosures;
}
