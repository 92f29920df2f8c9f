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
