import { hasLid, thing, type Dungeon, type Thing } from '../../dungeon/model';
import { heldBy } from '../../game/containment';
import { holds } from '../../game/evaluate';
import { keyFor, lockState, residentsIn, timesFired, type Game } from '../../game/game';
import type { Predicate } from '../../game/predicates';
import { isSame } from '../../grammar/action';
import { labelOf, type Census } from './census';
import { isPositive, literalsOf, type Formula, type Literal } from './formula';
import type { State } from './state';

/** One independent part of a game's state, with the facts that are asked about it. A fact may be a constant. */
export type Variable = Whereabouts | LockVariable | Tally | Clock;

interface Described {
  /** The same for states that cannot be told apart by it. Copies are counted up to `most`. */
  snapshot(state: State, most: number): string;
}

/**
 * Where the copies of an item or a kind of monster are. The facts about an item's places also hold while it is in hand,
 * so that picking it up loses none of them.
 */
export interface Whereabouts extends Described {
  readonly kind: 'whereabouts';
  readonly subject: Thing;
  readonly inHand: Formula;
  /** By the label of each home. */
  readonly at: ReadonlyMap<string, Literal>;
  /** By container: a copy really lies in it. */
  readonly inside: ReadonlyMap<string, Literal>;
  /** A copy is somewhere other than its homes. */
  readonly astray: Formula;
  /** Of monsters: one has been destroyed or removed; one may wander in. */
  readonly gone: Formula;
  readonly wanders: Formula;
}

/** The state of a door or a lid. */
export interface LockVariable extends Described {
  readonly kind: 'lock';
  readonly subject: Thing;
  readonly open: Formula;
  readonly locked: Formula;
}

/** How often an event has fired, by each count that is asked for. */
export interface Tally extends Described {
  readonly kind: 'tally';
  readonly event: string;
  readonly done: ReadonlyMap<number, Literal>;
}

/** The time since an event or the start, by each number of turns that is asked for, in ascending order. */
export interface Clock extends Described {
  readonly kind: 'clock';
  readonly event?: string;
  readonly after: ReadonlyMap<number, Literal>;
}

/** How many copies of an item or monster lie directly in a room or container. */
export function countIn(game: Game, { section, id }: Thing, holder: Thing | undefined): number {
  let count = 0;
  if (section === 'items') for (const item of heldBy(game, holder)) count += Number(item === id);
  else if (holder) for (const foe of residentsIn(game, holder.id)) count += Number(foe.id === id);
  return count;
}

/** The places other than its homes where a thing lies now. */
export function straysOf({ game, strays }: State, subject: Thing): Thing[] {
  return strays.flatMap((stray) =>
    isSame(stray.subject, subject) && countIn(game, subject, stray.holder) ? stray.holder : [],
  );
}

/** The facts of one dungeon, numbered as they are first needed. */
export class Facts {
  readonly #tests: ((state: State) => boolean)[] = [];
  readonly #owners: Variable[] = [];
  readonly #variables = new Map<string, Variable>();
  readonly #dungeon: Dungeon;

  /** With `isClocked`, states differ by the turns that have passed, and not only by which `after` holds. */
  constructor(
    private readonly census: Census,
    private readonly start: Game,
    private readonly isClocked: boolean,
  ) {
    this.#dungeon = start.dungeon;
  }

  /** One more than the highest literal so far. */
  get literalCount(): number {
    return this.#tests.length * 2;
  }

  /** Whether a literal holds. */
  test(literal: Literal, state: State): boolean {
    return this.#tests[literal >> 1](state) === isPositive(literal);
  }

  /** The variable that a literal is about. */
  variableOf(literal: Literal): Variable {
    return this.#owners[literal >> 1];
  }

  /** The variable of an item or a kind of monster. */
  whereabouts(subject: Thing): Whereabouts {
    return this.#variable(labelOf(subject), () => {
      const { census } = this;
      const homes = census.homesOf(subject);
      const isMonster = subject.section === 'monsters';
      const isHeld = ({ game }: State): boolean => !isMonster && game.inventory.includes(subject.id);
      const lies = (holder: Thing) => (state: State) => countIn(state.game, subject, holder) > 0;
      const isGone = ({ game }: State): boolean => game.defeated.has(subject.id) || game.removed.has(subject.id);
      const canBeHeld = !isMonster && census.canBeHeld(subject.id);
      const containers = census.containersOf(subject);
      return {
        kind: 'whereabouts',
        subject,
        inHand: canBeHeld ? this.#fact(isHeld) : false,
        at: new Map(homes.map((home) => [labelOf(home), this.#fact((state) => lies(home)(state) || isHeld(state))])),
        inside: new Map(containers.map((home) => [home.id, this.#fact(lies(home))])),
        astray:
          canBeHeld || census.roving.has(labelOf(subject))
            ? this.#fact((state) => isHeld(state) || straysOf(state, subject).length > 0)
            : false,
        gone: isMonster && this.#fact(isGone),
        wanders: isMonster && census.wanderers.has(subject.id) && this.#fact(() => true),
        snapshot: (state, most) => {
          const count = (holder?: Thing): number => Math.min(most, countIn(state.game, subject, holder));
          const held = count();
          // Where spare copies lie makes no difference to one who holds as many as can be needed.
          if (held === most) return `${held}+${containers.map(count).join()}`;
          const strays = straysOf(state, subject).map((holder) => `${labelOf(holder)}:${count(holder)}`);
          return `${held},${homes.map(count).join()},${strays.sort().join()}${isMonster && isGone(state) ? '!' : ''}`;
        },
      };
    });
  }

  /** The variable of a door or a container's lid. */
  lock(subject: Thing): LockVariable {
    const label = labelOf(subject);
    return this.#variable(`lock ${label}`, () => {
      const { census } = this;
      const { watched, relocked } = census;
      const isDoor = subject.section === 'doors';
      const isLidless = !isDoor && !hasLid(this.#dungeon.items.need(subject.id));
      const isOpenRead = !isLidless && (!isDoor || watched.has(label));
      const key = keyFor(this.#dungeon, subject);
      const isLocked = lockState(this.start, subject) === 'locked';
      const canBeLocked = isLocked || relocked.has(label) || (isOpenRead && key !== undefined);
      const isPacked = (item: string): boolean =>
        census.hasBags && census.containersOf(thing('items', item)).length > 0;
      // A door that only its key concerns is as good as locked for ever, if nothing can part the player from that key.
      const isKeyKept =
        key === undefined || !(census.concerns(thing('items', key)) || census.demanded.has(key) || isPacked(key));
      const isConstant = !isOpenRead && !census.concerns(subject) && isKeyKept;
      return {
        kind: 'lock',
        subject,
        open: isOpenRead ? this.#asking({ type: 'open', thing: subject }) : true,
        locked: isConstant ? isLocked : !isLidless && canBeLocked && this.#asking({ type: 'locked', thing: subject }),
        snapshot: ({ game }) =>
          isOpenRead ? lockState(game, subject)[0] : lockState(game, subject) === 'locked' ? 'l' : 'o',
      };
    });
  }

  /** The variable of an event's count. */
  tally(event: string): Tally {
    return this.#variable(labelOf(thing('events', event)), () => {
      const counts = [...new Set([1, ...(this.census.counts.get(event) ?? [])])];
      const highest = Math.max(...counts);
      return {
        kind: 'tally',
        event,
        done: new Map(counts.map((times) => [times, this.#fact(({ game }) => timesFired(game, event) >= times)])),
        snapshot: ({ game }) => String(Math.min(highest, timesFired(game, event))),
      };
    });
  }

  /** The variable of the time since an event, or with none since the start. */
  clock(event: string | undefined): Clock {
    return this.#variable(`clock ${event ?? ''}`, () => {
      const delays = [...(this.census.delays.get(event) ?? [])].sort((a, b) => a - b);
      return {
        kind: 'clock',
        event,
        after: new Map(delays.map((turns) => [turns, this.#asking({ type: 'after', event, turns })])),
        snapshot: ({ game }) => {
          const elapsed = elapsedOn(game, event);
          return String(
            this.isClocked ? Math.min(elapsed, delays.at(-1) ?? 0) : delays.findLastIndex((turns) => turns <= elapsed),
          );
        },
      };
    });
  }

  #fact(test: (state: State) => boolean): Literal {
    return (this.#tests.push(test) - 1) * 2;
  }

  #asking(predicate: Predicate): Literal {
    return this.#fact(({ game }) => holds(game, predicate));
  }

  #variable<V extends Variable>(label: string, make: () => V): V {
    let variable = this.#variables.get(label) as V | undefined;
    if (!variable) {
      this.#variables.set(label, (variable = make()));
      while (this.#owners.length < this.#tests.length) this.#owners.push(variable);
    }
    return variable;
  }
}

/** The turns since an event fired, or with none since the start. -1 for an event that is not done. */
export function elapsedOn(game: Game, event: string | undefined): number {
  if (event === undefined) return game.turn;
  const firing = game.fired.get(event);
  return firing?.times ? game.turn - firing.turn : -1;
}

/** Every fact that says that a copy of a thing is somewhere. */
export function presencesOf({ inHand, at, inside, astray }: Whereabouts): Literal[] {
  return [inHand, ...at.values(), ...inside.values(), astray].filter((fact) => typeof fact === 'number');
}

/** Every fact of a variable. */
export function factsOf(variable: Variable): Literal[] {
  if (variable.kind === 'whereabouts') return [...presencesOf(variable), ...literalsOf(variable.gone)];
  if (variable.kind === 'lock') return [variable.open, variable.locked].flatMap(literalsOf);
  return [...(variable.kind === 'tally' ? variable.done : variable.after).values()];
}
