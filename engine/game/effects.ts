import { RULES } from '../combat/rules';
import { hasLid, thing, type Thing } from '../dungeon/model';
import { SORTS, meaningsOf, type Placement } from '../dungeon/puzzles';
import { addItems, changeRoom, enter, oneMore, recall, receive, removeFrom, setLock, type Turn } from './changes';
import { findWithin, heldBy } from './containment';
import { fullHealth, lockState, residentsIn, timesFired, type Game } from './game';

/** One thing that a `remove` or a `place` names. Without a holder it acts where the player is. */
export interface Target {
  readonly subject: Thing;
  readonly holder?: Thing;
}

/** What the ids of a `remove` or a `place` mean. */
export function targetsOf(dungeon: Game['dungeon'], placements: readonly Placement[] = []): Target[] {
  return placements.flatMap(({ where, things }) => {
    const holder = where === undefined ? undefined : meaningsOf(dungeon, where, SORTS.holder)[0];
    return things.map((id) => ({ subject: meaningsOf(dungeon, id, SORTS.present)[0], holder }));
  });
}

function removeItem(turn: Turn, item: string, named: Thing | undefined): void {
  const { game } = turn;
  for (const holder of named ? [named] : [undefined, thing('rooms', game.room)]) {
    const copy = findWithin(game, heldBy(game, holder), item, 'any');
    if (copy) return removeFrom(turn, copy.container === undefined ? holder : thing('items', copy.container), item);
  }
}

function removeMonster({ game, events }: Turn, subject: Thing, holder = thing('rooms', game.room)): void {
  if (holder.section !== 'rooms') return;
  const residents = residentsIn(game, holder.id);
  const index = residents.findIndex(({ id }) => id === subject.id);
  if (index >= 0) {
    changeRoom(game, holder.id, { monsters: residents.toSpliced(index, 1) });
    game.removed = oneMore(game.removed, subject);
  } else if (holder.id === game.room && game.wanderer?.id === subject.id) game.wanderer = undefined;
  else return;
  events.push({ type: 'removed', thing: subject, holder });
}

function placeItem(turn: Turn, subject: Thing, holder = thing('rooms', turn.game.room)): void {
  if (holder.section === 'items' && findWithin(turn.game, [subject.id], holder.id, 'any')) return;
  recall(turn, subject.id);
  addItems(turn.game, holder, [subject.id]);
  turn.events.push({ type: 'placed', thing: subject, holder });
}

function placeMonster({ game, events }: Turn, subject: Thing, holder = thing('rooms', game.room)): void {
  if (holder.section !== 'rooms') return;
  const { monstersPerRoom } = RULES[game.dungeon.rules];
  const residents = residentsIn(game, holder.id);
  if (residents.length >= monstersPerRoom) return;
  if (holder.id === game.room && residents.length + 1 === monstersPerRoom) game.wanderer = undefined;
  const { health } = game.dungeon.monsters.need(subject.id);
  changeRoom(game, holder.id, { monsters: [...residents, { id: subject.id, health }] });
  game.placed = oneMore(game.placed, subject);
  events.push({ type: 'placed', thing: subject, holder });
}

/** Returns whether the player is still alive. Where health is left out, only a hurt of full health counts. */
function survivesHurt({ game, events, dice }: Turn, hurt: number): boolean {
  const amount = dice || hurt >= fullHealth(game.dungeon) ? Math.min(hurt, game.health) : 0;
  if (amount === 0) return true;
  game.health -= amount;
  events.push({ type: 'hurt', amount });
  if (game.health > 0) return true;
  game.status = 'dead';
  events.push({ type: 'died' });
  return false;
}

/** Counts an event as fired, and runs its effects in their order. */
export function fire(turn: Turn, id: string): void {
  const { game, events } = turn;
  const { dungeon } = game;
  const event = dungeon.events.need(id);
  const hasScored = game.fired.has(id);
  game.fired = game.fired.set(id, { times: timesFired(game, id) + 1, turn: game.turn });
  events.push({ type: 'fired', event: id });
  for (const { subject, holder } of targetsOf(dungeon, event.remove)) {
    if (subject.section === 'items') removeItem(turn, subject.id, holder);
    else removeMonster(turn, subject, holder);
  }
  for (const { subject, holder } of targetsOf(dungeon, event.place))
    (subject.section === 'items' ? placeItem : placeMonster)(turn, subject, holder);
  for (const item of event.give ?? []) {
    recall(turn, item);
    receive(turn, item, { type: 'given', item });
  }
  for (const { target, state } of event.set ?? []) {
    const [lock] = meaningsOf(dungeon, target, SORTS.openable);
    if (lockState(game, lock) === state || (lock.section === 'items' && !hasLid(dungeon.items.need(target)))) continue;
    setLock(game, lock, state);
    events.push({ type: 'set', thing: lock, state });
  }
  if (event.move !== undefined) enter(turn, event.move);
  if (!survivesHurt(turn, event.hurt ?? 0)) {
    if (!hasScored && event.score) game.fired = game.fired.update(id, (firing) => ({ ...firing, fatal: true }));
    return;
  }
  const amount = Math.min(event.heal ?? 0, fullHealth(dungeon) - game.health);
  if (amount > 0) {
    game.health += amount;
    events.push({ type: 'restored', amount });
  }
  if (event.score && !hasScored) events.push({ type: 'scored', amount: event.score });
  for (const other of event.reset ?? []) game.fired = game.fired.update(other, (firing) => ({ ...firing, times: 0 }));
  if (event.end) {
    game.status = event.end;
    events.push({ type: event.end });
  }
}
