import { hasLid, isFixed, thing, type Exit, type Thing } from '../../dungeon/model';
import { isBeatable } from '../../game/attack';
import { containersOf } from '../../game/containment';
import { all, any, atHand, barriersOf, canOpen, goalOf, hasKey, none, type Predicate } from '../../game/predicates';
import { catchersOf, reachOf, triggersOf, type Trigger } from '../../game/triggers';
import { ANYTHING, WAIT, attacking, going, keyOf, withItems, type Action } from '../../grammar/action';
import { labelOf } from './census';
import { effectsOf, lockEffects, presenceIn, type Vocabulary } from './event-effects';
import type { Clock, LockVariable, Variable, Whereabouts } from './facts';
import { UNKNOWN, and, literalsOf, not, opposite, type Formula } from './formula';
import type { Effects, Move, MoveKind } from './move';

/** A move before it is put in rooms. */
interface Template {
  readonly kind: MoveKind;
  readonly action: Action;
  /** Anywhere if absent or empty. */
  readonly rooms?: readonly string[];
  readonly requires: readonly Predicate[];
  /** What it needs beyond the game's own predicates. */
  readonly given?: Formula;
  readonly trigger?: Trigger;
  readonly details?: Pick<Move, 'subject' | 'source' | 'clock'>;
  readonly effectsIn: (room: string | undefined) => Effects;
}

const NO_EFFECTS: Effects = { effects: [], sure: [] };

function surely(literals: readonly Formula[]): () => Effects {
  const sure = literals.flatMap(literalsOf);
  return () => ({ effects: sure, sure });
}

/** Compiles a dungeon's exits, events and built-in actions into moves, from the game's own predicates and triggers. */
export class Compiler {
  /** By the key of an action: the rooms that have events of their own for it. */
  readonly #catchingRooms = new Map<string, string[]>();

  constructor(private readonly vocabulary: Vocabulary) {
    for (const { action, event } of triggersOf(vocabulary.dungeon)) {
      const key = action && keyOf(action);
      if (key !== undefined)
        this.#catchingRooms.set(key, [...(this.#catchingRooms.get(key) ?? []), ...(event.room ?? [])]);
    }
  }

  /** The move that leaves by an exit, unless it never can. */
  exit(room: string, exit: Exit): Move | undefined {
    const { dungeon, facts } = this.vocabulary;
    if (exit.to === undefined) return undefined;
    const door = exit.door === undefined ? undefined : facts.lock(thing('doors', exit.door));
    const opened = door ? lockEffects(door, 'open') : [];
    // With no key to a door, getting through it is no way of unlocking it.
    const isKeyless = dungeon.doors.get(exit.door)?.key === undefined;
    const effects = isKeyless ? opened.filter((literal) => literal === door?.open) : opened;
    const requires = barriersOf(dungeon, exit).map(({ unless }) => unless);
    const effectsIn = (): Effects => ({ effects, sure: opened, to: exit.to });
    return this.#moveIn(room, { kind: 'exit', action: going(exit.ways[0]), requires, effectsIn });
  }

  /** The moves of every event, and the test of the goal. */
  events(): Move[] {
    const { dungeon } = this.vocabulary;
    const goal = this.#moves({
      kind: 'automatic',
      action: WAIT,
      requires: [goalOf(dungeon)],
      effectsIn: () => ({ ...NO_EFFECTS, ending: 'won' }),
    });
    const events = triggersOf(dungeon).flatMap((trigger) =>
      this.#moves({
        kind: trigger.action ? 'command' : 'automatic',
        action: trigger.action ?? WAIT,
        rooms: trigger.event.room,
        requires: [...trigger.applies, ...trigger.conditions],
        trigger,
        effectsIn: (room) => effectsOf(this.vocabulary, trigger.id, room),
      }),
    );
    return [...events, ...goal];
  }

  /** Letting a turn pass in a room, by whatever event may catch that. */
  wait(room: string): Move {
    return { kind: 'wait', action: WAIT, room, needs: true, repeats: true, ...NO_EFFECTS };
  }

  /** The built-in moves that gain something of a variable, or that time alone makes. */
  gainsOf(variable: Variable): Move[] {
    if (variable.kind === 'lock') return this.#openings(variable);
    if (variable.kind === 'clock') return this.#ticks(variable);
    if (variable.kind === 'tally') return [];
    return variable.subject.section === 'monsters' ? this.#fights(variable) : this.#takings(variable);
  }

  /** The built-in moves that give something of a variable up. */
  carelessMovesOf(variable: Variable): Move[] {
    const { dungeon, facts } = this.vocabulary;
    if (variable.kind === 'lock') {
      const { subject } = variable;
      const shut = (verb: string, state: 'closed' | 'locked', ...more: Predicate[]): Move[] => {
        const action = { verb, operands: [subject] };
        const requires = [reachOf(action, subject), ...more];
        const effectsIn = surely(state === 'locked' ? lockEffects(variable, state) : [not(variable.open)]);
        return this.#moves({ kind: 'careless', action, requires, effectsIn });
      };
      // Locking does nothing that a condition could notice and closing would not, unless an event is in the way of that.
      const isCloseCaught = this.#catchingRooms.has(keyOf({ verb: 'close', operands: [subject] }));
      return [...shut('close', 'closed'), ...(isCloseCaught ? shut('lock', 'locked', hasKey(dungeon, subject)) : [])];
    }
    if (variable.kind !== 'whereabouts' || variable.inHand === false) return [];
    const { id } = variable.subject;
    const inHand: Predicate = { type: 'in-hand', item: id };
    const lost = [variable.inHand, ...variable.at.values(), variable.astray].flatMap((fact) => literalsOf(not(fact)));
    const parting = (action: Action, requires: Predicate[], into?: Thing): Move[] => {
      const sure = into ? literalsOf(variable.inside.get(into.id) ?? false) : [];
      const kept = into && variable.at.get(labelOf(into));
      // A potion can be drunk straight from a bag.
      const emptied = action.verb === 'use' ? [...variable.inside.values()].map(opposite) : [];
      const effects = [...lost.filter((literal) => opposite(literal) !== kept), ...emptied, ...sure];
      const details = { subject: variable.subject };
      return this.#moves({
        kind: 'careless',
        action,
        requires,
        details,
        effectsIn: () => ({ effects, sure, isLocal: true }),
      });
    };
    return [
      ...parting(withItems('drop', id), [inHand]),
      ...(dungeon.items.need(id).kind === 'potion'
        ? parting(withItems('use', id), [{ type: 'usable', item: id }])
        : []),
      ...[...containersOf(dungeon)].flatMap((into) => {
        const container = thing('items', into);
        const isHidingPlace = !this.isFloorAsGood(id) || this.vocabulary.census.canMove(into);
        if (into === id || !(isHidingPlace || variable.inside.has(into))) return [];
        const moves = parting(
          withItems('put', id, into),
          [inHand, atHand(container), { type: 'open', thing: container }],
          container,
        );
        const swayedBy = [facts.whereabouts(container), facts.lock(container)];
        return isHidingPlace && (!variable.inside.has(into) || !this.isFloorAsGood(id))
          ? moves.map((move) => ({ ...move, swayedBy }))
          : moves;
      }),
    ];
  }

  /** Whether an item can be dropped and picked up with no event to mind, and no condition notices it lying about. */
  isFloorAsGood(item: string): boolean {
    const { census } = this.vocabulary;
    const isCaught = [withItems('drop', item), withItems('get', item)].some((action) =>
      this.#catchingRooms.has(keyOf(action)),
    );
    return !isCaught && !this.#catchingRooms.has(ANYTHING) && !census.sensed.has(item);
  }

  #takings(variable: Whereabouts): Move[] {
    const { dungeon, census } = this.vocabulary;
    const { subject, at, inHand, inside, astray } = variable;
    if (isFixed(dungeon.items.need(subject.id))) return [];
    const [kind, action, sure] = ['take', withItems('get', subject.id), literalsOf(inHand)] as const;
    const fromHomes = census.homesOf(subject).flatMap((home) => {
      const source = at.get(labelOf(home));
      const shared = { kind, given: source, details: { subject, source } };
      if (home.section === 'rooms')
        return this.#moves({
          ...shared,
          action,
          rooms: [home.id],
          requires: [{ type: 'lit' }],
          effectsIn: surely(sure),
        });
      const effects = [...sure, ...literalsOf(not(inside.get(home.id) ?? true))];
      const requires: Predicate[] = [atHand(home), { type: 'open', thing: home }];
      return this.#moves({
        ...shared,
        action: { ...action, via: home },
        requires,
        effectsIn: () => ({ effects, sure }),
      });
    });
    const effectsIn = (): Effects => ({ effects: sure, sure, isLocal: true });
    const given = and([astray, UNKNOWN]);
    return [...fromHomes, ...this.#moves({ kind, action, requires: [], given, details: { subject }, effectsIn })];
  }

  #fights(variable: Whereabouts): Move[] {
    const { dungeon, census, facts } = this.vocabulary;
    const { subject, at, astray, gone } = variable;
    if (!isBeatable(dungeon, subject.id)) return [];
    const drops = dungeon.monsters.need(subject.id).drops.map((item) => facts.whereabouts(thing('items', item)));
    const fight = (lair: Thing | undefined, lives: Formula): Move[] => {
      const spoils = [...literalsOf(gone), ...drops.flatMap((item) => presenceIn(item, lair))];
      const effects = [...literalsOf(lives).map(opposite), ...spoils];
      return this.#moves({
        kind: 'fight',
        action: attacking(subject.id),
        rooms: lair && [lair.id],
        requires: [],
        given: lives,
        details: { subject, source: lair && at.get(labelOf(lair)) },
        effectsIn: () => ({ effects, sure: lair ? spoils : [], isLocal: !lair }),
      });
    };
    const lairs = census.homesOf(subject);
    return [
      ...lairs.flatMap((lair) => fight(lair, at.get(labelOf(lair)) ?? false)),
      ...fight(undefined, and([astray, UNKNOWN])),
    ];
  }

  #openings(variable: LockVariable): Move[] {
    const { dungeon } = this.vocabulary;
    const { subject, locked } = variable;
    if (subject.section === 'items' && !hasLid(dungeon.items.need(subject.id))) return [];
    const work = (verb: string, requirement: Predicate, gains: Formula[]): Move[] => {
      const action = { verb, operands: [subject] };
      const requires = [reachOf(action, subject), requirement];
      return gains.some((gain) => typeof gain === 'number')
        ? this.#moves({ kind: 'open', action, requires, effectsIn: surely(gains) })
        : [];
    };
    const canUnlock = this.vocabulary.translator.formulaOf(hasKey(dungeon, subject), undefined) !== false;
    return [
      ...work('open', canOpen(dungeon, subject), [variable.open, canUnlock && not(locked)]),
      ...work('unlock', hasKey(dungeon, subject), [not(locked)]),
    ];
  }

  #ticks(clock: Clock): Move[] {
    const { event, after } = clock;
    const effects = [...after.values()];
    const needs = event === undefined || (this.vocabulary.facts.tally(event).done.get(1) ?? false);
    return [{ kind: 'tick', action: WAIT, needs, effects, sure: [], repeats: true, clock }];
  }

  /** For each event that would take a move's action from it: that it does not. */
  #unshadowed({ kind, action, requires, trigger }: Template, room: string | undefined): Predicate[] {
    const catchers = kind === 'automatic' ? [] : catchersOf(this.vocabulary.dungeon, room, action);
    if (catchers.length === 0) return [];
    const implied = trigger
      ? requires
      : [...requires, ...action.operands.flatMap((one) => (typeof one === 'string' ? [] : reachOf(action, one)))];
    const known = new Set(implied.map((predicate) => JSON.stringify(predicate)));
    return catchers
      .filter(({ order }) => !trigger || order < trigger.order)
      .map(({ applies, conditions, event }) => {
        const parts = !trigger && event.else !== undefined ? applies : [...applies, ...conditions];
        return none(all(...parts.filter((part) => !known.has(JSON.stringify(part)))));
      });
  }

  #moveIn(room: string | undefined, template: Template, except?: ReadonlySet<string>): Move | undefined {
    const { kind, action, requires, given = true, trigger, details } = template;
    const predicates = [...requires, ...this.#unshadowed(template, room)];
    const needs = and([given, ...predicates.map((predicate) => this.vocabulary.translator.formulaOf(predicate, room))]);
    if (needs === false) return undefined;
    const repeats = !trigger || trigger.event.repeat === true;
    return { kind, action, room, except, needs, event: trigger?.id, repeats, ...details, ...template.effectsIn(room) };
  }

  #moves(template: Template): Move[] {
    if (template.given === false) return [];
    const inEach = (rooms: Iterable<string>): Move[] =>
      [...rooms].flatMap((room) => this.#moveIn(room, template) ?? []);
    if (template.rooms?.length) return inEach(new Set(template.rooms));
    const { kind, action } = template;
    const keys =
      kind === 'automatic' ? [] : [keyOf(action), ANYTHING, ...(action.verb === 'attack' ? [keyOf(attacking())] : [])];
    const except = new Set([
      ...this.vocabulary.translator.roomsSingledOut([
        ...template.requires,
        any(...this.#unshadowed(template, undefined)),
      ]),
      ...keys.flatMap((key) => this.#catchingRooms.get(key) ?? []),
      ...(template.action.verb === 'go' ? this.#roomsLeftBy(template.action) : []),
    ]);
    return [...inEach(except), ...[this.#moveIn(undefined, template, except) ?? []].flat()];
  }

  /** Where a way is one of several of an exit, other events catch it too; where it is an exit, `anything` does not. */
  #roomsLeftBy({ operands: [way] }: Action): string[] {
    const { rooms } = this.vocabulary.dungeon;
    const isCaughtByAnything = this.#catchingRooms.has(ANYTHING);
    const differs = ({ ways }: Exit): boolean =>
      ways.some((one) => one === way) && (ways.length > 1 || isCaughtByAnything);
    return rooms.rows().flatMap(([id, { exits }]) => (exits.some(differs) ? id : []));
  }
}
