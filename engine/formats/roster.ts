import { RULES } from '../combat/rules';
import type { Dungeon, Monster, RuleName } from '../dungeon/model';
import { counted, nameOf } from '../dungeon/names';
import { decode } from '../file/decode';
import { readDungeon } from '../file/read';
import { FileError, naming, quote, type Diagnostic } from '../file/file-error';
import { formatOf } from './detect';

/** Monsters that can duel, each with a name, and the rules that their numbers belong to. */
export interface Roster {
  readonly rules: RuleName;
  readonly monsters: readonly Monster[];
  /** Set when it was read from a `monster.txt` and not from a dungeon. */
  readonly isList?: boolean;
}

const STATS = ['health', 'attack', 'defense', 'speed'] as const;
const LINES_EACH = 1 + STATS.length;

/** Reads a `monster.txt`: a count, then a name, health, strength, defense and speed for each. Blank lines are skipped. */
export function readRoster(text: string): Monster[] {
  const lines = text
    .split(/\r\n?|\n/)
    .flatMap((typed, index) => (typed.trim() ? { value: typed.trim(), line: index + 1 } : []));
  const [head = { value: '', line: 1 }, ...rest] = lines;
  if (!/^\d+$/.test(head.value)) {
    throw FileError.at(
      head.line,
      `A roster starts with the number of monsters, not ${quote(head.value)}. Put a whole number on the first line.`,
    );
  }
  const diagnostics: Diagnostic[] = [];
  const count = Number(head.value);
  if (rest.length !== count * LINES_EACH) {
    const found =
      rest.length % LINES_EACH === 0
        ? counted(rest.length / LINES_EACH, 'record')
        : `${counted(rest.length, 'line')}, and each monster takes five`;
    diagnostics.push({
      line: head.line,
      column: 1,
      message: `The count says ${head.value}, but after it there ${rest.length === LINES_EACH ? 'is' : 'are'} ${found}. Correct the count or the records.`,
    });
  }
  const monsters: Monster[] = [];
  // After a missing line every later one is misread, so the first bad record is the last reported.
  const isAligned = rest.length % LINES_EACH === 0;
  for (
    let first = 0;
    first + LINES_EACH <= rest.length && diagnostics.length < (isAligned ? 100 : 2);
    first += LINES_EACH
  ) {
    const name = rest[first].value.normalize();
    const [health, attack, defense, speed] = STATS.map((stat, index) => {
      const { value, line } = rest[first + 1 + index];
      const [min, max] = RULES.skirmish.ranges[stat] ?? [0, 0];
      if (!/^\+?\d+$/.test(value) || Number(value) < min || Number(value) > max) {
        const message = `The ${stat === 'attack' ? 'strength' : stat} of ${quote(name)} cannot be ${quote(value)}. Use a whole number from ${min} to ${max}.`;
        diagnostics.push({ line, column: 1, message });
      }
      return Number(value);
    });
    monsters.push({ name, health, attack, defense, speed, aliases: [], drops: [] });
  }
  if (diagnostics.length > 0) throw new FileError(diagnostics);
  return monsters;
}

/** Writes skirmish monsters as a `monster.txt`. A name has to fit on one line, and cannot be blank. */
export function writeRoster(monsters: readonly Monster[]): string {
  const records = monsters.flatMap((monster) => [
    monster.name?.replace(/\s+/g, ' ').trim() || 'Unnamed',
    ...STATS.map((stat) => monster[stat]),
  ]);
  return `${[monsters.length, ...records].join('\n')}\n`;
}

/** A dungeon's monsters, in the order of its file. */
export function rosterOf(dungeon: Dungeon): Roster {
  return {
    rules: dungeon.rules,
    monsters: dungeon.monsters.rows().map(([id, monster]) => ({ ...monster, name: nameOf(dungeon, 'monsters', id) })),
  };
}

/** The monsters of a `monster.txt` or of a dungeon file. */
export function openRoster({ name, bytes }: { name: string; bytes: Uint8Array }): Roster {
  return naming(name, () => {
    const text = decode(bytes);
    const isRoster =
      formatOf(name, text) === 'roster' || (/\.txt$/i.test(name) && !/^\W*(rooms|monsters)"?:/im.test(text));
    return isRoster
      ? { rules: 'skirmish', monsters: readRoster(text), isList: true }
      : rosterOf(readDungeon(text).dungeon);
  });
}
