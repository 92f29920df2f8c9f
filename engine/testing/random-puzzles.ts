import { MAX_SEED } from '../combat/dice';
import { newGame } from '../game/game';
import { bruteForce } from './brute-force';
import { MOTIFS, PROPS } from './random-cast';
import { INVULNERABLE, Sketch } from './sketch';

const MOST_EVENTS = 6;
const DRAFTS = 3;
const TRIVIAL_STATES = 8;
const FULL_HEALTH = 100;
const PARTS = ['reach', 'carry', 'carry', 'here', 'inside', 'open', 'defeat', 'done', 'done', 'done'];
const EFFECTS = ['remove', 'place', 'give', 'set', 'move', 'reset', 'remove', 'place', 'health', 'score', 'end'];

const isPortable = ({ kind }) => kind !== 'scenery' && kind !== 'person';
const isUnique = ({ kind, holds }) => kind === 'person' || holds !== undefined;
const hasLid = ({ holds, state, key }) => holds && (state ?? key);

/** Makes up one small dungeon: a map, a few props, perhaps a known puzzle, and random events and conditions about them. */
class RandomPuzzle extends Sketch {
  #rooms;
  #passages = [];
  #events = [];
  /** `after` multiplies states and leaves the solver free not to decide, so few dungeons have it. */
  #isTimed = this.chance(10);

  constructor(seed) {
    super(seed, INVULNERABLE);
    const size = this.pick([2, 2, 2, 3, 3, 3, 3, 4, 4, 5, 6]);
    this.#dig(size);
    const fitting = this.#furnish(this.pick(size === 2 ? [2, 3] : size === 3 ? [1, 2, 2] : [1, 1, 2]));
    this.#addEvents();
    this.#addConditions();
    const last = { reach: this.#rooms.at(-1) };
    const goal = fitting && this.chance(85) ? fitting : this.chance(25) ? last : this.#condition();
    const endsInWin = this.ids('events', ({ end }) => end === 'won').length > 0;
    if (!endsInWin || this.chance(40))
      this.file.goal = this.chance(goal.not || goal.any || goal.here ? 85 : 45) ? { ...goal, ...last } : goal;
  }

  anyRoom() {
    return this.pick(this.#rooms);
  }

  anyPassage() {
    return this.pick(this.#passages);
  }

  /** Puts a copy in a room, in a container that was defined before it, or in the player's hands. */
  stow(item, mayBeCarried = true) {
    const items = this.ids('items');
    const holders = items.slice(0, items.indexOf(item)).filter((id) => this.file.items[id].holds);
    if (holders.length > 0 && this.chance(55)) this.file.items[this.pick(holders)].holds.push(item);
    else if (mayBeCarried && this.chance(20)) (this.file.player.items ??= []).push(item);
    else this.lay(this.anyRoom(), item);
    return item;
  }

  #dig(size) {
    this.#rooms = Array.from({ length: size }, (_, n) => `r${n}`);
    for (let n = 1; n < size; n++)
      this.#passages.push(this.join(`r${this.roll(Math.max(0, n - 2), n - 1)}`, `r${n}`, this.chance(18)));
    while (this.chance(30)) this.#passages.push(this.join(this.anyRoom(), this.anyRoom(), true));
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

  #things() {
    return [...this.ids('items'), ...this.ids('monsters')];
  }

  #containers() {
    return this.ids('items', ({ holds }) => holds);
  }

  #locks() {
    return [...this.ids('doors'), ...this.ids('items', hasLid)];
  }

  /** One of some ids, or now and then two. Nothing if there are none. */
  #some(ids) {
    return ids.length === 0 ? undefined : this.chance(15) ? this.sample(ids, 2) : this.pick(ids);
  }

  #part(name) {
    const event = this.#events.length > 0 ? this.pick(this.#events) : undefined;
    switch (name) {
      case 'reach':
        return this.#some(this.#rooms);
      case 'carry':
        return this.#some(this.ids('items', isPortable));
      case 'here':
        return this.#some(this.#things());
      case 'inside': {
        const [container] = this.sample(this.#containers(), 1);
        const items = this.#some(this.ids('items', (item, id) => id !== container && isPortable(item)));
        return container && items && { [container]: items };
      }
      case 'open':
        return this.#some(this.#locks());
      case 'defeat':
        return this.#some(this.ids('monsters'));
      case 'done':
        return event && this.file.events[event]?.repeat && this.chance(40)
          ? { [event]: this.roll(2, 3) }
          : this.#some(this.#events);
      case 'after':
        return event && this.chance(65) ? { [event]: this.roll(1, 3) } : this.roll(1, 4);
    }
  }

  #condition(depth = 0) {
    if (depth < 2 && this.chance(22)) return { not: this.#condition(depth + 1) };
    if (depth < 2 && this.chance(12)) return { any: [this.#condition(depth + 1), this.#condition(depth + 1)] };
    for (;;) {
      const name = this.#isTimed && this.chance(35) ? 'after' : this.pick(PARTS);
      const value = name === 'reach' && this.chance(60) ? undefined : this.#part(name);
      if (value !== undefined)
        return { ...(depth < 2 && this.chance(20) && this.#condition(depth + 1)), [name]: value };
    }
  }

  #command() {
    const [item, thing, container, lock, monster] = [
      this.ids('items', isPortable),
      this.#things(),
      this.#containers(),
      this.#locks(),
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
    const room = this.chance(60) ? this.#some(this.#rooms) : undefined;
    if (this.chance(35)) {
      const when = this.chance(50) ? 'arrive' : undefined;
      return { room, when, if: this.chance(when || room ? 55 : 95) ? this.#condition() : undefined };
    }
    const command = this.chance(15) ? [this.#command(), this.#command()] : this.#command();
    return {
      room,
      command,
      ...(this.chance(50) && { if: this.#condition(), else: this.chance(40) ? 'No.' : undefined }),
    };
  }

  /** A `remove` or a `place` of one thing: where the player is, or in another room or a container. */
  #placement(thing) {
    if (!thing || this.chance(60)) return thing;
    const containers = thing in this.file.items ? this.#containers().filter((id) => id !== thing) : [];
    return { [containers.length > 0 && this.chance(60) ? this.pick(containers) : this.anyRoom()]: thing };
  }

  /** Only an event that `mayCreate` makes new copies, so that a game has finitely many states. */
  #effect(name, mayCreate, resettable) {
    const one = (ids) => this.sample(ids, 1)[0];
    const items = this.ids('items', (item) => isUnique(item) || (mayCreate && isPortable(item)));
    const lock = one(this.#locks());
    switch (name) {
      case 'remove':
        return { remove: this.#placement(one(this.#things())) };
      case 'place':
        return { place: this.#placement(one([...items, ...(mayCreate ? this.ids('monsters') : [])])) };
      case 'give':
        return { give: one(items.filter((id) => isPortable(this.file.items[id]))) };
      case 'set':
        return { set: lock && { [lock]: this.pick(['open', 'open', 'closed', 'locked']) } };
      case 'move':
        return { move: this.anyRoom() };
      case 'reset':
        return { reset: this.#some(resettable) };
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
    this.#events = [...known, ...ids];
    const added = Object.fromEntries(ids.map((id) => [id, { repeat: this.chance(35) }]));
    this.file.events = this.chance(50) ? { ...added, ...this.file.events } : { ...this.file.events, ...added };
    const [creator] = this.sample(
      ids.filter((id) => !added[id].repeat),
      1,
    );
    const resettable = this.#events.filter((id) => id !== creator);
    for (const [id, event] of Object.entries(added)) {
      Object.assign(event, this.#trigger());
      const effects = this.sample(EFFECTS, this.pick([0, 1, 1, 2, 2, 3]));
      if (id === creator && this.chance(35)) effects.push(this.pick(['give', 'place']));
      for (const name of effects) Object.assign(event, this.#effect(name, id === creator, resettable));
      if (event.repeat && this.chance(15)) Object.assign(event, this.#renewal());
    }
  }

  #addConditions() {
    for (const { out, back } of this.sample(this.#passages, this.pick([0, 0, 1, 1, 2]))) {
      const exit = back && this.chance(30) ? back : out;
      if (!exit.if) Object.assign(exit, { if: this.#condition() }, this.chance(50) && { else: 'Not now.' });
    }
    if (this.chance(12)) this.room(this.anyRoom()).dark = this.chance(20) || this.#condition();
    for (const id of this.ids('items', ({ kind }) => kind === 'light'))
      if (this.chance(50)) this.file.items[id].if ??= this.#condition();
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
 * A playable dungeon of 2 to 6 rooms and at most 6 events, with few enough states to search them all. It has no
 * wanderers, its monsters cannot wound, and each `hurt` is of 1 or of full health.
 */
export const randomPuzzle = (seed) => draw(seed).dungeon;

/** The file that {@link randomPuzzle} gives the dungeon of. */
export const randomPuzzleText = (seed) => draw(seed).puzzle.text;
