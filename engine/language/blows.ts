import type { DuelBlow, Side } from '../combat/duel';
import type { Blow } from '../combat/rules';
import type { Described, Monster } from '../dungeon/model';
import { capitalize } from '../dungeon/names';
import type { Struck } from '../game/game-events';

/** `$` stands for the monster. */
const PHRASES = {
  player: {
    dodged: [
      'You swing at $ and miss.',
      'Your blow goes wide of $.',
      '$ twists away from you.',
      'You lunge, but $ is no longer there.',
      'You strike only the air beside $.',
    ],
    deflected: [
      'You hit $, but do no harm.',
      'Your blow glances off $.',
      '$ shrugs your blow off.',
      'You connect, and $ hardly notices.',
    ],
    wounded: [
      'You wound $.',
      'Your blow bites into $.',
      'You catch $ off guard.',
      '$ reels from your blow.',
      'You find a gap, and $ feels it.',
    ],
  },
  monster: {
    dodged: [
      '$ comes at you and misses.',
      'You duck under an attack from $.',
      '$ lunges, and you step aside.',
      '$ strikes short.',
      'You keep just clear of $.',
    ],
    deflected: [
      '$ hits you, but does no harm.',
      'You turn aside a blow from $.',
      'A blow from $ glances off you.',
      '$ lands a blow that only jars you.',
    ],
    wounded: [
      '$ wounds you.',
      '$ gets past your guard.',
      'You are too slow, and $ draws blood.',
      '$ lands a hard blow.',
      'Pain flares as $ strikes home.',
    ],
  },
};

/** One of some texts, picked by a number such as the turn, so that wording varies without drawing on the game's dice. */
export function chooseText(texts: readonly string[] | undefined, salt: number): string | undefined {
  return texts?.[(Math.imul(salt, 0x9e3779b1) >>> 8) % texts.length];
}

/** A blow in a game, in the author's words if the monster has some for it. */
export function describeBlow(struck: Struck, monster: string, turn: number, says: Monster['says']): string {
  const { by, blow, lost, health } = struck;
  const result = blow.dodged ? 'dodged' : blow.damage > 0 ? 'wounded' : 'deflected';
  const salt = turn + blow.rolls[0].value;
  const authored = by === 'monster' ? chooseText(says?.[result === 'wounded' ? 'hit' : 'miss'], salt) : undefined;
  const stock = chooseText(PHRASES[by][result], salt) ?? '';
  const sentence = authored?.trim() || capitalize(stock.replace('$', () => monster));
  if (lost === 0 || health === 0) return sentence;
  return `${sentence} (${by === 'player' ? 'It loses' : 'You lose'} ${lost}, leaving ${health}.)`;
}

/** The dice behind a blow. */
export function describeRolls({ rolls, deflected }: Blow): string {
  const shown = rolls.map(({ name, value, against }) =>
    against === undefined ? `${name} ${value}` : `${name} roll ${value} against ${against}`,
  );
  return shown.join(', ') + (deflected > 0 ? `, ${deflected} deflected` : '');
}

/** A blow in a duel, with every number. */
export function describeDuelBlow(blow: DuelBlow, attacker: string, defender: string): string {
  const rolls = describeRolls({ ...blow, deflected: 0 });
  const result = blow.dodged ? `${defender} dodges` : `${defender} deflects ${blow.deflected}, loses ${blow.lost}`;
  return `${attacker} attacks (${rolls}). ${result} and has ${blow.health} left.`;
}

/** What to call the two sides of a duel, telling them apart when they share a name. */
export function duellistNames({ name: a = '' }: Described, { name: b = '' }: Described): Record<Side, string> {
  return a === b ? { a: `${a} (A)`, b: `${b} (B)` } : { a, b };
}
