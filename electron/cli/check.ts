import { checkDungeon } from '../../engine/check/check';
import { findDangers, type Danger } from '../../engine/check/dangers';
import { describeBalance, simulate } from '../../engine/check/simulate';
import { findUnfinished } from '../../engine/check/unfinished';
import { percent } from '../../engine/combat/odds';
import type { Dungeon } from '../../engine/dungeon/model';
import { counted, nameOf } from '../../engine/dungeon/names';
import { locator } from '../../engine/file/read';
import { FileError } from '../../engine/file/file-error';
import { openFiles } from './sources';
import { write, writeJson } from './terminal';

/** The odds on first arrival, and those with the best gear where they read otherwise. */
function describeDanger(dungeon: Dungeon, { room, monster, chance, first }: Danger): string {
  const [atFirst, atBest] = [percent(first.chance), percent(chance)];
  const fight = `${nameOf(dungeon, 'monsters', monster)} in ${nameOf(dungeon, 'rooms', room)}`;
  return `${atFirst.padStart(7)} to beat ${fight}${atFirst === atBest ? '' : ` on arrival, ${atBest} with the best gear`}`;
}

/** `dungeon check`: lists problems and says whether the dungeon can be won. Any error makes the exit status 1. */
export async function check(
  file: string,
  { json, balance: wantsBalance }: { json?: boolean; balance?: boolean },
): Promise<void> {
  const { source, report } = await openFiles([file]).catch(async (error: unknown) => {
    const problems =
      error instanceof FileError &&
      error.diagnostics.map((fault) => ({ severity: 'error', code: 'refused', room: null, ...fault }));
    const verdict = { winnable: null, walkthrough: null, isComplete: false, deadlines: [] };
    if (json && problems) await writeJson({ rooms: 0, exits: 0, problems, ...verdict });
    throw error;
  });
  const { dungeon } = source;
  const { winnable, summary, walkthrough = null, isComplete, deadlines = [], problems: found } = checkDungeon(dungeon);
  // The lines of an import's dungeon are not those of the file that it came from.
  const locate = report ? (): { line: number; column: number } => ({ line: 1, column: 1 }) : locator(source);
  const problems = found.map(({ severity, code, path, room = null, message, moves, seed }) => ({
    severity,
    code,
    ...locate(path),
    room,
    message,
    moves,
    seed,
  }));
  const [rooms, exits] = [
    dungeon.rooms.size,
    dungeon.rooms.rows().reduce((sum, [, room]) => sum + room.exits.length, 0),
  ];
  const isWeighed = wantsBalance && findUnfinished(dungeon).length === 0;
  const [dangers, balance] = isWeighed ? [findDangers(dungeon, dungeon.rooms.ids()), simulate(dungeon)] : [];
  const errors = problems.filter(({ severity }) => severity === 'error').length;
  process.exitCode = errors > 0 ? 1 : 0;
  const verdict = { winnable, summary, walkthrough, isComplete, deadlines };
  if (json) return writeJson({ rooms, exits, problems, ...verdict, dangers, balance });

  const lines = [
    ...problems.map(
      ({ line, column, severity, message, code }) => `${file}:${line}:${column}: ${severity}: ${message} [${code}]`,
    ),
    `${counted(rooms, 'room')}, ${counted(exits, 'exit')}, ${counted(errors, 'error')}, ${counted(problems.length - errors, 'warning')}.`,
    summary,
    ...(walkthrough
      ? [
          `Walkthrough: ${walkthrough.commands.length > 200 ? 'too long to show; --json gives it' : walkthrough.commands.join('; ')}`,
        ]
      : []),
    ...(dangers ?? []).map((danger) => describeDanger(dungeon, danger)),
    ...(balance
      ? [
          describeBalance(balance),
          ...balance.deaths
            .slice(0, 10)
            .map(([room, count]) => `${String(count).padStart(7)} died in ${nameOf(dungeon, 'rooms', room)}`),
        ]
      : []),
  ];
  await write(`${lines.join('\n')}\n`);
}
