import { thing, type Dungeon, type Thing } from '../../dungeon/model';
import { placedMonsters } from '../../game/evaluate';
import { doorIn, lightIn, type Predicate } from '../../game/predicates';
import { labelOf, leavesOf, type Census } from './census';
import type { Facts } from './facts';
import { UNKNOWN, and, not, or, type Formula } from './formula';

/** Puts the game's predicates in terms of facts. A room of `undefined` is any that the predicate does not single out. */
export class Translator {
  readonly #light = new Map<string, Formula>();
  readonly #rovingMonsters: readonly string[];

  constructor(
    private readonly dungeon: Dungeon,
    private readonly census: Census,
    private readonly facts: Facts,
  ) {
    this.#rovingMonsters = dungeon.monsters.ids().filter((id) => census.roving.has(labelOf(thing('monsters', id))));
  }

  /** A formula that holds exactly when the predicate would for a player in the room, but for what it leaves unknown. */
  formulaOf(predicate: Predicate, room: string | undefined): Formula {
    const { facts } = this;
    switch (predicate.type) {
      case 'all':
        return and(predicate.of.map((part) => this.formulaOf(part, room)));
      case 'any':
        return or(predicate.of.map((part) => this.formulaOf(part, room)));
      case 'none':
        return not(or(predicate.of.map((part) => this.formulaOf(part, room))));
      case 'reach':
        return room !== undefined && predicate.rooms.includes(room);
      case 'in-hand':
        return facts.whereabouts(thing('items', predicate.item)).inHand;
      case 'usable':
      case 'carry':
        return this.#within(thing('items', predicate.item), undefined, predicate.type === 'usable');
      case 'here':
        return this.#here(predicate.thing, room);
      case 'open':
      case 'locked':
        return facts.lock(predicate.thing)[predicate.type];
      case 'inside':
        return facts.whereabouts(thing('items', predicate.item)).inside.get(predicate.container) ?? false;
      case 'defeat': {
        const { at, astray, gone } = facts.whereabouts(thing('monsters', predicate.monster));
        return and([
          not(or([...at.values(), astray])),
          placedMonsters(this.dungeon).has(predicate.monster) ? gone : true,
        ]);
      }
      case 'done':
        return facts.tally(predicate.event).done.get(predicate.times) ?? false;
      case 'after':
        return predicate.turns > 0
          ? (facts.clock(predicate.event).after.get(predicate.turns) ?? false)
          : predicate.event === undefined || (facts.tally(predicate.event).done.get(1) ?? false);
      case 'guarded':
        return or(this.possibleResidents(room).map((id) => this.#resident(id, room)));
      case 'lit':
        return room === undefined ? UNKNOWN : this.#lit(room);
    }
  }

  /** The rooms in which some predicates mean something else than in the rest. */
  roomsSingledOut(predicates: readonly Predicate[]): string[] {
    const [rooms, subjects] = [[] as string[], new Map<string, Thing>()];
    for (const leaf of predicates.flatMap(leavesOf)) {
      if (leaf.type === 'reach') rooms.push(...leaf.rooms);
      else if (leaf.type === 'here') subjects.set(labelOf(leaf.thing), leaf.thing);
    }
    for (const subject of subjects.values()) {
      for (const room of subject.section === 'doors' ? (this.census.doorways.get(subject.id) ?? []) : [])
        rooms.push(room);
      for (const home of this.census.homesOf(subject)) {
        if (home.section === 'rooms') rooms.push(home.id);
        else subjects.set(labelOf(home), home);
      }
    }
    return rooms;
  }

  /** The kinds of monster that can come to live in a room. */
  possibleResidents(room: string | undefined): string[] {
    const settled = room === undefined ? this.dungeon.monsters.ids() : (this.census.residents.get(room) ?? []);
    return [...new Set([...settled, ...this.#rovingMonsters])];
  }

  #lit(room: string): Formula {
    const light = this.#light.get(room) ?? this.formulaOf(lightIn(this.dungeon, this.dungeon.rooms.need(room)), room);
    this.#light.set(room, light);
    return light;
  }

  #here(subject: Thing, room: string | undefined): Formula {
    if (subject.section === 'items') return this.#within(subject, thing('rooms', room ?? ''), true);
    if (subject.section === 'monsters')
      return or([this.#resident(subject.id, room), and([this.facts.whereabouts(subject).wanders, UNKNOWN])]);
    return room !== undefined && this.formulaOf(doorIn(this.dungeon, this.dungeon.rooms.need(room), subject.id), room);
  }

  #resident(monster: string, room: string | undefined): Formula {
    const { at, astray } = this.facts.whereabouts(thing('monsters', monster));
    return at.get(labelOf(thing('rooms', room ?? ''))) ?? and([astray, UNKNOWN]);
  }

  /** An item is carried, or lies in `room` if one is given, directly or inside other things. */
  #within(item: Thing, room: Thing | undefined, needsOpenLids: boolean, inner: readonly string[] = []): Formula {
    const { inHand, at, astray } = this.facts.whereabouts(item);
    const containers = this.census.containersOf(item).filter(({ id }) => !inner.includes(id));
    const canStrayThere = room !== undefined || this.census.hasBags;
    return or([
      inHand,
      (room && at.get(labelOf(room))) ?? false,
      ...containers.map((container) =>
        and([
          at.get(labelOf(container)) ?? false,
          needsOpenLids ? this.facts.lock(container).open : true,
          this.#within(container, room, needsOpenLids, [...inner, item.id]),
        ]),
      ),
      canStrayThere && and([astray, UNKNOWN]),
    ]);
  }
}
