import { spawnSync } from 'node:child_process';

/** Runs the built `dungeon` command. */
export function dungeon(args, input = '') {
  const { status, stdout, stderr } = spawnSync(process.execPath, ['dist/cli.cjs', ...args], {
    input,
    encoding: 'utf8',
    maxBuffer: Infinity,
  });
  return { status, stdout, stderr };
}

export const jsonLines = ({ stdout }) =>
  stdout
    .trimEnd()
    .split('\n')
    .map((line) => JSON.parse(line));

/** Whether a program that some tests compare against is here. On Linux `npm test` installs them all. */
export function lacks(program) {
  return !process.env.DUNGEON_SKIP_NOTHING && spawnSync(program, ['-V'], { timeout: 5000 }).error?.code === 'ENOENT';
}

const tooMany = (room, between = '') => Array.from({ length: 200_001 }, (_, n) => room(n)).join(between);

/** The text of a file with one room too many, in each format. */
export const OVERSIZED = {
  'block.dungeon': () => `rooms:\n${tooMany((n) => `  r${n}:\n    name: Room\n    exits: { north: r0 }\n`)}`,
  'one-line.dungeon': () => `{"rooms":{${tooMany((n) => `"r${n}":{"name":"a, b","exits":{"north":"r0"}}`, ',')}}}`,
  'map.trizbort': () =>
    `<trizbort><map>${tooMany((n) => `<room id="${n}" name="Room" x="${n}" y="0" />`)}</map></trizbort>`,
  'map.json': () => `{"elements":[${tooMany((n) => `{"id":${n},"type":"Room","name":"Room"}`, ',')}]}`,
  'zone.wld': () => `${tooMany((n) => `#${n}\nRoom~\n~\n0 0 0\nS\n`)}$\n`,
};
