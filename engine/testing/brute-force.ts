import { thing } from '../dungeon/model';
import { contentsOf, fullHealth, lockState, timesFired } from '../game/game';
import { candidateMoves } from '../game/moves';
import { act, actWithoutChance } from '../game/turn';

/** What the game reports of a built-in action that gives something up. */
const isCareless = ({ type, verb }) =>
  type === 'dropped' ||
  type === 'put' ||
  type === 'drank' ||
  (type === 'lock' && (verb === 'close' || verb === 'lock'));

/** Every condition that bears on play, nested ones too. */
function conditionsOf({ goal, rooms, items, events }) {
  const within = (condition) =>
    typeof condition === 'object' ? [condition, ...[condition.not, ...(condition.any ?? [])].flatMap(within)] : [];
  const ofRooms = rooms.rows().flatMap(([, { dark, exits }]) => [dark, ...exits.map((exit) => exit.if)]);
  return [goal, ...ofRooms, ...[...items, ...events].map(([, entry]) => entry.if)].flatMap(within);
}

/** The same for lists with the same members in any order. */
const bag = (ids) => (ids.length < 2 ? (ids[0] ?? '') : ids.toSorted().join());

/** A line for each list of a room that no longer has what the author put there. */
function changedRooms({ dungeon, visited, unvisited }) {
  const lines = [];
  for (const table of [visited, unvisited])
    for (const [id, { items, monsters }] of table.rows()) {
      if (!items && !monsters) continue;
      const [room, lying, living] = [
        dungeon.rooms.need(id),
        items && bag(items),
        monsters && bag(monsters.map((foe) => foe.id)),
      ];
      if (items && lying !== bag(room.items)) lines.push(`${id}(${lying})`);
      if (monsters && living !== bag(room.monsters)) lines.push(`${id}[${living}]`);
    }
  return lines;
}

/**
 * Gives the function that names the state of a game of a dungeon. Games with one name have the same future, health
 * apart: counts and times are capped at the largest that a condition reads.
 */
export function stateKeyFor(dungeon) {
  const [counts, delays] = [new Map(), new Map()];
  const raise = (caps, id, value) => caps.set(id, Math.max(caps.get(id) ?? 0, value));
  for (const [id, { repeat }] of dungeon.events) if (!repeat) raise(counts, id, 1);
  for (const { done = [], after = [] } of conditionsOf(dungeon)) {
    for (const { event, times } of done) raise(counts, event, times);
    for (const { event, turns } of after) raise(delays, event, turns);
  }
  for (const event of delays.keys()) if (event !== undefined) raise(counts, event, 1);
  const monsters = dungeon.monsters.ids();
  const containers = dungeon.items.ids().filter((id) => dungeon.items.need(id).holds);
  const locks = [...dungeon.doors.ids().map((id) => thing('doors', id)), ...containers.map((id) => thing('items', id))];
  return (game) => {
    if (game.status !== 'playing') return game.status;
    let key = `${game.room}|${bag(game.inventory)}|${Math.min(game.turn, delays.get(undefined) ?? 0)}`;
    key += `|${bag(changedRooms(game))}|`;
    for (const id of monsters) key += game.defeated.has(id) || game.removed.has(id) ? '+' : '-';
    for (const id of containers) key += `|${bag(contentsOf(game, id))}`;
    for (const lock of locks) key += lockState(game, lock)[0];
    for (const [id, cap] of counts) {
      const times = Math.min(timesFired(game, id), cap);
      key += `|${times}`;
      if (times > 0 && delays.has(id)) key += `@${Math.min(game.turn - game.fired.need(id).turn, delays.get(id))}`;
    }
    return key;
  };
}

/** The members of a set and all that can be reached from them. */
function closure(start, neighboursOf) {
  const reached = new Set(start);
  for (const state of reached) for (const next of neighboursOf(state)) reached.add(next);
  return reached;
}

/** Plays a turn in which time passes, but no monster strikes or wanders in. */
export const withoutCombat = (game, action) => actWithoutChance(game, action, (draft) => draft.turn++);

/**
 * Plays every move from every state that a game can come to, breadth first, in the real engine and with health made
 * full after each turn. Returns nothing if there are more than `limit` states. The dungeon must have no wanderers, and
 * monsters that one blow destroys or none does; otherwise pass {@link withoutCombat} as `play`.
 *
 * A trap is a step `{ game, action, events }` that goes by an exit or fires an event, from a game that can be won to
 * one that goes on and cannot. A careful play has no built-in drop, put, close, lock or drink before that step.
 */
export function bruteForce(start, limit = 5000, play = act) {
  const keyOf = stateKeyFor(start.dungeon);
  const health = fullHealth(start.dungeon);
  const first = { game: start, steps: [], sources: [] };
  const states = new Map([[keyOf(start), first]]);
  const [rooms, fired] = [new Set([start.room]), new Set()];
  for (const state of states.values()) {
    if (states.size > limit) return undefined;
    if (state.game.status !== 'playing') continue;
    for (const action of candidateMoves(state.game)) {
      const { game, events } = play(state.game, action);
      if (game === state.game) continue;
      let mayTrap = false;
      for (const happened of events) {
        if (happened.type === 'moved') rooms.add(happened.room);
        else if (happened.type === 'fired') fired.add(happened.event);
        else continue;
        mayTrap = true;
      }
      const key = keyOf(game);
      let to = states.get(key);
      if (to === state) continue;
      if (!to)
        states.set(key, (to = { game: game.health === health ? game : { ...game, health }, steps: [], sources: [] }));
      to.sources.push(state);
      state.steps.push({ to, action, mayTrap, isCareful: !isCareless(events[0] ?? {}) });
    }
  }
  const winning = closure(states.has('won') ? [states.get('won')] : [], ({ sources }) => sources);
  const careful = closure([first], ({ steps }) => steps.flatMap(({ to, isCareful }) => (isCareful ? to : [])));
  const springs = ({ to, mayTrap }) => mayTrap && to.game.status === 'playing' && !winning.has(to);
  const trapsFrom = (from) =>
    [...from].flatMap((state) =>
      (winning.has(state) ? state.steps.filter(springs) : []).map(({ action }) => ({
        game: state.game,
        action,
        events: play(state.game, action).events,
      })),
    );
  const hasTrapFrom = (from) => [...from].some((state) => winning.has(state) && state.steps.some(springs));
  return {
    states: states.size,
    canWin: winning.has(first),
    /** The rooms that some play enters, if only in passing. */
    rooms,
    /** The events that some play fires. */
    fired,
    hasCarefulTrap: hasTrapFrom(careful),
    hasTrap: hasTrapFrom(winning),
    carefulTraps: () => trapsFrom(careful),
    traps: () => trapsFrom(winning),
    /** Throws for a game that no play comes to. */
    canWinFrom(game) {
      const state = states.get(keyOf(game));
      if (!state) throw new Error(`No play comes to the state ${keyOf(game)}.`);
      return winning.has(state);
    },
  };
}
