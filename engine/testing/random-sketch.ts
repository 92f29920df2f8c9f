import { Sketch } from './sketch';

const PARTS = ['reach', 'carry', 'carry', 'here', 'inside', 'open', 'defeat', 'done', 'done', 'done'];

/** Whether an item's entry is one that can be picked up. */
export const isPortable = ({ kind }) => kind !== 'scenery' && kind !== 'person';
/** Whether an item's entry is of a container or a person. */
export const isUnique = ({ kind, holds }) => kind === 'person' || holds !== undefined;
const hasLid = ({ holds, state, key }) => holds && (state ?? key);

/** A sketch that can pick among its own parts, and make up conditions about them. */
export class RandomSketch extends Sketch {
  rooms;
  passages = [];
  events = [];
  /** `after` multiplies states and leaves the solver free not to decide, so few dungeons have it. */
  #isTimed = this.chance(10);

  anyRoom() {
    return this.pick(this.rooms);
  }

  anyPassage() {
    return this.pick(this.passages);
  }

  /** Puts a copy in a room, in a container that was defined before it, or in the player's hands. */
  stow(item, mayBeCarried = true) {
    const items = this.ids('items');
    const canHold = (id) => this.file.items[id].holds && !this.file.items[item].holds?.includes(id);
    const holders = items.slice(0, items.indexOf(item)).filter(canHold);
    if (holders.length > 0 && this.chance(55)) this.file.items[this.pick(holders)].holds.push(item);
    else if (mayBeCarried && this.chance(20)) (this.file.player.items ??= []).push(item);
    else this.lay(this.anyRoom(), item);
    return item;
  }

  things() {
    return [...this.ids('items'), ...this.ids('monsters')];
  }

  containers() {
    return this.ids('items', ({ holds }) => holds);
  }

  locks() {
    return [...this.ids('doors'), ...this.ids('items', hasLid)];
  }

  /** One of some ids, or now and then two. Nothing if there are none. */
  some(ids) {
    return ids.length === 0 ? undefined : this.chance(15) ? this.sample(ids, 2) : this.pick(ids);
  }

  #part(name) {
    const event = this.events.length > 0 ? this.pick(this.events) : undefined;
    switch (name) {
      case 'reach':
        return this.some(this.rooms);
      case 'carry':
        return this.some(this.ids('items', isPortable));
      case 'here':
        return this.some(this.things());
      case 'inside': {
        const [container] = this.sample(this.containers(), 1);
        const items = this.some(this.ids('items', (item, id) => id !== container && isPortable(item)));
        return container && items && { [container]: items };
      }
      case 'open':
        return this.some(this.locks());
      case 'defeat':
        return this.some(this.ids('monsters'));
      case 'done':
        return event && this.file.events[event]?.repeat && this.chance(40)
          ? { [event]: this.roll(2, 3) }
          : this.some(this.events);
      case 'after':
        return event && this.chance(65) ? { [event]: this.roll(1, 3) } : this.roll(1, 4);
    }
  }

  condition(depth = 0) {
    if (depth < 2 && this.chance(22)) return { not: this.condition(depth + 1) };
    if (depth < 2 && this.chance(12)) return { any: [this.condition(depth + 1), this.condition(depth + 1)] };
    for (;;) {
      const name = this.#isTimed && this.chance(35) ? 'after' : this.pick(PARTS);
      const value = name === 'reach' && this.chance(60) ? undefined : this.#part(name);
      if (value !== undefined) return { ...(depth < 2 && this.chance(20) && this.condition(depth + 1)), [name]: value };
    }
  }
}
