import { readFileSync, readdirSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { dungeon, jsonLines } from '../support/cli';
import { SAMPLES, WELL } from '../support/driver';
import { expect, test } from '../support/test';

const WELL_FILE = `${SAMPLES}/old-well.dungeon`;
const ROSTER = `${SAMPLES}/monster.txt`;

test('play --json gives a line at the start and one for each line of input, until quit', () => {
  const lines = jsonLines(dungeon(['play', WELL_FILE, '--seed', '3', '--json'], 'get knife\r\n\nxyzzy\nquit\nlook\n'));
  expect(lines.map(({ turn }) => turn)).toEqual([0, 1, 1, 1, 1]);
  expect(lines[0]).toMatchObject({
    room: 'yard',
    health: 12,
    attack: 40,
    defense: 20,
    weapon: null,
    armor: null,
    inventory: [],
    items: ['knife'],
    monsters: [],
    score: 0,
    status: 'playing',
  });
  expect(lines[1]).toMatchObject({ text: expect.stringContaining('You take'), attack: 60, weapon: 'knife' });
});

test('a save goes on as the unbroken game does, and never replaces a dungeon', ({ folder }) => {
  const [save, original] = [path.join(folder, 'my game.dungeon'), path.join(folder, 'well.dungeon')];
  writeFileSync(original, WELL);
  const later = 'w\nd\nn\nfight\n';
  const unbroken = jsonLines(
    dungeon(
      ['play', original, '--seed', '9', '--json'],
      `e\nget all\nsave ${original}\nsave ${save}\nsave ${save}\n${later}`,
    ),
  );
  expect(unbroken.slice(3, 6).map(({ text }) => /not a saved game|Saved/.exec(text)?.[0])).toEqual([
    'not a saved game',
    'Saved',
    'Saved',
  ]);
  expect(readFileSync(original, 'utf8')).toBe(WELL);
  expect(jsonLines(dungeon(['play', save, '--json'], later)).at(-1)).toEqual(unbroken.at(-1));
  expect(jsonLines(dungeon(['play', original, '--json'], `load ${save}\n${later}`)).at(-1)).toEqual(unbroken.at(-1));
});

test('a save never replaces a saved game of another dungeon, and does replace one of an earlier version', ({
  folder,
}) => {
  const [save, file] = [path.join(folder, 'save.dungeon'), path.join(folder, 'game.dungeon')];
  const saveFrom = (text) => {
    writeFileSync(file, text);
    return jsonLines(dungeon(['play', file, '--json'], `save ${save}`))[1].text;
  };
  saveFrom(WELL);
  const kept = readFileSync(save, 'utf8');
  for (const other of [WELL.replace('The Old Well', 'Another'), 'title: The Old Well\nrooms: { attic: }'])
    expect(saveFrom(other)).toContain('is a saved game of another dungeon, The Old Well');
  expect(readFileSync(save, 'utf8')).toBe(kept);
  expect(saveFrom(WELL.replace('Tool Shed', 'Hut'))).toContain('Saved');
});

test('a save that would be too large to open again is not written', ({ folder }) => {
  const [save, file] = [path.join(folder, 'save.dungeon'), path.join(folder, 'full.dungeon')];
  writeFileSync(file, `${WELL}# `.padEnd(64 * 2 ** 20 - 40, 'x'));
  expect(jsonLines(dungeon(['play', file, '--json'], `save ${save}`))[1].text).toContain('limit of 64 MB');
  expect(readdirSync(folder)).toEqual(['full.dungeon']);
});

test('every broken sample is refused with file, line and column', () => {
  for (const name of readdirSync(`${SAMPLES}/broken`)) {
    expect(dungeon(['play', `${SAMPLES}/broken/${name}`])).toEqual({
      status: 1,
      stdout: '',
      stderr: expect.stringMatching(new RegExp(`^[^\\n]*${name}:3:\\d+: [^\\n]+\\n$`)),
    });
  }
});

test('no control character of a dungeon reaches the terminal', ({ folder }) => {
  const broken = path.join(folder, 'broken.dungeon');
  writeFileSync(broken, '"\\e[2Jkey": 1');
  const runs = [
    ['play', 'e2e/fixtures/awkward.dungeon'],
    ['play', 'e2e/fixtures/awkward.dungeon', '--json'],
    ['play', broken],
  ];
  for (const { stdout, stderr } of runs.map((args) => dungeon(args, 'e\ns\nd\n\x1b[1m\n'))) {
    expect(stdout + stderr).toContain('[2J');
    expect(stdout + stderr).not.toMatch(/(?!\n)[\p{Cc}\u202e]/u);
  }
});

test('duel lists, asks, prints every blow, and gives exact odds', () => {
  const asked = dungeon(['duel', ROSTER, '--seed', '1'], '9\n0\n1\n');
  expect(asked.stdout).toMatch(
    /0 {2}Cave Troll: health 90, strength 40, defense 30, speed 4[^]*Cave Troll attacks \(speed[^]*has 0 left\.\n.* wins\.\n$/,
  );
  expect(asked.stderr).toContain('"9" is not');
  const { winner, blows } = JSON.parse(dungeon(['duel', ROSTER, '0', '1', '--seed', '1', '--json']).stdout);
  expect([blows[0].attacker, blows.at(-1)]).toMatchObject(['a', { attacker: winner, dodged: false, health: 0 }]);
  expect(JSON.parse(dungeon(['duel', ROSTER, '2', '2', '--json']).stdout)).toMatchObject({ winner: null, blows: [] });
  const wound = (26 / 128) * (118 / 128);
  expect(JSON.parse(dungeon(['duel', WELL_FILE, '0', '0', '--odds', '--json']).stdout).a).toBeCloseTo(
    1 / (2 - wound),
    12,
  );
});

test('export copies a dungeon byte for byte, and replaces a file only when forced', ({ folder }) => {
  const [input, output] = [`${SAMPLES}/typed/notepad.dungeon`, path.join(folder, 'copy.dungeon')];
  expect(dungeon(['export', input, output]).status).toBe(0);
  expect(dungeon(['export', WELL_FILE, output])).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('--force'),
  });
  expect(readFileSync(output)).toEqual(readFileSync(input));
  expect(dungeon(['export', WELL_FILE, output, '--force']).status).toBe(0);
  expect(readFileSync(output, 'utf8')).toBe(WELL);
});

test('exit status: 0 for help, 1 for a file that is not there, 2 for wrong usage', () => {
  const statusOf = (line) => dungeon(line.replace('WELL', 'engine/testing/samples/old-well.dungeon').split(' ')).status;
  expect(['--help', '--version', 'play nowhere.dungeon', 'play docs'].map(statusOf)).toEqual([0, 0, 1, 1]);
  for (const line of [
    'play',
    'plya',
    'play WELL --seed x',
    'duel WELL 0',
    'duel WELL 0 7',
    'export WELL a.png',
    'export WELL',
    '--nope',
  ])
    expect(statusOf(line), line).toBe(2);
});

test('check gives a walkthrough that wins when fed to play, for shipped and generated dungeons alike', ({ folder }) => {
  const generated = path.join(folder, 'random.dungeon');
  expect(dungeon(['generate', generated, '--rooms', '120', '--seed', '7']).status).toBe(0);
  expect(dungeon(['generate', generated, '--rooms', '5'])).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('--force'),
  });
  const shipped = readdirSync('dungeons')
    .filter((name) => name.endsWith('.dungeon'))
    .map((name) => `dungeons/${name}`);
  for (const file of [generated, ...shipped]) {
    const { problems, winnable, walkthrough } = JSON.parse(dungeon(['check', file, '--json']).stdout);
    expect([problems, winnable]).toEqual([[], true]);
    expect(
      jsonLines(
        dungeon(['play', file, '--json', '--seed', String(walkthrough.seed)], walkthrough.commands.join('\n')),
      ).at(-1).status,
    ).toBe('won');
  }
});

test('check fails on an error and not on a warning, and says where each is', ({ folder }) => {
  const file = path.join(folder, 'island.dungeon');
  writeFileSync(file, 'rooms:\n  a:\n  b:\n');
  expect(dungeon(['check', file])).toMatchObject({
    status: 0,
    stdout: expect.stringContaining(`${file}:3:3: warning: B cannot be reached`),
  });
  writeFileSync(file, 'rooms:\n  a:\n  b:\ngoal: { reach: b }');
  const { status, stdout } = dungeon(['check', file, '--json']);
  expect([status, JSON.parse(stdout)]).toMatchObject([
    1,
    {
      rooms: 2,
      exits: 0,
      winnable: false,
      walkthrough: null,
      problems: [
        { severity: 'error', line: 4, room: 'b' },
        { code: 'unreachable', line: 3 },
      ],
    },
  ]);
  expect(dungeon(['check', `${SAMPLES}/broken/tab-indent.dungeon`])).toMatchObject({
    status: 1,
    stderr: expect.stringContaining(':3:1: '),
  });
});

test('check weighs each fight on first arrival and with the best gear, and plays 1,000 games', () => {
  expect(dungeon(['check', WELL_FILE, '--balance']).stdout).toMatch(
    / 99\.\d% to beat giant toad in Black Pool on arrival, >99\.9% with the best gear\nWon [\d.>]+% of 1,000 games/,
  );
  const toad = JSON.parse(dungeon(['check', WELL_FILE, '--balance', '--json']).stdout).dangers.at(-1);
  expect([toad.first.weapon, toad.weapon]).toEqual(['knife', 'sword']);
  expect(toad.first.chance).toBeLessThan(toad.chance);
});
