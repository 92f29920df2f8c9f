import type { Fighter, RuleName } from '../dungeon/model';
import type { Dice } from './dice';

/** The least and the greatest value allowed. */
export type Range = readonly [min: number, max: number];

/** One roll of a blow, with what it was measured against under classic rules. */
export interface Roll {
  readonly name: 'attack' | 'defense' | 'speed' | 'dodge' | 'power';
  readonly value: number;
  readonly against?: number;
}

/** What one attack did. `damage` is not capped by the health that the defender had left. */
export interface Blow {
  readonly rolls: readonly Roll[];
  readonly dodged: boolean;
  readonly power: number;
  readonly deflected: number;
  readonly damage: number;
}

/** All that differs between the rule sets. */
export interface RuleSet {
  readonly ranges: { readonly [Stat in keyof Fighter]: Range };
  /** What a fighter's `attack` is called in files and on screen. */
  readonly attackName: 'attack' | 'strength';
  /** The player's numbers where the dungeon gives none. */
  readonly player: Fighter;
  readonly monstersPerRoom: number;
  strike(attacker: Fighter, defender: Fighter, dice: Dice): Blow;
  /** The exact chance of each amount of damage from one {@link strike}, from 0 up to the most possible. */
  damageOdds(attacker: Fighter, defender: Fighter): number[];
}

const classic: RuleSet = {
  ranges: { health: [1, 9999], attack: [0, 127], defense: [0, 127] },
  attackName: 'attack',
  player: { health: 10, attack: 40, defense: 20 },
  monstersPerRoom: 1,
  strike({ attack }, { defense }, dice) {
    const swing: Roll = { name: 'attack', value: dice.roll(0, 127), against: attack };
    if (swing.value > attack) return { rolls: [swing], dodged: true, power: 0, deflected: 0, damage: 0 };
    const guard: Roll = { name: 'defense', value: dice.roll(0, 127), against: defense };
    const damage = guard.value >= defense ? 1 : 0;
    return { rolls: [swing, guard], dodged: false, power: 1, deflected: 1 - damage, damage };
  },
  damageOdds({ attack }, { defense }) {
    const wound = ((attack + 1) / 128) * ((128 - defense) / 128);
    return [1 - wound, wound];
  },
};

function deflect(power: number, defense: number): number {
  return Math.floor((power * defense) / 100);
}

const skirmish: RuleSet = {
  ranges: { health: [1, 100], attack: [1, 50], defense: [0, 100], speed: [1, 20] },
  attackName: 'strength',
  player: { health: 100, attack: 8, defense: 0, speed: 10 },
  monstersPerRoom: Infinity,
  strike({ attack, speed = 1 }, { defense, speed: agility = 1 }, dice) {
    const [quickness, dodge, power] = [dice.roll(1, speed), dice.roll(1, agility), dice.roll(1, attack)];
    const rolls: Roll[] = [
      { name: 'speed', value: quickness },
      { name: 'dodge', value: dodge },
      { name: 'power', value: power },
    ];
    if (dodge > quickness) return { rolls, dodged: true, power, deflected: 0, damage: 0 };
    const deflected = deflect(power, defense);
    return { rolls, dodged: false, power, deflected, damage: power - deflected };
  },
  damageOdds({ attack, speed = 1 }, { defense, speed: agility = 1 }) {
    let hits = 0;
    for (let quickness = 1; quickness <= speed; quickness++) hits += Math.min(quickness, agility);
    const hit = hits / (speed * agility);
    const odds = new Array<number>(attack - deflect(attack, defense) + 1).fill(0);
    odds[0] = 1 - hit;
    for (let power = 1; power <= attack; power++) odds[power - deflect(power, defense)] += hit / attack;
    return odds;
  },
};

/** The rule sets, by the name that a file gives. */
export const RULES: Record<RuleName, RuleSet> = { classic, skirmish };

/** The ranges that do not depend on the rule set. */
export const RANGES = {
  heal: [1, 9999],
  value: [0, Number.MAX_SAFE_INTEGER],
  chance: [0, 100],
  level: [-9999, 9999],
  cell: [-1e6, 1e6],
} as const satisfies Record<string, Range>;

/** The most damage that one blow can do; 0 when the defender cannot be hurt. */
export function worstBlow(rules: RuleSet, attacker: Fighter, defender: Fighter): number {
  return rules.damageOdds(attacker, defender).length - 1;
}

/** Whether any roll at all wounds the defender. */
export function canHurt(rules: RuleSet, attacker: Fighter, defender: Fighter): boolean {
  return worstBlow(rules, attacker, defender) > 0;
}
