import { thing, type Thing } from '../dungeon/model';
import { nameOf } from '../dungeon/names';
import { keyFor, slotOf, type Game } from '../game/game';
import { visibleExits } from '../game/perception';
import { soleUseOf } from '../game/precedence';
import { fight, rest, routeTo, travel } from '../game/repeats';
import { going, isSame, type Action } from '../grammar/action';
import { catchesAnything } from './caught';
import type { Conversation, Past } from './conversation';
import { describeContents, describeThing } from './describe-things';
import { play, thingAt, wordsAt, type Handler, type Handlers } from './handler';
import { META_HANDLERS } from './meta-handlers';
import { narrateFight, narrateRest, narrateTravel } from './narrate-runs';
import { isBeing, theThing } from './nouns';
import { joined, say, type Paragraph } from './paragraph';
import { SCOPES, distinct } from './scope';
import { stockReply } from './stock-replies';
import { topicsFor } from './topics';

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
  const route = routeTo(talk.game, wordsAt(action));
  if (!route)
    return talk.fumble(`You know no way to ${nameOf(talk.game.dungeon, 'rooms', wordsAt(action))} from here.`);
  if (route.length === 0) return talk.print(say('plain', 'You are already there.'));
  const run = travel(talk.game, route);
  talk.accept(run, narrateTravel(talk.game, run, wordsAt(action), talk.session));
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
  const sole = soleUseOf(talk.game, [tool, target]);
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

/** The verbs that are more than one action of the game. */
export const HANDLERS: Handlers = {
  'go-to': goTo,
  back: goBack,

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
  remove: (talk, action, verb) => {
    const isHeld = SCOPES.held(talk.game).some((held) => isSame(held, thingAt(action)));
    return isHeld ? takeOff(talk, action, verb) : play(talk, { ...action, verb: 'get' }, verb);
  },
  fight: fightOn,
  rest: takeRest,
  talk: (talk, action, verb) =>
    talk.play(action, () => offerTopics(talk, action) || talk.decline(stockReply(talk.game, verb, action))),
  ...META_HANDLERS,
};

/** What follows when an event has answered a verb. */
export const SEQUELS: Handlers = { talk: offerTopics };
