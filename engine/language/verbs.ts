import { capitalize, nameOf } from '../dungeon/names';
import type { DoorVerb } from '../game/events';
import { newGame, type Game } from '../game/game';
import { fight, rest, routeTo, travel } from '../game/repeats';
import type { Conversation, Request } from './conversation';
import * as describe from './describe';
import type { Thing } from './matching';
import { narrateFight, narrateRest, narrateTravel } from './narrate';
import { say, type Paragraph } from './paragraph';
import { atHand, carried, doors, foes, inSight, onFloor, visitedRooms, type Scope } from './scope';

/** What a verb's noun can be. */
export interface Noun {
  readonly placeholder: 'ITEM' | 'MONSTER' | 'DOOR' | 'THING' | 'ROOM';
  readonly scope: Scope;
  /** Takes lists and `all`. */
  readonly many?: boolean;
  /** Runs with no noun too. */
  readonly optional?: boolean;
}

/** One row of the table behind the parser, `help` and completion. */
export interface Verb {
  /** The first is the one that help and completion show. */
  readonly words: readonly string[];
  readonly help: string;
  readonly noun?: Noun;
  /** Shown in help for a verb that takes the rest of the line as it was typed. */
  readonly argument?: string;
  /** Set for verbs that act in the world, which a finished game refuses. */
  readonly acts?: boolean;
  /** Runs once for each thing named. Absent where the parser itself does the work. */
  run?(talk: Conversation, thing: Thing, argument: string): void;
}

/** Stands in for the noun of a verb that was given none. */
export const NOTHING: Thing = { section: 'items', id: '' };

function itemVerb(type: 'get' | 'drop' | 'use' | 'equip', scope: Scope, many: boolean): Omit<Verb, 'words' | 'help'> {
  return {
    noun: { placeholder: 'ITEM', scope, many },
    acts: true,
    run: (talk, { id }) => talk.play({ type, item: id }),
  };
}

function doorVerb(type: DoorVerb, help: string, ...synonyms: string[]): Verb {
  const noun: Noun = { placeholder: 'DOOR', scope: doors };
  return { words: [type, ...synonyms], help, noun, acts: true, run: (talk, { id }) => talk.play({ type, door: id }) };
}

function telling(words: string[], help: string, tell: (game: Game) => Paragraph | Paragraph[]): Verb {
  return { words, help, run: (talk) => talk.print(tell(talk.game)) };
}

function requesting(type: Request['type'], help: string, ...synonyms: string[]): Verb {
  const run = (talk: Conversation, _: Thing, path: string): void => {
    talk.request = { type, path };
    talk.halted = true;
  };
  return { words: [type, ...synonyms], help, argument: '', run };
}

function examine(talk: Conversation, { section, id }: Thing): void {
  const tell =
    section === 'monsters'
      ? describe.describeMonster
      : section === 'doors'
        ? describe.describeDoor
        : describe.describeItem;
  talk.print(tell(talk.game, id));
}

function goTo(talk: Conversation, { id }: Thing): void {
  const route = routeTo(talk.game, id);
  const name = nameOf(talk.game.dungeon, 'rooms', id);
  if (!route) return talk.decline(`You know no way to ${name} from here.`);
  if (route.length === 0) return talk.print(say('plain', 'You are already there.'));
  const run = travel(talk.game, route);
  talk.accept(run, narrateTravel(run, talk.session));
}

function fightOn(talk: Conversation, { id }: Thing): void {
  const run = fight(talk.game, id || undefined);
  talk.accept(run, narrateFight(talk.game, run, talk.session));
  talk.halted ||= run.stop !== 'done';
}

function takeRest(talk: Conversation): void {
  const run = rest(talk.game);
  talk.accept(run, narrateRest(talk.game, run, talk.session));
}

function undo(talk: Conversation): void {
  const { past } = talk.session;
  if (!past) return talk.decline('There is nothing to undo.');
  talk.remember({ game: past.game, past: past.earlier });
  talk.print([say('aside', `Undone: ${past.command}`), ...describe.describeRoom(past.game, true)]);
}

function restart(talk: Conversation): void {
  talk.remember({ game: newGame(talk.game.dungeon, talk.game.seed), mentioned: [] });
  talk.print(describe.describeOpening(talk.game));
}

function setting(word: string, help: string, changes: { brief: boolean }): Verb {
  const run = (talk: Conversation): void => {
    talk.remember(changes);
    talk.print(say('aside', `From now on: ${help}.`));
  };
  return { words: [word], help, run };
}

function toggleDice(talk: Conversation, _: Thing, argument: string): void {
  const showDice = /^(on|off)$/i.test(argument) ? /on/i.test(argument) : !talk.session.showDice;
  talk.remember({ showDice });
  talk.print(say('aside', `The dice are now ${showDice ? 'shown' : 'hidden'}.`));
}

function help(): Paragraph[] {
  const rows = VERBS.map(({ words, noun, argument, help: text }) => {
    const short = words.find((word) => word.length === 1);
    const placeholder = noun ? (noun.optional ? `[${noun.placeholder}]` : noun.placeholder) : argument;
    const usage = [words[0], placeholder, short && `(${short})`].filter(Boolean).join(' ');
    return say('table', usage.padEnd(22), capitalize(text));
  });
  const tips =
    'Name several things with "and", "all" or "all but". Put several commands on a line with "then" or a full stop.';
  return [...rows, say('aside', tips)];
}

const monster: Noun = { placeholder: 'MONSTER', scope: foes, optional: true };

/** Every verb, in the order that help lists them. */
export const VERBS: readonly Verb[] = [
  {
    words: ['go', 'walk', 'run', 'climb', 'enter'],
    argument: 'DIRECTION',
    help: 'move; or just n, s, e, w, ne, nw, se, sw, u, d, in, out',
    acts: true,
  },
  {
    words: ['go to', 'goto', 'walk to', 'return to'],
    noun: { placeholder: 'ROOM', scope: visitedRooms },
    help: 'walk to a room that you have visited',
    acts: true,
    run: goTo,
  },
  { words: ['back', 'flee', 'retreat'], help: 'go back the way you came', acts: true },
  telling(['look', 'l', 'look around'], 'describe the room again', (game) => describe.describeRoom(game)),
  {
    words: ['examine', 'x', 'look at', 'inspect', 'read', 'search'],
    noun: { placeholder: 'THING', scope: inSight, many: true },
    help: 'look closely',
    run: examine,
  },
  {
    words: ['get', 'take', 'pick up', 'grab', 'pick'],
    help: 'pick up; better gear is readied at once',
    ...itemVerb('get', onFloor, true),
  },
  { words: ['drop', 'put', 'put down', 'discard'], help: 'put down', ...itemVerb('drop', carried, true) },
  {
    words: ['use', 'drink', 'quaff', 'eat', 'light'],
    help: 'drink a potion, turn a key or ready gear',
    ...itemVerb('use', atHand, false),
  },
  { words: ['wield', 'equip'], help: 'ready a better weapon', ...itemVerb('equip', atHand, false) },
  { words: ['wear', 'put on', 'don'], help: 'put on better armor', ...itemVerb('equip', atHand, false) },
  {
    words: ['attack', 'a', 'hit', 'kill', 'strike', 'stab'],
    noun: monster,
    help: 'strike once',
    acts: true,
    run: (talk, { id }) => talk.play({ type: 'attack', monster: id || undefined }),
  },
  {
    words: ['fight', 'f'],
    noun: monster,
    help: 'attack until it dies or you are badly hurt',
    acts: true,
    run: fightOn,
  },
  { words: ['rest', 'r', 'sleep'], help: 'wait until healed or disturbed', acts: true, run: takeRest },
  { words: ['wait', 'z'], help: 'let a turn pass', acts: true, run: (talk) => talk.play({ type: 'wait' }) },
  doorVerb('open', 'open a door; walking through does it too'),
  doorVerb('close', 'close a door', 'shut'),
  doorVerb('unlock', 'unlock a door with a key that you carry'),
  doorVerb('lock', 'lock a door with a key that you carry'),
  telling(['inventory', 'i', 'inv'], 'list what you carry', describe.describeInventory),
  telling(['exits'], 'list the ways out', describe.describeExits),
  telling(['map', 'm'], 'list the rooms visited and what is unexplored', describe.describeMap),
  telling(
    ['status', 'health', 'diagnose', 'stats', 'goal', 'hint'],
    'show your health, gear and goal',
    describe.describeStatus,
  ),
  telling(['score'], 'show your score', describe.describeScore),
  { words: ['again', 'g'], help: 'repeat the last command' },
  { words: ['oops', 'o'], argument: 'WORD', help: 'correct the word that was not understood' },
  { words: ['undo'], help: 'take back the last command, as often as you like', run: undo },
  setting('brief', 'describe a room only on the first visit', { brief: true }),
  setting('verbose', 'describe a room on every visit', { brief: false }),
  { words: ['dice'], argument: '', help: 'show or hide the rolls behind each blow', run: toggleDice },
  requesting('save', 'save the game'),
  requesting('load', 'load a saved game', 'restore'),
  requesting('transcript', 'save the transcript', 'script'),
  { words: ['restart'], help: 'begin again', run: restart },
  telling(['help', 'h', '?', 'commands'], 'show this list', help),
  requesting('quit', 'stop playing', 'q'),
];
