import type { Thing } from '../dungeon/model';

import { holds } from '../game/evaluate';
import type { GameEvent } from '../game/game-events';
import { lockState, type Game } from '../game/game';
import { canSee, visibleExits } from '../game/perception';
import { atHand } from '../game/predicates';
import { isSame } from '../grammar/action';
import { wordsOf } from '../grammar/words';
import { describeBeing, describeExits, describeRoom, greetingOf } from './describe-room';
import { itemLinks, listContents } from './describe-things';
import { matchThings } from './matching';
import { inOrOn, theThing, theThingIs } from './nouns';
import { say, type Paragraph } from './paragraph';

/** What an author's event did to the world. */
export type Effect = Extract<GameEvent, { type: 'placed' | 'removed' | 'set' }> | { type: 'given'; item: string };

/** An event while it is being told. */
export interface Firing {
  /** The game at the start and at the end of the player's stay in the room where it fired. */
  readonly before: Game;
  readonly after: Game;
  readonly said: string;
  readonly effects: readonly GameEvent[];
}

function isAtHand(game: Game, subject: Thing): boolean {
  return holds(game, subject.section === 'items' ? atHand(subject) : { type: 'here', thing: subject });
}

function canSeeInto(game: Game, holder: Thing): boolean {
  return holder.section === 'rooms'
    ? holder.id === game.room
    : isAtHand(game, holder) && lockState(game, holder) === 'open';
}

function speaksOf({ after, said }: Firing, subject: Thing): boolean {
  return wordsOf(said).some((word) => matchThings(after.dungeon, word, [subject], 'noun').things.length > 0);
}

function narratePlaced(firing: Firing, subject: Thing, holder: Thing | undefined): Paragraph[] {
  const { after } = firing;
  const { dungeon } = after;

  if (!holder || !canSeeInto(after, holder) || !isAtHand(after, subject)) return [];
  if (subject.section === 'monsters')
    return [describeBeing(after, 'monsters', subject.id), ...greetingOf(after, subject.id)];
  if (dungeon.items.need(subject.id).kind === 'person') return [describeBeing(after, 'items', subject.id)];
  const where = holder.section === 'items' ? `${inOrOn(dungeon, holder.id)} ${theThing(dungeon, holder)}` : 'here';
  if (
    firing.effects.some(
      (effect) => effect.type === 'removed' && isSame(effect.thing, subject) && isAtHand(firing.before, subject),
    )
  )
    return speaksOf(firing, subject) ? [] : [say('plain', `${theThingIs(dungeon, subject)} now ${where}.`)];
  return [say('plain', 'You see ', ...itemLinks(dungeon, [subject.id], 'get'), ` ${where}.`)];
}

function narrateRemoved(firing: Firing, subject: Thing, holder: Thing | undefined): Paragraph[] {
  const { before, after, said, effects } = firing;
  const comesBack = effects.some(
    (effect) =>
      (effect.type === 'given' && effect.item === subject.id) ||
      (effect.type === 'placed' && isSame(effect.thing, subject) && isAtHand(after, subject)),
  );
  if (comesBack || speaksOf(firing, subject)) return [];
  if (!holder) return [say('aside', `You part with ${theThing(after.dungeon, subject)}.`)];
  const isSeen = isAtHand(before, subject) && canSeeInto(after, holder);
  return isSeen && !said ? [say('plain', `${theThingIs(after.dungeon, subject)} gone.`)] : [];
}

/** What the player can see of an effect, less what the author's `say` has told already. */
export function narrateEffect(firing: Firing, effect: Effect): Paragraph[] {
  const { after } = firing;
  if (effect.type === 'given')
    return [say('good', 'You now have ', ...itemLinks(after.dungeon, [effect.item], 'examine'), '.')];
  if (effect.type !== 'set')
    return (effect.type === 'placed' ? narratePlaced : narrateRemoved)(firing, effect.thing, effect.holder);
  if (!isAtHand(after, effect.thing)) return [];
  const told = say('plain', `${theThingIs(after.dungeon, effect.thing)} now ${effect.state}.`);
  return [
    ...(speaksOf(firing, effect.thing) ? [] : [told]),
    ...(effect.thing.section === 'items' ? listContents(after, [effect.thing.id]) : []),
  ];
}

/** What has changed about the room itself while the player stood in it: its light, or its exits. */
export function narrateChanges(before: Game, after: Game): Paragraph[] {
  if (before.room !== after.room || after.status !== 'playing') return [];
  if (canSee(after) && !canSee(before)) return describeRoom(after);
  const [old, now] = [visibleExits(before), visibleExits(after)];
  return [
    ...(canSee(before) && !canSee(after) ? [say('plain', 'It is now too dark to see.')] : []),
    ...(old.length !== now.length || old.some((exit, index) => exit !== now[index]) ? [describeExits(after)] : []),
  ];
}
