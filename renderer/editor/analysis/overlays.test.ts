import { expect, test } from 'vitest';
import { dangerTag, heatColor } from './overlays';

test.each([
  [0.03, 0.99, '3%', 'best 99%'],
  [0.7, 0.7, '70%', undefined],
  [0.995, 1, '>99%', undefined],
])('a fight at %d on arrival and %d at best is tagged by the first', (first, chance, words, note) => {
  expect(dangerTag({ first: { chance: first }, chance })).toEqual({ color: heatColor(first), words, note });
});
