import { expect, test } from 'vitest';
import { findUnfinished } from '../check/unfinished';
import { dungeonOf, sample } from '../testing/helpers';
import { starterDungeon } from './starter';
import { copyOut } from './copy';
import { pasteIn } from './paste';
import { deleteEntries, renameId, updateEntries, withKind } from './entries';
import { connect, findExit, reaimExit, reverseExit, setDoor, updateExit } from './exits';
import { changeRules } from './rescale';

const well = dungeonOf(sample('old-well.dungeon'));
const exit = (dungeon, room, way) => findExit(dungeon, { room, way });
const copy = (...ids) => copyOut(well, new Set(ids), [], (id) => well.rooms.need(id).at);

test('a direction that is taken is never overwritten', () => {
  expect(() => connect(well, { room: 'yard', way: 'east' }, 'loft')).toThrow(/already has an exit east, to Tool Shed/);
  expect(() => connect(well, { room: 'loft', way: 'west' }, 'yard', 'east')).toThrow(/Well Yard already/);
  expect(() => updateExit(well, { room: 'yard', way: 'east' }, { ways: ['east', 'in'] })).toThrow(
    /already has an exit in/,
  );
  expect(() => renameId(well, 'rooms', 'yard', 'Shed')).toThrow(/already has the id/);
});

test('deleting a room leaves stubs, which a new connection completes', () => {
  const without = deleteEntries(well, 'rooms', new Set(['vault']));
  expect(exit(without, 'shaft', 'east')).toEqual({ ways: ['east'], door: 'grate', guarded: false });
  expect(exit(connect(without, { room: 'shaft', way: 'east' }, 'loft', 'west'), 'loft', 'west')).toMatchObject({
    to: 'shaft',
    door: 'grate',
  });
});

test('reversing, re-aiming and doors treat a passage as one thing', () => {
  const reaimed = reaimExit(well, { room: 'shaft', way: 'north' }, 'vault');
  expect([exit(reaimed, 'pool', 'south'), exit(reaimed, 'vault', 'south').to]).toEqual([undefined, 'shaft']);
  const { dungeon: reversed } = reverseExit(reaimed, { room: 'vault', way: 'north' });
  expect([exit(reversed, 'vault', 'north'), exit(reversed, 'pool', 'south').to]).toEqual([undefined, 'vault']);
  expect(exit(setDoor(well, { room: 'yard', way: 'east' }, 'grate'), 'shed', 'out').door).toBe('grate');
});

test('a paste into another dungeon brings its kinds, rescaled', () => {
  const { dungeon } = pasteIn(starterDungeon('skirmish'), copy('shaft', 'pool'), [5, 0], 1);
  expect(findUnfinished(dungeon)).toEqual([]);
  expect([dungeon.items.ids(), dungeon.monsters.need('toad').health]).toEqual([['iron-key'], 40]);
  expect(dungeon.rooms.need('pool')).toMatchObject({ at: [5, -1], level: 0, exits: [{ to: 'shaft' }] });
  expect(exit(dungeon, 'shaft', 'up').to).toBeUndefined();
});

test('a paste into the same dungeon shares kinds, and has its own rooms and doors', () => {
  const { dungeon, ids } = pasteIn(well, copy('shaft', 'vault'), [0, 3], 0);
  expect([ids, dungeon.items.size]).toEqual([['shaft-2', 'vault-2'], well.items.size]);
  expect(exit(dungeon, 'shaft-2', 'east')).toMatchObject({ to: 'vault-2', door: 'grate-2' });
});

test('changing rules rescales, and lists a crowded room without emptying it', () => {
  const skirmish = changeRules(well, 'skirmish');
  expect([skirmish.items.need('sword').attack, skirmish.items.need('jerkin').defense, skirmish.player.health]).toEqual([
    40, 55, 100,
  ]);
  const classic = changeRules(
    updateEntries(skirmish, 'rooms', ['pool'], () => ({ monsters: ['toad', 'rat'] })),
    'classic',
  );
  expect(classic.monsters.need('toad')).toEqual({ ...well.monsters.need('toad'), attack: 49 });
  expect(findUnfinished(classic)).toMatchObject([{ code: 'too-many-monsters', room: 'pool' }]);
});

test('a pasted kind that differs from the one of the same id keeps its own numbers', () => {
  const weakened = updateEntries(well, 'items', ['knife'], () => ({ attack: 41 }));
  const { dungeon } = pasteIn(weakened, copy('yard'), [0, 3], 0);
  expect([dungeon.rooms.need('yard-2').items, dungeon.items.need('knife-2').attack]).toEqual([['knife-2'], 60]);
});

test('an item of another kind keeps its article and its contents, and loses what only its old kind has', () => {
  const kept = { article: 'the', aliases: [], holds: ['oil'], state: 'open', key: 'pin', surface: true, keeps: true };
  const treasure = withKind(well, { ...kept, kind: 'light', if: { carry: ['oil'] } }, 'treasure');
  expect(treasure).toEqual({ ...kept, kind: 'treasure', value: 10 });
  expect(withKind(well, treasure, 'thing')).toEqual({ ...kept, kind: 'thing' });
});
