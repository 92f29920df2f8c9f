import { pick, resumeDice, type Dice } from '../combat/dice';
import { RULES } from '../combat/rules';
import { perform, refuse, whyNotGet, type Turn } from './actions';
import type { Action, GameEvent, Refusal } from './events';
import { canSee, copyGame, foesOf, fullHealth, gainFrom, goalHolds, playerOf, slotOf, type Game } from './game';

/** The game after an action, and what happened. A refused action leaves the very same game. */
export interface Outcome {
  readonly game: Game;
  readonly events: readonly GameEvent[];
}

const HEALING_INTERVAL = 10;
/** The wanderer's roll is in hundredths of a percent, so that a chance of 2.5 means what it says. */
const CHANCE_STEPS = 100;

/** Returns whether the player is still alive. */
function survivesAttack({ game, events, dice }: Turn, monster: string): boolean {
  const blow = RULES[game.dungeon.rules].strike(game.dungeon.monsters.need(monster), playerOf(game), dice);
  const lost = Math.min(blow.damage, game.health);
  game.health -= lost;
  events.push({ type: 'struck', by: 'monster', monster, blow, lost, health: game.health });
  if (game.health > 0) return true;
  game.status = 'dead';
  events.push({ type: 'died', monster });
  return false;
}

function finishTurn(turn: Turn): void {
  const { game, events, dice } = turn;
  game.turn++;
  if (goalHolds(game)) {
    game.status = 'won';
    events.push({ type: 'won' });
    return;
  }
  const foes = foesOf(game);
  if (!foes.every(({ id }) => survivesAttack(turn, id))) return;
  const { monsters, chance } = game.dungeon.wandering;
  if (
    foes.length === 0 &&
    monsters.length > 0 &&
    dice.roll(1, 100 * CHANCE_STEPS) <= Math.round(chance * CHANCE_STEPS)
  ) {
    const id = pick(dice, monsters);
    game.wanderer = { id, health: game.dungeon.monsters.need(id).health };
    events.push({ type: 'wandered-in', monster: id });
    if (!survivesAttack(turn, id)) return;
  }
  if (game.turn % HEALING_INTERVAL === 0 && game.health < fullHealth(game.dungeon)) {
    game.health++;
    events.push({ type: 'healed' });
  }
}

function takeTurn(game: Game, action: Action, dice: Dice): Outcome {
  if (game.status !== 'playing') return { game, events: [refuse('over')] };
  const turn: Turn = { game: copyGame(game.dungeon, game), events: [], dice };
  const refusal = perform(turn, action);
  if (refusal) return { game, events: [refusal] };
  finishTurn(turn);
  turn.game.dice = dice.state();
  return turn;
}

function whyNotEquip(game: Game, item: string): Refusal | undefined {
  if (item === game.weapon || item === game.armor) return refuse('already-current', item);
  const refusal = game.inventory.includes(item) ? undefined : whyNotGet(game, item);
  if (refusal) return refusal;
  if (gainFrom(game, item) <= 0) return refuse('no-better', item);
  return canSee(game) ? undefined : refuse('too-dark-to-swap', item);
}

function equip(game: Game, item: string, dice: Dice): Outcome {
  const refusal = whyNotEquip(game, item);
  if (refusal) return { game, events: [refusal] };
  if (!game.inventory.includes(item)) return takeTurn(game, { type: 'get', item }, dice);
  const dropped = takeTurn(game, { type: 'drop', item }, dice);
  if (dropped.game.status !== 'playing') return dropped;
  const taken = takeTurn(dropped.game, { type: 'get', item }, dice);
  return { game: taken.game, events: [...dropped.events, ...taken.events] };
}

/**
 * Plays one action: one turn, none if it is refused, or two to ready gear that is already carried.
 * `dice` is for callers that script the rolls.
 */
export function act(game: Game, action: Action, dice: Dice = resumeDice(game.dice)): Outcome {
  const isEquipping = (action.type === 'equip' || action.type === 'use') && slotOf(game.dungeon, action.item);
  return isEquipping && game.status === 'playing' ? equip(game, action.item, dice) : takeTurn(game, action, dice);
}
