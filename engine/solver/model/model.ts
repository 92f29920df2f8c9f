import { thing, type Dungeon, type Exit, type Room, type Thing } from '../../dungeon/model';
import { isBeatable } from '../../game/attack';
import { copyGame, type Game } from '../../game/game';
import { goalOf } from '../../game/predicates';
import { automaticIn, catchersOf, triggersOf } from '../../game/triggers';
import { ANYTHING, attacking, going } from '../../grammar/action';
import { listUnder } from '../lists';
import { Census, labelOf, leavesOf } from './census';
import { Compiler } from './compile';
import { components } from './components';
import { Facts, type Variable } from './facts';
import { and, literalsOf, type Formula, type Literal } from './formula';
import type { Move } from './move';
import type { State } from './state';
import { Translator } from './translator';

/** An exit, or a command that moves the player, between numbered rooms. One without a move is always open. */
export interface Edge {
  readonly from: number;
  readonly to: number;
  readonly exit?: Exit;
  readonly move?: Move;
}

/** How a model departs from the usual. */
export interface ModelOptions {
  /** Every turn takes time, as in the real game. Otherwise time passes only at will. */
  readonly isClocked?: boolean;
  /** Rooms that are to be areas of their own. */
  readonly apart?: readonly string[];
}

/** Whether the goal, or an event that works anywhere, can come about on a turn that has done nothing but walk. */
function stirsEverywhere(dungeon: Dungeon, census: Census): boolean {
  const canLieAnywhere = ({ section, id }: Thing): boolean =>
    census.roving.has(labelOf(thing(section, id))) || (section === 'items' && census.canBeHeld(id));
  if (leavesOf(goalOf(dungeon)).some((leaf) => leaf.type === 'here' && canLieAnywhere(leaf.thing))) return true;
  return triggersOf(dungeon).some(({ id, event, action, conditions }) => {
    if (action || event.room?.length) return false;
    const { remove, place, give, set, move, reset, end, hurt } = event;
    const isRead = census.counts.has(id) || census.delays.has(id);
    const matters = isRead || [remove, place, give, set, move, reset, end, hurt].some((effect) => effect !== undefined);
    const asksHere = conditions.flatMap(leavesOf).some(({ type }) => type === 'here');
    return event.when === 'arrive' || asksHere || (matters && (event.repeat === true || census.resettable.has(id)));
  });
}

/** A guard that can be beaten and that nothing else concerns is no obstacle to a player who cannot die. */
function withoutPlainGuards(start: Game, census: Census): Dungeon {
  const { dungeon } = start;
  const isConcerned = (subject: Thing): boolean => census.concerns(subject) || census.placed.has(labelOf(subject));
  const plain = new Set(
    dungeon.monsters.rows().flatMap(([id, { drops }]) => {
      const things = [thing('monsters', id), ...drops.map((item) => thing('items', item))];
      return isBeatable(dungeon, id) && !things.some(isConcerned) ? id : [];
    }),
  );
  if (dungeon.monsters.ids().some((id) => census.roving.has(labelOf(thing('monsters', id))))) return dungeon;
  const isFreely = (id: string): boolean =>
    [...(census.residents.get(id) ?? [])].every((monster) => plain.has(monster)) &&
    catchersOf(dungeon, id, attacking()).length === 0 &&
    automaticIn(dungeon, id).every(({ event }) => !event.room?.length) &&
    id !== start.room;
  const unguard = (room: Room, id: string): Room =>
    room.exits.some(({ guarded }) => guarded) && isFreely(id)
      ? { ...room, exits: room.exits.map((exit) => ({ ...exit, guarded: false })) }
      : room;
  return { ...dungeon, rooms: dungeon.rooms.map(unguard) };
}

/**
 * A game compiled for the solver: its facts, its moves, and its rooms joined into areas, which are rooms that can be
 * walked between freely with nothing happening on the way. Built-in moves are compiled only for variables asked about.
 */
export class Model {
  readonly isClocked: boolean;
  readonly census: Census;
  readonly facts: Facts;
  readonly translator: Translator;
  readonly dungeon: Dungeon;
  readonly start: State;
  readonly roomIds: readonly string[];
  readonly edges: Edge[][];
  /** The commands that move the player from almost any room. */
  readonly jumps: Move[] = [];
  /** Moves of events and of the goal. */
  readonly events: readonly Move[];
  /** Exits between areas or with something in them, and waiting wherever that can set an event off. */
  readonly walks: Move[] = [];
  /** The rooms of each area. */
  readonly areas: string[][];
  /** Each area's component with every exit open. No way back need be looked for outside it. */
  readonly bounds: Int32Array;
  /** Rooms in which an event can fire on any turn. Each is an area of its own. */
  readonly restless: ReadonlySet<string>;
  /** Whether some event can catch a plain `wait`, and whether one can refuse it. */
  readonly catchesWaiting: boolean;
  readonly refusesWaiting: boolean;
  readonly #numbers: ReadonlyMap<string, number>;
  readonly #areaOf: Int32Array;
  readonly #atStart: (boolean | undefined)[] = [];
  readonly #compiler: Compiler;
  readonly #byEvent = new Map<string | undefined, Move[]>();
  readonly #givers = new Map<Literal, Move[]>();
  readonly #compiled = new Set<Variable>();
  readonly #careless = new Map<Variable, readonly Move[]>();

  constructor(
    readonly game: Game,
    { isClocked = false, apart = [] }: ModelOptions = {},
  ) {
    this.isClocked = isClocked;
    const census = (this.census = new Census(game));
    const isStirring = isClocked || stirsEverywhere(game.dungeon, census);
    const dungeon = (this.dungeon = isStirring ? game.dungeon : withoutPlainGuards(game, census));
    this.start = { game: copyGame(dungeon, game), strays: [] };
    const facts = (this.facts = new Facts(census, game, isClocked));
    const translator = (this.translator = new Translator(dungeon, census, facts));
    this.#compiler = new Compiler({ dungeon, census, facts, translator });
    this.roomIds = dungeon.rooms.ids();
    this.#numbers = new Map(this.roomIds.map((id, number) => [id, number]));
    this.events = this.#compiler.events();
    const catchers = triggersOf(dungeon).filter(({ action }) => action?.verb === 'wait' || action?.verb === ANYTHING);
    this.refusesWaiting = catchers.some(({ event }) => event.else !== undefined);
    this.catchesWaiting =
      this.refusesWaiting || catchers.some(({ id }) => this.events.some(({ event }) => event === id));
    for (const move of this.events) listUnder(this.#byEvent, move.event, move);
    const automatic = this.events.filter(({ kind }) => kind === 'automatic');
    const singledOut = automatic.flatMap(({ room, except = [] }) => room ?? [...except]);
    // An event that is due from the start, or a goal that holds from it, is noticed on the first turn.
    const isDueAtOnce = automatic.some(({ room }) => room === undefined);
    this.restless = new Set(isStirring ? this.roomIds : [...apart, ...singledOut, ...(isDueAtOnce ? [game.room] : [])]);

    const edges = dungeon.rooms
      .rows()
      .map(([id, { exits }], from) => exits.flatMap((exit) => this.#edgeOf(id, from, exit) ?? []));
    const { of, count } = components(edges.map((out) => out.flatMap(({ to, move }) => (move ? [] : to))));
    this.#areaOf = of;
    this.areas = Array.from({ length: count }, (): string[] => []);
    for (const [number, id] of this.roomIds.entries()) this.areas[of[number]].push(id);
    this.edges = edges.map((out) =>
      out.map((edge) =>
        edge.move || !edge.exit || of[edge.from] === of[edge.to]
          ? edge
          : { ...edge, move: this.#compiler.exit(this.roomIds[edge.from], edge.exit) },
      ),
    );
    for (const out of this.edges) for (const { move } of out) if (move) this.walks.push(move);
    for (const move of this.events) {
      if (move.kind !== 'command' || move.to === undefined) continue;
      const from = move.room === undefined ? undefined : this.numberOf(move.room);
      if (from === undefined) this.jumps.push(move);
      else this.edges[from].push({ from, to: this.numberOf(move.to), move });
    }
    for (const room of this.restless) this.walks.push(this.#compiler.wait(room));
    this.#index([...this.events, ...this.walks]);
    this.bounds = this.#findBounds();
  }

  /** A room's number, which indexes {@link edges}. */
  numberOf(room: string): number {
    return this.#numbers.get(room) ?? -1;
  }

  /** The area of a room. */
  areaOf(room: string): number {
    return this.#areaOf[this.numberOf(room)];
  }

  /** Whether a literal holds before the first turn. */
  holdsAtStart(literal: Literal): boolean {
    return (this.#atStart[literal] ??= this.facts.test(literal, this.start));
  }

  /** The moves of one event, or with none those that test the goal. */
  movesOf(event: string | undefined): readonly Move[] {
    return this.#byEvent.get(event) ?? [];
  }

  /** The moves that win the game. */
  get wins(): Move[] {
    return this.events.filter(({ ending }) => ending === 'won');
  }

  /** Every move that may make a literal true, careless ones aside. */
  giversOf(literal: Literal): readonly Move[] {
    const variable = this.facts.variableOf(literal);
    const droppers =
      variable.kind === 'whereabouts' && variable.subject.section === 'items'
        ? this.census.droppers.get(variable.subject.id)
        : undefined;
    if (!this.#compiled.has(variable))
      for (const id of droppers ?? []) this.#compile(this.facts.whereabouts(thing('monsters', id)));
    this.#compile(variable);
    return this.#givers.get(literal) ?? [];
  }

  /** Dropping, putting, drinking, closing and locking, for one variable. */
  carelessMovesOf(variable: Variable): readonly Move[] {
    const moves = this.#careless.get(variable) ?? this.#compiler.carelessMovesOf(variable);
    this.#careless.set(variable, moves);
    return moves;
  }

  /** Whether the player is free to drop an item and pick it up again, with nothing noticing that it lies there. */
  isFloorAsGood(item: string): boolean {
    return this.#compiler.isFloorAsGood(item);
  }

  /** The exits between areas that have none leading straight back. */
  findChutes(): Set<Move> {
    const ways = new Set(this.walks.map(({ room, to }) => `${room}\n${to}`));
    return new Set(this.walks.filter(({ room, to }) => to !== undefined && !ways.has(`${to}\n${room}`)));
  }

  /** All that bears on the light in any room, which matters wherever a thing can be left lying. */
  findLighting(): Formula {
    const dark = this.dungeon.rooms.rows().filter(([, room]) => room.dark !== false);
    return and([...new Set(dark.flatMap(([id]) => literalsOf(this.translator.formulaOf({ type: 'lit' }, id))))]);
  }

  #edgeOf(room: string, from: number, exit: Exit): Edge | undefined {
    if (exit.to === undefined) return undefined;
    const edge = { from, to: this.numberOf(exit.to), exit };
    const isQuiet = !this.restless.has(room) && !this.restless.has(exit.to);
    const isBare = !exit.if && !exit.guarded && exit.door === undefined;
    if (isQuiet && isBare && catchersOf(this.dungeon, room, going(exit.ways[0])).length === 0) return edge;
    const move = this.#compiler.exit(room, exit);
    return move && (isQuiet && move.needs === true && move.effects.length === 0 ? edge : { ...edge, move });
  }

  #compile(variable: Variable): void {
    if (this.#compiled.has(variable)) return;
    this.#compiled.add(variable);
    this.#index(this.#compiler.gainsOf(variable));
  }

  #index(moves: readonly Move[]): void {
    for (const move of moves) for (const literal of move.effects) listUnder(this.#givers, literal, move);
  }

  #findBounds(): Int32Array {
    // One more node stands for "anywhere", which every area leads to.
    const anywhere = this.areas.length;
    const successors = [...this.areas.map(() => [anywhere]), []];
    for (const { room, to } of [...this.walks, ...this.events])
      if (to !== undefined) successors[room === undefined ? anywhere : this.areaOf(room)].push(this.areaOf(to));
    return components(successors).of;
  }
}
