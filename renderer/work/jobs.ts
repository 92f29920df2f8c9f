import { checkDungeon, type Verdict } from '../../engine/check/check';
import { findDangers, type Danger } from '../../engine/check/dangers';
import { simulate, type Balance } from '../../engine/check/simulate';
import { findUnfinished } from '../../engine/check/unfinished';
import type { Problem } from '../../engine/check/problem';
import { duelOdds, type Odds } from '../../engine/combat/odds';
import { RULES } from '../../engine/combat/rules';
import type { Point } from '../../engine/dungeon/model';
import { unpackDungeon } from '../../engine/dungeon/packing';
import { locator, readDungeon, type Source } from '../../engine/file/read';
import { UnsafeToSave, requireReadBack } from '../../engine/file/read-back';
import type { Position } from '../../engine/file/file-error';
import { rereadDungeon } from '../../engine/file/reread';
import { openMap, type NamedBytes } from '../../engine/formats/open';
import type { Roster } from '../../engine/formats/roster';
import { writeDungeon } from '../../engine/file/write';
import { generateDungeon, type Recipe } from '../../engine/generate/generate';
import { cellIn, layOut, type Places } from '../../engine/map/layout/layout';
import { previewOf, render, type Order, type Preview, type Rendered } from '../export/rendering';

/** Told how far a job has come, from 0 to 1. */
export type OnProgress = (share: number) => void;

/** A problem with its place in the text. */
export type Finding = Problem & Position;

/** A verdict with the first of its problems, and how many there are in all. */
export type Report = Omit<Verdict, 'problems'> & { readonly findings: readonly Finding[]; readonly count: number };

/** More would only slow the window down as they arrive. */
const MOST_FINDINGS = 500;

let latest: Source | undefined;

/** Jobs are sent text, which crosses between threads far quicker than a dungeon does, and mostly the same text. */
function read(text: string): Source {
  if (latest?.text !== text) latest = latest ? rereadDungeon(latest, text) : readDungeon(text);
  return latest;
}

/** The work that is too long for the UI thread. */
export const JOBS = {
  /** Cells for the rooms that have none. */
  place: (text: string): Places => layOut(read(text).dungeon),

  /** New cells for some rooms, or all. `found` has the present cells of rooms with no `at`. */
  tidy(text: string, only: ReadonlySet<string> | undefined, found: Places): Places {
    const { dungeon } = read(text);
    const cellOf = (id: string): Point | undefined => cellIn(dungeon, found, id);
    return layOut(dungeon, (id) => (!only || only.has(id) ? undefined : cellOf(id)), cellOf);
  },

  /** Imports other tools' maps. A refusal comes back as an error with its message. */
  import(files: readonly NamedBytes[], onProgress: OnProgress): { text: string; report: readonly string[] } {
    const { source, report = [] } = openMap(files, onProgress);
    return { text: source.text, report };
  },

  /** Why a text must not be saved as a packed dungeon, if it must not. An error would lose its class on the way. */
  readBack(text: string, packed: string): string | undefined {
    try {
      return void requireReadBack(text, unpackDungeon(packed));
    } catch (error) {
      if (error instanceof UnsafeToSave) return error.message;
      throw error;
    }
  },

  preview: (order: Order): Promise<Preview> => previewOf(read(order.text), order),
  render: (order: Order): Promise<Rendered[]> => render(read(order.text), order),

  /** What is wrong with a dungeon and whether it can be won. */
  check(text: string): Report {
    const source = read(text);
    const locate = locator(source);
    const { problems, ...verdict } = checkDungeon(source.dungeon);
    const findings = problems.slice(0, MOST_FINDINGS).map((problem) => ({ ...problem, ...locate(problem.path) }));
    return { ...verdict, findings, count: problems.length };
  },

  /** How hard the fights of some rooms are. Nothing while the dungeon cannot be played. */
  dangers(text: string, rooms: readonly string[]): Danger[] {
    const dungeon = { ...read(text).dungeon, game: undefined };
    return findUnfinished(dungeon).length > 0 ? [] : findDangers(dungeon, rooms);
  },

  simulate: (text: string, takesGear: boolean, onProgress: OnProgress): Balance =>
    simulate(read(text).dungeon, { takesGear, onProgress }),
  generate: (recipe: Recipe): string => writeDungeon(generateDungeon(recipe)),

  /** The exact odds of each of some duels, given as the numbers of A and B. */
  odds: ({ rules, monsters }: Roster, pairs: readonly Point[]): Odds[] =>
    pairs.map(([a, b]) => duelOdds(RULES[rules], monsters[a], monsters[b])),
};
