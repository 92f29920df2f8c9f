import type { Thing } from '../dungeon/model';
import { capitalize } from '../dungeon/names';
import { isMet } from '../game/evaluate';
import type { Game } from '../game/game';
import type { Action } from '../grammar/action';
import type { VerbName } from '../grammar/library';
import type { Verb } from '../grammar/verb';
import { agreeing, theThing, theThingIs } from './nouns';
import { SCOPES } from './scope';

/** A reply with `$1`, `$2` and `$via` for the things named, and `{one|several}` to agree with the last before it. */
type Template = string;

const BY_HAND = ['You cannot do that to $1 with $via.', 'Your bare hands are no use on $1.'];
const UNMOVED = ['You try $1, and nothing comes of it.'];
const UNNOTICED = ['You notice nothing more about $1.', 'You notice nothing more than you had already.'];
const NO_ANSWER = ['$via {pays|pay} no heed.', 'Nobody answers.'];
const NOWHERE = ['$1 {leads|lead} nowhere.'];
const IDLE = ['That would get you nowhere.'];

/** For each verb, the first reply is given that names nothing which the action lacks. */
const REPLIES: Partial<Record<VerbName, readonly Template[]>> = {
  enter: ['You cannot get into $1.'],
  exit: ['You are not in $1.'],
  climb: ['Climbing $1 would get you nowhere.'],
  ascend: NOWHERE,
  descend: NOWHERE,
  search: ['You find nothing on $1.', 'You find nothing that you had not seen.'],
  'look-under': ['You find nothing under $1.'],
  'look-behind': ['You find nothing behind $1.'],
  get: ['You cannot take $1.'],
  remove: ['You cannot take $1.'],
  feed: ['Say what you want to give to $1.'],
  pay: ['Say what you want to give to $1.', 'Say what you want to give, and to whom.'],
  drop: ['You are not carrying $1.'],
  put: ['You are not carrying $1.'],
  'put-on': ['You are not carrying $1.'],
  use: ['You find no use for $1 here.'],
  'use-on': ['You find no way to use $1 on $2.'],
  drink: ['You cannot drink $1.'],
  eat: ['You would rather not eat $1.'],
  wield: ['You cannot wield $1.'],
  wear: ['You cannot wear $1.'],
  attack: ['You cannot attack $1.'],
  fight: ['You cannot attack $1.'],
  talk: ['Small talk with $1 gets you nowhere.', 'Nobody answers.'],
  ask: ['$1 {tells|tell} you nothing about that.', 'Nobody tells you anything about that.'],
  'ask-for': ['$1 {does|do} not oblige.', 'Nobody obliges.'],
  tell: ['$1 {shows|show} no interest.'],
  say: NO_ANSWER,
  shout: NO_ANSWER,
  yes: NO_ANSWER,
  no: NO_ANSWER,
  sorry: NO_ANSWER,
  'wave-hands': ['$via {does|do} not wave back.', 'Nobody waves back.'],
  give: ['$2 {does|do} not take $1.'],
  show: ['$2 {shows|show} no interest in $1.'],
  buy: ['Nobody is offering to sell you $1.'],
  sell: ['Nobody is offering to buy $1.'],
  consult: ['You find nothing about that in $1.'],
  throw: ['Throwing $1 at $via would do no good, so you hold on.', 'Throwing $1 would do no good, so you hold on.'],
  'switch-on': ['You cannot light or switch on $1.'],
  'switch-off': ['You cannot put out or switch off $1.'],
  burn: ['You cannot set fire to $1 with $via.', 'You cannot simply set fire to $1.'],
  move: UNMOVED,
  push: UNMOVED,
  pull: UNMOVED,
  lift: UNMOVED,
  turn: UNMOVED,
  pry: BY_HAND,
  cut: BY_HAND,
  dig: ['Digging with $via turns up nothing.', 'You get nowhere by digging with your hands.'],
  tie: ['Tying $1 to $via would do no good.', 'Say what you want to tie $1 to.'],
  fill: ['You cannot fill $1 from $via.', 'Say what you want to fill $1 with.'],
  touch: ['You feel nothing unusual.'],
  knock: ['Nobody answers.'],
  wave: ['You wave $1, and nothing happens.'],
  kiss: ['You think better of it.'],
  wake: ['$1 {takes|take} no notice.', 'You are as awake as you will ever be.'],
  listen: UNNOTICED,
  smell: UNNOTICED,
  taste: UNNOTICED,
  jump: IDLE,
  sit: IDLE,
  lie: IDLE,
  hide: IDLE,
  swim: IDLE,
  stand: ['Standing on $1 would get you nowhere.', 'You are on your feet already.'],
  think: ['Nothing new occurs to you.'],
};

/** The reply to a command that an event may answer at some other time or place, and that tells nothing of which. */
export const NOTHING_HAPPENS = 'Nothing happens.';

const HABITS: readonly [RegExp, string][] = [
  [/^(xyzzy|plugh)$/, 'You feel that you have come to the wrong cave.'],
  [/^(about|info|credits)$/, 'Type "help" for the commands, and "status" for your goal.'],
];

/** The answer to a word that other games have taught people to try, and that is no verb here. */
export function answerHabit(word: string): string | undefined {
  return HABITS.find(([habit]) => habit.test(word))?.[1];
}

/** What is so of a light or a container, where the general reply would be false. */
function factAbout(game: Game, verb: string, subject: Thing): string | undefined {
  const { dungeon } = game;
  const item = subject.section === 'items' ? dungeon.items.need(subject.id) : undefined;
  if (item?.holds && verb === 'empty') return `To do that, "get all from ${theThing(dungeon, subject)}".`;
  if (item?.kind !== 'light') return undefined;
  const facts: Partial<Record<string, string>> = isMet(game, item.if)
    ? { 'switch-on': `${theThingIs(dungeon, subject)} already shining.` }
    : {
        'switch-on': `You cannot get a light from ${theThing(dungeon, subject)} as things stand.`,
        'switch-off': `${theThingIs(dungeon, subject)} not shining.`,
      };
  return facts[verb];
}

/** A true reply to an action that neither the rules nor an event have anything to say to. */
export function stockReply(game: Game, verb: Verb, action: Action): string {
  const { dungeon } = game;
  const [first, second] = action.operands.map((operand) => (typeof operand === 'object' ? operand : undefined));
  const isHeld = SCOPES.held(game).some(({ id }) => first?.section === 'items' && id === first.id);
  const fact = first && factAbout(game, verb.name, first);
  if (fact) return fact;
  if (first && verb.noun === 'held' && !isHeld) return `You are not holding ${theThing(dungeon, first)}.`;
  const named: Record<string, Thing | undefined> = { $1: first, $2: second, $via: action.via };
  const template = REPLIES[verb.name as VerbName]?.find((one) =>
    (one.match(/\$\w+/g) ?? []).every((name) => named[name]),
  );
  let latest: Thing | undefined;
  const reply = template?.replace(/(\$\w+)|\{(\w+)\|(\w+)\}/g, (_, name?: string, one?: string, several?: string) => {
    latest = name ? named[name] : latest;
    return !latest ? '' : name ? theThing(dungeon, latest) : agreeing(dungeon, latest, one, several);
  });
  return capitalize(reply ?? 'Nothing comes of it.');
}
