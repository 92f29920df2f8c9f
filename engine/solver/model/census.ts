import { hasLid, isFixed, thing, type Dungeon, type Thing } from '../../dungeon/model';
import { SORTS, meaningsOf } from '../../dungeon/puzzles';
import { containersOf } from '../../game/containment';
import { targetsOf } from '../../game/effects';
import { changesIn, contentsOf, itemsIn, wanderingIn, type Game } from '../../game/game';
import { goalOf, predicateOf, type Predicate } from '../../game/predicates';
import { triggersOf } from '../../game/triggers';
import { thingsOf } from '../../grammar/action';
import { listUnder } from '../lists';

/** A thing as a key of a map or set. */
export function labelOf({ section, id }: Thing): string {
  return `${section} ${id}`;
}

/** The predicates inside one that are not made of others. */
export function leavesOf(predicate: Predicate): Predicate[] {
  return 'of' in predicate ? predicate.of.flatMap(leavesOf) : [predicate];
}

function addTo<K, V>(sets: Map<K, Set<V>>, key: K, value: V): void {
  sets.set(key, (sets.get(key) ?? new Set<V>()).add(value));
}

/** What one pass over a dungeon tells: where each thing can turn up, and what its conditions ask about. */
export class Census {
  /** By item or monster: the rooms and containers where it starts, is put by name, or is asked after. */
  readonly #homes = new Map<string, Map<string, Thing>>();
  readonly #containers = new Map<string, Thing[]>();
  /** By room: the kinds of monster that have it as a home. */
  readonly residents = new Map<string, Set<string>>();
  /** By door: the rooms with an exit through it. */
  readonly doorways = new Map<string, Set<string>>();
  /** By item: the kinds of monster that drop it. */
  readonly droppers = new Map<string, Set<string>>();
  /** Items and monsters that an event can bring to whatever room the player is in. */
  readonly roving = new Set<string>();
  /** Items and monsters that an event places, and those that one removes. */
  readonly placed = new Set<string>();
  readonly removed = new Set<string>();
  /** Items that the player starts with or is given, as even scenery can be. */
  readonly given = new Set<string>();
  /** Things whose being `here` an author's condition asks about, and lights. */
  readonly sensed = new Set<string>();
  /** Items that a condition asks the player to carry, or to have put somewhere. */
  readonly demanded = new Set<string>();
  readonly #concerned = new Set<string>();
  /** Doors and containers whose being open a condition asks about, and those that an event locks. */
  readonly watched = new Set<string>();
  readonly relocked = new Set<string>();
  /** By event: the counts that `done` asks for. By event, or nothing for the game's own clock: the turns of `after`. */
  readonly counts = new Map<string, Set<number>>();
  readonly delays = new Map<string | undefined, Set<number>>();
  /** Events that some event resets. */
  readonly resettable = new Set<string>();
  readonly wanderers = new Set<string>();
  /** By item: how many copies exist at the start or can be made, counting a repeating source as endless. */
  readonly copies = new Map<string, number>();
  /** Whether there is a container that can be carried. */
  readonly hasBags: boolean;
  readonly #dungeon: Dungeon;

  constructor(start: Game) {
    this.#dungeon = start.dungeon;
    this.#readMap(start);
    this.#readEvents();
    this.hasBags = [...containersOf(start.dungeon)].some((id) => this.canBeHeld(id));
    for (const [id, { drops }] of this.#dungeon.monsters) {
      const monster = thing('monsters', id);
      for (const item of drops) {
        addTo(this.droppers, item, id);
        this.#count(item, Infinity);
        for (const lair of this.homesOf(monster)) this.#settle(thing('items', item), lair);
        if (this.roving.has(labelOf(monster))) this.roving.add(labelOf(thing('items', item)));
      }
    }
  }

  /** The rooms and containers that have a fact of their own for an item or monster. Anywhere else it is astray. */
  homesOf(subject: Thing): Thing[] {
    return [...(this.#homes.get(labelOf(subject))?.values() ?? [])];
  }

  /** The containers among the homes of a thing. */
  containersOf(subject: Thing): readonly Thing[] {
    return this.#containers.get(labelOf(subject)) ?? [];
  }

  /** The containers among the homes of a thing, those among theirs, and so on outwards. */
  containersAround(subject: Thing): Thing[] {
    const around = new Map([[labelOf(subject), subject]]);
    for (const inner of around.values()) for (const home of this.containersOf(inner)) around.set(labelOf(home), home);
    return [...around.values()].slice(1);
  }

  /** Whether a room or container is one of a thing's homes. */
  isHome(subject: Thing, holder: Thing): boolean {
    return this.#homes.get(labelOf(subject))?.has(labelOf(holder)) ?? false;
  }

  /** Whether there is never a second copy of an item, or of a monster in a room. */
  isOnlyCopy(subject: Thing, room: Thing | undefined): boolean {
    if (subject.section === 'items') return (this.copies.get(subject.id) ?? 0) <= 1;
    const residents = room?.section === 'rooms' ? this.#dungeon.rooms.need(room.id).monsters : [subject.id, subject.id];
    return !this.placed.has(labelOf(subject)) && residents.filter((id) => id === subject.id).length <= 1;
  }

  /** Whether an item can come to be in the player's hands. */
  canBeHeld(item: string): boolean {
    return !isFixed(this.#dungeon.items.need(item)) || this.given.has(item);
  }

  /** Whether an item can come to be anywhere but where it starts. */
  canMove(item: string): boolean {
    const label = labelOf(thing('items', item));
    return this.canBeHeld(item) || this.placed.has(label) || this.removed.has(label);
  }

  /** Whether any condition, command or effect has to do with a thing, beyond bringing it into play. */
  concerns(subject: Thing): boolean {
    return this.#concerned.has(labelOf(subject));
  }

  #settle(subject: Thing, holder: Thing): void {
    const label = labelOf(subject);
    if (holder.section === 'items' && !this.isHome(subject, holder)) listUnder(this.#containers, label, holder);
    this.#homes.set(label, (this.#homes.get(label) ?? new Map<string, Thing>()).set(labelOf(holder), holder));
    if (subject.section === 'monsters') addTo(this.residents, holder.id, subject.id);
  }

  #count(item: string, more: number): void {
    this.copies.set(item, (this.copies.get(item) ?? 0) + more);
  }

  #give(items: readonly string[], times: number): void {
    for (const item of items) {
      this.given.add(item);
      this.#count(item, times);
    }
  }

  #stock(holder: Thing, items: readonly string[]): void {
    for (const item of items) {
      this.#settle(thing('items', item), holder);
      this.#count(item, 1);
    }
  }

  #readMap(start: Game): void {
    const { dungeon } = start;
    const wanderings = new Set<readonly string[]>();
    for (const [id, room] of dungeon.rooms) {
      const here = thing('rooms', id);
      this.#stock(here, itemsIn(start, id));
      for (const monster of changesIn(start, id)?.monsters?.map((foe) => foe.id) ?? room.monsters)
        this.#settle(thing('monsters', monster), here);
      const { monsters, chance } = wanderingIn(dungeon, room);
      if (chance > 0) wanderings.add(monsters);
      if (typeof room.dark === 'object') this.#read(predicateOf(dungeon, room.dark));
      for (const exit of room.exits) {
        if (exit.door !== undefined) addTo(this.doorways, exit.door, id);
        if (exit.if) this.#read(predicateOf(dungeon, exit.if));
      }
    }
    for (const monster of [...wanderings].flat()) this.wanderers.add(monster);
    for (const id of containersOf(dungeon)) this.#stock(thing('items', id), contentsOf(start, id));
    this.#give(start.inventory, 1);
    for (const [id, item] of dungeon.items) {
      if (item.kind === 'light') this.#read({ type: 'here', thing: thing('items', id) });
      if (item.if) this.#read(predicateOf(dungeon, item.if));
    }
    this.#read(goalOf(dungeon));
  }

  #readEvents(): void {
    const dungeon = this.#dungeon;
    for (const trigger of triggersOf(dungeon)) {
      // Every event that fires once asks whether it has; only what others ask is worth noting.
      for (const condition of trigger.conditions) this.#read(condition);
      for (const named of trigger.action ? thingsOf(trigger.action) : []) this.#concerned.add(labelOf(named));
    }
    for (const [, { reset = [] }] of dungeon.events) for (const id of reset) this.resettable.add(id);
    const roomsOf = this.#roomFinder();
    for (const [id, event] of dungeon.events) {
      const times = event.repeat || this.resettable.has(id) ? Infinity : 1;
      this.#give(event.give ?? [], times);
      for (const { subject } of targetsOf(dungeon, event.remove)) {
        this.removed.add(labelOf(subject));
        this.#concerned.add(labelOf(subject));
      }
      for (const { subject, holder } of targetsOf(dungeon, event.place)) {
        const holders = holder ? [holder] : roomsOf(id);
        for (const home of holders) this.#settle(subject, home);
        if (holders.length === 0) this.roving.add(labelOf(subject));
        if (subject.section === 'items') this.#count(subject.id, times);
        this.placed.add(labelOf(subject));
      }
      for (const { target, state } of event.set ?? []) {
        const label = labelOf(meaningsOf(dungeon, target, SORTS.openable)[0]);
        this.#concerned.add(label);
        if (state === 'locked') this.relocked.add(label);
      }
    }
  }

  /** Finds the rooms in which an event can fire, or none if it can in any. A command about a fixture works only beside it. */
  #roomFinder(): (event: string) => Thing[] {
    const dungeon = this.#dungeon;
    const brought = new Set(
      dungeon.events
        .rows()
        .flatMap(([, { give = [], place = [] }]) => [...give, ...place.flatMap(({ things }) => things)]),
    );
    const isFixture = (one: Thing): boolean =>
      one.section === 'items' && !brought.has(one.id) && !this.canBeHeld(one.id) && this.containersOf(one).length === 0;
    const fixtures = new Map<string, (Thing | undefined)[]>();
    for (const { id, action } of triggersOf(dungeon))
      listUnder(fixtures, id, action && thingsOf(action).find(isFixture));
    return (event) => {
      const [{ room = [] }, named = []] = [dungeon.events.need(event), fixtures.get(event)];
      if (room.length > 0 || named.includes(undefined)) return room.map((id) => thing('rooms', id));
      return named.flatMap((fixture) => (fixture ? this.homesOf(fixture) : []));
    };
  }

  #read(predicate: Predicate): void {
    for (const leaf of leavesOf(predicate)) {
      if ('item' in leaf) this.demanded.add(leaf.item);
      if (leaf.type === 'here') this.sensed.add(leaf.thing.id);
      if (leaf.type === 'here') this.#concerned.add(labelOf(leaf.thing));
      else if (leaf.type === 'defeat') this.#concerned.add(labelOf(thing('monsters', leaf.monster)));
      else if (leaf.type === 'inside') this.#settle(thing('items', leaf.item), thing('items', leaf.container));
      else if (leaf.type === 'done') addTo(this.counts, leaf.event, leaf.times);
      else if (leaf.type === 'after') addTo(this.delays, leaf.event, leaf.turns);
      else if (
        leaf.type === 'open' &&
        (leaf.thing.section === 'doors' || hasLid(this.#dungeon.items.need(leaf.thing.id)))
      )
        this.watched.add(labelOf(leaf.thing));
    }
  }
}
