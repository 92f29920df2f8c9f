import { Command, CommanderError, InvalidArgumentError, Option } from 'commander';
import { existsSync } from 'node:fs';
import { MAX_SEED } from '../../engine/combat/dice';
import type { Range } from '../../engine/combat/rules';
import { FileError } from '../../engine/file/file-error';
import { DIFFICULTIES, MOST_LEVELS, MOST_ROOMS } from '../../engine/generate/generate';
import { PALETTES } from '../../engine/map/palette';
import { version } from '../../package.json';
import { pathOfArgument } from '../app-arguments';
import { DiskError } from '../disk';
import { check } from './check';
import { duel } from './duel';
import { exportFiles } from './export';
import { generate } from './generate';
import { launch } from './launch';
import { play } from './play';
import { UsageError, warn } from './terminal';

function wholeNumber([min, max]: Range): (typed: string) => number {
  return (typed) => {
    if (/^\d+$/.test(typed) && Number(typed) >= min && Number(typed) <= max) return Number(typed);
    throw new InvalidArgumentError(`Use a whole number from ${min} to ${max}.`);
  };
}

const seed = new Option('--seed <n>', 'the same seed gives the same rolls').argParser(wholeNumber([0, MAX_SEED]));
const json = new Option('--json', 'write JSON for scripts');
const force = new Option('--force', 'replace the output if it exists');

const program = new Command('dungeon')
  .description('Play, edit and export dungeon crawls. With no command, opens the desktop app.')
  .version(version)
  .exitOverride()
  .helpCommand(true)
  .argument('[file]', 'a dungeon, a saved game or a map to import')
  .option('--config <file>', 'use this configuration file')
  .action((file: string | undefined, { config }: { config?: string }) => {
    if (file !== undefined && /^\w+$/.test(file) && !existsSync(file))
      throw new UsageError(`"${file}" is neither a command nor a file. See dungeon --help.`);
    const files = file === undefined ? [] : [pathOfArgument(file)];
    return launch([...files, ...(config === undefined ? [] : [`--config=${config}`])]);
  });

program
  .command('play')
  .description('play commands from standard input')
  .argument('<file>', 'a dungeon or a saved game')
  .option('--restart', 'begin a saved game again')
  .addOption(seed)
  .addOption(json)
  .action(play);

program
  .command('duel')
  .description('fight two monsters of a roster or a dungeon')
  .argument('<file>', 'a monster.txt or a dungeon')
  .argument('[a]', 'the number of the monster that strikes first')
  .argument('[b]', 'the number of its opponent')
  .option('--odds', 'give the exact chances instead')
  .addOption(seed)
  .addOption(json)
  .action(duel);

program
  .command('check')
  .description('list problems, and say whether the dungeon can be won')
  .argument('<file>', 'a dungeon, or a map to import')
  .option('--balance', 'also give the chance of each fight, and play 1,000 games')
  .addOption(json)
  .action(check);

program
  .command('generate')
  .description('write a random dungeon that can be won')
  .argument('<output>', 'the file to write')
  .requiredOption('--rooms <n>', 'how many rooms', wholeNumber([1, MOST_ROOMS]))
  .option('--levels <n>', 'how many levels', wholeNumber([1, MOST_LEVELS]))
  .addOption(
    new Option('--difficulty <name>', 'how hard the monsters are').choices(Object.keys(DIFFICULTIES)).default('normal'),
  )
  .addOption(seed)
  .addOption(force)
  .action(generate);

program
  .command('export')
  .description('convert a map to the format that the last path names')
  .usage('[options] <input...> <output>')
  .argument('<paths...>', 'inputs, then the output')
  .addOption(new Option('--palette <name>', 'the colours of an SVG').choices(Object.keys(PALETTES)).default('light'))
  .option('--no-title', 'leave the title out of an SVG')
  .option('--no-legend', 'leave the legend out of an SVG')
  .addOption(force)
  .action(exportFiles);

// A reader such as `head` may stop listening early, which is no fault.
process.stdout.on('error', (error: NodeJS.ErrnoException) => process.exit(error.code === 'EPIPE' ? undefined : 1));

program.parseAsync().catch((error: unknown) => {
  if (error instanceof CommanderError) {
    process.exitCode = error.exitCode === 0 ? 0 : 2;
    return;
  }
  const isExpected = error instanceof FileError || error instanceof DiskError || error instanceof UsageError;
  warn(isExpected ? error.message : `Dungeon has failed unexpectedly: ${String(error)}`);
  process.exitCode = error instanceof UsageError ? 2 : 1;
});
