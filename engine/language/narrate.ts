import type { Dungeon } from '../dungeon/model';
import { capitalize, counted, nameOf } from '../dungeon/names';
import type { GameEvent } from '../game/events';
import { GEAR_STAT, canSee, fullHealth, playerOf, residentsIn, slotOf, type Game } from '../game/game';
import type { Run } from '../game/repeats';
import type { Outcome } from '../game/turn';
import { describeBlow, describeRolls } from './blows';
import { describeEnd, describeRoom, itemLinks, itemStat } from './describe';
import { some, the } from './nouns';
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

function narrateEvent(event: GameEvent, game: Game, voice: Voice): Paragraph | Paragraph[] {
  const { dungeon } = game;
  const item = 'item' in event ? the(dungeon, 'items', event.item) : '';
  const monster = 'monster' in event ? the(dungeon, 'monsters', event.monster) : '';
  switch (event.type) {
    case 'refused':
      return say('plain', explainRefusal(game, event));
    case 'moved':
      // A wanderer who followed the player in has an event of its own.
      return describeRoom(game, voice.brief && !event.first, residentsIn(game));
    case 'took':
      return say('plain', `You take ${item}.`);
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
    case 'door':
      return say('plain', `You ${event.verb} ${the(dungeon, 'doors', event.door)}.`);
    case 'struck': {
      const tone = event.lost === 0 ? 'plain' : event.by === 'player' ? 'good' : 'bad';
      return [
        say(tone, describeBlow(event, monster, game.turn)),
        ...(voice.showDice ? [say('dice', describeRolls(event.blow))] : []),
      ];
    }
    case 'slew':
      return [say('good', `You have destroyed ${monster}.`), ...narrateDrops(game, event.drops)];
    case 'wandered-in': {
      const [lead, text] = some(dungeon, 'monsters', event.monster);
      return say(
        'bad',
        capitalize(lead),
        { text, command: `attack ${nameOf(dungeon, 'monsters', event.monster)}` },
        ' wanders in!',
      );
    }
    case 'waited':
      return say('plain', 'Time passes.');
    case 'healed':
      return say('aside', 'You regain 1 health.');
    case 'won':
      return [...tell(dungeon.ending), describeEnd(game)];
    case 'died':
      return [say('bad', `${capitalize(monster)} has killed you.`), describeEnd(game)];
  }
}

/** The events of an action as prose. */
export function narrate({ game, events }: Outcome, voice: Voice): Paragraph[] {
  return events.flatMap((event) => narrateEvent(event, game, voice));
}

function healthLine({ health, dungeon }: Game): string {
  return `${health} of ${fullHealth(dungeon)}`;
}

/** A whole fight in a few lines, or blow by blow when it was short or the dice are shown. */
export function narrateFight(start: Game, run: Run, voice: Voice): Paragraph[] {
  const { game, events, stop } = run;
  const turns = game.turn - start.turn;
  const blows = events.filter((event) => event.type === 'struck');
  const monster = the(game.dungeon, 'monsters', blows.at(0)?.monster ?? '');
  const advice = {
    done: [],
    disturbed: [],
    hurt: [say('bad', `You pause, badly hurt (${healthLine(game)}). You can run, heal, or fight on.`)],
    futile: [say('bad', `Nothing that you can do will hurt ${monster}.`)],
    weary: [say('plain', 'You pause for breath. This fight could go on for a very long time.')],
  }[stop];
  if (turns <= 1 || voice.showDice) return [...narrate(run, voice), ...advice];

  const end = events.findIndex(({ type }) => type === 'slew' || type === 'died');
  const fought = end < 0 ? blows : events.slice(0, end).filter((event) => event.type === 'struck');
  const total = (by: 'player' | 'monster'): number =>
    fought.reduce((sum, blow) => sum + (blow.by === by ? blow.lost : 0), 0);
  const left = fought.findLast(({ by }) => by === 'player')?.health;
  const summary = `You fight ${monster} for ${counted(turns, 'turn')}, dealing ${total('player') || 'no'} damage and taking ${total('monster') || 'none'}.`;
  const finish = narrate({ game, events: end < 0 ? [] : events.slice(end - 1) }, voice);
  return [say('plain', summary + (left ? ` It has ${left} health left.` : '')), ...finish, ...advice];
}

/** A rest in a line, and whatever disturbed it. */
export function narrateRest(start: Game, { game, events, stop }: Run, voice: Voice): Paragraph[] {
  if (game === start) {
    if (events.length > 0) return narrate({ game, events }, voice);
    return [
      say('plain', stop === 'disturbed' ? 'You cannot rest with a monster here.' : 'You are unhurt, and need no rest.'),
    ];
  }
  const healed = events.filter(({ type }) => type === 'healed').length;
  const summary = `You rest for ${counted(game.turn - start.turn, 'turn')}${healed > 0 ? ` and regain ${healed} health` : ''}.`;
  const rest = events.filter(({ type }) => type !== 'waited' && type !== 'healed');
  return [say('plain', summary), ...narrate({ game, events: rest }, voice)];
}

function describeWay(dungeon: Dungeon, rooms: readonly string[]): string {
  const names = rooms.map((id) => nameOf(dungeon, 'rooms', id));
  return `You pass through ${names.length > 4 ? counted(names.length, 'room') : names.join(', then ')}.`;
}

/** A journey: the rooms passed in a line, and the last room in full. */
export function narrateTravel({ game, events, stop }: Run, voice: Voice): Paragraph[] {
  const arrival = events.findLastIndex(({ type }) => type === 'moved');
  const before = events.slice(0, Math.max(0, arrival));
  const passed = before.flatMap((event) => (event.type === 'moved' ? event.room : []));
  return [
    ...narrate({ game, events: before.filter(({ type }) => type === 'door') }, voice),
    ...(passed.length > 0 ? [say('aside', describeWay(game.dungeon, passed))] : []),
    ...narrate({ game, events: events.slice(before.length) }, voice),
    ...(stop === 'disturbed' ? [say('aside', 'You stop here, short of where you were going.')] : []),
  ];
}
