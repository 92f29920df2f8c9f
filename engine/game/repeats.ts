import { RULES, worstBlow } from '../combat/rules';
import type { Exit } from '../dungeon/model';
import { WAIT, attacking, going, type Action } from '../grammar/action';
import { isBeatable, targetOf } from './attack';
import type { GameEvent } from './game-events';
import { foesOf, fullHealth, playerOf, residentsIn, type Game } from './game';
import { findPath } from './paths';
import { obstacle } from './perception';
import { act, type Outcome } from './turn';

/** Why a run of turns ended. `done` also covers an ending and a refusal, which the events tell of. */
export type Stop = 'done' | 'hurt' | 'futile' | 'weary' | 'disturbed' | 'interrupted';

/** Several ordinary turns taken by one command. */
export interface Run extends Outcome {
  readonly stop: Stop;
}

/** A fight pauses here, so that one against hopeless odds still ends. */
const LONGEST_FIGHT = 1000;

/** Whether an event did something that the player should have a chance to answer. */
function interrupts({ game, events }: Outcome): boolean {
  return events.some((happened) => {
    if (happened.type !== 'fired') return false;
    const { say, move, hurt, place, remove } = game.dungeon.events.need(happened.event);
    return Boolean(say || move !== undefined || hurt || place?.length || remove?.length);
  });
}

/** Takes the actions that `next` gives until it gives a reason to stop, or an event does. */
function repeat(start: Game, next: (game: Game, latest: readonly GameEvent[]) => Action | Stop): Run {
  const events: GameEvent[] = [];
  for (let outcome: Outcome = { game: start, events: [] }; ;) {
    // An event caught the action, so what was asked for has not happened.
    if (outcome.events.at(0)?.type === 'fired') return { game: outcome.game, events, stop: 'interrupted' };
    const step = next(outcome.game, outcome.events);
    if (typeof step === 'string') return { game: outcome.game, events, stop: step };
    if (interrupts(outcome)) return { game: outcome.game, events, stop: 'interrupted' };
    outcome = act(outcome.game, step);
    for (const event of outcome.events) events.push(event);
    if (outcome.game.status !== 'playing' || outcome.events[0].type === 'refused')
      return { game: outcome.game, events, stop: 'done' };
  }
}

/** Down to a quarter of full health, or to what the monsters here could take in a single turn. */
export function isBadlyHurt(game: Game): boolean {
  const { rules, monsters } = game.dungeon;
  if (game.health <= Math.ceil(fullHealth(game.dungeon) / 4)) return true;
  return (
    game.health <=
    foesOf(game).reduce((sum, { id }) => sum + worstBlow(RULES[rules], monsters.need(id), playerOf(game)), 0)
  );
}

/** Attacks one monster until it dies or the player is badly hurt. Takes at least one turn if there is a monster. */
export function fight(start: Game, monster?: string): Run {
  const target = targetOf(start, monster)?.id;
  const futile = target !== undefined && !isBeatable(start.dungeon, target);
  return repeat(start, (game, latest) => {
    if (latest.some(({ type }) => type === 'slew')) return 'done';
    if (game !== start && futile) return 'futile';
    if (game !== start && isBadlyHurt(game)) return 'hurt';
    return game.turn - start.turn < LONGEST_FIGHT ? attacking(target ?? monster) : 'weary';
  });
}

/** Waits until the player is at full health or a monster is here. */
export function rest(start: Game): Run {
  return repeat(start, (game) => {
    if (foesOf(game).length > 0) return 'disturbed';
    return game.health < fullHealth(game.dungeon) ? WAIT : 'done';
  });
}

/** The way to a room through visited rooms: a safe and open one if there is one, else one that is merely known. */
export function routeTo(game: Game, destination: string): Exit[] | undefined {
  const search = (allows: (room: string, exit: Exit, to: string) => boolean): Exit[] | undefined =>
    findPath(
      game,
      (room) => room === destination,
      (room, exit, to) => game.visited.has(to) && allows(room, exit, to),
    );
  return (
    search(
      (room, exit, to) => !obstacle(game, room, exit) && (to === destination || residentsIn(game, to).length === 0),
    ) ??
    search((room, exit) => !obstacle(game, room, exit)) ??
    search(() => true)
  );
}

/** Walks a route, and stops on meeting a monster or an exit that cannot be taken. */
export function travel(start: Game, route: readonly Exit[]): Run {
  return repeat(start, (game) => {
    const exit = route.at(game.turn - start.turn);
    if (!exit) return 'done';
    return game !== start && foesOf(game).length > 0 ? 'disturbed' : going(exit.ways[0]);
  });
}
