import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { findUnfinished, requirePlayable } from '../check/unfinished';
import { BARE_DUNGEON } from '../dungeon/model';
import { nameOf } from '../dungeon/names';
import { anyDungeon } from '../testing/arbitraries';
import { anyStyle } from '../testing/yaml-styles';
import { dungeonOf, faultsOf, sample } from '../testing/helpers';
import { MAX_BYTES, decode } from './decode';
import { readDungeon } from './read';
import { FileError, attempt } from './file-error';
import { rereadDungeon } from './reread';

const refusals = (text) => faultsOf(() => requirePlayable(readDungeon(text)));

describe('files as people type them', () => {
  test.each(['from-a-script', 'loose', 'notepad'])('%s reads as the clean file', (name) => {
    expect(dungeonOf(sample(`typed/${name}.dungeon`))).toEqual(dungeonOf(sample('typed/clean.dungeon')));
  });

  test('every sort of exit', () => {
    const { exits } = dungeonOf(
      'rooms:\n  a:\n    exits:\n      D, in: { to: A, door: hatch }\n      Go  Rope Ladder: a\n      North-East:\n',
    ).rooms.need('a');
    expect(exits).toEqual([
      { ways: ['down', 'in'], to: 'a', door: 'hatch', guarded: false },
      { ways: ['go rope ladder'], to: 'a', guarded: false },
      { ways: ['northeast'], guarded: false },
    ]);
  });

  test('ids that mean something to YAML or JavaScript keep the order of the file', () => {
    const dungeon = dungeonOf(
      'rooms:\n  9: { exits: { n: no, s: null } }\n  no:\n  __proto__:\n  constructor:\n  2:\n  null:\n',
    );
    expect(dungeon.rooms.ids()).toEqual(['9', 'no', '__proto__', 'constructor', '2', 'null']);
    expect(dungeon.rooms.need('9').exits.map(({ to }) => to)).toEqual(['no', 'null']);
  });

  test('a missing name is made from the id', () => {
    expect(nameOf(dungeonOf('rooms:\n  great-hall:'), 'rooms', 'great-hall')).toBe('Great Hall');
  });

  test('spaces at the ends of the lines of a block do not count', () => {
    expect(dungeonOf('intro: >-\n  foo  \n  bar \n').intro).toBe('foo bar');
  });

  test('a hash and a space start an ordinary comment', () => {
    expect(dungeonOf('title: Cell # four').title).toBe('Cell');
  });
});

describe('refusals', () => {
  test.each([
    ['colon-in-text', /^3:30: .*colon.*quotes/],
    ['comma-in-text', /^3:24: .*comma.*"thin sword"/],
    ['duplicate-room', /^3:3: Duplicate id: "Hall"/],
    ['hash-in-text', /^3:16: .*"#".*quotes/],
    ['missing-room', /^3:14: The room "kitchen" is not defined/],
    ['misspelt-direction', /^3:14: "nroth" is not a direction. Did you mean "north"/],
    ['out-of-range', /^3:30: "attack" cannot be "128".* 0 to 127/],
    ['tab-indent', /^3:1: .*tab.*spaces/],
  ])('%s', (name, expected) => {
    expect(refusals(sample(`broken/${name}.dungeon`))).toEqual([expect.stringMatching(expected)]);
  });

  test.each([
    ['format: 3\nnovelty: 1', /^1:9: .*made by a newer version/],
    ['regions:\n  a:\n    color: #5b7fa6', /^3:12: .*"#"/],
    ['regions:\n  a: { color: "url(x)" }', /not a colour/],
    ['```yaml\ntitle: x\n```', /^1:1: .*Markdown fence/],
    ['title:\u00a0x\nrooms:', /^1:7: .*no-break space/],
    ['rooms:\n\u00a0\u00a0hall:', /^2:1: .*no-break spaces/],
    ['player:\n  items: [\n    x\n  ]', /^4:\d: .*closing bracket/],
    ['titel: x', /"titel".*Did you mean "title"/],
    ['title: *star', /^1:8: .*alias/],
    ['title: "Y2" room', /^1:8: .*single quotes/],
    ['title: "open\nrooms:', /^1:13: .*still open/],
    ['title: a\n---\ntitle: b', /^2:1: .*one YAML document/],
    ['rooms:\n  a:\n    exits:\n      n: a\n      up, north: a', /^5:7: "north" is used twice/],
    ['rooms:\n  a: { at: [1] }', /two numbers/],
    ['rooms:\n  - a', /not a list/],
    ['items:\n  a: { attack: 3 }', /kind: weapon/],
    ['monsters:\n  a: { health: 1, attack: 1 }', /has no "defense"/],
    ['rules: skirmish\nplayer: { health: 101 }', /1 to 100/],
    ['rules: skirmish\nplayer: { attack: 5 }', /"strength"/],
    ['\ufefftitle: a: b', /^1:9: .*colon/],
  ])('%j', (text, expected) => {
    expect(refusals(text)).toEqual([expect.stringMatching(expected)]);
  });

  test('all that can be found are listed at once, syntax errors included', () => {
    const text = 'title: a: b\nrooms:\n  a:\n    name: c: d\n    drak: yes\n    level: x\n';
    expect(refusals(text).map((fault) => parseInt(fault))).toEqual([1, 4, 5, 6]);
  });

  test('limits and encodings', () => {
    expect(faultsOf(() => decode(Uint8Array.of(0x63, 0xe9, 0x0a)))[0]).toMatch(/save it as UTF-8/);
    expect(faultsOf(() => decode(new Uint8Array(MAX_BYTES + 1)))[0]).toMatch(/64 MB/);
    expect(refusals(`rooms:\n${Array.from({ length: 200_001 }, (_, id) => `  r${id}:\n`).join('')}`)[0]).toMatch(
      /200,000/,
    );
  });

  test('an unfinished dungeon is read, and has problems', () => {
    const crowded = 'monsters:\n  m: { health: 1, attack: 1, defense: 1 }\nrooms:\n  a: { monsters: [m, m], items: x }';
    expect(findUnfinished(dungeonOf(crowded)).map(({ code }) => code)).toEqual([
      'undefined-reference',
      'too-many-monsters',
    ]);
    expect(findUnfinished(dungeonOf('')).map(({ code }) => code)).toEqual(['no-rooms']);
  });
});

test('a damaged file is read or refused, and rereading it over the original gives the same', () => {
  const source = readDungeon(sample('old-well.dungeon'));
  const junk = fc.oneof(
    fc.constantFrom('', '\n', '\n  ', '\n    ', '\n  new:', ': ', ' #', '"', '{', ']', '\t', '- ', ', ', '? ', '\r'),
    fc.string(),
  );
  fc.assert(
    fc.property(fc.nat(source.text.length), fc.nat(12), junk, (at, length, insert) => {
      const text = source.text.slice(0, at) + insert + source.text.slice(at + length);
      const whole = attempt(() => readDungeon(text));
      expect(attempt(() => rereadDungeon(source, text))).toEqual(whole);
      if (whole instanceof FileError) expect(whole.diagnostics[0].message).toMatch(/\w+ \w+/);
    }),
    { numRuns: 2000 },
  );
});

test('rereading after typing gives the same as reading the whole, in any style of YAML', () => {
  const junk = fc.constantFrom('', 'x', ' ', '\n', '\n  ', '\n    ', ': ', ' # ', '"', ']', '? ', '\n\n');
  const typings = fc.array(fc.tuple(fc.noBias(fc.nat()), fc.nat(3), junk), { minLength: 10, maxLength: 10 });
  fc.assert(
    fc.property(anyDungeon, anyStyle, typings, ({ rooms }, style, changes) => {
      const source = readDungeon(style({ ...BARE_DUNGEON, rooms }).text);
      for (const [place, length, insert] of changes) {
        const at = place % (source.text.length + 1);
        const text = source.text.slice(0, at) + insert + source.text.slice(at + length);
        const [part, whole] = [() => rereadDungeon(source, text), () => readDungeon(text)].map(attempt);
        expect(part, JSON.stringify([source.text, text])).toEqual(whole);
      }
    }),
  );
});
