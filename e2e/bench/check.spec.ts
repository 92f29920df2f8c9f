import { checkDungeon } from '../../engine/check/check';
import { writeDungeon } from '../../engine/file/write';
import { newGame } from '../../engine/game/game';
import { act } from '../../engine/game/turn';
import { generateDungeon } from '../../engine/generate/generate';
import { going } from '../../engine/grammar/action';
import { bruteForce, withoutCombat } from '../../engine/testing/brute-force';
import { CROWDED } from '../../engine/testing/crowded';
import { gameOf } from '../../engine/testing/helpers';
import { corridor } from '../../engine/testing/mazes';
import { storyGame, switches, withEvents, withOneWays } from '../../engine/testing/puzzle-games';
import { OVERSIZED, dungeon } from '../support/cli';
import { test } from '../support/test';
import { report, timed, until } from './measure';

const BELL = 'dungeons/the-drowned-bell.dungeon';

for (const rooms of [200, 12_700]) {
  test(`generate and check, ${rooms} rooms`, async ({ app }) => {
    const seed = Date.now() % 1000;
    const file = app.file('random.dungeon');
    const made = [0, 1, 2, 3, 4].map((run) => generateDungeon({ rooms, seed: seed + run }));
    report(
      'generate: engine, command line',
      timed((run) => generateDungeon({ rooms, seed: seed + run })),
      timed(() => dungeon(['generate', file, `--rooms=${rooms}`, `--seed=${seed}`, '--force'])),
    );
    report(
      `check, ${made[0].doors.size} keys: engine, command line`,
      timed((run) => checkDungeon(made[run])),
      timed(() => dungeon(['check', file, '--json'])),
    );
    await app.open(file);
    await app.show('Edit');
    await app.page.getByText('Can be won').waitFor();
    await app.outline.nth(1).click();
    await app.map.focus();
    report(
      'window: from an edit to its problems, 250 ms pause included',
      await until(app, 'Delete', `document.body.textContent.includes('Problems ·')`),
    );
  });
}

const SEARCH_LIMIT = 20_000;
const withChutes = (seed) => withOneWays(generateDungeon({ rooms: 12_700, seed }), 100, seed);
const PUZZLES = {
  '100 rooms, 150 events': (seed) => storyGame(seed),
  '60 levers': () => switches(61),
  '12,700 rooms, 100 one-way exits': withChutes,
  '12,700 rooms, 500 events': (seed) => withEvents(generateDungeon({ rooms: 12_700, seed }), 500, seed),
  '12,700 rooms, 100 one-way exits, 500 events': (seed) => withEvents(withChutes(seed), 500, seed),
};

for (const [name, make] of Object.entries(PUZZLES)) {
  test(`the solver beside a plain search: ${name}`, ({ desktop }) => {
    const seed = Date.now() % 1000;
    // A new dungeon for each run, so that none finds another's indexes ready.
    const made = Array.from({ length: name.includes('12,700') ? 3 : 15 }, (_, run) => make(seed + run));
    const file = desktop.file('puzzles.dungeon', writeDungeon(made[0]));
    const verdicts = [];
    report(
      `check, seeds from ${seed}: engine, command line, fully decided, traps found`,
      timed((run) => verdicts.push(checkDungeon(made[run])), made.length),
      timed(() => dungeon(['check', file, '--json']), 1),
      `${verdicts.filter(({ isComplete }) => isComplete).length} of ${verdicts.length}`,
      verdicts.map(({ problems }) => problems.filter(({ code }) => code === 'trap').length).join(' '),
    );
    let found;
    report(
      `breadth-first search, to ${SEARCH_LIMIT.toLocaleString('en')} states: time, fully decided`,
      timed(() => (found = bruteForce(newGame(made[0], seed), SEARCH_LIMIT, withoutCombat)), 1),
      found ? 'yes' : 'no',
    );
  });
}

test('a turn, with events elsewhere', () => {
  const turns = 200_000;
  const nanosecondsWith = (count) => {
    const eventIn = (n) => ({
      room: `r${n + 2}`,
      ...[{ command: 'east' }, { command: 'pull lever' }, { when: 'arrive' }, {}][n % 4],
    });
    const events = Object.fromEntries(Array.from({ length: count }, (_, n) => [`e${n}`, eventIn(n)]));
    const text = corridor(5003, (next) => ({ exits: { east: next, west: 'r0' } }), { items: { lever: {} }, events });
    const [start, steps] = [gameOf(text), [going('east'), going('west')]];
    const pace = () => {
      for (let game = start; game.turn < turns;) game = act(game, steps[game.turn % 2]).game;
    };
    return (timed(pace) * 1e6) / turns;
  };
  report('nanoseconds, with 0, 1 and 5,000 events', ...[0, 1, 5000].map(nanosecondsWith));
});

test('1,000 games of the large shipped dungeon', async ({ app }) => {
  await app.open(`${process.cwd()}/${BELL}`);
  await app.show('Edit');
  await app.button('Balance').click();
  await app.button('Play 1,000 games').focus();
  report(
    'window, command line',
    await until(app, 'Enter', `document.body.textContent.includes('95% interval')`),
    timed(() => dungeon(['check', BELL, '--balance']), 3),
  );
});

test('refusing too many rooms or entries', ({ desktop }) => {
  for (const [name, text] of Object.entries({ ...OVERSIZED, ...CROWDED })) {
    const file = desktop.file(name, text());
    report(
      `dungeon check ${name}`,
      timed(() => dungeon(['check', file]), 3),
    );
  }
});

test('files of an awkward shape', ({ desktop }) => {
  const files = {
    '50,000 blank lines in a block': `intro: |\n  a\n${'\n'.repeat(50_000)}  b\nrooms: { a }`,
    'a one-way corridor of 30,000 rooms': corridor(30_000, (next) => ({ exits: { east: next } })),
    'the same, forking at every room': corridor(30_000, (next) => ({ exits: { east: next, down: 'r29999' } })),
  };
  for (const [name, text] of Object.entries(files)) {
    const file = desktop.file('awkward.dungeon', text);
    report(
      `dungeon check, ${name}`,
      timed(() => dungeon(['check', file]), 3),
    );
  }
});
