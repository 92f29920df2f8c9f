import { thing, type Dungeon, type Thing } from '../dungeon/model';
import { counted, listed, nameOf } from '../dungeon/names';
import type { Predicate } from '../game/predicates';
import { agreeing, inOrOn, the, theThing } from './nouns';

type Compound = Extract<Predicate, { of: unknown }>;

function describeCompound(dungeon: Dungeon, { type, of }: Compound, isSo: boolean, isNested: boolean): string {
  const isEach = isSo !== (type === 'any');
  if (of.length === 0) return isEach ? 'nothing is asked' : 'the impossible happens';
  const arePartsSo = isSo !== (type === 'none');
  const parts = [...new Set(of.map((part) => clause(dungeon, part, arePartsSo, isNested || of.length > 1)))];
  const text = listed(parts, isEach ? 'and' : 'or');
  return isNested && parts.length > 1 ? `(${text})` : text;
}

function clause(dungeon: Dungeon, predicate: Predicate, isSo: boolean, isNested: boolean): string {
  const not = isSo ? '' : 'not ';
  const is = (subject: Thing): string => `${theThing(dungeon, subject)} ${agreeing(dungeon, subject)} ${not}`;
  const item = (id: string): string => the(dungeon, 'items', id);
  switch (predicate.type) {
    case 'all':
    case 'any':
    case 'none':
      return describeCompound(dungeon, predicate, isSo, isNested);
    case 'reach':
      return `the player is ${not}in ${listed(
        predicate.rooms.map((id) => nameOf(dungeon, 'rooms', id)),
        'or',
      )}`;
    case 'carry':
      return `the player ${isSo ? 'carries' : 'does not carry'} ${item(predicate.item)}`;
    case 'in-hand':
      return `the player ${isSo ? 'holds' : 'does not hold'} ${item(predicate.item)}`;
    case 'usable':
      return `the player ${isSo ? 'has' : 'does not have'} ${item(predicate.item)} to hand`;
    case 'here':
    case 'open':
    case 'locked':
      return is(predicate.thing) + predicate.type;
    case 'inside':
      return `${is(thing('items', predicate.item))}${inOrOn(dungeon, predicate.container)} ${item(predicate.container)}`;
    case 'defeat':
      return `${is(thing('monsters', predicate.monster))}defeated`;
    case 'done':
      return `the event "${predicate.event}" has ${not}fired${predicate.times > 1 ? ` ${predicate.times} times` : ''}`;
    case 'after': {
      const since = predicate.event === undefined ? '' : ` since the event "${predicate.event}" fired`;
      return `${counted(predicate.turns, 'turn')} ${predicate.turns === 1 ? 'has' : 'have'} ${not}passed${since}`;
    }
    case 'guarded':
      return `${isSo ? 'a' : 'no'} monster guards the room`;
    case 'lit':
      return `there is ${isSo ? '' : 'no '}light`;
  }
}

/** A predicate as a clause for an author: "the player carries the lamp". It names events, so it is not for players. */
export function describePredicate(dungeon: Dungeon, predicate: Predicate): string {
  return clause(dungeon, predicate, true, false);
}
