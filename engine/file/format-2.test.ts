import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { packDungeon, unpackDungeon } from '../dungeon/packing';
import { renameId, updateEntries } from '../edits/entries';
import { newGame, withProgress } from '../game/game';
import { anyDungeon, anyFormat1Dungeon } from '../testing/arbitraries';
import { dungeonOf, faultsOf, sample } from '../testing/helpers';
import { MAX_NESTING } from './condition-codec';
import { readDungeon } from './read';
import { requireReadBack } from './read-back';
import { revisionOf, textOf, withText } from './revision';
import { writeDungeon, writeSave } from './write';

const eventOf = (fields) => dungeonOf(`events:\n  e:\n    ${fields}`).events.need('e');
const edited = (text, edit) => {
  const source = readDungeon(text);
  const dungeon = edit(source.dungeon);
  const written = writeDungeon(dungeon, source);
  requireReadBack(written, dungeon);
  return written;
};

describe('reading', () => {
  test.each([
    ['command: north, south', { command: ['north', 'south'] }],
    ['command: ["monk, hello"]', { command: ['monk, hello'] }],
    ['say: Well, well.', { say: 'Well, well.' }],
    ['When: Arrive', { when: 'arrive' }],
    ['if: { after: 5 }', { if: { after: [{ turns: 5 }] } }],
    ['if: { after: [5, { A: 2 }] }', { if: { after: [{ turns: 5 }, { event: 'a', turns: 2 }] } }],
    [
      'if: { done: [a, b: 2] }',
      {
        if: {
          done: [
            { event: 'a', times: 1 },
            { event: 'b', times: 2 },
          ],
        },
      },
    ],
    ['if: { carry: [], not: {} }', {}],
    [
      'remove: [a, b, { hall: c }, d]',
      { remove: [{ things: ['a', 'b'] }, { where: 'hall', things: ['c'] }, { things: ['d'] }] },
    ],
    ['place:\n      hall: a, b', { place: [{ where: 'hall', things: ['a', 'b'] }] }],
    ['set:\n      - gate: Open', { set: [{ target: 'gate', state: 'open' }] }],
  ])('%j', (fields, expected) => expect(eventOf(fields)).toEqual(expected));

  test('commas in lines and descriptions are text', () => {
    const { says, description } = dungeonOf(
      'monsters:\n  m:\n    health: 1\n    attack: 1\n    defense: 1\n    description:\n      - Old, grey\n    says:\n      meet: Well, well',
    ).monsters.need('m');
    expect([says, description]).toEqual([{ meet: ['Well, well'] }, [{ text: 'Old, grey' }]]);
  });

  test('"holds" with nothing after it makes a container', () => {
    expect(dungeonOf('items:\n  box:\n    holds:').items.need('box').holds).toEqual([]);
  });

  test('the room of a goal may have a comma in its id, as in format 1', () => {
    expect(dungeonOf('goal:\n  reach: cellar, north').goal).toEqual({ reach: ['cellar, north'] });
  });

  test('the deepest condition reads in the deepest place, and one more is refused', () => {
    const nested = (depth) => (depth > 1 ? `{ any: [${nested(depth - 1)}] }` : '{ inside: [{ a: [b] }] }');
    const faults = (depth) => faultsOf(() => dungeonOf(`rooms: { a: { exits: { n: { if: ${nested(depth)} } } } }`));
    expect([faults(MAX_NESTING), faults(MAX_NESTING + 1)]).toEqual([[], [expect.stringMatching(/nested more than 8/)]]);
    expect(faults(5000)).toEqual([expect.stringMatching(/nested/)]);
  });

  test('any dungeon survives packing', () => {
    fc.assert(fc.property(anyDungeon, (dungeon) => void expect(unpackDungeon(packDungeon(dungeon))).toEqual(dungeon)));
  });
});

describe('refusals', () => {
  test.each([
    ['command: x\n    when: arrive', /^4:5: .*cannot also have "when"/],
    ['command: x\n    else: No.', /^4:5: .*has no "if"/],
    ['if: { carry: a }\n    else: No.', /^4:5: .*has no "command"/],
    ['command:', /^3:\d+: A command cannot be empty/],
    ['command: []', /cannot be empty/],
    ['command: [a, " "]', /^3:18: .*cannot be empty/],
    ['end: win', /Did you mean "won"/],
    ['end: lose', /Did you mean "lost"/],
    ['when: enter', /Use arrive/],
    ['when: { carry: a }', /goes under "if"/],
    ['carry: a', /put it inside "if/],
    ['state: open', /set: \{ gate: open \}/],
    ['set: gate', /set: \{ gate: open \}/],
    ['set: { gate: unlocked }', /Use closed/],
    ['set: { gate: { state: open } }', /the state itself/],
    ['set: { gate: open, Gate: closed }', /given twice/],
    ['if: riddle', /not the text "riddle". Write it as in "if: \{/],
    ['if: { has: a }', /Write "carry"/],
    ['if: { carry: a, b }', /"b" on its own. Put a list in square brackets/],
    ['if: { inside: { box: a, b } }', /"b" on its own/],
    ['if: { inside: { box: [] } }', /nothing after "box"/],
    ['if: { inside: box }', /inside: \{ chest: \[crown\] \}/],
    ['if: { done: { a: 0 } }', /1 or more/],
    ['if: { after: alarm }', /after: \{ alarm: 5 \}/],
    ['if: { any: { carry: a, done: b } }', /takes a list of conditions/],
    ['if: { any: [{ carry: a }, {}] }', /would always hold/],
    ['if: { not: [a] }', /not a list/],
    ['remove: [a, {}]', /is empty/],
    ['hurt: -2', /from 1 to 9,999/],
    ['move: [a, b]', /single value/],
  ])('an event with %j', (fields, expected) => {
    expect(faultsOf(() => eventOf(fields))).toEqual([expect.stringMatching(expected)]);
  });

  test.each([
    ['items: { a: { if: { done: b } } }', /^1:15: Only an item of kind light has "if"/],
    ...['state: open', 'key: k', 'surface: yes', 'keeps: yes'].map((field) => [
      `items: { a: { ${field} } }`,
      /^1:15: Only a container/,
    ]),
    ['items: { a: { kind: container } }', /"holds: \[\]"/],
    ['items: { a: { article: an } }', /Use a, which/],
    ['rooms: { a: { exits: { n: { to: a, else: No. } } } }', /^1:36: .*exit has no "if"/],
    ['rooms: { a: { dark: {} } }', /write yes or no/],
    ['rooms: { a: { description: [Plain, { if: { done: b }, text: Other }] } }', /Only the last text/],
    ['rooms: { a: { description: [{ if: { done: b } }] } }', /has no "text"/],
    ['monsters: { a: { health: 1, attack: 1, defense: 1, says: Boo } }', /says: \{ meet:/],
    ['regions: { a: { wandering: [bat] } }', /wandering: \{ monsters:/],
  ])('%j', (text, expected) => {
    expect(faultsOf(() => dungeonOf(text))).toEqual([expect.stringMatching(expected)]);
  });
});

describe("an edit keeps the author's spelling", () => {
  test.each([
    ['room: a', 'room: b', 'room: b'],
    ['room: [a]', 'room: b', 'room: [b]'],
    ['room: a', 'room: [a, b]', 'room: [a, b]'],
    ['room: [a, b]', 'room: b', 'room: [b]'],
    ['command: north, south', 'command: [north, up]', 'command: north, up'],
    ['if: { done: [a] }', 'if: { done: [a, b] }', 'if: { done: [a, b] }'],
    ['if: { done: {A: 1} }', 'if: { done: [a, b] }', 'if: { done: {A: 1, b: 1} }'],
    ['if: { done: {a: 2} }', 'if: { done: a }', 'if: { done: {a: 1} }'],
    ['if: { done: [a,b] }', 'if: { done: { a: 1, b: 2 } }', 'if: { done: [a,{ b: 2 }] }'],
    ['remove: x', 'remove: { hall: x }', 'remove: { hall: x }'],
    ['remove: {hall: [x]}', 'remove: { den: z }', 'remove: {den: [z]}'],
    ['remove: [X, {hall: y,  den: z}]', 'remove: [x, hall: y, den: w]', 'remove: [X, {hall: y,  den: w}]'],
    ['remove: [X, {hall: y,  den: z}]', 'remove: [x, hall: y, den: z, w]', 'remove: [X, {hall: y,  den: z}, w]'],
    ['set:\n      - gate: open # why', 'set: { gate: locked }', 'set:\n      - gate: locked # why'],
  ])('%j, made to say %j', (typed, wanted, expected) => {
    const file = (fields) => `format: 2\nevents:\n  e:\n    ${fields}\n`;
    const change = (dungeon) => updateEntries(dungeon, 'events', ['e'], () => eventOf(wanted));
    expect(edited(file(typed), change)).toBe(file(expected));
  });

  test('of passages', () => {
    const text = 'format: 2\nitems: { x }\nending:\n- if:\n    carry: x # why\n  text: Rich\n- text: Poor\n';
    const change = (dungeon) => {
      const { ending, ...rest } = renameId(dungeon, 'items', 'x', 'z');
      return { ...rest, ending: [ending[0], { text: 'Broke' }] };
    };
    expect(edited(text, change)).toBe(text.replace(/\bx\b/g, 'z').replace('Poor', 'Broke'));
  });
});

describe('the format line', () => {
  const GAME = 'seed: 1, turn: 1, room: a, health: 1, dice: [1, 2, 3, 4]';

  test.each([
    'events: { e }',
    'ending: [Done]',
    'goal: { reach: [a, b] }',
    ...['here: a', 'inside: { a: b }', 'open: a', 'done: a', 'after: 1', 'any: [carry: a]', 'not: { carry: a }'].map(
      (part) => `goal: { ${part} }`,
    ),
    ...['kind: person', 'article: the', 'holds: []', 'description: [A]', 'kind: light, if: { carry: a }'].map(
      (field) => `items: { a: { ${field} } }`,
    ),
    'monsters: { a: { health: 1, attack: 1, defense: 1, says: { die: Oh } } }',
    'regions: { a: { wandering: { monsters: [] } } }',
    ...['dark: { carry: a }', 'description: [A]', 'exits: { n: { if: { carry: a } } }'].map(
      (field) => `rooms: { a: { ${field} } }`,
    ),
    ...[
      'status: lost',
      'unvisited: { a: { items: [] } }',
      'contents: { a: [] }',
      'lids: { a: open }',
      'fired: { a: { times: 1, turn: 1 } }',
      'placed: { a: 1 }',
      'removed: { a: 1 }',
    ].map((field) => `game: { ${GAME}, ${field} }`),
  ])('is added or raised by writing %j', (text) => {
    const dungeon = dungeonOf(`title: T\n${text}`);
    expect(writeDungeon(dungeon)).toMatch(/^format: 2\n/);
    expect(edited('# Mine\ntitle: T\n', () => dungeon)).toMatch(/^# Mine\nformat: 2\ntitle: T\n/);
    expect(edited('title: T\nformat: 1 # mine\n', () => ({ ...dungeon, format: 1 }))).toContain('\nformat: 2 # mine\n');
  });

  test('is left alone by whatever format 1 can say', () => {
    fc.assert(
      fc.property(anyFormat1Dungeon, anyFormat1Dungeon, (one, other) => {
        expect(dungeonOf(edited(writeDungeon(one), () => other)).format).toBeUndefined();
      }),
    );
    expect(writeDungeon(dungeonOf('goal: { reach: [a], carry: b }'))).toBe('goal:\n  reach: a\n  carry: [b]\n');
    const source = readDungeon(sample('old-well.dungeon'));
    expect(writeSave(newGame(source.dungeon, 1), source).startsWith(source.text)).toBe(true);
  });

  test('is left alone by an edit beside keys that the author typed, and raised by a save with new state', () => {
    const text = 'rooms:\n  a:\n    dark: { done: e }\nevents: { e }\n';
    expect(edited(text, (dungeon) => updateEntries(dungeon, 'rooms', ['a'], () => ({ level: 1 })))).not.toContain(
      'format',
    );
    const save = (dungeon) => {
      const game = newGame(dungeon, 1);
      return withProgress({ ...game, fired: game.fired.set('e', { times: 1, turn: 0 }) });
    };
    expect(edited(text, save)).toMatch(/^format: 2\n/);
  });

  test('is known to a revision that is typed in after it was raised', () => {
    const first = revisionOf(readDungeon('rooms:\n  a:\n    name: Hall\n'));
    const next = {
      ...first,
      dungeon: updateEntries(first.dungeon, 'rooms', ['a'], () => ({ dark: { carry: ['x'] } })),
    };
    const text = textOf(next).replace('Hall', 'Hull');
    expect(withText(next, text).dungeon).toEqual(dungeonOf(text));
  });
});
