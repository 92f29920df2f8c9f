import { expect, test } from 'vitest';
import { faultsOf, sample } from '../testing/helpers';
import { readRoster, writeRoster } from './roster';

const ROSTER = sample('monster.txt');

test('a roster survives read then write, however it was saved', () => {
  expect(readRoster(ROSTER)[0]).toMatchObject({ name: 'Cave Troll', health: 90, attack: 40, defense: 30, speed: 4 });
  expect(writeRoster(readRoster(`\ufeff${ROSTER.replaceAll('\n', ' \r\n\r\n')}`))).toBe(ROSTER);
});

test.each([
  ['4\n', '5\n', /^1:1: The count says 5.*4 records/],
  ['\n90\n', '\n101\n', /^3:1: The health of "Cave Troll" cannot be "101".*1 to 100/],
  ['\n15\n', '\n1.5\n', /^11:1: The speed of "Goblin"/],
  ['4\n', 'four\n', /^1:1: .*number of monsters/],
])('%j changed to %j is refused with its line', (from, to, expected) => {
  expect(faultsOf(() => readRoster(ROSTER.replace(from, to)))).toEqual([expect.stringMatching(expected)]);
});
