import fc from 'fast-check';
import { expect, test } from 'vitest';
import { UNKNOWN, and, conjunctsOf, evaluate, isPositive, not, or } from './formula';

const { formula } = fc.letrec((tie) => ({
  formula: fc.oneof(
    { depthSize: 'small' },
    fc.oneof(fc.nat(7), fc.boolean(), fc.constant(UNKNOWN)),
    fc.array(tie('formula'), { maxLength: 3 }).map(and),
    fc.array(tie('formula'), { maxLength: 3 }).map(or),
  ),
}));
const world = fc.nat(15).map((bits) => (literal) => Boolean((bits >> (literal >> 1)) & 1) === isPositive(literal));

test('a formula must hold exactly when its negation cannot', () => {
  fc.assert(
    fc.property(formula, world, (one, isTrue) => evaluate(one, isTrue, false) !== evaluate(not(one), isTrue, true)),
  );
});

test('joining keeps the meaning of the parts, and a conjunct holds whenever the whole may', () => {
  fc.assert(
    fc.property(fc.array(formula), world, (parts, isTrue) => {
      const may = (one) => evaluate(one, isTrue, true);
      expect([may(and(parts)), may(or(parts))]).toEqual([parts.every(may), parts.some(may)]);
      expect(!may(and(parts)) || conjunctsOf(and(parts)).every(isTrue)).toBe(true);
    }),
  );
});
