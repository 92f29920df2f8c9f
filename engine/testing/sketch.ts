import { pick, seedDice } from '../combat/dice';
import { BEARINGS } from '../dungeon/directions';
import { parseDungeon } from '../file/read';

const WAYS = ['north', 'east', 'south', 'west', 'up', 'down', 'northeast', 'southeast', 'southwest', 'northwest'];

/** A player whom no monster can wound, and whose every blow lands on a monster of speed 1. */
export const INVULNERABLE = { rules: 'skirmish', player: { defense: 100, speed: 1 } };

/** A dungeon being made up from a seed, in the shape of its file. */
export class Sketch {
  file;
  #dice;

  constructor(seed, top = {}) {
    this.#dice = seedDice(seed);
    this.file = { format: 2, ...structuredClone(top), items: {}, monsters: {}, doors: {}, rooms: {}, events: {} };
  }

  roll(min, max) {
    return this.#dice.roll(min, max);
  }

  chance(percent) {
    return this.roll(1, 100) <= percent;
  }

  pick(list) {
    return pick(this.#dice, list);
  }

  /** Up to `count` different members of a list, in random order. */
  sample(list, count) {
    const rest = [...list];
    return Array.from({ length: Math.min(count, rest.length) }, () => rest.splice(this.roll(0, rest.length - 1), 1)[0]);
  }

  /** The ids in a section whose entries pass a test. */
  ids(section, test = () => true) {
    return Object.keys(this.file[section]).filter((id) => test(this.file[section][id], id));
  }

  /** The stem itself if a section has no such id yet, and otherwise the stem with a number. */
  freeId(section, stem) {
    let id = stem;
    for (let number = 2; id in this.file[section]; number++) id = `${stem}${number}`;
    return id;
  }

  /** Defines something, and returns its id. */
  add(section, stem, fields = {}) {
    const id = this.freeId(section, stem);
    this.file[section][id] = fields;
    return id;
  }

  /** A room's entry, made on first use. */
  room(id) {
    return (this.file.rooms[id] ??= { items: [], monsters: [], exits: {} });
  }

  /** Lays a copy of an item in a room, and returns the item. */
  lay(room, item) {
    this.room(room).items.push(item);
    return item;
  }

  /** Defines scenery or a person that stands in a room. */
  fixture(room, stem, fields = {}) {
    return this.lay(room, this.add('items', stem, { kind: 'scenery', ...fields }));
  }

  /** Defines a skirmish monster that one blow destroys, or with a defense of 100 none does, and houses it in a room. */
  monster(room, stem, fields = {}) {
    const id = this.add('monsters', stem, { health: 1, strength: 1, defense: 0, speed: 1, ...fields });
    if (room) this.room(room).monsters.push(id);
    return id;
  }

  /** Joins two rooms by ways that are free, and returns the passage. A one-way passage has no `back`. */
  join(from, to, isOneWay = false) {
    const [here, there] = [this.room(from).exits, this.room(to).exits];
    const free = WAYS.find((way) => !here[way] && !there[BEARINGS[way].opposite]);
    const [way, wayBack] = free ? [free, BEARINGS[free].opposite] : [`go ${to}`, `go ${from}`];
    return { from, to, way, out: (here[way] = { to }), back: isOneWay ? undefined : (there[wayBack] = { to: from }) };
  }

  get text() {
    return JSON.stringify(this.file, undefined, 1);
  }

  get dungeon() {
    return parseDungeon(JSON.stringify(this.file)).dungeon;
  }
}
