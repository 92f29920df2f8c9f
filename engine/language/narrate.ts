import { capitalize } from '../dungeon/names';
import { textOf } from '../game/evaluate';
import type { GameEvent } from '../game/game-events';
import { GEAR_STAT, playerOf, slotOf, type Game } from '../game/game';
import { canSee } from '../game/perception';
import type { Outcome } from '../game/turn';
import { chooseText, describeBlow, describeRolls } from './blows';
import { describeEnd } from './describe';
import { describeBeing, describeRoom, greetingOf } from './describe-room';
import { itemLinks, itemStat, listContents } from './describe-things';
import { narrateChanges, narrateEffect, type Firing } from './narrate-effects';
import { agreeing, inOrOn, the, theThing } from './nouns';
import { say, tell, type Paragraph } from './paragraph';
import { explainRefusal } from './refusals';

/** How much the player wants to be told. */
export interface Voice {
  /** Leaves out the description of a room seen before. */
  readonly brief: boolean;
  readonly showDice: boolean;
}

function narrateDrops(game: Game, drops: readonly string[]): Paragraph[] {
  if (drops.length === 0) return [];
  if (!canSee(game)) return [say('plain', 'Something falls to the floor in the dark.')];
  return [say('good', 'It leaves behind ', ...itemLinks(game.dungeon, drops, 'get'), '.')];
}

/** `game` is how it all ended. */
function narrateEvent(event: GameEvent, game: Game, firing: Firing, voice: Voice): Paragraph | Paragraph[] {
  const { dungeon } = game;
  const item = 'item' in event ? the(dungeon, 'items', event.item) : '';
  const monster = 'monster' in event && event.monster !== undefined ? the(dungeon, 'monsters', event.monster) : '';
  switch (event.type) {
    case 'refused':
      return event.reason === 'authored' ? tell(event.text) : say('plain', explainRefusal(game, event));
    case 'moved':
      return describeRoom(event.game, { brief: voice.brief && !event.first, isArrival: true });
    case 'took':
      return say(
        'plain',
        `You take ${item}${event.container === undefined ? '' : ` from ${the(dungeon, 'items', event.container)}`}.`,
      );
    case 'put':
      return say(
        'plain',
        `You put ${item} ${inOrOn(dungeon, event.container)} ${the(dungeon, 'items', event.container)}.`,
      );
    case 'dropped':
      return say('plain', `You drop ${item}.`);
    case 'equipped':
      return say(
        'good',
        `You ${slotOf(dungeon, event.item) === 'weapon' ? 'wield' : 'put on'} ${item} (${itemStat(dungeon, event.item)}).`,
      );
    case 'unequipped': {
      const slot = slotOf(dungeon, event.item) ?? 'weapon';
      return say(
        'bad',
        `You are now ${slot === 'weapon' ? 'unarmed' : 'without armor'} (${playerOf(game)[GEAR_STAT[slot]]}).`,
      );
    }
    case 'drank':
      return say(
        'good',
        event.healed > 0
          ? `You use ${item} and regain ${event.healed} health.`
          : `You use ${item}, though you had no wound to heal.`,
      );
    case 'lock':
      return [
        say('plain', `You ${event.verb} ${theThing(dungeon, event.thing)}.`),
        ...(event.thing.section === 'items' && event.verb === 'open'
          ? listContents(firing.after, [event.thing.id])
          : []),
      ];
    case 'struck': {
      const tone = event.lost === 0 ? 'plain' : event.by === 'player' ? 'good' : 'bad';
      return [
        say(tone, describeBlow(event, monster, game.turn, dungeon.monsters.need(event.monster).says)),
        ...(voice.showDice ? [say('dice', describeRolls(event.blow))] : []),
      ];
    }
    case 'slew':
      return [
        ...tell(chooseText(dungeon.monsters.need(event.monster).says?.die, game.turn)),
        say('good', `You have destroyed ${monster}.`),
        ...narrateDrops(game, event.drops),
      ];
    case 'wandered-in': {
      const wanders = agreeing(dungeon, { section: 'monsters', id: event.monster }, 'wanders', 'wander');
      return [describeBeing(game, 'monsters', event.monster, 1, ` ${wanders} in!`), ...greetingOf(game, event.monster)];
    }
    case 'waited':
      return say('plain', 'Time passes.');
    case 'healed':
      return say('aside', 'You regain 1 health.');
    case 'fired':
      return tell(firing.said);
    case 'given':
      return narrateEffect(firing, { type: 'given', item: event.item });
    case 'placed':
    case 'removed':
    case 'set':
      return narrateEffect(firing, event);
    case 'hurt':
      return say('bad', `You lose ${event.amount} health.`);
    case 'restored':
      return say('good', `You regain ${event.amount} health.`);
    case 'scored':
      return say('aside', `Your score goes up by ${event.amount}.`);
    case 'won':
      return [...tell(textOf(game, dungeon.ending)), describeEnd(game)];
    case 'lost':
      return describeEnd(game);
    case 'died':
      return [...(monster ? [say('bad', `${capitalize(monster)} has killed you.`)] : []), describeEnd(game)];
  }
}

/** Whether an event belongs to the steps of a turn that follow the player's action and the author's events. */
function isMonstersStep(event: GameEvent): boolean {
  return event.type === 'wandered-in' || event.type === 'healed' || (event.type === 'struck' && event.by === 'monster');
}

/** The game as the player left the room where an event happened, as nearly as the events tell. */
function whenLeaving(before: Game, later: readonly GameEvent[], end: Game): Game {
  const move = later.find((event) => event.type === 'moved');
  return move ? { ...move.game, room: before.room } : end;
}

/** The events of an action as prose. `start` is the game before them. With `acknowledges`, silence is "Done." */
export function narrate(start: Game, { game, events }: Outcome, voice: Voice, acknowledges = true): Paragraph[] {
  const told: Paragraph[] = [];
  let firing: Firing = { before: start, after: whenLeaving(start, events, game), said: '', effects: [] };
  const lastOwn = events.findLastIndex((event) => !isMonstersStep(event));
  for (const [index, event] of events.entries()) {
    if (event.type === 'moved') {
      firing = { ...firing, before: event.game, after: whenLeaving(event.game, events.slice(index + 1), game) };
    } else if (event.type === 'fired') {
      const later = events.slice(index + 1);
      const next = later.findIndex(({ type }) => type === 'fired');
      const said = game.dungeon.events.need(event.event).say ?? '';
      firing = { ...firing, said, effects: next < 0 ? later : later.slice(0, next) };
    }
    told.push(...[narrateEvent(event, game, firing, voice)].flat());
    if (index !== lastOwn) continue;
    told.push(...narrateChanges(firing.before, game));
    if (told.length === 0 && acknowledges) told.push(say('plain', 'Done.'));
  }
  return told;
}
