import { pick, resumeDice, type Dice } from '../combat/dice';
import { RULES } from '../combat/rules';
import { thing, type Thing } from '../dungeon/model';
import { withItems, type Action } from '../grammar/action';
import { perform } from './actions';
import type { Turn } from './changes';
import { fire } from './effects';
import { allHold, goalHolds, holds } from './evaluate';
import { refuse, refuseWith, type GameEvent, type Reason, type Refusal } from './game-events';
import {
  copyGame,
  foesOf,
  fullHealth,
  gainFrom,
  keyFor,
  lockState,
  playerOf,
  roomOf,
  slotOf,
  wanderingIn,
  type Draft,
  type Game,
} from './game';
import { whyNotGet } from './handling';
import { locksAtHand } from './locks';
import { canSee } from './perception';
import { rulingOn, soleUseOf, type Ruling } from './precedence';
import { automaticIn, canonical, type Trigger } from './triggers';

/** The game after an action, and what happened. A refused action leaves the very same game. */
export interface Outcome {
  readonly game: Game;
  readonly events: readonly GameEvent[];
}

const HEALING_INTERVAL = 10;
/** The wanderer's roll is in hundredths of a percent, so that a chance of 2.5 means what it says. */
const CHANCE_STEPS = 100;
/** The refusals by which `use` shows that it has no built-in meaning here. */
const USELESS = new Set<Reason>([
  'no-use',
  'no-effect',
  'not-carried',
  'shining',
  'nothing-to-unlock',
  'already-current',
  'no-better',
]);

/** Returns whether the player is still alive. */
function survivesAttack({ game, events }: Turn, dice: Dice, monster: string): boolean {
  const blow = RULES[game.dungeon.rules].strike(game.dungeon.monsters.need(monster), playerOf(game), dice);
  const lost = Math.min(blow.damage, game.health);
  game.health -= lost;
  events.push({ type: 'struck', by: 'monster', monster, blow, lost, health: game.health });
  if (game.health > 0) return true;
  game.status = 'dead';
  events.push({ type: 'died', monster });
  return false;
}

/** Rolls for a wanderer, which attacks at once. Returns whether the player is still alive. */
function survivesWanderer(turn: Turn, dice: Dice): boolean {
  const { game, events } = turn;
  const { monsters, chance } = wanderingIn(game.dungeon, roomOf(game));
  if (monsters.length === 0 || dice.roll(1, 100 * CHANCE_STEPS) > Math.round(chance * CHANCE_STEPS)) return true;
  const id = pick(dice, monsters);
  game.wanderer = { id, health: game.dungeon.monsters.need(id).health };
  events.push({ type: 'wandered-in', monster: id });
  return survivesAttack(turn, dice, id);
}

/** Steps 2 to 4 of a turn: monsters attack, one may wander in, and the player heals. */
function playMonsters(turn: Turn, dice: Dice): void {
  const { game, events } = turn;
  const foes = foesOf(game);
  for (const { id } of foes) if (!survivesAttack(turn, dice, id)) return;
  if (foes.length === 0 && !survivesWanderer(turn, dice)) return;
  if (game.turn % HEALING_INTERVAL === 0 && game.health < fullHealth(game.dungeon)) {
    game.health++;
    events.push({ type: 'healed' });
  }
}

/** Fires the events that have no command, always the first in the file that can, until there is none. */
function fireAutomatic(turn: Turn): void {
  const { game, events } = turn;
  const fired = new Set<string>();
  const isDue = ({ id, event, applies, conditions }: Trigger): boolean =>
    allHold(game, applies) &&
    !fired.has(id) &&
    (event.when !== 'arrive' || events.some(({ type }) => type === 'moved')) &&
    allHold(game, conditions);
  while (game.status === 'playing') {
    const next = automaticIn(game.dungeon, game.room).find(isDue);
    if (!next) return;
    fired.add(next.id);
    fire(turn, next.id);
  }
}

/** Step 1 of a turn. `passTime` stands between the action and all that reads the turn count. */
function playAction(turn: Turn, action: Action, ruling: Ruling, passTime: (game: Draft) => void): Refusal | undefined {
  const { game } = turn;
  if (game.status !== 'playing') return refuse('over');
  if (ruling.refuses !== undefined) return refuseWith(ruling.refuses);
  const refusal = ruling.fires ? undefined : perform(turn, canonical(game.dungeon, action));
  if (refusal) return refusal;
  passTime(game);
  if (ruling.fires) fire(turn, ruling.fires.id);
  if (game.dungeon.events.size > 0) fireAutomatic(turn);
  if (game.status !== 'playing' || !goalHolds(game)) return;
  game.status = 'won';
  turn.events.push({ type: 'won' });
}

function countTurn(game: Draft): void {
  game.turn++;
}

function takeTurn(game: Game, action: Action, dice: Dice, ruling = rulingOn(game, action)): Outcome {
  const turn: Turn = { game: copyGame(game.dungeon, game), events: [], dice };
  const refusal = playAction(turn, action, ruling, countTurn);
  if (refusal) return { game, events: [refusal] };
  if (turn.game.status === 'playing') playMonsters(turn, dice);
  turn.game.dice = dice.state();
  return turn;
}

function whyNotEquip(game: Game, item: string): Refusal | undefined {
  const subject = thing('items', item);
  if (item === game.weapon || item === game.armor) return refuse('already-current', subject);
  const isInHand = game.inventory.includes(item);
  const refusal = isInHand ? undefined : whyNotGet(game, item);
  if (refusal) return refusal;
  if (gainFrom(game, item) <= 0) return refuse('no-better', subject);
  return !isInHand || canSee(game) ? undefined : refuse('too-dark-to-swap', subject);
}

function equip(game: Game, item: string, dice: Dice): Outcome {
  const refusal = whyNotEquip(game, item);
  if (refusal) return { game, events: [refusal] };
  if (!game.inventory.includes(item)) return takeTurn(game, withItems('get', item), dice);
  const dropped = takeTurn(game, withItems('drop', item), dice);
  if (dropped.game.status !== 'playing' || dropped.events[0].type !== 'dropped') return dropped;
  const taken = takeTurn(dropped.game, withItems('get', item), dice);
  return { game: taken.game, events: [...dropped.events, ...taken.events] };
}

/** The locked door or container at hand that a carried item is the key of. */
function lockFitting(game: Game, key: Thing): Thing | undefined {
  if (!holds(game, { type: 'usable', item: key.id }) || game.dungeon.items.need(key.id).kind === 'potion') return;
  return locksAtHand(game).find((lock) => keyFor(game.dungeon, lock) === key.id && lockState(game, lock) === 'locked');
}

function use(game: Game, action: Action, subject: Thing, dice: Dice): Outcome {
  const isItem = subject.section === 'items';
  const isGear = isItem && slotOf(game.dungeon, subject.id) !== undefined;
  const lock = isItem && !isGear ? lockFitting(game, subject) : undefined;
  if (lock) return takeTurn(game, { verb: 'unlock', operands: [lock], via: subject }, dice);
  const outcome = isGear ? act(game, withItems('equip', subject.id), dice) : takeTurn(game, action, dice);
  const [first] = outcome.events;
  const meant = first.type === 'refused' && USELESS.has(first.reason) ? soleUseOf(game, [subject]) : undefined;
  return meant ? takeTurn(game, meant, dice) : outcome;
}

/**
 * Plays one action: one turn, none if it is refused, or two to ready gear that is already carried. What `use` and
 * `equip` stand for is offered to the events in its turn. `dice` is for callers that script the rolls.
 */
export function act(game: Game, action: Action, dice: Dice = resumeDice(game.dice)): Outcome {
  const ruling = rulingOn(game, action);
  const { verb, operands, via } = action;
  const subject = operands.length === 1 && !via ? operands[0] : undefined;
  if (game.status === 'playing' && !ruling.fires && ruling.refuses === undefined && typeof subject === 'object') {
    if (verb === 'use') return use(game, action, subject, dice);
    if (verb === 'equip' && subject.section === 'items' && slotOf(game.dungeon, subject.id))
      return equip(game, subject.id, dice);
  }
  return takeTurn(game, action, dice, ruling);
}

/**
 * Plays one turn by the same rules with chance and health left out, as the solver does: no monster strikes or wanders
 * in, one blow destroys whatever can be hurt, and time passes only as far as `passTime` moves it.
 */
export function actWithoutChance(game: Game, action: Action, passTime: (game: Draft) => void = () => {}): Outcome {
  const turn: Turn = { game: copyGame(game.dungeon, game), events: [] };
  const refusal = playAction(turn, action, rulingOn(game, action), passTime);
  return refusal ? { game, events: [refusal] } : turn;
}

/** The game after some turns in which the player does nothing that an event could catch, and no monster acts. */
export function idle(game: Game, turns: number): Game {
  const turn: Turn = { game: copyGame(game.dungeon, game), events: [] };
  turn.game.turn += turns;
  fireAutomatic(turn);
  return turn.game;
}
