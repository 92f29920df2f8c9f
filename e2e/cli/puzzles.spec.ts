import { expect, test } from '@playwright/test';
import { dungeon, jsonLines } from '../support/cli';
import { SAMPLES } from '../support/driver';
import { PLAYS, VERDICTS, puzzleFile } from '../support/puzzles';

const replies = (file, ...lines) => jsonLines(dungeon(['play', file, '--json'], `${lines.join('\n')}\n`));

for (const { name, status, score, lines } of PLAYS) {
  test(`${name} is ${status} with its last command`, () => {
    const states = replies(puzzleFile(name), ...lines);
    expect([states.at(-2).status, states.at(-1).status, states.at(-1).score]).toEqual(['playing', status, score]);
  });
}

for (const { name, traps, deadlines } of VERDICTS) {
  test(`check proves ${name}, and its walkthrough and traps can be played`, () => {
    const verdict = JSON.parse(dungeon(['check', puzzleFile(name), '--json']).stdout);
    expect(verdict).toMatchObject({ winnable: true, isComplete: true, deadlines });
    expect(verdict.problems.map(({ code }) => code)).toEqual(traps.map(() => 'trap'));
    expect(replies(puzzleFile(name), ...verdict.walkthrough.commands).at(-1).status).toBe('won');
    const sprung = verdict.problems.map(({ moves }) => replies(puzzleFile(name), ...moves).at(-1));
    expect(sprung).toMatchObject(traps.map(({ done }) => ({ status: 'playing', done })));
  });
}

test('check tells of a deadline in words, and of a refused file that it was not checked', () => {
  expect(dungeon(['check', puzzleFile('riddle-tomb')]).stdout).toContain('"rumble" starts with 2 turns to spare.');
  const refused = dungeon(['check', `${SAMPLES}/broken/tab-indent.dungeon`, '--json']);
  expect(JSON.parse(refused.stdout)).toMatchObject({ winnable: null, isComplete: false, deadlines: [] });
});

test('JSON lists the exits in sight, the events that are done, and what containers hold', () => {
  const lines = ['get coin', 'echo', 'n', 'buy key', 'search', 'e', 'open chest', 'get crown'];
  const [hidden, found, , opened, emptied] = replies(puzzleFile('riddle-tomb'), ...lines).slice(-5);
  expect([hidden.exits, found.exits]).toEqual([
    ['south', 'north'],
    ['south', 'north', 'east'],
  ]);
  expect(found.done).toEqual({ riddle: 1, 'buy-key': 1, panel: 1 });
  expect(opened).toMatchObject({ items: ['chest'], inventory: ['key'], contents: { chest: ['crown'] } });
  expect([emptied.inventory, emptied.contents.chest ?? []]).toEqual([['key', 'crown'], []]);
});

test('the bird is shy of the rod, and the bridge comes and goes', () => {
  const lines = 'get lamp,turn on lamp,d,get all,w,get bird,w,wave rod,wave rod,w'.split(',');
  const [shy, , raised, , refused] = replies(puzzleFile('bird-and-rod'), ...lines).slice(-5);
  expect([shy.items, raised.done.bridge, refused.room, refused.text]).toEqual([
    ['bird'],
    1,
    'brink',
    'The gap is too wide.',
  ]);
});

test('a game saved in mid-puzzle goes on from its file', () => {
  const states = replies('e2e/fixtures/format-2/save.dungeon', 'n', 'get chalice', 's', 'put chalice on altar');
  expect(states.at(-1)).toMatchObject({
    status: 'won',
    score: 35,
    contents: { satchel: ['bell'], altar: ['chalice'] },
  });
});
