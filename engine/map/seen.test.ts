import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { writeDungeon } from '../file/write';
import { WRITERS } from '../formats/writers';
import { dungeonOf, gameOf, sample, typed } from '../testing/helpers';
import { Atlas } from './atlas';
import { seenBy } from './seen';
import { withoutSecrets } from './subset';

const MANOR = `
items:
  rug: { kind: scenery }
  lever: { kind: scenery }
  vase: {}
  box: { kind: scenery, state: closed, holds: [pearl] }
  pearl: {}
  butler: { kind: person }
monsters:
  wraith: { health: 9, attack: 0, defense: 0 }
doors:
  hatch: { name: oubliette hatch }
  gate: { state: locked }
rooms:
  hall:
    at: [0, 0]
    items: [rug, vase, box, butler]
    exits:
      east: tower
      west: { to: garden, door: gate }
      south: { to: crypt, if: { done: zzshift }, door: hatch, label: cobwebbed stair }
      north: { to: crypt, if: { done: zzpull } }
  tower: { at: [1, 0], items: [lever], dark: { done: zzdusk }, exits: { west: hall } }
  garden: { at: [-1, 0], exits: { east: { to: hall, door: gate } } }
  crypt: { at: [0, 1], exits: { north: hall } }
events:
  zzshift: { command: move rug }
  zzpull:
    command: pull lever
    remove: { hall: vase }
    place: { hall: wraith, garden: butler }
    set: { gate: open }
  zzseal: { command: seal, repeat: true, reset: [zzshift, zzpull] }
  zzdusk: { command: dusk }
  zzleap: { command: leap, repeat: true, move: garden }
`;
const PLACES = new Map();
const after = (...lines) => typed(gameOf(MANOR), ...lines).session;
const mapAfter = (...lines) => seenBy(after(...lines), PLACES).dungeon;
const waysIn = (map, room) => map.rooms.need(room).exits.map(({ ways }) => ways[0]);

async function exportsOf(dungeon) {
  const job = { source: { text: '', dungeon }, style: { palette: 'light', title: true, legend: true }, levels: [0] };
  const written = ['svg', 'dot', 'mmd', 'trizbort'].map((format) =>
    WRITERS[format]({ ...job, atlas: () => new Atlas(dungeon) }),
  );
  return Promise.all(written);
}

describe('a secret exit', () => {
  test('leaves the map and its exports just as they would be without it', async () => {
    const bare = MANOR.replace(/ +(south|north): \{ to: crypt.*\n/g, '');
    const [map, without] = [MANOR, bare].map((text) => seenBy(typed(gameOf(text), 'e', 'w').session, PLACES).dungeon);
    expect(await exportsOf(map)).toEqual(await exportsOf(without));
    expect((await exportsOf(map)).join()).not.toMatch(/oubliette|cobwebbed|crypt|pearl/i);
    expect(writeDungeon(map)).not.toContain('zz');
  });

  test('shows from when it is found until it closes, wherever the player is by then', () => {
    expect(waysIn(mapAfter('move rug'), 'hall')).toEqual(['east', 'west', 'south']);
    expect(waysIn(mapAfter('move rug', 'e'), 'hall')).toEqual(['east', 'west', 'south']);
    expect(waysIn(mapAfter('move rug', 's', 'seal'), 'hall')).toEqual(['east', 'west']);
  });

  test('is not on a cover, and neither is what lies behind it', () => {
    const cover = withoutSecrets(dungeonOf(MANOR));
    expect([cover.rooms.ids(), waysIn(cover, 'hall')]).toEqual([
      ['hall', 'tower', 'garden'],
      ['east', 'west'],
    ]);
  });
});

test('a room that changes out of sight is drawn as it was, until the player is back', () => {
  const [before, away, back] = [[], ['pull lever'], ['pull lever', 'w']].map((lines) => mapAfter('e', ...lines));
  expect([away.rooms.need('hall'), away.doors.need('gate')]).toEqual([before.rooms.need('hall'), { state: 'locked' }]);
  expect(away.rooms.need('hall').items).toEqual(['rug', 'vase', 'box', 'butler']);
  expect(back.rooms.need('hall')).toMatchObject({ items: ['rug', 'box'], monsters: ['wraith'] });
  expect([waysIn(back, 'hall'), back.doors.need('gate').state]).toEqual([['east', 'west', 'north'], 'open']);
});

test('a loaded game, which has no history, shows of other rooms only what no event can change', () => {
  const [before, changed] = [after('e'), after('e', 'pull lever')].map(({ game }) => seenBy({ game }, PLACES).dungeon);
  expect(changed.rooms.need('hall')).toEqual(before.rooms.need('hall'));
  expect(changed.rooms.need('hall')).toMatchObject({ items: ['rug', 'box'], monsters: [] });
});

test('a restart forgets what was seen', () => {
  const start = 'rooms: { a: { exits: { e: b } }, b: { items: cup, exits: { e: c } }, c: }\nitems: { cup: {} }';
  const text = `${start}\nevents: { slide: { room: b, when: arrive, if: { not: { after: 2 } }, move: c } }`;
  const { session } = typed(gameOf(text), 'wait', 'e', 'get cup', 'restart', 'e');
  expect([session.game.room, seenBy(session, PLACES).dungeon.rooms.need('b').items]).toEqual(['c', ['cup']]);
});

test('what a container holds shows only while it is open', () => {
  const hasPearl = (...lines) =>
    mapAfter(...lines)
      .rooms.need('hall')
      .items.includes('pearl');
  expect([hasPearl(), hasPearl('open box'), hasPearl('open box', 'close box')]).toEqual([false, true, false]);
});

test('a room is dark while its condition holds, and on the author’s map if it can be', () => {
  expect(mapAfter('e').rooms.need('tower')).toMatchObject({ dark: false, items: ['lever'] });
  expect(mapAfter('e', 'dusk').rooms.need('tower')).toMatchObject({ dark: true, items: [] });
  expect(new Atlas(dungeonOf(MANOR)).sketch('tower').room.dark).toBe(true);
});

test('the author’s map lists what containers hold and marks the goal there, even if one holds itself', () => {
  const items = 'chest: { kind: scenery, holds: [bag] }, bag: { holds: [gem, chest] }, gem: {}';
  const atlas = new Atlas(dungeonOf(`goal: { carry: gem }\nitems: { ${items} }\nrooms: { a, b: { items: chest } }`));
  const { marks } = atlas.sketch('b').room;
  expect(marks.map(({ icon, text }) => icon ?? text.lines.join(' '))).toEqual(['item', 'bag, gem', 'goal']);
});

test('being moved by an event adds the room, and no passage to it', () => {
  const map = mapAfter('leap');
  expect(map.rooms.ids()).toEqual(['hall', 'garden']);
  expect(map.rooms.rows().flatMap(([, { exits }]) => exits.flatMap(({ to }) => to ?? []))).toEqual([]);
});

test('people have a row of their own, and a goal of several parts marks each room that it needs', () => {
  const iconsOf = (name, room) =>
    new Atlas(dungeonOf(sample(`puzzles/${name}.dungeon`))).sketch(room).room.marks.flatMap(({ icon }) => icon ?? []);
  expect([iconsOf('riddle-tomb', 'hall'), iconsOf('bird-and-rod', 'vein')]).toEqual([['person'], ['item', 'goal']]);
});

test('a map that follows events, undo and restarts is the same as a new one', () => {
  const commands = 'n,s,e,w,move rug,pull lever,seal,dusk,leap,open box,get all,close gate,go to hall,undo,restart';
  fc.assert(
    fc.property(fc.array(fc.constantFrom(...commands.split(',')), { maxLength: 40, size: 'max' }), (lines) => {
      let session = after();
      let seen = seenBy(session, PLACES);
      for (const line of lines) {
        seen = seenBy((session = typed(session, line).session), PLACES, seen);
        const { rooms, doors } = seenBy(session, PLACES).dungeon;
        expect([new Map(seen.dungeon.rooms), seen.dungeon.doors.rows()]).toEqual([new Map(rooms), doors.rows()]);
      }
    }),
    { numRuns: 60 },
  );
});
