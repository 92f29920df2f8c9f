import { randomSeed, seedDice } from '../../engine/combat/dice';
import { duel as fightOut, opponent, type Side } from '../../engine/combat/duel';
import { duelOdds } from '../../engine/combat/odds';
import { RULES } from '../../engine/combat/rules';
import { FileError } from '../../engine/file/file-error';
import { openRoster, type Roster } from '../../engine/formats/roster';
import { describeDuelBlow, duellistNames } from '../../engine/language/blows';
import { readBytes } from '../disk';
import { UsageError, openInput, warn, write, writeJson } from './terminal';

/** The options of `dungeon duel`. */
export interface DuelOptions {
  readonly seed?: number;
  readonly odds?: boolean;
  readonly json?: boolean;
}

function listing({ rules, monsters }: Roster): string {
  const { attackName } = RULES[rules];
  const rows = monsters.map(({ name, health, attack, defense, speed }, number) => {
    const stats = `health ${health}, ${attackName} ${attack}, defense ${defense}${speed ? `, speed ${speed}` : ''}`;
    return `${String(number).padStart(3)}  ${name}: ${stats}`;
  });
  return rows.join('\n');
}

function whyNotANumber(typed: string, count: number): string | undefined {
  return /^\d+$/.test(typed) && Number(typed) < count
    ? undefined
    : `"${typed}" is not a monster's number. Use 0 to ${count - 1}.`;
}

/** Asks until it has two good numbers, which may come on one line. */
async function askForTwo(count: number): Promise<string[]> {
  const input = openInput();
  const numbers: string[] = [];
  while (numbers.length < 2) {
    const line = await input.ask(`Monster ${'AB'[numbers.length]} (0 to ${count - 1}): `);
    if (line === undefined)
      throw new UsageError('Give the numbers of two monsters, after the file or on standard input.');
    for (const typed of line.split(/[\s,]+/).filter(Boolean)) {
      const complaint = whyNotANumber(typed, count);
      if (complaint) warn(complaint);
      else numbers.push(typed);
    }
  }
  input.close();
  return numbers;
}

/** `dungeon duel`: fights two monsters, or gives the exact odds. */
export async function duel(
  file: string,
  first: string | undefined,
  second: string | undefined,
  options: DuelOptions,
): Promise<void> {
  const { seed = randomSeed(), json } = options;
  const roster = openRoster({ name: file, bytes: await readBytes(file) });
  const { monsters } = roster;
  if (monsters.length === 0) throw FileError.at(1, 'This file has no monsters. Add one.', file);
  if (first !== undefined && second === undefined)
    throw new UsageError('Give the numbers of both monsters, or of neither.');
  const given = first === undefined || second === undefined ? undefined : [first, second];
  const complaint = given?.map((typed) => whyNotANumber(typed, monsters.length)).find(Boolean);
  if (complaint) throw new UsageError(complaint);
  if (!json) await write(`${listing(roster)}\n\n`);
  else if (!given) warn(listing(roster));

  const [a, b] = (given ?? (await askForTwo(monsters.length))).map((number) => monsters[Number(number)]);
  const [rules, names] = [RULES[roster.rules], duellistNames(a, b)];
  if (options.odds) {
    const odds = duelOdds(rules, a, b);
    const row = (outcome: string, chance: number): string => `${outcome}: ${chance.toFixed(10)}\n`;
    return json
      ? writeJson(odds)
      : write(row(`${names.a} wins`, odds.a) + row(`${names.b} wins`, odds.b) + row('Draw', odds.draw));
  }
  // Written as it goes, with the winner last, since a duel can have more blows than memory holds.
  let winner: Side | null = null;
  if (json) await write(`{"seed":${seed},"blows":[`);
  for (const blow of fightOut(rules, a, b, seedDice(seed))) {
    await write(
      json
        ? (winner ? ',' : '') + JSON.stringify(blow)
        : `${describeDuelBlow(blow, names[blow.attacker], names[opponent(blow.attacker)])}\n`,
    );
    winner = blow.attacker;
  }
  await write(
    json
      ? `],"winner":${JSON.stringify(winner)}}\n`
      : winner
        ? `${names[winner]} wins.\n`
        : 'Neither can hurt the other: a draw.\n',
  );
}
