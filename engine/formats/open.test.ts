import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { findUnfinished } from '../check/unfinished';
import { exitKey } from '../dungeon/directions';
import { nameOf } from '../dungeon/names';
import { FileError, attempt } from '../file/file-error';
import { Atlas } from '../map/atlas';
import { dungeonOf, faultsOf, sample, shipped } from '../testing/helpers';
import { maze } from '../testing/mazes';
import { openMap } from './open';
import { openRoster } from './roster';
import { writeTrizbort } from './trizbort-writer';

const file = (name, text = sample(name)) => ({ name, bytes: new TextEncoder().encode(text) });
const exitsOf = ({ rooms }) =>
  rooms
    .rows()
    .flatMap(([id, { exits }]) => exits.map((exit) => `${id} ${exitKey(exit)} ${exit.to ?? '?'}`))
    .sort();

function imported(...files) {
  const { source, report } = openMap(files);
  expect(dungeonOf(source.text)).toEqual(source.dungeon);
  expect(findUnfinished(source.dungeon)).toEqual([]);
  return { dungeon: source.dungeon, report: report.join('\n') };
}

test('Trizbort', () => {
  const { dungeon, report } = imported(file('lighthouse.trizbort', `\ufeff${sample('lighthouse.trizbort')}`));
  expect(exitsOf(dungeon)).toEqual([
    'jetty east store',
    'jetty go east 2 store-2',
    'jetty south ?',
    'jetty west ?',
    'store up store-2',
    'store west jetty',
    'store-2 down store',
    'store-2 east jetty',
  ]);
  expect(dungeon).toMatchObject({ title: 'Lighthouse & Rocks', start: 'store', goal: { reach: ['store-2'] } });
  expect(dungeon.rooms.rows().map(([, { at }]) => at)).toEqual([
    [0, 0],
    [1, 0],
    [1, -1],
  ]);
  expect(
    dungeon.rooms.need('jetty').items.map((id) => `${nameOf(dungeon, 'items', id)}: ${dungeon.items.need(id).kind}`),
  ).toEqual(['oar: thing', 'rope | tarred: thing', 'knot: thing', 'bollard: scenery']);
  expect([dungeon.regions.need('shore').color, dungeon.rooms.need('store').exits[0]]).toMatchObject([
    'steelblue',
    { door: 'door', label: 'gate' },
  ]);
  for (const words of ['Locked doors', 'Dashed', 'Stand-in', 'named exits', 'lantern']) expect(report).toContain(words);
});

test('Trizbort.io', () => {
  const { dungeon } = imported(file('lighthouse.json'));
  expect(exitsOf(dungeon)).toEqual(['jetty north store', 'jetty west ?', 'store out jetty', 'store southeast jetty']);
  expect([dungeon.start, dungeon.rooms.need('store').dark, dungeon.rooms.need('jetty').items, dungeon.notes]).toEqual([
    'store',
    true,
    ['crate', 'oar'],
    [{ text: 'Mind the weed', at: [1, 0], level: 0 }],
  ]);
});

test('tbaMUD and CircleMUD zones together', () => {
  const { dungeon, report } = imported(file('2.wld'), file('1.wld'));
  expect(exitsOf(dungeon)).toEqual([
    '100 north 101',
    '100 northwest 200',
    '100 south ?',
    '101 down ?',
    '101 south 100',
    '200 down 0',
  ]);
  expect(dungeon.rooms.need('100')).toMatchObject({
    name: 'The Red Quay',
    description: 'Ropes lie about, and a ~ is chalked # on a post.\nGulls watch.',
    items: ['post'],
  });
  expect(dungeon.rooms.rows().map(([, { dark, level, region }]) => [dark, level, region])).toEqual([
    [false, 0, 'zone-1'],
    [true, 0, 'zone-1'],
    [true, 0, 'zone-2'],
    [false, -1, 'zone-2'],
  ]);
  expect([dungeon.doors.ids(), report]).toEqual([['gate'], expect.stringMatching(/not imported, kept as stubs: 1/)]);
});

describe('a wrong file is refused with its cause', () => {
  test.each(['lighthouse.trizbort', 'lighthouse.json', '1.wld'])('%s, cut short', (name) => {
    expect(faultsOf(() => openMap([file(name, sample(name).slice(0, 200))]))).toEqual([
      expect.stringMatching(new RegExp(`^${name}:\\d+:\\d+: .*cut short`)),
    ]);
  });

  test.each([
    ['a.trizbort', '<html></html>', /holds <html>, not <trizbort>/],
    [
      'a.trizbort',
      '<!DOCTYPE trizbort [<!ENTITY e "boom">]><trizbort><map><room id="1" name="&e;" /></map></trizbort>',
      /entity isn't defined/,
    ],
    ['a.wld', 'title: no', /:1:1: Expected # and a room number/],
    ['a.json', '{ "elements": [] }', /no rooms/],
    ['monster.txt', '0', /roster/],
  ])('%s: %s', (name, text, expected) => {
    expect(faultsOf(() => openMap([file(name, text)]))).toEqual([expect.stringMatching(expected)]);
  });
});

test.each([
  dungeonOf(sample('old-well.dungeon')),
  dungeonOf(shipped('the-drowned-bell')),
  maze(60, 2, { tangle: 0.7 }),
])('out to Trizbort and back keeps rooms, exits, regions and positions (%#)', (before) => {
  const { dungeon: after } = imported(file('map.trizbort', writeTrizbort(new Atlas(before))));
  const summary = (dungeon) =>
    before.rooms.rows().map(([id, { level }]) => {
      const { at, region, description, dark } = dungeon.rooms.need(id);
      const [anchor] = before.rooms.rows().find(([, room]) => room.level === level);
      return [
        nameOf(dungeon, 'rooms', id),
        description,
        dark,
        region && dungeon.regions.need(region).name,
        at[0] - dungeon.rooms.need(anchor).at[0],
        at[1],
      ];
    });
  expect([summary(after), exitsOf(after)]).toEqual([summary(before), exitsOf(before)]);
});

test.each(['lighthouse.trizbort', 'lighthouse.json', '1.wld', 'monster.txt', 'old-well.dungeon'])(
  '%s, damaged at random, is read whole or refused',
  (name) => {
    const text = sample(name);
    const junk = fc.oneof(
      fc.constantFrom('', '~', '\n', '"', '<', '1e999', '-1', '99999999999', 'null', '[]', '__proto__', '#100\n', '\0'),
      fc.string({ unit: 'binary' }),
    );
    const damage = fc.array(fc.tuple(fc.nat(text.length), fc.nat(8), junk), { minLength: 1, maxLength: 3 });
    fc.assert(
      fc.property(damage, (cuts) => {
        const damaged = file(
          name,
          cuts.reduce((result, [at, length, insert]) => result.slice(0, at) + insert + result.slice(at + length), text),
        );
        const result = attempt(() => (name.endsWith('.txt') ? openRoster(damaged) : openMap([damaged])));
        if (result instanceof FileError) expect(result.message).toMatch(/^[\w.-]+:\d+:\d+: \S+ \S+/);
        else if (result.report) expect(dungeonOf(result.source.text)).toEqual(result.source.dungeon);
      }),
      { numRuns: Math.max(600, Number(process.env.RUNS ?? 0)) },
    );
  },
);
