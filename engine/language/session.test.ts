import fc from 'fast-check';
import { expect, test } from 'vitest';
import { VERBS } from '../grammar/library';
import { LIBRARY, OPENERS, isSlot } from '../grammar/patterns';
import { wellCommand } from '../testing/arbitraries';
import { gameOf, sample, typed } from '../testing/helpers';
import { complete } from './complete';

const HALL = gameOf(`
items:
  iron: { name: iron key, kind: key }
  brass: { name: brass key, kind: key }
  epee: { name: Épée, kind: weapon, attack: 90, aliases: [blade] }
  coin: { name: gold coin, kind: treasure, value: 1 }
  bow: { name: bow and arrow }
  relic: { name: St. Orm's tooth, description: Long and yellow. }
  altar: { kind: scenery, description: Cold. }
monsters:
  ogre: { health: 50, attack: 0, defense: 0 }
rooms:
  hall: { description: Banners hang here., items: [iron, brass, epee, coin, coin, bow, relic, altar], exits: { n: lair, e: yard, go rope ladder: yard } }
  yard: { description: Open sky., exits: { w: hall } }
  lair: { monsters: ogre, exits: { s: hall } }
`);

test.each([
  [['TAKE the Iron Key'], ['iron']],
  [['pick epee up'], ['epee']],
  [['grab a blade'], ['epee']],
  [['get bras'], ['brass']],
  [['get coin'], ['coin']],
  [['get coins'], ['coin', 'coin']],
  [['get keys'], ['iron', 'brass']],
  [['get all keys'], ['iron', 'brass']],
  [['get all'], ['iron', 'brass', 'epee', 'coin', 'coin', 'bow', 'relic']],
  [['get all but keys, coins and bow'], ['epee', 'relic']],
  [['get iron, blade and coin'], ['iron', 'epee', 'coin']],
  [['get bow and arrow'], ['bow']],
  [["get St. Orm's tooth. get coin"], ['relic', 'coin']],
  [['x blade', 'get it'], ['epee']],
  [['get keys', 'get coin', 'x keys', 'drop them'], ['coin']],
  [
    ['get coin', 'again'],
    ['coin', 'coin'],
  ],
  [['get blde', 'oops blade'], ['epee']],
  [['get key', '2'], ['brass']],
  [
    ['get key and coin', 'iron'],
    ['iron', 'coin'],
  ],
  [['get key', 'get coin'], ['coin']],
  [['get', 'blade'], ['epee']],
  [['get coin then get blade and drop coin'], ['epee']],
  [['get coin', 'get blade', 'undo'], ['coin']],
  [['get coin', 'undo', 'undo', 'undo'], []],
  [['get coin', 'restart', 'undo'], ['coin']],
])('%j leaves the player with %j', (lines, inventory) => {
  expect(typed(HALL, ...lines).game.inventory).toEqual(inventory);
});

test.each([
  'e',
  'EAST',
  'go east',
  'walk e',
  'rope ladder',
  'go rope ladder',
  'climb the ladder',
  'ladder',
  'enter the yard',
  'e. w. back',
  'e. w. e',
  'e, w, e',
  'e then w then go to yard',
])('%s reaches the yard', (line) => {
  expect(typed(HALL, line).game.room).toBe('yard');
});

test.each([
  ['get key', /Which do you mean: \(1\) iron key or \(2\) brass key\?/],
  ['atack', /Did you mean "attack"/],
  ['nroth', /Did you mean "north"/],
  ['get gold cion', /Did you mean "get gold coin"/],
  ['x banners', /shows nothing more/],
  ['get banner', /part of the scene/],
  ['x ladder', /a way out: rope ladder. You have not been/],
  ['talk to altar', /Small talk with the altar/],
  ['take off bow', /not wearing the bow/],
  ['x coins', /^Gold coin: worth 1\.$/],
  ['attack altar', /cannot attack the altar/],
  ['drop coin', /not carrying the gold coin/],
  ['look at tooth', /Long and yellow/],
  ['look', /You see an iron key, a brass key, an Épée, 2 gold coins, a bow and arrow and St. Orm's tooth\./],
  ['x'.repeat(3000), /longer than the limit/],
])('%s is answered, at no cost', (line, expected) => {
  const { text, game } = typed(HALL, line);
  expect([text, game]).toEqual([expect.stringMatching(expected), HALL]);
});

test('a line stops when a monster appears', () => {
  expect(typed(HALL, 'n. s. e')).toMatchObject({
    game: { room: 'lair' },
    text: expect.stringContaining('Not done: s. e'),
  });
});

test('brief leaves out only descriptions already seen', () => {
  expect(typed(HALL, 'brief', 'e').text).toContain('Open sky');
  expect(typed(HALL, 'brief', 'e', 'w').text).not.toContain('Banners');
  expect(typed(HALL, 'e', 'w').text).toContain('Banners');
});

test('dice are shown on request', () => {
  expect(typed(HALL, 'n', 'a').text).not.toContain('roll');
  expect(typed(HALL, 'n', 'dice', 'a').text).toMatch(/attack roll \d+ against 40/);
});

test('save, load and quit are requests, with the path as typed', () => {
  expect(typed(HALL, 'SAVE ../My Games/a.b.dungeon').request).toEqual({
    type: 'save',
    path: '../My Games/a.b.dungeon',
  });
  expect([typed(HALL, 'restore').request.type, typed(HALL, 'q').request.type]).toEqual(['load', 'quit']);
});

test('help lists the verbs of the table, each by words that the parser knows', () => {
  const { text } = typed(HALL, 'h');
  for (const [usage] of VERBS.flatMap(({ help }) => (help ? [help] : []))) {
    expect(text).toContain(usage);
    expect(OPENERS).toContain(usage.split(' ')[0]);
  }
});

test('no wording belongs to two verbs', () => {
  const owners = new Map();
  for (const { verb, parts } of LIBRARY) {
    const spell = (start, part) =>
      start.flatMap((so) => (isSlot(part) ? ['*'] : part.words).map((word) => `${so} ${word}`));
    for (const wording of parts.reduce(spell, [''])) owners.set(wording, new Set(owners.get(wording)).add(verb.name));
  }
  const shared = [...owners].filter(([, verbs]) => verbs.size > 1 && !verbs.has('go'));
  expect(shared).toEqual([]);
});

test('completion offers verbs, ways and things in sight', () => {
  expect(complete(HALL, 'exa')).toEqual(['examine ']);
  expect(complete(HALL, 'e. ro')).toEqual(['e. rope ladder']);
  expect(complete(HALL, 'get ke')).toEqual(['get iron key', 'get brass key']);
  expect(complete(HALL, 'get coin and ep')).toEqual(['get coin and Épée']);
  expect(complete(HALL, 'attack og')).toEqual([]);
});

test('undoing and retyping changes no roll', () => {
  fc.assert(
    fc.property(fc.nat(), fc.array(wellCommand, { maxLength: 30 }), (seed, lines) => {
      const start = gameOf(sample('old-well.dungeon'), seed);
      const played = typed(start, ...lines);
      const undone = typed(played.session, ...lines.map(() => 'undo'));
      expect(undone.game).toBe(start);
      expect(typed(undone.session, ...lines).game).toEqual(played.game);
    }),
  );
});

test('any line at all gets an answer', () => {
  const word = fc.oneof(
    fc.constantFrom(
      ...OPENERS,
      ...['in', 'on', 'with', 'to', 'from', 'about'],
      'all',
      'but',
      'and',
      ',',
      '.',
      'then',
      'it',
      'key',
      'n',
      '1',
      'the',
      'constructor',
      '__proto__',
      'ogre',
      'yard',
    ),
    fc.string({ unit: 'binary' }),
  );
  const line = fc.array(word, { maxLength: 6 }).map((words) => words.join(' '));
  fc.assert(
    fc.property(fc.array(line, { minLength: 1, maxLength: 6 }), (lines) => {
      const { text, request } = typed(HALL, ...lines);
      expect(text || request).toBeTruthy();
      expect(complete(HALL, lines[0])).toBeInstanceOf(Array);
    }),
    { numRuns: 3000 },
  );
});

test('a named exit never takes over a required command', () => {
  const game = gameOf('rooms: { x: { exits: { e: east, go a: named, go é: named } }, east:, named: }');
  expect(['a', 'e', 'go a', 'é'].map((line) => typed(game, line).game.room)).toEqual(['x', 'east', 'named', 'named']);
});
