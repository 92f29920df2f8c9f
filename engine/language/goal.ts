import { thing, type Dungeon } from '../dungeon/model';
import { listed, nameOf } from '../dungeon/names';
import { hasGoal } from '../dungeon/puzzles';
import { holds } from '../game/evaluate';
import type { Game } from '../game/game';
import { partsOf, type Predicate } from '../game/predicates';
import { describePredicate } from './conditions';
import { inOrOn, the, theThing } from './nouns';

/** One part of the goal in the player's words, and whether it holds now. */
export interface GoalPart {
  readonly text: string;
  readonly met: boolean;
}

/** What to do, or with `isWanted` false what to avoid. An event's id may be its answer, so none is ever named. */
function task(dungeon: Dungeon, predicate: Predicate, isWanted = true): string {
  const either = (wanted: string, unwanted: string): string => (isWanted ? wanted : unwanted);
  const item = (id: string): string => theThing(dungeon, thing('items', id));
  switch (predicate.type) {
    case 'all':
    case 'any':
    case 'none': {
      const wantsParts = isWanted !== (predicate.type === 'none');
      const parts = [...new Set(predicate.of.map((part) => task(dungeon, part, wantsParts)))];
      const isChoice = parts.length > 1 && isWanted === (predicate.type === 'any');
      return isChoice ? `either ${parts.join(' or ')}` : listed(parts);
    }
    case 'reach': {
      const rooms = predicate.rooms.map((id) => nameOf(dungeon, 'rooms', id));
      return either(`reach ${listed(rooms, 'or')}`, `be out of ${listed(rooms)}`);
    }
    case 'carry':
      return `${either('carry', 'be rid of')} ${item(predicate.item)}`;
    case 'here':
      return `be ${either('with', 'away from')} ${theThing(dungeon, predicate.thing)}`;
    case 'open':
      return `${either('open', 'close')} ${theThing(dungeon, predicate.thing)}`;
    case 'inside': {
      const where = inOrOn(dungeon, predicate.container);
      const away = where === 'on' ? 'off' : 'out of';
      return `${either('put', 'keep')} ${item(predicate.item)} ${either(where, away)} ${item(predicate.container)}`;
    }
    case 'defeat':
      return `${either('defeat', 'spare')} ${the(dungeon, 'monsters', predicate.monster)}`;
    case 'done':
      return either('solve a puzzle', 'avoid a certain mistake');
    case 'after':
      if (predicate.event !== undefined) return either('bide your time', 'be quick when it matters');
      return either(`last until turn ${predicate.turns}`, `finish before turn ${predicate.turns}`);
    default:
      return `see that ${describePredicate(dungeon, isWanted ? predicate : { type: 'none', of: [predicate] })}`;
  }
}

/** Each part of the goal in words, each wording once. None for an open-ended game. */
export function goalParts(game: Game): GoalPart[] {
  const { dungeon } = game;
  const parts = partsOf(dungeon, dungeon.goal);
  if (parts.length === 0)
    return hasGoal(dungeon) ? [{ text: 'see the story through', met: game.status === 'won' }] : [];
  const puzzles = parts.filter((part) => part.type === 'done');
  const solved = puzzles.filter((part) => holds(game, part)).length;
  const met = new Map<string, boolean>();
  for (const part of parts) {
    const isOneOfSeveral = part.type === 'done' && puzzles.length > 1;
    const text = isOneOfSeveral ? `solve ${puzzles.length} puzzles (${solved} so far)` : task(dungeon, part);
    met.set(text, (met.get(text) ?? true) && holds(game, part));
  }
  return [...met].map(([text, isMet]) => ({ text, met: isMet }));
}
