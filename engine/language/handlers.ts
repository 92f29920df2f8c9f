import { thing, type Thing } from '../dungeon/model';
import { capitalize, nameOf } from '../dungeon/names';
import { keyFor, newGame, slotOf, type Game } from '../game/game';
import { visibleExits } from '../game/perception';
import { fight, rest, routeTo, travel } from '../game/repeats';
import { going, isSame, type Action } from '../grammar/action';
import { VERBS, type VerbName } from '../grammar/library';
import type { Verb } from '../grammar/verb';
import { catchesAnything, soleEventAbout } from './caught';
import type { Conversation, Past, Request } from './conversation';
import { describeMap, describeOpening, describeScore, describeStatus } from './describe';
import { describeExits, describeRoom } from './describe-room';
import { describeContents, describeInventory, describeThing } from './describe-things';
import { narrateFight, narrateRest, narrateTravel } from './narrate-runs';
import { isBeing, theThing } from './nouns';
import { joined, say, type Paragraph } from './paragraph';
import { SCOPES, distinct } from './scope';
import { stockReply } from './stock-replies';
import { topicsFor } from './topics';

/** Carries out one action that no event names. */
export type Handler = (talk: Conversation, action: Action, verb: Verb) => void;

function thingAt({ operands }: Action, place = 0): Thing | undefined {
  const operand = operands.at(place);
  return typeof operand === 'object' ? operand : undefined;
}

function textOf({ operands: [text] }: Action): string {
  return typeof text === 'string' ? text : '';
}

/** What every verb does that has no handler: the game's rule for it, or else a stock reply. */
export const play: Handler = (talk, action, verb) =>
  talk.play(action, () => talk.decline(stockReply(talk.game, verb, action)));

/** A verb that looks at a thing. Where `tell` has nothing to say, the stock reply is given. */
function looking(tell: (game: Game, subject: Thing) => Paragraph[]): Handler {
  return (talk, action, verb) => {
    const subject = thingAt(action);
    const look = (): void => {
      const told = subject ? tell(talk.game, subject) : [];
      talk.print(told.length > 0 ? told : say('plain', stockReply(talk.game, verb, action)));
    };
    if (talk.game.status === 'playing') talk.play(action, look);
    else look();
  };
}

function telling(tell: (game: Game) => Paragraph | Paragraph[]): Handler {
  return (talk) => talk.print(tell(talk.game));
}

function requesting(type: Request['type']): Handler {
  return (talk, action) => {
    talk.request = { type, path: textOf(action) };
    talk.halted = true;
  };
}

function setting(brief: boolean): Handler {
  return (talk, _, { help }) => {
    talk.remember({ brief });
    talk.print(say('aside', `From now on: ${help?.[1]}.`));
  };
}

/** Offers what somebody could be asked about. Returns whether there was anything. */
function offerTopics(talk: Conversation, action: Action): boolean {
  const { game } = talk;
  const named = thingAt(action);
  const offers = (named ? [named] : distinct(SCOPES.being(game))).flatMap((being) => {
    const links = game.status === 'playing' ? topicsFor(game, being).map((link) => [link]) : [];
    const lead = `You could ask ${theThing(game.dungeon, being)} about `;
    return links.length > 0 ? say('plain', lead, ...joined(links, 'or'), '.') : [];
  });
  talk.print(offers);
  return offers.length > 0;
}

const goTo: Handler = (talk, action) => {
  const route = routeTo(talk.game, textOf(action));
  if (!route) return talk.fumble(`You know no way to ${nameOf(talk.game.dungeon, 'rooms', textOf(action))} from here.`);
  if (route.length === 0) return talk.print(say('plain', 'You are already there.'));
  const run = travel(talk.game, route);
  talk.accept(run, narrateTravel(talk.game, run, talk.session));
  talk.halted ||= run.stop !== 'done';
};

const goBack: Handler = (talk) => {
  let past: Past | undefined = talk.session.past;
  while (past?.game.room === talk.game.room) past = past.earlier;
  const exit = visibleExits(talk.game).find(({ to }) => to === past?.game.room);
  if (exit) talk.play(going(exit.ways[0]));
  else talk.fumble('There is no plain way back from here. Choose an exit.');
};

const fightOn: Handler = (talk, action, verb) => {
  const [target, { weapon }] = [thingAt(action), talk.game];
  const hasOtherWeapon = action.via && !isSame(action.via, weapon === undefined ? undefined : thing('items', weapon));
  if (hasOtherWeapon || (target && target.section !== 'monsters')) return play(talk, action, verb);
  const run = fight(talk.game, target?.id);
  talk.accept(run, narrateFight(talk.game, run, talk.session));
  talk.halted ||= run.stop !== 'done';
};

const takeRest: Handler = (talk, action) => {
  if (catchesAnything(talk.game)) return talk.play(action);
  const run = rest(talk.game);
  talk.accept(run, narrateRest(talk.game, run, talk.session));
  talk.halted ||= run.stop !== 'done';
};

/** A key on its lock unlocks it, a weapon on a monster attacks, and otherwise the one event about both fires. */
const useOn: Handler = (talk, action, verb) => {
  const { dungeon } = talk.game;
  const [tool, target] = [thingAt(action), thingAt(action, 1)];
  if (tool?.section !== 'items' || !target) return play(talk, action, verb);
  const sole = soleEventAbout(talk.game, action);
  const isKey =
    target.section !== 'monsters' &&
    (keyFor(dungeon, target) === tool.id || dungeon.items.need(tool.id).kind === 'key');
  const isBlow = target.section === 'monsters' && slotOf(dungeon, tool.id) === 'weapon';
  const builtIn = isKey && !isBeing(dungeon, target) ? 'unlock' : isBlow ? 'attack' : undefined;
  play(talk, sole ?? (builtIn ? { verb: builtIn, operands: [target], via: tool } : action), verb);
};

const use: Handler = (talk, action, verb) => {
  const door = thingAt(action)?.section === 'doors' ? thingAt(action) : undefined;
  const exit = door && visibleExits(talk.game).find((one) => one.door === door.id);
  if (exit) talk.play(action, () => talk.play(going(exit.ways[0])));
  else play(talk, action, verb);
};

const putOn: Handler = (talk, action, verb) => {
  const { dungeon } = talk.game;
  const target = thingAt(action, 1);
  const item = target?.section === 'items' ? dungeon.items.need(target.id) : undefined;
  if (!target || !item?.holds || item.surface) return play(talk, action, verb);
  talk.fumble(`Things go in ${theThing(dungeon, target)}, not on top.`);
};

/** Gear cannot be taken off and kept. */
const takeOff: Handler = (talk, action, verb) => {
  const { game } = talk;
  const subject = thingAt(action);
  if (subject?.section !== 'items') return play(talk, action, verb);
  const name = theThing(game.dungeon, subject);
  if (!game.inventory.includes(subject.id)) return talk.fumble(`You are not wearing ${name}.`);
  const drop = { text: 'drop it', command: `drop ${name}` };
  if (subject.id !== game.weapon && subject.id !== game.armor)
    return talk.fumble(`You are only carrying ${name}. You can `, drop, '.');
  talk.fumble('Gear stays in use until you ', drop, ' or pick up something better.');
};

const undo: Handler = (talk) => {
  const { past } = talk.session;
  if (!past) return talk.decline('There is nothing to undo.');
  talk.remember({ game: past.game, past: past.earlier });
  talk.print([say('aside', `Undone: ${past.command}`), ...describeRoom(past.game, { brief: true })]);
};

const restart: Handler = (talk) => {
  talk.remember({ game: newGame(talk.game.dungeon, talk.game.seed), mentioned: [], being: undefined });
  talk.print(describeOpening(talk.game));
};

const toggleDice: Handler = (talk, action) => {
  const wish = textOf(action).toLowerCase();
  const showDice = wish === 'on' || (wish !== 'off' && !talk.session.showDice);
  talk.remember({ showDice });
  talk.print(say('aside', `The dice are now ${showDice ? 'shown' : 'hidden'}.`));
};

function help(): Paragraph[] {
  const rows = VERBS.flatMap((verb) =>
    verb.help ? say('table', verb.help[0].padEnd(24), capitalize(verb.help[1])) : [],
  );
  return [
    ...rows,
    say(
      'aside',
      'A puzzle may call for another verb, such as search, push, pull, turn on, wave or buy. Try what seems natural.',
    ),
    say(
      'aside',
      'Name several things with "and", "all" or "all but". Put several commands on a line with "then" or a full stop.',
    ),
  ];
}

/** The verbs that are more than one action of the game. */
export const HANDLERS: Partial<Record<VerbName, Handler>> = {
  'go-to': goTo,
  back: goBack,
  look: telling((game) => describeRoom(game)),
  examine: looking(describeThing),
  read: looking(describeThing),
  search: looking((game, subject) => {
    const contents = describeContents(game, subject);
    return contents.length > 0 || subject.section === 'monsters' ? contents : describeThing(game, subject);
  }),
  'look-under': looking(() => []),
  'look-behind': looking(() => []),
  'put-on': putOn,
  use,
  'use-on': useOn,
  'take-off': takeOff,
  fight: fightOn,
  rest: takeRest,
  talk: (talk, action, verb) =>
    talk.play(action, () => offerTopics(talk, action) || talk.decline(stockReply(talk.game, verb, action))),
  inventory: telling(describeInventory),
  exits: telling(describeExits),
  map: telling(describeMap),
  status: telling(describeStatus),
  'examine-self': telling(describeStatus),
  score: telling(describeScore),
  undo,
  brief: setting(true),
  verbose: setting(false),
  dice: toggleDice,
  save: requesting('save'),
  load: requesting('load'),
  transcript: requesting('transcript'),
  restart,
  help: telling(help),
  quit: requesting('quit'),
};

/** What follows when an event has answered a verb. */
export const SEQUELS: Partial<Record<VerbName, Handler>> = { talk: offerTopics };
