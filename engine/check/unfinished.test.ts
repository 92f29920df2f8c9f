import { describe, expect, test } from 'vitest';
import { readDungeon } from '../file/read';
import { dungeonOf, faultsOf, sample } from '../testing/helpers';
import { applyFix } from './fixes';
import { findLooseEnds } from './loose-ends';
import { findUnfinished, requirePlayable } from './unfinished';

const IMP = '{ health: 2, attack: 1, defense: 1 }';
const SECTIONS = {
  items:
    'coin: { name: gold piece, aliases: [penny] }, bag: { holds: [] }, chest: { holds: [], state: closed }, monk: { kind: person }',
  monsters: `imp: ${IMP}`,
  doors: 'gate',
  rooms: 'hall: { items: [bag, chest, monk] }, cell',
};

/** A small dungeon's text with more entries in its sections, and other sections. */
function textWith(more) {
  const sections = Object.keys({ ...SECTIONS, ...more });
  return sections.map((key) => `${key}: { ${[SECTIONS[key], more[key]].filter(Boolean).join(', ')} }`).join('\n');
}
const event = (fields) => ({ events: `e: { ${fields} }` });
const summarize = (problems) => problems.map(({ code, message }) => `${code}: ${message}`);
const unfinished = (more) => summarize(findUnfinished(dungeonOf(textWith(more))));

test.each(['every-mention', 'puzzles/bird-and-rod', 'puzzles/opera-house', 'puzzles/riddle-tomb'])(
  '%s is finished and has no loose end',
  (name) => {
    const dungeon = dungeonOf(sample(`${name}.dungeon`));
    expect([...findUnfinished(dungeon), ...findLooseEnds(dungeon)]).toEqual([]);
  },
);

test.each([
  [event('remove: con'), /^undefined-reference: The item or monster "con" .*Did you mean "coin"/],
  [event('reset: other'), /^undefined-reference: The event "other" .*under "events"/],
  [event('place: { attic: coin }'), /The room or container "attic"/],
  [{ goal: 'reach: "hall, cell"' }, /square brackets/],
  [{ ...event('remove: imp'), items: 'imp' }, /^ambiguous-reference: .*the item or the monster/],
  [{ ...event('place: { bag: coin }'), rooms: 'bag' }, /^ambiguous-reference: .*the room or the container/],
  [{ goal: 'open: chest', doors: 'chest' }, /^ambiguous-reference/],
  [{ goal: 'inside: { coin: bag }' }, /^not-a-container: .*"holds: \[\]"\.$/],
  [event('set: { coin: open }'), /^not-a-container: .*"state"/],
  [event('place: { monk: coin }'), /^not-a-container/],
  [event('set: { bag: closed }'), /^no-lid/],
  [{ goal: 'not: { open: bag }' }, /^no-lid/],
  [event('place: { bag: imp }'), /^monster-in-container/],
  [event('place: { bag: bag }'), /^inside-itself/],
  [{ items: 'a: { holds: b }, b: { holds: a }' }, /^inside-itself/],
  [{ items: 'a: { holds: a }' }, /^inside-itself/],
  [{ rooms: 'den: { items: monk }' }, /^placed-twice: The person "monk" .*"hall" has it/],
  [{ player: 'items: bag' }, /^placed-twice: .*the player has it/],
  [{ items: 'crate: { holds: bag }' }, /^placed-twice/],
  [{ monsters: 'ogre: { health: 1, attack: 1, defense: 1, drops: bag }' }, /^placed-twice/],
])('%j', (more, expected) => expect(unfinished(more)).toEqual([expect.stringMatching(expected)]));

test('events may move a container or a person, and a door may share its id with a plain item', () => {
  expect(unfinished({ ...event('give: bag, place: [monk, chest: bag], set: { gate: open }'), items: 'gate' })).toEqual(
    [],
  );
});

test('a problem in an event has its line and its room, and its fix mends it', () => {
  const source = readDungeon('rooms: { a }\nevents:\n  e:\n    room: a\n    if:\n      inside:\n        box: box2\n');
  expect(faultsOf(() => requirePlayable(source)).map((fault) => parseInt(fault))).toEqual([7, 7]);
  const problems = findUnfinished(source.dungeon);
  expect(problems.map(({ room }) => room)).toEqual(['a', 'a']);
  expect(findUnfinished(problems.reduce((dungeon, { fix }) => applyFix(dungeon, fix), source.dungeon))).toEqual([]);
});

describe('a saved game', () => {
  const saved = (fields) =>
    unfinished({
      ...event('if: { defeat: imp }, place: imp'),
      game: `seed: 1, turn: 3, room: hall, health: 5, dice: [1, 2, 3, 4], ${fields}`,
    });

  test.each([
    'placed: { imp: 1 }, unvisited: { cell: { monsters: [{ id: imp, health: 2 }] } }',
    'placed: { imp: 2 }, removed: { imp: 1 }, defeated: { imp: 1 }',
    'inventory: bag, visited: { hall: { items: monk } }, contents: { bag: chest }, lids: { chest: open }',
  ])('may have %s', (fields) => expect(saved(fields)).toEqual([]));

  test.each([
    ['fired: { gone: { times: 1, turn: 1 } }', /event "gone"/],
    ['fired: { e: { times: 1, turn: 4 } }', /turn that has not come/],
    ['contents: { coin: [] }', /container "coin"/],
    ['lids: { bag: closed }', /lid on "bag"/],
    ['unvisited: { attic: {} }', /room "attic"/],
    ['visited: { cell: {} }, unvisited: { cell: {} }', /both visited and not/],
    ['placed: { imp: 1 }', /another number of "imp"/],
    ['removed: { imp: 1 }', /another number of "imp"/],
    ['placed: { imp: 1 }, unvisited: { cell: { monsters: [{ id: imp, health: 3 }] } }', /healthier/],
    ['inventory: bag', /"bag" in two places/],
    ['visited: { hall: { items: [] } }, contents: { bag: chest, chest: bag }', /inside itself/],
  ])('is stale with %s', (fields, cause) => {
    expect(saved(fields)).toEqual([expect.stringMatching(new RegExp(`^stale-save: .*${cause.source}`))]);
  });
});

describe('loose ends', () => {
  const warnings = (more, wanted) =>
    summarize(findLooseEnds(dungeonOf(textWith(more))).filter(({ code }) => code === wanted));

  test('what only an event, a command or a container mentions is used, and an event needs no mention', () => {
    expect(warnings({}, 'unused')).toHaveLength(3);
    const more = { ...event('command: kick gate, place: [imp, box]'), items: 'box: { holds: coin }' };
    expect(warnings(more, 'unused')).toEqual([]);
  });

  test('a goal to defeat what only an event places is not empty', () => {
    expect(warnings({ goal: 'defeat: imp' }, 'empty-goal')).toHaveLength(1);
    expect(warnings({ goal: 'defeat: imp', ...event('place: imp') }, 'empty-goal')).toEqual([]);
  });

  test.each([
    ['open chesst', /"chesst" is not an id.*Did you mean "chest"/],
    ['polish coim', /Did you mean "coin"/],
    ['give gold piece to monk', /"gold piece" is a name.*Write "coin"/],
    ['toss penny', /"penny" is a name.*Write "coin"/],
  ])('the command %j is doubted', (command, expected) => {
    expect(warnings(event(`command: ${command}`), 'command-word')).toEqual([expect.stringMatching(expected)]);
  });

  test.each(['move rug', 'say corn', 'ask monk about coin', 'north', 'anything', 'toss coin over gate'])(
    'the command %j is not',
    (command) => expect(warnings({ ...event(`command: ${command}`), items: 'oven' }, 'command-word')).toEqual([]),
  );
});
