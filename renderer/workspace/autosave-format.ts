import { BARE_DUNGEON, type Dungeon, type Status } from '../../engine/dungeon/model';
import { nameOf, titleOf } from '../../engine/dungeon/names';
import { readDungeon, type Source } from '../../engine/file/read';
import { writeDungeon } from '../../engine/file/write';
import { copyGame, resumeGame, withProgress, type Game } from '../../engine/game/game';
import { applyProgressDiff, diffProgress, type ProgressDiff } from '../../engine/game/progress-diff';
import type { Past, Session } from '../../engine/language/conversation';
import type { Paragraph } from '../../engine/language/paragraph';
import { pastOf, stepsOf, type Step } from '../../engine/language/past';
import { startSession } from '../../engine/language/session';
import type { Origin } from './origin';

/** A text that is stored under its own digest, so that it is written once and shared by the games that need it. */
export interface Part {
  readonly key: string;
  readonly text: string;
}

/** The first line of an autosave: all that a list of games shows, and the keys of the parts that it needs. */
export interface Summary extends Origin {
  readonly title: string;
  readonly room: string;
  readonly turn: number;
  readonly status: Status;
  /** Set when the player died, and what is kept is the game before that. */
  readonly hasDied?: boolean;
  /** The same for a game that an event ended as lost. */
  readonly hasLost?: boolean;
  /** When it was written, in milliseconds since 1970. */
  readonly time: number;
  readonly dungeonKey: string;
  /** The full pages of its transcript and of its undo history, earliest first. */
  readonly transcriptKeys: readonly string[];
  readonly undoKeys: readonly string[];
}

/** A game with all that has been said in it. */
export interface Playthrough {
  readonly session: Session;
  /** Each command with its reply. Only ever added to. */
  readonly exchanges: readonly (readonly Paragraph[])[];
}

/** A step of undo as it is stored: what turns the game after a command into the one before it. */
interface StoredStep {
  readonly command: string;
  readonly diff: ProgressDiff;
}

/** The second line of an autosave: what is not yet in a full page. The rest is a `game` in the dungeon format. */
interface Recent extends Pick<Session, 'brief' | 'showDice'> {
  readonly exchanges: Playthrough['exchanges'];
  readonly steps: readonly StoredStep[];
}

/** Full pages are never written again, so that a turn costs the same however many came before. */
const PAGE_LENGTH = 50;

/** A text under a 64-bit FNV-style digest. */
function partOf(prefix: 'dungeon' | 'page', text: string): Part {
  let [low, high] = [0x811c9dc5, 0x1b873593];
  for (let index = 0; index < text.length; index++) {
    low = Math.imul(low ^ text.charCodeAt(index), 0x01000193);
    high = Math.imul(high ^ (low >>> 7), 0x85ebca6b);
  }
  return { key: `${prefix}-${(low >>> 0).toString(36)}-${(high >>> 0).toString(36)}`, text };
}

const dungeonParts = new WeakMap<Source, Part>();

/** A dungeon's text as a part. Beginning a game asks several times, and the digest reads the whole text. */
export function dungeonPartOf(source: Source): Part {
  const part = dungeonParts.get(source) ?? partOf('dungeon', source.text);
  dungeonParts.set(source, part);
  return part;
}

/** The keys of all the parts that an autosave needs. */
export function partKeysOf({ dungeonKey, transcriptKeys, undoKeys }: Summary): string[] {
  return [dungeonKey, ...transcriptKeys, ...undoKeys];
}

/** A game alone, in the dungeon format. Equal games give equal texts. */
export function writeProgress(game: Game): string {
  return writeDungeon({ ...BARE_DUNGEON, format: 1, rules: game.dungeon.rules, game: withProgress(game).game });
}

/** The game that {@link writeProgress} wrote, in its dungeon. */
export function readProgress(text: string, dungeon: Dungeon): Game {
  return copyGame(dungeon, resumeGame({ ...dungeon, game: readDungeon(text).dungeon.game }, 0));
}

/** Turns one playthrough into an autosave, again and again as it goes on. */
export class AutosaveWriter {
  readonly #transcriptPages: Part[] = [];
  /** By the step that follows the page, which decides all that is in it. */
  readonly #undoPages = new WeakMap<Past, Part>();

  constructor(
    private readonly dungeon: Part,
    private readonly origin: Origin,
  ) {}

  /** After a death or a loss it writes the game before it, which is what there is to go on from. */
  write({ session: latest, exchanges }: Playthrough, time: number): { summary: Summary; text: string; parts: Part[] } {
    const { status } = latest.game;
    const beforeDefeat = status === 'dead' || status === 'lost' ? latest.past : undefined;
    const session = beforeDefeat ? { ...latest, game: beforeDefeat.game, past: beforeDefeat.earlier } : latest;
    const { game, brief, showDice } = session;
    const transcript = this.#transcriptPages;
    for (let end; (end = (transcript.length + 1) * PAGE_LENGTH) <= exchanges.length;)
      transcript.push(partOf('page', JSON.stringify(exchanges.slice(end - PAGE_LENGTH, end))));

    const steps = stepsOf(session.past);
    const stored = (from: number): StoredStep[] =>
      steps.slice(from, from + PAGE_LENGTH).map((step, index) => ({
        command: step.command,
        diff: diffProgress(steps.at(from + index + 1)?.game ?? game, step.game),
      }));
    const undo: Part[] = [];
    for (let end = PAGE_LENGTH; end < steps.length; end += PAGE_LENGTH) {
      const page = this.#undoPages.get(steps[end]) ?? partOf('page', JSON.stringify(stored(end - PAGE_LENGTH)));
      this.#undoPages.set(steps[end], page);
      undo.push(page);
    }

    const summary: Summary = {
      ...this.origin,
      title: titleOf(game.dungeon),
      room: nameOf(game.dungeon, 'rooms', game.room),
      turn: game.turn,
      status: game.status,
      hasDied: (beforeDefeat && status === 'dead') || undefined,
      hasLost: (beforeDefeat && status === 'lost') || undefined,
      time,
      dungeonKey: this.dungeon.key,
      transcriptKeys: transcript.map(({ key }) => key),
      undoKeys: undo.map(({ key }) => key),
    };
    const recent: Recent = {
      brief,
      showDice,
      exchanges: exchanges.slice(transcript.length * PAGE_LENGTH),
      steps: stored(undo.length * PAGE_LENGTH),
    };
    const text = [JSON.stringify({ format: 1, ...summary }), JSON.stringify(recent), writeProgress(game)].join('\n');
    return { summary, text, parts: [this.dungeon, ...transcript, ...undo] };
  }
}

/** The first line of an autosave. */
export function readSummary(text: string): Summary {
  return JSON.parse(text.slice(0, text.indexOf('\n'))) as Summary;
}

/** The playthrough of an autosave. A page that is missing shortens the transcript or the undo history, and no more. */
export async function readAutosave(
  text: string,
  dungeon: Dungeon,
  recall: (key: string) => Promise<string | undefined>,
): Promise<Playthrough> {
  const [first, second] = text.split('\n', 2);
  const { transcriptKeys, undoKeys } = JSON.parse(first) as Summary;
  const { brief, showDice, ...recent } = JSON.parse(second) as Recent;
  const pagesOf = async <T>(keys: readonly string[]): Promise<T[]> => {
    const pages = await Promise.all(keys.map((key) => recall(key)));
    return pages.slice(pages.lastIndexOf(undefined) + 1).flatMap((page) => JSON.parse(page ?? '[]') as T[]);
  };
  const [exchanges, stored] = await Promise.all([pagesOf<Paragraph[]>(transcriptKeys), pagesOf<StoredStep>(undoKeys)]);
  const game = readProgress(text.slice(first.length + second.length + 2), dungeon);
  const steps: Step[] = [];
  for (const { command, diff } of [...stored, ...recent.steps].reverse())
    steps.push({ command, game: applyProgressDiff(steps.at(-1)?.game ?? game, diff) });
  return {
    session: { ...startSession(game), brief, showDice, past: pastOf(steps.reverse()) },
    exchanges: [...exchanges, ...recent.exchanges],
  };
}
