import { expect, test } from 'vitest';
import { footnoteOf, headlineOf } from './verdict';

const WON = { winnable: true, summary: '', walkthrough: { seed: 1, commands: [], rooms: [] }, isComplete: true };

test.each([
  [{}, 'good', 'Can be won'],
  [{ walkthrough: undefined }, 'good', 'Can be won, if anyone survives'],
  [{ deadlines: [{ spare: 9 }, { event: 'fuse', spare: 1 }] }, 'good', 'Can be won, with 1 turn to spare'],
  [{ isComplete: false }, 'good', 'Can be won, but not fully checked'],
  [{ winnable: false, isComplete: false }, 'bad', 'Cannot be won'],
  [{ winnable: null, summary: 'Undecided: there are too many ways to try.' }, 'soft', 'Undecided'],
  [{ winnable: null, summary: 'It has no goal.' }, 'soft', 'It has no goal.'],
])('the headline of %j', (changes, tone, words) => expect(headlineOf({ ...WON, ...changes })).toEqual({ tone, words }));

test.each([
  [true, [], 'No problems.'],
  [true, ['warning'], undefined],
  [false, [], 'No problems were found, but the check could not be finished.'],
  [false, ['warning'], 'The check could not be finished, so there may be more.'],
  [false, ['error', 'warning'], undefined],
])('the footnote of a check that is complete: %s, with %j', (isComplete, severities, footnote) => {
  expect(footnoteOf({ isComplete, findings: severities.map((severity) => ({ severity })) })).toBe(footnote);
});
