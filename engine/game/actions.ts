import type { Dice } from '../combat/dice';
import { RULES, canHurt } from '../combat/rules';
import { exitBy } from '../dungeon/directions';
import type { DoorState, Exit, Foe, Visit } from '../dungeon/model';
import type { Action, DoorVerb, GameEvent, Reason, Refusal } from './events';
import {
  canSee,
  carry,
  doorState,
  doorsHere,
  foesOf,
  fullHealth,
  hasKey,
  itemsIn,
  playerOf,
  residentsIn,
  roomOf,
  slotOf,
  type Draft,
  type Game,
} from './game';

/** What an action works on. An action that refuses has touched none of it. */
export interface Turn {
  readonly game: Draft;
  readonly events: GameEvent[];
  readonly dice: Dice;
}

/** The event for an action that cannot be done. */
export function refuse(reason: Reason, subject?: string): Refusal {
  return { type: 'refused', reason, subject };
}

function changeRoom(game: Draft, changes: Partial<Visit>): void {
  game.visited = game.visited.update(game.room, (visit) => ({ ...visit, ...changes }));
}

function setFloor(game: Draft, items: readonly string[]): void {
  const original = roomOf(game).items;
  const unchanged = items.length === original.length && items.every((item, index) => item === original[index]);
  changeRoom(game, { items: unchanged ? undefined : items });
}

function without(items: readonly string[], item: string): string[] {
  return items.toSpliced(items.lastIndexOf(item), 1);
}

function setDoor({ game, events }: Turn, door: string, verb: DoorVerb, state: DoorState): undefined {
  game.doors = game.doors.set(door, state);
  events.push({ type: 'door', door, verb });
}

/** Why the player, standing in `room`, could not leave by an exit now. */
export function obstacle(game: Game, room: string, exit: Exit): Refusal | undefined {
  if (exit.to === undefined) return refuse('stub', exit.ways[0]);
  const guard = exit.guarded ? residentsIn(game, room).at(0) : undefined;
  if (guard) return refuse('guarded', guard.id);
  const { door } = exit;
  return door !== undefined && doorState(game, door) === 'locked' && !hasKey(game, door)
    ? refuse('locked', door)
    : undefined;
}

function go(turn: Turn, way: string): Refusal | undefined {
  const { game } = turn;
  const exit = exitBy(roomOf(game), way);
  if (!exit) return refuse('no-exit', way);
  const refusal = obstacle(game, game.room, exit);
  if (refusal || exit.to === undefined) return refusal;
  if (exit.door !== undefined && doorState(game, exit.door) !== 'open') workDoor(turn, exit.door, 'open');
  const { walked } = game.visited.need(game.room);
  if (!walked.includes(exit.ways[0])) changeRoom(game, { walked: [...walked, exit.ways[0]] });
  const first = !game.visited.has(exit.to);
  if (first) game.visited = game.visited.set(exit.to, { walked: [] });
  game.room = exit.to;
  game.wanderer = undefined;
  turn.events.push({ type: 'moved', exit, room: exit.to, first });
}

/** Why an item could not be picked up now. */
export function whyNotGet(game: Game, item: string): Refusal | undefined {
  if (!canSee(game)) return refuse('dark');
  if (!itemsIn(game).includes(item)) return refuse('not-here', item);
  return game.dungeon.items.need(item).kind === 'scenery' ? refuse('fixed', item) : undefined;
}

function get({ game, events }: Turn, item: string): Refusal | undefined {
  const refusal = whyNotGet(game, item);
  if (refusal) return refusal;
  setFloor(game, without(itemsIn(game), item));
  events.push({ type: 'took', item });
  if (carry(game, item)) events.push({ type: 'equipped', item });
}

function drop({ game, events }: Turn, item: string): Refusal | undefined {
  if (!game.inventory.includes(item)) return refuse('not-carried', item);
  game.inventory = without(game.inventory, item);
  setFloor(game, [...itemsIn(game), item]);
  events.push({ type: 'dropped', item });
  const slot = slotOf(game.dungeon, item);
  // Of two like swords, the spare is the one dropped.
  if (slot && game[slot] === item && !game.inventory.includes(item)) {
    game[slot] = undefined;
    events.push({ type: 'unequipped', item });
  }
}

/** The monster that `attack` goes for: of the kind named, if one is, the weakest of those that can be hurt. */
export function targetOf(game: Game, monster?: string): Foe | undefined {
  const foes = foesOf(game).filter(({ id }) => monster === undefined || id === monster);
  if (foes.length < 2) return foes.at(0);
  const { rules, monsters } = game.dungeon;
  const rank = (foe: Foe): number =>
    canHurt(RULES[rules], playerOf(game), monsters.need(foe.id)) ? foe.health : Infinity;
  return foes.reduce((best, foe) => (rank(foe) < rank(best) ? foe : best));
}

function attack({ game, events, dice }: Turn, monster?: string): Refusal | undefined {
  const foe = targetOf(game, monster);
  if (!foe) return refuse('no-monster');
  const { id } = foe;
  const kind = game.dungeon.monsters.need(id);
  const blow = RULES[game.dungeon.rules].strike(playerOf(game), kind, dice);
  const health = Math.max(0, foe.health - blow.damage);
  events.push({ type: 'struck', by: 'player', monster: id, blow, lost: foe.health - health, health });
  if (health === foe.health) return;
  const survivor = health > 0 ? [{ id, health }] : [];
  const isResident = foe !== game.wanderer;
  if (isResident) {
    const residents = residentsIn(game);
    const index = residents.findIndex((other) => other.id === id && other.health === foe.health);
    changeRoom(game, { monsters: residents.toSpliced(index, 1, ...survivor) });
  } else {
    game.wanderer = survivor.at(0);
  }
  if (health > 0) return;
  if (isResident) {
    setFloor(game, [...itemsIn(game), ...kind.drops]);
    game.defeated = game.defeated.set(id, (game.defeated.get(id) ?? 0) + 1);
  }
  events.push({ type: 'slew', monster: id, drops: isResident ? kind.drops : [] });
}

function workDoor(turn: Turn, door: string, verb: DoorVerb): Refusal | undefined {
  const { game } = turn;
  if (!doorsHere(game).includes(door)) return refuse('no-door');
  const state = doorState(game, door);
  switch (verb) {
    case 'open':
      if (state === 'open') return refuse('already-open', door);
      if (state === 'locked' && !hasKey(game, door)) return refuse('locked', door);
      if (state === 'locked') setDoor(turn, door, 'unlock', 'closed');
      return setDoor(turn, door, verb, 'open');
    case 'close':
      return state === 'open' ? setDoor(turn, door, verb, 'closed') : refuse('already-closed', door);
    case 'lock':
      if (state === 'locked') return refuse('already-locked', door);
      if (game.dungeon.doors.need(door).key === undefined) return refuse('no-lock', door);
      return hasKey(game, door) ? setDoor(turn, door, verb, 'locked') : refuse('no-key', door);
    case 'unlock':
      if (state !== 'locked') return refuse('not-locked', door);
      return hasKey(game, door) ? setDoor(turn, door, verb, 'closed') : refuse('no-key', door);
  }
}

function use(turn: Turn, item: string): Refusal | undefined {
  const { game } = turn;
  const { kind, heal = 0 } = game.dungeon.items.need(item);
  if (!game.inventory.includes(item)) return refuse(kind === 'scenery' ? 'no-use' : 'not-carried', item);
  if (kind === 'potion') {
    const healed = Math.max(0, Math.min(heal, fullHealth(game.dungeon) - game.health));
    game.health += healed;
    game.inventory = without(game.inventory, item);
    turn.events.push({ type: 'drank', item, healed });
    return;
  }
  const door = doorsHere(game).find(
    (id) => game.dungeon.doors.need(id).key === item && doorState(game, id) === 'locked',
  );
  if (door !== undefined) return workDoor(turn, door, 'unlock');
  return refuse(kind === 'key' ? 'nothing-to-unlock' : kind === 'light' ? 'shining' : 'no-use', item);
}

/** Step 1 of a turn: the player's own action. */
export function perform(turn: Turn, action: Action): Refusal | undefined {
  switch (action.type) {
    case 'go':
      return go(turn, action.way);
    case 'get':
      return get(turn, action.item);
    case 'drop':
      return drop(turn, action.item);
    case 'use':
      return use(turn, action.item);
    case 'equip':
      return refuse('not-gear', action.item);
    case 'attack':
      return attack(turn, action.monster);
    case 'wait':
      turn.events.push({ type: 'waited' });
      return;
    default:
      return workDoor(turn, action.door, action.type);
  }
}
