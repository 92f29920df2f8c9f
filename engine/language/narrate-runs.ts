import type { Dungeon } from '../dungeon/model';
import { counted, nameOf } from '../dungeon/names';
import { fullHealth, type Game } from '../game/game';
import type { Run, Stop } from '../game/repeats';
import { narrate, type Voice } from './narrate';
import { the } from './nouns';
import { say, type Paragraph } from './paragraph';

/** A whole fight in a few lines, or blow by blow when it was short or the dice are shown. */
export function narrateFight(start: Game, run: Run, voice: Voice): Paragraph[] {
  const { game, events, stop } = run;
  const turns = game.turn - start.turn;
  const blows = events.filter((event) => event.type === 'struck');
  const monster = the(game.dungeon, 'monsters', blows.at(0)?.monster ?? '');
  const advice: Record<Stop, Paragraph[]> = {
    done: [],
    disturbed: [],
    interrupted: blows.some(({ by }) => by === 'player') ? [say('aside', 'You break off the fight.')] : [],
    hurt: [
      say(
        'bad',
        `You pause, badly hurt (${game.health} of ${fullHealth(game.dungeon)}). You can run, heal, or fight on.`,
      ),
    ],
    futile: [say('bad', `Nothing that you can do will hurt ${monster}.`)],
    weary: [say('plain', 'You pause for breath. This fight could go on for a very long time.')],
  };
  if (turns <= 1 || voice.showDice) return [...narrate(start, run, voice), ...advice[stop]];

  const end = events.findIndex(({ type }) => type === 'slew' || type === 'died');
  const fought = end < 0 ? blows : events.slice(0, end).filter((event) => event.type === 'struck');
  const total = (by: 'player' | 'monster'): number =>
    fought.reduce((sum, blow) => sum + (blow.by === by ? blow.lost : 0), 0);
  const left = fought.findLast(({ by }) => by === 'player')?.health;
  const summary = `You fight ${monster} for ${counted(turns, 'turn')}, dealing ${total('player') || 'no'} damage and taking ${total('monster') || 'none'}.`;
  const notable = events.filter(
    ({ type }, index) => (end >= 0 && index >= end - 1) || (type !== 'struck' && type !== 'healed'),
  );
  return [
    say('plain', summary + (left ? ` It has ${left} health left.` : '')),
    ...narrate(start, { game, events: notable }, voice, false),
    ...advice[stop],
  ];
}

/** A rest in a line, and whatever disturbed it. */
export function narrateRest(start: Game, run: Run, voice: Voice): Paragraph[] {
  const { game, events, stop } = run;
  if (events.length === 0)
    return [
      say('plain', stop === 'disturbed' ? 'You cannot rest with a monster here.' : 'You are unhurt, and need no rest.'),
    ];
  if (!events.some(({ type }) => type === 'waited')) return narrate(start, run, voice);
  const healed = events.filter(({ type }) => type === 'healed').length;
  const summary = `You rest for ${counted(game.turn - start.turn, 'turn')}${healed > 0 ? ` and regain ${healed} health` : ''}.`;
  const notable = events.filter(({ type }) => type !== 'waited' && type !== 'healed');
  return [say('plain', summary), ...narrate(start, { game, events: notable }, voice, false)];
}

function describeRoute(dungeon: Dungeon, rooms: readonly string[]): Paragraph[] {
  const names = rooms.map((id) => nameOf(dungeon, 'rooms', id));
  const passed = names.length > 4 ? counted(names.length, 'room') : names.join(', then ');
  return rooms.length > 0 ? [say('aside', `You pass through ${passed}.`)] : [];
}

/** A journey: the rooms passed in a line, whatever happened on the way, and the last room in full. */
export function narrateTravel(
  start: Game,
  { game, events, stop }: Run,
  destination: string,
  voice: Voice,
): Paragraph[] {
  const arrival = Math.max(
    0,
    events.findLastIndex((event) => event.type === 'moved' && event.exit),
  );
  const before = events.slice(0, arrival);
  const moves = before.filter((event) => event.type === 'moved');
  const onTheWay = before.filter(({ type }) => type !== 'moved' && type !== 'healed');
  const last = moves.at(-1)?.game ?? start;
  return [
    ...narrate(last, { game: last, events: onTheWay }, voice, false),
    ...describeRoute(
      game.dungeon,
      moves.map(({ room }) => room),
    ),
    ...narrate(last, { game, events: events.slice(arrival) }, voice),
    ...(stop === 'done' || game.room === destination
      ? []
      : [say('aside', 'You stop here, short of where you were going.')]),
  ];
}
