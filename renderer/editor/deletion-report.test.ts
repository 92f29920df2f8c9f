import { expect, test } from 'vitest';
import { findUnfinished } from '../../engine/check/unfinished';
import { deleteEntries } from '../../engine/edits/entries';
import { dungeonOf } from '../../engine/testing/helpers';
import { reportDeletion } from './deletion-report';

const BEFORE = dungeonOf(`
start: hall
goal: { carry: gem, reach: vault }
items: { gem:, rod:, coin:, dust: }
rooms:
  hall: { items: [gem, rod], exits: { down: vault } }
  vault: { level: -1, items: [rod], exits: { up: hall } }
events:
  swap: { command: pray, remove: gem, give: coin }
`);

test.each([
  ['items', 'gem', 'Removed from 1 place. Still named in 2 places: see Problems.', 2],
  ['items', 'rod', 'Removed from 2 places.', 0],
  ['items', 'coin', 'Still named in 1 place: see Problems.', 1],
  ['items', 'dust', '', 0],
  ['rooms', 'vault', 'That deleted 1 room on other levels too. Still named in 1 place: see Problems.', 1],
  ['rooms', 'hall', 'Play now starts in Vault.', 0],
])('deleting from %s "%s" says %j', (section, id, report, problems) => {
  const ids = new Set([id]);
  const after = deleteEntries(BEFORE, section, ids);
  expect(reportDeletion(BEFORE, after, { section, ids }, 0)).toBe(report);
  expect(findUnfinished(after)).toHaveLength(problems);
});
