import { findUnfinished, needsOnlyRestart, requirePlayable } from '../../engine/check/unfinished';
import { randomSeed } from '../../engine/combat/dice';
import type { Dungeon } from '../../engine/dungeon/model';
import { slug, titleOf } from '../../engine/dungeon/names';
import { decode } from '../../engine/file/decode';
import { readDungeon, type Source } from '../../engine/file/read';
import { naming } from '../../engine/file/refusal';
import { withoutGame, writeSave } from '../../engine/file/write';
import { printable } from '../../engine/formats/escape';
import { resumeGame, type Game } from '../../engine/game/game';
import type { Request, Session } from '../../engine/language/conversation';
import { describeOpening } from '../../engine/language/describe';
import { plainText, say, type Paragraph } from '../../engine/language/paragraph';
import { respond, startSession, walkTo, type Reply } from '../../engine/language/session';
import type { Places } from '../../engine/map/layout/layout';
import type { FileRef } from '../host/contract';
import { host } from '../host/host';
import type { Shell } from '../ui/shell.svelte';
import { slotOf, type Autosaves } from './autosaves.svelte';

/** What the play view needs from the program around it. */
export interface Surroundings {
  /** Cells for the rooms that have none. */
  placesOf(source: Source): Promise<Places>;
  onQuit(): void;
  onLoad?(source: Source): void;
}

/** How a game is begun. */
export interface Beginning {
  /** The editor's test play, which is never autosaved. Gives the game to start from. */
  readonly test?: Game;
  readonly file?: FileRef;
}

const GAME_FILES = { label: 'Saved games', extensions: ['dungeon'] };

/** The game being played: its session and transcript, and all that it asks of the host. */
export class Play {
  session = $state.raw<Session>();
  places = $state.raw<Places>();
  isTest = $state(false);
  /** Each command with its reply. Only the last is reactive, so that a long transcript costs a turn nothing. */
  exchanges: (readonly Paragraph[])[] = [];
  latest = $state.raw<readonly Paragraph[]>([]);
  /** The commands of a replay that are still to come. */
  script = $state.raw<readonly string[]>([]);
  /** What the player has typed, for the prompt to recall. */
  readonly typed: string[] = [];
  /** The dungeon being played, without any saved game. */
  source?: Source;
  #slot = '';
  #file?: FileRef;
  #saved?: Game;

  constructor(
    private readonly shell: Shell,
    private readonly autosaves: Autosaves,
    private readonly surroundings: Surroundings,
  ) {}

  /** Plays a dungeon from its saved game, from its autosave, or else from the start. It must be playable. */
  async begin(opened: Source, { test, file }: Beginning = {}): Promise<void> {
    const source = withoutGame(opened);
    const slot = test ? '' : slotOf(source);
    const kept = test || opened.dungeon.game ? undefined : await this.autosaves.gameOf(slot, source);
    const game = { ...(test ?? kept ?? resumeGame(opened.dungeon, randomSeed())), dungeon: source.dungeon };
    [this.source, this.#slot, this.#file, this.isTest] = [
      source,
      slot,
      opened.dungeon.game ? undefined : file,
      test !== undefined,
    ];
    this.#saved = kept ? undefined : game;
    this.session = {
      ...startSession(game),
      brief: this.session?.brief ?? false,
      showDice: this.session?.showDice ?? false,
    };
    [this.exchanges, this.script] = [[], []];
    const resumed = kept?.turn
      ? [say('aside', 'This is where you left off. You can ', { text: 'restart', command: 'restart' }, ' instead.')]
      : [];
    this.#print([...describeOpening(game), ...resumed]);
    this.places = undefined;
    this.shell.attempt(async () => {
      const places = await this.surroundings.placesOf(source);
      if (this.source === source) this.places = places;
    });
  }

  /** Answers a line, typed or clicked. */
  submit(line: string): void {
    if (this.session) this.#accept(line, respond(this.session, line));
  }

  /** Plays the next commands of a replay. */
  advance(count: number): void {
    const { script } = this;
    for (const line of script.slice(0, count)) this.submit(line);
    this.script = script.slice(count);
  }

  /** Walks to a room that was clicked on the map, which may share its name with others. */
  walkTo(room: string): void {
    if (!this.session) return;
    const { command, reply } = walkTo(this.session, room);
    this.#accept(command, reply);
  }

  /** Resolves to whether the game was saved. */
  async save(): Promise<boolean> {
    const { session, source } = this;
    if (!session || !source) return false;
    const pieces = [{ suffix: '', data: writeSave(session.game, source) }];
    const file = await host.saveAs({
      ...GAME_FILES,
      title: 'Save game',
      name: `${fileNameOf(source.dungeon)}-save`,
      pieces,
      isGame: true,
    });
    if (file) this.#saved = session.game;
    this.#print([say('aside', file ? `Saved to ${file.name}.` : 'Not saved.')]);
    return file !== undefined;
  }

  /** Offers to restart a saved game that no longer fits its dungeon. Returns what to play, if anything. */
  async mendSave(source: Source): Promise<Source | undefined> {
    const problems = findUnfinished(source.dungeon);
    if (!needsOnlyRestart(problems)) return source;
    const answer = await this.shell.ask('This saved game cannot go on', problems[0].message, ['Restart', 'Cancel']);
    return answer === 'Restart' ? withoutGame(source) : undefined;
  }

  #accept(line: string, { session, output, request }: Reply): void {
    const hasChanged = session.game !== this.session?.game;
    this.session = session;
    // A replay's rolls are right only for its own commands.
    if (hasChanged) this.script = [];
    this.#print([say('command', line), ...output]);
    if (hasChanged && !this.isTest && this.source)
      this.autosaves.keep(this.#slot, this.source, session.game, this.#file);
    if (request) this.shell.attempt(() => this.#fulfil(request));
  }

  #print(paragraphs: readonly Paragraph[]): void {
    this.exchanges.push(paragraphs);
    this.latest = paragraphs;
  }

  async #fulfil({ type }: Request): Promise<unknown> {
    if (type === 'save') return this.save();
    if (type === 'transcript') return this.#saveTranscript();
    if (!(await this.#mayLeave())) return;
    return type === 'load' ? this.#load() : this.surroundings.onQuit();
  }

  async #mayLeave(): Promise<boolean> {
    const game = this.session?.game;
    if (this.isTest || game === this.#saved || game?.status !== 'playing') return true;
    return this.shell.mayDiscard('Save your game first?', 'You have played on since you last saved to a file.', () =>
      this.save(),
    );
  }

  async #load(): Promise<void> {
    const [file] = await host.open({ ...GAME_FILES, title: 'Load game' }, false);
    const source = file && (await this.mendSave(naming(file.name, () => readDungeon(decode(file.bytes)))));
    if (!source) return this.#print([say('aside', 'Nothing was loaded.')]);
    await this.begin(
      naming(file.name, () => requirePlayable(source)),
      { file },
    );
    if (this.source) this.surroundings.onLoad?.(this.source);
  }

  async #saveTranscript(): Promise<void> {
    const pieces = [{ suffix: '', data: printable(`${plainText(this.exchanges.flat())}\n`) }];
    const name = `${this.source ? fileNameOf(this.source.dungeon) : 'game'}-transcript`;
    const file = await host.saveAs({ title: 'Save transcript', label: 'Text', extensions: ['txt'], name, pieces });
    if (file) this.#print([say('aside', `The transcript is saved in ${file.name}.`)]);
  }
}

/** A name to offer in a save dialog. */
export function fileNameOf(dungeon: Dungeon): string {
  return slug(titleOf(dungeon)).slice(0, 60) || 'dungeon';
}
