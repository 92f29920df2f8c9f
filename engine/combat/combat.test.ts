import { describe, expect, test } from 'vitest';
import { scripted } from '../testing/helpers';
import { seedDice } from './dice';
import { duel } from './duel';
import { duelOdds, percent } from './odds';
import { RULES } from './rules';

const { classic, skirmish } = RULES;
const fighter = (health, attack, defense, speed) => ({ health, attack, defense, speed });

describe('boundaries', () => {
  test.each([
    ['a roll equal to attack lands, and one equal to defense wounds', [64, 30], 1],
    ['a roll below defense does not wound', [64, 29], 0],
    ['a roll above attack misses, and the defender does not roll', [65], 0],
  ])('classic: %s', (_, rolls, damage) => {
    const dice = scripted(...rolls);
    expect([classic.strike(fighter(1, 64, 0), fighter(1, 0, 30), dice).damage, dice.left]).toEqual([damage, []]);
  });

  test.each([
    ['a speed tie is a hit, and defense 0 deflects nothing', 0, [5, 5, 9], { dodged: false, deflected: 0, damage: 9 }],
    ['a greater dodge speed dodges', 0, [5, 6, 9], { dodged: true, damage: 0 }],
    ['deflection rounds down', 30, [5, 1, 9], { deflected: 2, damage: 7 }],
    ['defense 99 lets a point through', 99, [5, 1, 50], { deflected: 49, damage: 1 }],
    ['defense 100 deflects everything', 100, [5, 1, 50], { deflected: 50, damage: 0 }],
  ])('skirmish: %s', (_, defense, rolls, blow) => {
    expect(skirmish.strike(fighter(1, 50, 0, 10), fighter(1, 1, defense, 10), scripted(...rolls))).toMatchObject(blow);
  });
});

describe('rates', () => {
  /** The chance of each damage, by trying every sequence of rolls. */
  function enumerate(rules, a, b, rolls = [], chance = 1, odds = []) {
    const left = [...rolls];
    let wanted;
    const blow = rules.strike(a, b, { roll: (min, max) => left.shift() ?? (wanted ??= [min, max])[0] });
    if (!wanted) odds[blow.damage] = (odds[blow.damage] ?? 0) + chance;
    for (let roll = wanted?.[0]; roll <= wanted?.[1]; roll++)
      enumerate(rules, a, b, [...rolls, roll], chance / (wanted[1] - wanted[0] + 1), odds);
    return odds;
  }

  test.each([
    [classic, fighter(1, 0, 0), fighter(1, 0, 127)],
    [classic, fighter(1, 90, 0), fighter(1, 0, 33)],
    [skirmish, fighter(1, 17, 0, 4), fighter(1, 1, 45, 13)],
    [skirmish, fighter(1, 50, 0, 20), fighter(1, 1, 100, 3)],
  ])('the stated odds of a blow are those of every possible roll (%#)', (rules, a, b) => {
    expect(rules.damageOdds(a, b)).toEqual(enumerate(rules, a, b).map((chance) => expect.closeTo(chance, 12)));
  });

  test('seeded dice wound at the rate of the formula', () => {
    const [dice, even] = [seedDice(7), fighter(1, 64, 64)];
    const wounds = Array.from({ length: 200_000 }, () => classic.strike(even, even, dice)).filter(
      ({ damage }) => damage,
    ).length;
    expect(classic.damageOdds(even, even)[1]).toBe(0.25390625);
    expect(wounds / 200_000).toBeCloseTo(0.25390625, 2);
  });
});

describe('duels', () => {
  test('A strikes first, and health stops at 0', () => {
    const troll = fighter(10, 20, 0, 1);
    const blows = [...duel(skirmish, troll, troll, scripted(1, 1, 4, 1, 1, 20))];
    expect(blows).toMatchObject([
      { attacker: 'a', health: 6 },
      { attacker: 'b', damage: 20, lost: 10, health: 0 },
    ]);
  });

  test('two who cannot hurt each other draw at once', () => {
    const idol = fighter(100, 1, 100, 1);
    expect([...duel(skirmish, idol, idol, scripted())]).toEqual([]);
    expect(duelOdds(skirmish, idol, idol)).toEqual({ a: 0, b: 0, draw: 1 });
    expect(duelOdds(skirmish, idol, fighter(100, 50, 99, 20))).toEqual({ a: 1, b: 0, draw: 0 });
  });

  test('exact odds match the closed form for one wound each', () => {
    const [p, q] = [0.25390625, (11 / 128) * (28 / 128)];
    expect(duelOdds(classic, fighter(1, 64, 100), fighter(1, 10, 64)).a).toBeCloseTo(p / (1 - (1 - p) * (1 - q)), 13);
  });

  test.each([
    [classic, fighter(6, 70, 40), fighter(8, 55, 30)],
    [skirmish, fighter(60, 30, 30, 4), fighter(45, 14, 10, 12)],
  ])('exact odds match simulated duels (%#)', (rules, a, b) => {
    const wins = Array.from(
      { length: 20_000 },
      (_, seed) => [...duel(rules, a, b, seedDice(seed))].at(-1).attacker,
    ).filter((side) => side === 'a');
    expect(Math.abs(wins.length / 20_000 - duelOdds(rules, a, b).a)).toBeLessThan(0.012);
  });

  test('a percentage never hides a chance', () => {
    expect([0, 1e-9, 0.256, 0.99999, 1].map((chance) => percent(chance))).toEqual([
      '0%',
      '<0.1%',
      '25.6%',
      '>99.9%',
      '100%',
    ]);
  });
});
