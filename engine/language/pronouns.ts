import type { Dungeon, Thing } from '../dungeon/model';
import { isSame } from '../grammar/action';
import type { Session } from './conversation';
import { isBeing } from './nouns';
import { SCOPES, distinct, inSight } from './scope';

/** What pronouns can mean. */
export interface Mentioned {
  /** The latest command's first noun, or its list. */
  readonly things: readonly Thing[];
  /** Its other nouns. */
  readonly others: readonly Thing[];
  /** The latest person or monster, however long ago. */
  readonly being?: Thing;
}

/** Before any command. */
export const NOTHING_MENTIONED: Mentioned = { things: [], others: [] };

/** What pronouns mean once some things have been named. */
export function mentioning(
  dungeon: Dungeon,
  before: Mentioned,
  things: readonly Thing[],
  others: readonly Thing[] = [],
): Mentioned {
  if (things.length === 0) return before;
  return { things, others, being: [...others, ...things].findLast((one) => isBeing(dungeon, one)) ?? before.being };
}

/** Whether a noun is `it`, `them`, `him` or `her`. */
export function isPronoun(noun: string): boolean {
  return /^(it|them|him|her)$/i.test(noun);
}

/** The things at hand that a pronoun means. After `put key in chest`, `it` is whichever is among the `likely`. */
export function referentsOf({ game, mentioned }: Session, pronoun: string, likely: readonly Thing[]): readonly Thing[] {
  const among =
    (things: readonly Thing[]) =>
    (one: Thing | undefined): one is Thing =>
      things.some((other) => isSame(one, other));
  const isPresent = among(inSight(game));
  const things = mentioned.things.filter(isPresent);
  if (pronoun === 'them') return things;
  if (pronoun === 'it') {
    const options = [...things.slice(-1), ...mentioned.others.filter(isPresent)];
    return [options.find(among(likely)) ?? things.at(-1)].filter(isPresent);
  }
  const beings = isPresent(mentioned.being) ? [mentioned.being] : distinct(SCOPES.being(game));
  return beings.length === 1 ? beings : [];
}
