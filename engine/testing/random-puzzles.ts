import { MAX_SEED } from '../combat/dice';
import { newGame } from '../game/game';
import { bruteForce } from './brute-force';
import { MOTIFS, PROPS } from './random-cast';
import { RandomSketch, isPortable, isUnique } from './random-sketch';
import { INVULNERABLE } from './sketch';

const MOST_EVENTS = 6;
const DRAFTS = 3;
const TRIVIAL_STATES = 8;
const FULL_HEALTH = 100;
const EFFECTS = ['remove', 'place', 'give', 'set', 'move', 'reset', 'remove', 'place', 'health', 'score', 'end'];

/** Makes up one small dungeon: a map, a few props, perhaps a known puzzle, and random events and conditions about them. */
class RandomPuzzle extends RandomSketch {
  constructor(seed) {
    super(seed, INVULNERABLE);
    const size = this.pick([2, 2, 2, 3, 3, 3, 3, 4, 4, 5, 6]);
    this.#dig(size);
    const fitting = this.#furnish(this.pick(size === 2 ? [2, 3] : size === 3 ? [1, 2, 2] : [1, 1, 2]));
    this.#addEvents();
    this.#addConditions();
    const last = { reach: this.rooms.at(-1) };
    const goal = fitting && this.chance(85) ? fitting : this.chance(25) ? last : this.condition();
    const endsInWin = this.ids('events', ({ end }) => end === 'won').length > 0;
    if (!endsInWin || this.chance(40))
      this.file.goal = this.chance(goal.not || goal.any || goal.here ? 85 : 45) ? { ...goal, ...last } : goal;
    if (this.chance(35)) this.#addTwist();
  }

  /** Something that random events seldom come to: a count of turns, spare copies, a summons, a room to wander into. */
  #addTwist() {
    const { events } = this.file;
    const somewhere = () => (this.chance(50) ? this.anyRoom() : undefined);
    const [[item], [monster]] = [
      this.ids('items', (one) => isPortable(one) && !isUnique(one)),
      this.ids('monsters'),
    ].map((ids) => this.sample(ids, 1));
    const twist = this.pick(['count', 'copies', 'summons', 'drops', 'annex']);
    if (twist === 'count') {
      events.tock = { repeat: true, room: somewhere() };
      events.doom = { if: { done: { tock: this.roll(2, 6) } }, end: 'lost' };
    } else if (twist === 'copies' && item) {
      for (const id of ['chant', 'hum'])
        events[id] = {
          command: `say ${id}`,
          room: somewhere(),
          ...this.pick([{ give: item }, { place: item }, { remove: item }]),
        };
    } else if (twist === 'summons' && monster) {
      events.summon = { command: 'summon', place: this.chance(50) ? monster : { [this.anyRoom()]: monster } };
    } else if (
      twist === 'drops' &&
      item &&
      monster &&
      !Object.values(events).some(({ repeat, place }) => repeat && place)
    ) {
      this.file.monsters[monster].drops = [item];
    } else this.join(this.anyRoom(), 'annex');
  }

  #dig(size) {
    this.rooms = Array.from({ length: size }, (_, n) => `r${n}`);
    for (let n = 1; n < size; n++)
      this.passages.push(this.join(`r${this.roll(Math.max(0, n - 2), n - 1)}`, `r${n}`, this.chance(18)));
    while (this.chance(30)) this.passages.push(this.join(this.anyRoom(), this.anyRoom(), true));
  }

  /** Adds props with at most this many portable copies in all. Returns the goal that the known puzzle asks for, if any. */
  #furnish(allowance) {
    const motifs = this.chance(45) ? [this.pick(Object.values(MOTIFS))] : [];
    let left = allowance - (motifs[0]?.[0] ?? 0);
    for (const [copies, add] of this.sample(Object.values(PROPS), this.roll(3, 5) - 2 * motifs.length)) {
      if (copies > Math.max(0, left)) continue;
      left -= copies;
      add(this);
    }
    return motifs[0]?.[1](this);
  }

  #command() {
    const [item, thing, container, lock, monster] = [
      this.ids('items', isPortable),
      this.things(),
      this.containers(),
      this.locks(),
      this.ids('monsters'),
    ].map((ids) => this.sample(ids, 1)[0]);
    const [taker] = this.sample([...this.ids('items', ({ kind }) => kind === 'person'), ...this.ids('monsters')], 1);
    const isPotion = this.file.items[item]?.kind === 'potion';
    const commands = [
      this.pick(['xyzzy', 'plugh']),
      this.pick(['xyzzy', 'wait', 'anything']),
      this.anyPassage().way,
      thing && `pull ${thing}`,
      item && `get ${item}`,
      item && `${isPotion ? 'use' : this.pick(['drop', 'drop', 'use'])} ${item}`,
      lock && `${this.pick(['open', 'open', 'close', 'unlock'])} ${lock}`,
      monster && `attack ${monster}`,
      item && taker && `give ${item} to ${taker}`,
      item &&
        container &&
        item !== container &&
        (this.chance(75) ? `put ${item} in ${container}` : `get ${item} from ${container}`),
    ];
    return this.pick(commands.filter(Boolean));
  }

  #trigger() {
    const room = this.chance(60) ? this.some(this.rooms) : undefined;
    if (this.chance(35)) {
      const when = this.chance(50) ? 'arrive' : undefined;
      return { room, when, if: this.chance(when || room ? 55 : 95) ? this.condition() : undefined };
    }
    const command = this.chance(15) ? [this.#command(), this.#command()] : this.#command();
    return {
      room,
      command,
      ...(this.chance(50) && { if: this.condition(), else: this.chance(40) ? 'No.' : undefined }),
    };
  }

  /** A `remove` or a `place` of one thing: where the player is, or in another room or a container. */
  #placement(thing) {
    if (!thing || this.chance(60)) return thing;
    const containers = thing in this.file.items ? this.containers().filter((id) => id !== thing) : [];
    return { [containers.length > 0 && this.chance(60) ? this.pick(containers) : this.anyRoom()]: thing };
  }

  /** Only an event that `mayCreate` makes new copies, so that a game has finitely many states. */
  #effect(name, mayCreate, resettable) {
    const one = (ids) => this.sample(ids, 1)[0];
    const items = this.ids('items', (item) => isUnique(item) || (mayCreate && isPortable(item)));
    const lock = one(this.locks());
    switch (name) {
      case 'remove':
        return { remove: this.#placement(one(this.things())) };
      case 'place':
        return { place: this.#placement(one([...items, ...(mayCreate ? this.ids('monsters') : [])])) };
      case 'give':
        return { give: one(items.filter((id) => isPortable(this.file.items[id]))) };
      case 'set':
        return { set: lock && { [lock]: this.pick(['open', 'open', 'closed', 'locked']) } };
      case 'move':
        return { move: this.anyRoom() };
      case 'reset':
        return { reset: this.some(resettable) };
      case 'health':
        return this.pick([{ hurt: 1 }, { hurt: FULL_HEALTH }, { hurt: FULL_HEALTH, heal: 5 }, { heal: 1 }]);
      case 'score':
        return { score: 1, say: 'Well done.' };
      case 'end':
        return { end: this.pick(['won', 'lost']) };
    }
  }

  /** A repeatable event that still keeps the number of copies bounded: a swap, or a monster that comes back. */
  #renewal() {
    const [paid, got = paid] = this.sample(
      this.ids('items', (item) => isPortable(item) && !isUnique(item)),
      2,
    );
    const [monster] = this.sample(
      this.ids('monsters', ({ drops }) => !drops),
      1,
    );
    if (paid) return { if: { carry: paid }, remove: paid, place: this.#placement(got), give: undefined };
    return monster && { if: { defeat: monster }, place: this.#placement(monster) };
  }

  #addEvents() {
    const known = this.ids('events');
    const count = Math.min(
      MOST_EVENTS - known.length,
      this.pick(known.length > 0 ? [0, 0, 1, 1, 2, 4] : [0, 1, 2, 2, 3, 3, 4, 6]),
    );
    const ids = Array.from({ length: count }, (_, n) => `e${n}`);
    this.events = [...known, ...ids];
    const added = Object.fromEntries(ids.map((id) => [id, { repeat: this.chance(35) }]));
    this.file.events = this.chance(50) ? { ...added, ...this.file.events } : { ...this.file.events, ...added };
    const [creator] = this.sample(
      ids.filter((id) => !added[id].repeat),
      1,
    );
    const resettable = this.events.filter((id) => id !== creator);
    for (const [id, event] of Object.entries(added)) {
      Object.assign(event, this.#trigger());
      const effects = this.sample(EFFECTS, this.pick([0, 1, 1, 2, 2, 3]));
      if (id === creator && this.chance(35)) effects.push(this.pick(['give', 'place']));
      for (const name of effects) Object.assign(event, this.#effect(name, id === creator, resettable));
      if (event.repeat && this.chance(15)) Object.assign(event, this.#renewal());
    }
  }

  #addConditions() {
    for (const { out, back } of this.sample(this.passages, this.pick([0, 0, 1, 1, 2]))) {
      const exit = back && this.chance(30) ? back : out;
      if (!exit.if) Object.assign(exit, { if: this.condition() }, this.chance(50) && { else: 'Not now.' });
    }
    if (this.chance(12)) this.room(this.anyRoom()).dark = this.chance(20) || this.condition();
    for (const id of this.ids('items', ({ kind }) => kind === 'light'))
      if (this.chance(50)) this.file.items[id].if ??= this.condition();
  }
}

/** Many first drafts are over, or stuck, within a few moves. A later one takes their place, though not every time. */
function draw(seed) {
  for (let draft = 0; ; draft++) {
    const puzzle = new RandomPuzzle((seed * DRAFTS + draft) % (MAX_SEED + 1));
    const { dungeon } = puzzle;
    if (draft === DRAFTS - 1 || !bruteForce(newGame(dungeon, seed), TRIVIAL_STATES)) return { puzzle, dungeon };
  }
}

/**
 * A playable dungeon of 2 to 7 rooms and at most 8 events, with few enough states to search them all. It has no
 * wanderers, its monsters cannot wound, and each `hurt` is of 1 or of full health.
 */
export const randomPuzzle = (seed) => draw(seed).dungeon;

/** The file that {@link randomPuzzle} gives the dungeon of. */
export const randomPuzzleText = (seed) => draw(seed).puzzle.text;
