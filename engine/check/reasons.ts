import { wayName } from '../dungeon/directions';
import { isFixed, thing, type Dungeon, type Path, type Thing } from '../dungeon/model';
import { nameOf } from '../dungeon/names';
import { isBeatable } from '../game/attack';
import { partsOf, type Predicate } from '../game/predicates';
import { catchersOf } from '../game/triggers';
import { withItems } from '../grammar/action';
import { describePredicate } from '../language/conditions';
import { the } from '../language/nouns';
import type { Variable, Whereabouts } from '../solver/model/facts';
import { isPositive, missingFrom, type Formula, type Literal } from '../solver/model/formula';
import type { Model } from '../solver/model/model';
import type { Move } from '../solver/model/move';
import type { Relaxation } from '../solver/search/relaxation';

/** Where a problem is, in the text and on the map. */
export interface Place {
  readonly path: Path;
  readonly room?: string;
}

/** Why one part of a goal cannot be met. */
export interface Cause extends Place {
  readonly text: string;
}

/** A cause is traced this many steps back. Further ones have problems of their own. */
const DEPTH = 4;

/** An exit or an event, as the subject of a sentence, with its place. */
export function describeMove(dungeon: Dungeon, { event, room, action }: Move): Cause {
  if (event !== undefined) return { text: `the event "${event}"`, path: ['events', event], room };
  const [way = ''] = action.operands.filter((operand) => typeof operand === 'string');
  const here = nameOf(dungeon, 'rooms', room ?? '');
  const [subject] = action.operands.filter((operand) => typeof operand === 'object');
  if (!subject) return { text: `going ${wayName(way)} from ${here}`, path: ['rooms', room ?? '', 'exits', way], room };
  const doing = action.verb === 'attack' ? 'destroying' : action.verb === 'get' ? 'taking' : 'handling';
  return { text: `${doing} ${the(dungeon, subject.section, subject.id)}`, path: [subject.section, subject.id], room };
}

/** Puts into words why something is not among all that could be reached. */
export class Reasons {
  /** `unreachable` are rooms that the relaxation may reach, though no play does. `spent` has just been used up. */
  constructor(
    readonly model: Model,
    readonly possible: Relaxation,
    private readonly unreachable: ReadonlySet<string> = new Set(),
    private readonly spent: readonly Whereabouts[] = [],
  ) {}

  /** Whether a room might be reached. */
  reaches(room: string): boolean {
    return this.possible.areas.has(this.model.areaOf(room)) && !this.unreachable.has(room);
  }

  /** Whether a predicate might hold in a room, or with none in some room. */
  allows(predicate: Predicate, room?: string): boolean {
    const { translator } = this.model;
    const rooms =
      room === undefined
        ? [undefined, ...translator.roomsSingledOut([predicate]).filter((id) => this.reaches(id))]
        : [room];
    return rooms.some((where) => this.possible.allows(translator.formulaOf(predicate, where)));
  }

  /** Why a move can never be made. Nothing if no single thing that it needs is out of reach, but those already `told` of. */
  whyNot(move: Move, told: readonly Variable[] = []): string | undefined {
    const { facts } = this.model;
    if (move.room !== undefined && !this.reaches(move.room))
      return `${this.#name('rooms', move.room)} cannot be reached`;
    const own = move.event === undefined ? told : [...told, facts.tally(move.event)];
    // To be past an event that ends the game is nothing to wish for.
    const isEnding = (one: Literal): boolean => this.model.giversOf(one).some(({ ending }) => ending === 'lost');
    const missing = this.#missing(move.needs).filter((one) => !own.includes(facts.variableOf(one)));
    const literal = missing.find((one) => !isEnding(one)) ?? missing.at(0);
    if (literal === undefined) return undefined;
    const isDark = move.room !== undefined && !this.allows({ type: 'lit' }, move.room);
    const variable = this.model.facts.variableOf(literal);
    const isLight =
      variable.kind === 'whereabouts' && this.model.dungeon.items.get(variable.subject.id)?.kind === 'light';
    return isDark && isLight
      ? `no light can be brought to ${this.#name('rooms', move.room ?? '')}`
      : this.#whyNever(literal, own);
  }

  /** The parts of the goal that cannot be met, or else the events that would win and cannot fire. */
  goalCauses(): Cause[] {
    const { dungeon, wins } = this.model;
    const parts = partsOf(dungeon, dungeon.goal).flatMap((part) => (this.allows(part) ? [] : this.#causeOf(part)));
    const winners = dungeon.events.rows().flatMap(([id, { end, room }]): Cause | [] => {
      const moves = wins.filter(({ event }) => event === id);
      const cause = moves.length > 0 ? moves.map((move) => this.whyNot(move)) : [undefined];
      if (end !== 'won' || (moves.length > 0 && cause.includes(undefined))) return [];
      return {
        text: `the event "${id}" cannot fire${cause[0] ? `, as ${cause[0]}` : ''}`,
        path: ['events', id],
        room: room?.[0],
      };
    });
    return [
      ...parts.filter(({ path }) => path[1] === 'reach'),
      ...parts.filter(({ path }) => path[1] !== 'reach'),
      ...winners,
    ];
  }

  #name(section: Thing['section'], id: string): string {
    return section === 'rooms' ? nameOf(this.model.dungeon, section, id) : the(this.model.dungeon, section, id);
  }

  #missing(formula: Formula): Literal[] {
    return this.possible.allows(formula) ? [] : missingFrom(formula, this.possible.has);
  }

  #causeOf(part: Predicate): Cause {
    const { dungeon, facts, census, translator } = this.model;
    const { carry = [], defeat = [] } = dungeon.goal;
    const homeOf = (subject: Thing): string | undefined =>
      census.homesOf(subject).find(({ section }) => section === 'rooms')?.id;
    if (part.type === 'reach')
      return {
        text: `${this.#name('rooms', part.rooms[0])} cannot be reached`,
        path: ['goal', 'reach'],
        room: part.rooms[0],
      };
    if (part.type === 'carry') {
      const subject = thing('items', part.item);
      return {
        text: this.#whyNotHad(facts.whereabouts(subject), []),
        path: ['goal', 'carry', carry.indexOf(part.item)],
        room: homeOf(subject),
      };
    }
    if (part.type === 'defeat') {
      const lairs = census.homesOf(thing('monsters', part.monster));
      const room = (lairs.find(({ id }) => !this.reaches(id)) ?? lairs.at(0))?.id;
      const why = !isBeatable(dungeon, part.monster)
        ? 'cannot be wounded by any weapon'
        : room !== undefined && !this.reaches(room)
          ? `in ${this.#name('rooms', room)} cannot be reached`
          : 'cannot be defeated';
      return {
        text: `${this.#name('monsters', part.monster)} ${why}`,
        path: ['goal', 'defeat', defeat.indexOf(part.monster)],
        room,
      };
    }
    const [literal] = this.#missing(translator.formulaOf(part, undefined));
    const text =
      literal === undefined ? `it is never so that ${describePredicate(dungeon, part)}` : this.#whyNever(literal, []);
    return { text, path: ['goal', part.type === 'none' ? 'not' : part.type] };
  }

  /** The reason of the giver of a literal that comes nearest to being made. */
  #because(literal: Literal, told: readonly Variable[]): string {
    const all = told.length < DEPTH ? this.model.giversOf(literal) : [];
    const givers = all.filter(({ subject, source }) => !subject || source !== undefined);
    const isNear = ({ room }: Move): boolean => room === undefined || this.reaches(room);
    const chain = [...new Set([...told, this.model.facts.variableOf(literal)])];
    let why: string | undefined;
    for (const giver of [...givers.filter(isNear), ...givers.filter((one) => !isNear(one))])
      why ??= this.whyNot(giver, chain);
    return why ? `, as ${why}` : '';
  }

  #whyNotHad({ subject, inHand }: Whereabouts, told: readonly Variable[]): string {
    const { dungeon, census } = this.model;
    const name = this.#name('items', subject.id);
    const item = dungeon.items.need(subject.id);
    if (this.spent.some((variable) => variable.subject === subject)) return `${name} is gone`;
    if (typeof inHand !== 'number')
      return `${name} is ${item.kind === 'person' ? 'a person, who' : 'scenery, which'} cannot be picked up`;
    const homes = census.homesOf(subject);
    if (!census.copies.has(subject.id)) return `${name} lies in no room, and nothing drops or gives it`;
    const lying = isFixed(item) ? [] : homes.filter(({ section }) => section === 'rooms');
    const seen = lying.filter(({ id }) => this.reaches(id));
    if (seen.length > 0 && !seen.some(({ id }) => this.allows({ type: 'lit' }, id)))
      return `${name} lies in the dark, and no light can be brought to it`;
    const [catcher] = seen.flatMap(({ id }) => catchersOf(dungeon, id, withItems('get', subject.id)));
    const caught = catcher ? `, as the event "${catcher.id}" catches taking it` : '';
    return `${name} cannot be had${this.#because(inHand, told) || caught}`;
  }

  #whyNever(literal: Literal, told: readonly Variable[]): string {
    const variable = this.model.facts.variableOf(literal);
    const because = this.#because(literal, told);
    if (variable.kind === 'clock')
      return isPositive(literal) ? `the time that it waits for never begins${because}` : 'it is too late';
    if (variable.kind === 'tally') {
      const [times = 1] = [...variable.done].find(([, fact]) => fact >> 1 === literal >> 1) ?? [];
      const often = times > 2 ? ` ${times} times` : times === 2 ? ' twice' : '';
      return `the event "${variable.event}" ${isPositive(literal) ? `cannot fire${often}${because}` : `has fired${often}`}`;
    }
    const name = this.#name(variable.subject.section, variable.subject.id);
    if (variable.kind === 'lock')
      return `${name} cannot be ${literal >> 1 === Number(variable.open) >> 1 && !isPositive(literal) ? 'closed' : 'opened'}${because}`;
    if (!isPositive(literal)) return `there is no getting rid of ${name}${because}`;
    const container = [...variable.inside].find(([, fact]) => fact === literal)?.[0];
    if (variable.inHand !== false && !this.possible.has(variable.inHand as Literal))
      return this.#whyNotHad(variable, told);
    return container === undefined
      ? `${name} is never there${because}`
      : `${name} cannot be brought to ${this.#name('items', container)}`;
  }
}
