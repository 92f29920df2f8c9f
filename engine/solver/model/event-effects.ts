import { RULES } from '../../combat/rules';
import { isUnique, thing, type DoorState, type Dungeon, type Thing } from '../../dungeon/model';
import { SORTS, meaningsOf } from '../../dungeon/puzzles';
import { targetsOf } from '../../game/effects';
import { fullHealth } from '../../game/game';
import { labelOf, type Census } from './census';
import { presencesOf, type Facts, type LockVariable, type Variable, type Whereabouts } from './facts';
import { literalsOf, not, opposite, type Formula, type Literal } from './formula';
import type { Effects } from './move';
import type { Translator } from './translator';

/** The parts of a model that its moves are compiled from. */
export interface Vocabulary {
  readonly dungeon: Dungeon;
  readonly census: Census;
  readonly facts: Facts;
  readonly translator: Translator;
}

/** The literals that may come true when a copy of a thing goes away. */
function lossOf(variable: Whereabouts): Literal[] {
  return presencesOf(variable).map(opposite);
}

/** The literals that hold once a door or lid is in a state. */
export function lockEffects({ open, locked }: LockVariable, state: DoorState): Literal[] {
  return [state === 'open' ? open : not(open), state === 'locked' ? locked : not(locked)].flatMap(literalsOf);
}

/** The facts of a copy's being in a room or container, or with none those that it may have in some room. */
export function presenceIn({ at, inside, astray }: Whereabouts, holder: Thing | undefined): Literal[] {
  if (!holder) return [astray, ...at.values()].flatMap(literalsOf);
  const contained = holder.section === 'items' ? inside.get(holder.id) : undefined;
  return [at.get(labelOf(holder)) ?? astray, contained ?? false].flatMap(literalsOf);
}

/** Gathers effects in the order in which they run, so that a later one overrules an earlier. */
class EffectList {
  readonly effects = new Set<Literal>();
  readonly sure = new Set<Literal>();

  may(literals: readonly Formula[]): void {
    for (const literal of literals.flatMap(literalsOf)) {
      this.effects.add(literal);
      this.sure.delete(opposite(literal));
    }
  }

  must(literals: readonly Formula[]): void {
    this.may(literals);
    for (const literal of literals.flatMap(literalsOf)) {
      this.sure.add(literal);
      this.effects.delete(opposite(literal));
    }
  }
}

/** What an event can change when it fires in a room, or with none in some room. */
export function effectsOf({ dungeon, census, facts, translator }: Vocabulary, id: string, room?: string): Effects {
  const event = dungeon.events.need(id);
  const here = room === undefined ? undefined : thing('rooms', room);
  const [removals, placements] = [targetsOf(dungeon, event.remove), targetsOf(dungeon, event.place)];
  const list = new EffectList();
  const swayedBy: Variable[] = [];
  const isMoved = (subject: Thing): boolean => subject.section === 'items' && isUnique(dungeon.items.need(subject.id));
  const stopClock = (of: string): void => list.must([...facts.clock(of).after.values()].map(opposite));

  const { done } = facts.tally(id);
  list.may([...done.values()]);
  list.must([done.get(1) ?? false]);
  if (event.repeat) stopClock(id);
  for (const { subject, holder } of removals) {
    const variable = facts.whereabouts(subject);
    const place = holder ?? here;
    const isSettled = subject.section === 'monsters' && place && !census.roving.has(labelOf(subject));
    const lost = isSettled ? presenceIn(variable, place).map(opposite) : lossOf(variable);
    list.may([...lost, lost.length > 0 && variable.gone]);
    if (census.isOnlyCopy(subject, place)) {
      const isStill = place && variable.inHand === false && census.isHome(subject, place);
      list.must(isStill ? presenceIn(variable, place).map(opposite) : [!holder && not(variable.inHand)]);
    }
  }
  for (const { subject, holder = here } of placements) {
    const variable = facts.whereabouts(subject);
    const isCrowded = subject.section === 'monsters' && RULES[dungeon.rules].monstersPerRoom < Infinity;
    const canFail = isCrowded || (holder?.section === 'items' && dungeon.items.get(subject.id)?.holds !== undefined);
    if (isMoved(subject)) list.may(lossOf(variable));
    if (canFail || !holder || !census.isHome(subject, holder)) list.may(presenceIn(variable, holder));
    else list.must(presenceIn(variable, holder));
    const rivals = isCrowded ? translator.possibleResidents(holder?.id) : [];
    swayedBy.push(...rivals.map((rival) => facts.whereabouts(thing('monsters', rival))));
    if (canFail && holder?.section === 'items')
      swayedBy.push(...[holder, ...census.containersAround(holder)].map((one) => facts.whereabouts(one)));
  }
  for (const item of event.give ?? []) {
    const variable = facts.whereabouts(thing('items', item));
    if (isMoved(variable.subject)) list.may([...variable.inside.values()].map(opposite));
    list.must([variable.inHand]);
    // These hold while a copy is in hand, whatever was removed before.
    for (const literal of [...variable.at.values(), ...literalsOf(variable.astray)])
      list.effects.delete(opposite(literal));
  }
  for (const { target, state } of event.set ?? [])
    list.must(lockEffects(facts.lock(meaningsOf(dungeon, target, SORTS.openable)[0]), state));
  for (const other of event.reset ?? []) {
    list.must([...facts.tally(other).done.values()].map(opposite));
    stopClock(other);
  }
  return {
    effects: [...list.effects],
    sure: [...list.sure],
    to: event.move,
    ending: (event.hurt ?? 0) >= fullHealth(dungeon) ? 'lost' : event.end,
    isLocal: [...removals, ...placements].some(({ holder }) => !holder),
    removes: removals.map(({ subject }) => facts.whereabouts(subject)),
    swayedBy,
  };
}
