import { Table } from '../dungeon/table';
import { GATES, PuzzleSketch, SPECIAL_GATES } from './puzzle-kit';
import { INVULNERABLE, Sketch } from './sketch';

/** A gate, with the chain of puzzles behind it, seldom has more events than this. */
const EVENTS_OF_A_GATE = 8;

/** Digs rooms that branch from an entrance and sometimes form a loop, and returns them all. */
function digWing(s, entrance, size) {
  const wing = [entrance];
  while (wing.length < size) wing.push(s.join(s.pick(wing.slice(-2)), s.freeId('rooms', 'room')).to);
  if (size > 3 && s.chance(60)) s.join(wing.at(-1), entrance);
  return wing;
}

function addLamp(s, room) {
  const lamp = s.lay(room, s.add('items', 'lamp', { kind: 'light', if: { done: 'lamp-on' } }));
  s.event('lamp-on', { command: `turn on ${lamp}` });
  s.event('lamp-off', { command: `turn off ${lamp}`, if: { done: 'lamp-on' }, repeat: true, reset: 'lamp-on' });
}

/** A word that leads from a far room to the hall, and back once it has been learnt there. */
function addMagicWord(s, hall, far) {
  const command = s.freeId('events', 'zorrim');
  const home = s.event('zorrim', { room: far, command, repeat: true, move: hall });
  s.event('return', { room: hall, command, if: { done: home }, repeat: true, move: far });
}

/** A full case opens a drop to the crown, which takes a rope to climb out of and brings the roof down. */
function addFinale(s, hall, trophies) {
  const rope = s.obtainable('rope');
  const drop = s.join(hall, 'crypt');
  drop.out.if = { inside: { [trophies]: [...s.treasures] } };
  Object.assign(drop.back, { if: { carry: rope }, else: 'The shaft is too smooth to climb.' });
  s.traps.push({ room: hall, way: drop.way });
  const crown = s.lay(s.join('crypt', 'tomb').to, s.add('items', 'crown', { kind: 'treasure', value: 50 }));
  const rumble = s.event('rumble', { if: { carry: crown }, say: 'Dust starts from the ceiling.' });
  s.event('collapse', { if: { after: { [rumble]: 12 } }, say: 'The roof comes down.', end: 'lost' });
  s.file.goal = { inside: { [trophies]: [...s.treasures, crown] } };
}

/**
 * A winnable treasure hunt as an author might write it: wings of a few rooms, each behind a puzzle whose parts lie in
 * earlier wings. Returns its `dungeon`, its `text`, and the `traps` planted in it, each `{ event }` or `{ room, way }`.
 */
export function story(seed, rooms = 100, events = 150) {
  const s = new PuzzleSketch(seed, { title: `Story ${seed}`, ...INVULNERABLE });
  const roomsLeft = () => rooms - 2 - s.ids('rooms').length;
  const hall = 'hall';
  s.chaining = 65;
  const trophies = s.fixture(hall, 'case', { holds: [], state: 'closed', keeps: true });
  addLamp(s, hall);
  s.reachable = digWing(s, hall, Math.min(5, roomsLeft() + 1));
  const gates = s.sample([...Object.values(GATES), SPECIAL_GATES.leverAndDoors], Infinity);
  for (let n = 0; roomsLeft() > 0; n++) {
    const passage = s.join(s.pick(s.chance(50) ? s.reachable.slice(-10) : s.reachable), s.freeId('rooms', 'room'));
    const hasEventsLeft = s.eventCount + 2 * EVENTS_OF_A_GATE < events;
    if (hasEventsLeft && roomsLeft() > 0) s.bar(passage, gates[n % gates.length]);
    const wing = digWing(s, passage.to, Math.min(s.roll(2, 6), roomsLeft() + 1));
    if (n % 4 === 1) for (const room of wing) s.room(room).dark = true;
    if (n % 7 === 4 && hasEventsLeft) addMagicWord(s, hall, s.pick(wing));
    if (n % 5 === 2) s.monster(wing.at(-1), 'rat', { value: 1 });
    const before = s.reachable;
    s.reachable = wing;
    if (!hasEventsLeft) s.chaining = 0;
    if (n % 2 === 0 || roomsLeft() === 0) s.treasures.push(s.obtainable('jewel', { kind: 'treasure', value: 10 }));
    s.reachable = [...before, ...wing];
  }
  addFinale(s, hall, trophies);
  s.fillUp(events, s.reachable);
  return { dungeon: s.dungeon, text: s.text, traps: s.traps };
}

/** The dungeon of {@link story}. */
export const storyGame = (seed, rooms, events) => story(seed, rooms, events).dungeon;

/** A corridor of `size` rooms. All but the last have a lever that goes up and down, and the last exit needs them all up. */
export function switches(size) {
  const s = new Sketch(1, { goal: { reach: `r${size - 1}` } });
  const lever = s.add('items', 'lever', { kind: 'scenery' });
  const ups = Array.from({ length: size - 1 }, (_, n) => `up${n}`);
  for (const [n, up] of ups.entries()) {
    const trigger = { room: `r${n}`, command: `pull ${lever}` };
    s.lay(`r${n}`, lever);
    s.room(`r${n}`).exits.east = { to: `r${n + 1}`, if: n === size - 2 ? { done: ups } : undefined };
    s.room(`r${n + 1}`).exits.west = `r${n}`;
    s.add('events', up, trigger);
    s.add('events', `down${n}`, { ...trigger, repeat: true, reset: up });
  }
  return s.dungeon;
}

/** Adds one-way exits between rooms picked at random. What could be won still can. */
export function withOneWays(dungeon, count, seed) {
  const [s, ids] = [new Sketch(seed), dungeon.rooms.ids()];
  let { rooms } = dungeon;
  for (const from of s.sample(ids, count)) {
    const chute = { ways: ['go chute'], to: s.pick(ids), guarded: false };
    rooms = rooms.update(from, (room) => ({ ...room, exits: [...room.exits, chute] }));
  }
  return { ...dungeon, rooms };
}

/** Adds another dungeon's items and events, and what it has in rooms and on exits that both have. */
function overlay(base, extra) {
  const rooms = base.rooms.map((room, id) => {
    const more = extra.rooms.get(id);
    const barred = (exit) => {
      const bar = more.exits.find(({ ways }) => ways[0] === exit.ways[0]);
      return bar?.if ? { ...exit, if: bar.if, else: bar.else } : exit;
    };
    return more ? { ...room, items: [...room.items, ...more.items], exits: room.exits.map(barred) } : room;
  });
  return { ...base, format: 2, rooms, items: Table.of([...base.items, ...extra.items]), events: extra.events };
}

/**
 * Adds events to a generated dungeon. Some three in five belong to puzzles at its locked doors, with their parts in the
 * rooms just before, and the rest are asides. It can still be won.
 */
export function withEvents(dungeon, count, seed) {
  const s = new PuzzleSketch(seed);
  for (const id of dungeon.items.ids()) s.file.items[id] = undefined;
  const ids = dungeon.rooms.ids();
  const places = new Map(ids.map((id, place) => [id, place]));
  const doorways = dungeon.rooms
    .rows()
    .flatMap(([from, { exits }]) =>
      exits.flatMap(({ door, to, ways }) =>
        door && places.get(to) > places.get(from) ? { from, to, way: ways[0] } : [],
      ),
    );
  const gates = Object.values(GATES).filter((gate) => gate !== GATES.lockedDoor);
  for (const [n, { from, to, way }] of s.sample(doorways, Infinity).entries()) {
    if (s.eventCount + EVENTS_OF_A_GATE > count * 0.6) break;
    const wayBack = dungeon.rooms.need(to).exits.find((exit) => exit.to === from && exit.door).ways[0];
    const [out, back] = [(s.room(from).exits[way] = { to }), (s.room(to).exits[wayBack] = { to: from })];
    s.reachable = ids.slice(Math.max(0, places.get(to) - 100), places.get(to));
    s.bar({ from, to, out, back }, gates[n % gates.length]);
  }
  s.fillUp(count, ids);
  return overlay(dungeon, s.dungeon);
}

/** What {@link independentPuzzles} can make. All but `unwinnable` can be won. */
export const PUZZLE_KINDS = [...Object.keys(GATES), 'leverAndDoors', 'unwinnable'];

/**
 * A corridor with `count` puzzles of one kind that share nothing, each before a vault whose gem the goal needs.
 * `unwinnable` has two-coin trades, and in their midst one more that has two coins for three needs.
 */
export function independentPuzzles(kind, count) {
  const s = new PuzzleSketch(1, INVULNERABLE);
  const gates = Array(count).fill(GATES[kind === 'unwinnable' ? 'twoCoins' : kind] ?? SPECIAL_GATES[kind]);
  if (kind === 'unwinnable') gates.splice(Math.floor(count / 2), 0, SPECIAL_GATES.threeNeeds);
  s.chaining = 0;
  for (const [n, gate] of gates.entries()) {
    if (n > 0) s.join(`r${n - 1}`, `r${n}`);
    s.reachable = [`r${n}`];
    s.bar(s.join(`r${n}`, `vault${n}`), gate);
    s.treasures.push(s.lay(`vault${n}`, s.add('items', 'gem', { kind: 'treasure', value: 1 })));
  }
  s.file.goal = { carry: s.treasures };
  return s.dungeon;
}
