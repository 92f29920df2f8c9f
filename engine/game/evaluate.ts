import type { Thing } from '../dungeon/model';
import { SORTS, meaningsOf, type Condition, type Prose } from '../dungeon/puzzles';
import { findWithin } from './containment';
import { perDungeon } from './dungeon-cache';
import { contentsOf, countResidents, itemsIn, lockState, residentsIn, timesFired, type Game } from './game';
import { doorIn, goalOf, lightIn, predicateOf, type Predicate } from './predicates';

/** The kinds of monster that some event places. */
export const placedMonsters = perDungeon((dungeon): ReadonlySet<string> => {
  const ids = dungeon.events.rows().flatMap(([, { place = [] }]) => place.flatMap(({ things }) => things));
  return new Set(ids.filter((id) => meaningsOf(dungeon, id, SORTS.present).at(0)?.section === 'monsters'));
});

function isDefeated(game: Game, monster: string): boolean {
  const gone = (game.defeated.get(monster) ?? 0) + (game.removed.get(monster) ?? 0);
  const come = (countResidents(game.dungeon).get(monster) ?? 0) + (game.placed.get(monster) ?? 0);
  return gone >= come && (gone > 0 || !placedMonsters(game.dungeon).has(monster));
}

function isHere(game: Game, { section, id }: Thing, room: string): boolean {
  if (section === 'doors') return holds(game, doorIn(game.dungeon, game.dungeon.rooms.need(room), id), room);
  if (section === 'monsters')
    return (room === game.room && game.wanderer?.id === id) || residentsIn(game, room).some((foe) => foe.id === id);
  return (
    (findWithin(game, game.inventory, id, 'open') ?? findWithin(game, itemsIn(game, room), id, 'open')) !== undefined
  );
}

function hasPassed(game: Game, turns: number, event?: string): boolean {
  if (event === undefined) return game.turn >= turns;
  const firing = game.fired.get(event);
  return firing !== undefined && firing.times > 0 && game.turn - firing.turn >= turns;
}

/** A loop, and not a callback, since simulated play comes here several times in each of millions of turns. */
function someIs(wanted: boolean, game: Game, predicates: readonly Predicate[], room: string): boolean {
  for (const predicate of predicates) if (holds(game, predicate, room) === wanted) return true;
  return false;
}

/** Whether each of some predicates holds now. */
export function allHold(game: Game, predicates: readonly Predicate[]): boolean {
  return !someIs(false, game, predicates, game.room);
}

/** Whether a predicate holds now, or would if the player stood in another room. */
export function holds(game: Game, predicate: Predicate, room = game.room): boolean {
  switch (predicate.type) {
    case 'all':
      return !someIs(false, game, predicate.of, room);
    case 'any':
      return someIs(true, game, predicate.of, room);
    case 'none':
      return !someIs(true, game, predicate.of, room);
    case 'reach':
      return predicate.rooms.includes(room);
    case 'in-hand':
      return game.inventory.includes(predicate.item);
    case 'usable':
    case 'carry':
      return (
        findWithin(game, game.inventory, predicate.item, predicate.type === 'carry' ? 'any' : 'open') !== undefined
      );
    case 'here':
      return isHere(game, predicate.thing, room);
    case 'open':
    case 'locked':
      return lockState(game, predicate.thing) === predicate.type;
    case 'inside':
      return contentsOf(game, predicate.container).includes(predicate.item);
    case 'defeat':
      return isDefeated(game, predicate.monster);
    case 'done':
      return timesFired(game, predicate.event) >= predicate.times;
    case 'after':
      return hasPassed(game, predicate.turns, predicate.event);
    case 'guarded':
      return residentsIn(game, room).length > 0;
    case 'lit':
      return holds(game, lightIn(game.dungeon, game.dungeon.rooms.need(room)), room);
  }
}

/** Whether an author's condition holds. An absent one does. */
export function isMet(game: Game, condition: Condition | undefined, room = game.room): boolean {
  return !condition || holds(game, predicateOf(game.dungeon, condition), room);
}

/** Whether the dungeon's `goal` holds. */
export function goalHolds(game: Game): boolean {
  return holds(game, goalOf(game.dungeon));
}

/** The text that a description or an ending shows now. */
export function textOf(game: Game, prose: Prose | undefined): string | undefined {
  return typeof prose === 'string' ? prose : prose?.find((passage) => isMet(game, passage.if))?.text;
}
