import { RULES, canHurt } from '../combat/rules';
import { thing, type Dungeon, type Foe, type Thing } from '../dungeon/model';
import { addItems, changeRoom, oneMore, recall, type Turn } from './changes';
import { refuse, type Refusal } from './game-events';
import { foesOf, playerOf, residentsIn, type Game } from './game';

/** Whether the player can wound a kind of monster. Under neither rule set does that depend on the weapon. */
export function isBeatable(dungeon: Dungeon, monster: string): boolean {
  return canHurt(RULES[dungeon.rules], playerOf({ dungeon, health: 1 }), dungeon.monsters.need(monster));
}

/** The monster that `attack` goes for: of the kind named, if one is, the weakest of those that can be hurt. */
export function targetOf(game: Game, monster?: string): Foe | undefined {
  const foes = foesOf(game).filter(({ id }) => monster === undefined || id === monster);
  if (foes.length < 2) return foes.at(0);
  const rank = (foe: Foe): number => (isBeatable(game.dungeon, foe.id) ? foe.health : Infinity);
  return foes.reduce((best, foe) => (rank(foe) < rank(best) ? foe : best));
}

/** The health that a foe has left after the player's blow. Without chance, one blow destroys whatever can be hurt. */
function strike({ game, events, dice }: Turn, { id, health: before }: Foe): number {
  if (!dice) return isBeatable(game.dungeon, id) ? 0 : before;
  const blow = RULES[game.dungeon.rules].strike(playerOf(game), game.dungeon.monsters.need(id), dice);
  const health = Math.max(0, before - blow.damage);
  events.push({ type: 'struck', by: 'player', monster: id, blow, lost: before - health, health });
  return health;
}

/** Strikes once. A weapon, if one is named, has to be the current one. */
export function attack(turn: Turn, monster?: string, weapon?: Thing): Refusal | undefined {
  const { game, events } = turn;
  const foe = targetOf(game, monster);
  if (!foe) return refuse('no-monster');
  if (weapon && (weapon.section !== 'items' || weapon.id !== game.weapon)) return refuse('not-weapon', weapon);
  const { id } = foe;
  const health = strike(turn, foe);
  if (health === foe.health) return;
  const survivor = health > 0 ? [{ id, health }] : [];
  const isResident = foe !== game.wanderer;
  if (isResident) {
    const residents = residentsIn(game);
    const index = residents.findIndex((other) => other.id === id && other.health === foe.health);
    changeRoom(game, game.room, { monsters: residents.toSpliced(index, 1, ...survivor) });
  } else {
    game.wanderer = survivor.at(0);
  }
  if (health > 0) return;
  const drops = isResident ? game.dungeon.monsters.need(id).drops : [];
  for (const item of drops) recall(turn, item);
  addItems(game, thing('rooms', game.room), drops);
  if (isResident) game.defeated = oneMore(game.defeated, foe);
  events.push({ type: 'slew', monster: id, drops });
}
