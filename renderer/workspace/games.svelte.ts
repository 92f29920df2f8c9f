import { asPlayable } from '../../engine/check/unfinished';
import { randomSeed } from '../../engine/combat/dice';
import { EditError } from '../../engine/edits/edit-error';
import type { Source } from '../../engine/file/read';
import { withoutGame } from '../../engine/file/write';
import { newGame, type Game } from '../../engine/game/game';
import type { Request } from '../../engine/language/conversation';
import { describeOpening } from '../../engine/language/describe';
import { say } from '../../engine/language/paragraph';
import type { FileRef } from '../host/contract';
import { Play } from '../play/play.svelte';
import { dungeonPartOf } from './autosave-format';
import { migrateAutosaves } from './autosave-migration';
import { Autosaver } from './autosaver';
import { Autosaves, type Autosave, type Restored } from './autosaves.svelte';
import { beginAt, beginningFor, continuing, type Beginning } from './beginnings';
import { chooseGame, saveGame, saveTranscript } from './game-files';
import { refOf, type FileText, type Origin } from './origin';
import type { Services } from './services';
import { readable } from './storage';
import { offerToSave } from './user';

/** Where a test begins, and with which rolls. */
export interface TestStart {
  readonly room?: string;
  readonly seed?: number;
}

/** What the owner of the games is told and asked. */
export interface GameOwner {
  onQuit(play: Play): void;
  /** The `load` command has begun a game. */
  onLoad?(play: Play): unknown;
  /** What a dungeon's file says now, if that can be told. */
  textNow?(file: FileRef): Promise<FileText | undefined>;
}

interface HeldGame {
  readonly play: Play;
  readonly origin: Origin;
  readonly autosaver: Autosaver;
  /** The state that nobody need be asked about: it is the first, or in a file, or the user chose not to save it. */
  expendable?: Game;
}

const KEPT = 'It stays in the list of games either way. Saving also puts it in a file, to keep or take elsewhere.';
const LOST = 'It could not be autosaved, so it will be lost if you do not.';

/** The player's game, the editor's test play beside it, and every game that is kept. Beginning one loses no other. */
export class Games {
  readonly autosaves: Autosaves;
  /** The one that the play view shows: the test, while there is one. */
  shown = $state.raw<Play>();
  #game?: HeldGame;

  constructor(
    private readonly services: Services,
    private readonly owner: GameOwner,
  ) {
    this.autosaves = new Autosaves(services.host);
  }

  /** Where the dungeon of the player's game came from. */
  get origin(): Origin {
    return this.#game?.origin ?? {};
  }

  /** The key that the player's game is kept under, if it is. */
  get key(): string | undefined {
    return this.#game?.autosaver.keptKey;
  }

  /** Reads the list of kept games. Of those that an older version kept, it takes the ones whose titles are wanted. */
  async load(isWanted: (title: string) => boolean = () => true): Promise<void> {
    await migrateAutosaves(this.services.host, isWanted);
    await this.autosaves.refresh();
  }

  /** Decides which game a playable dungeon or save gives. Nothing if the user would rather stay. */
  async prepare(source: Source, { file, importedFrom }: Origin, preferred?: string): Promise<Beginning | undefined> {
    if (!(await this.#mayChange())) return undefined;
    const origin = { file: file && refOf(file), importedFrom };
    return beginningFor(this.autosaves, this.services.user, source, origin, preferred);
  }

  /** Readies a kept game, in its file as that is now if it fits. */
  async prepareKept(wanted: Autosave): Promise<Beginning | undefined> {
    if (!(await this.#mayChange())) return undefined;
    const kept = await this.#restore(wanted);
    const now = kept.save.file && (await this.owner.textNow?.(kept.save.file));
    return { keepsAtOnce: kept.save.key !== this.autosaves.list[0].key, ...continuing(kept, now) };
  }

  /** Makes a game the player's, and shows it. */
  begin(beginning: Beginning): Play {
    const { source, origin, parent, keepsAtOnce } = beginning;
    const play = this.#show(beginning, false);
    const dungeon = dungeonPartOf(source);
    const autosaver = new Autosaver(this.autosaves, this.services.user, play, dungeon, origin, parent);
    this.#game = { play, origin, autosaver, expendable: parent ? undefined : play.session.game };
    if (keepsAtOnce) this.keepAtOnce();
    return play;
  }

  /** Gives the player's game a place in the list though nothing has happened in it. */
  keepAtOnce(): void {
    this.#game?.autosaver.keepSoon();
  }

  /** Begins a test of a document, which disturbs no game. Throws an EditError if it cannot be played. */
  test(source: Source, { room, seed = randomSeed() }: TestStart): Play {
    const dungeon = asPlayable(source.dungeon);
    return this.#show(
      beginAt(newGame({ ...dungeon, start: room ?? dungeon.start }, seed), withoutGame(source), {}),
      true,
    );
  }

  /** Goes back from a test to the player's game, if there is one. */
  endTest(): void {
    this.shown = this.#game?.play;
  }

  /** Begins the write of the latest turn before it returns. Resolves to whether the game is kept as it stands. */
  async flush(): Promise<boolean> {
    return (await this.#game?.autosaver.flush()) ?? true;
  }

  /** Asks before a game that could not be autosaved is left. Resolves to whether it may be. */
  async mayLeave(): Promise<boolean> {
    return (await this.flush()) || this.#offerFile(LOST);
  }

  /** Asks, and then deletes a kept game. */
  async forget(save: Autosave): Promise<void> {
    const answer = await this.services.user.ask(
      `Forget your game of ${save.title}?`,
      `Its autosave at turn ${save.turn} is deleted. Files that you saved yourself stay.`,
      ['Cancel', 'Forget'],
    );
    if (answer !== 'Forget') return;
    // Were it left open, its next move would list it again.
    if (save.key === this.key) this.#game = this.shown = undefined;
    await this.autosaves.forget(save);
  }

  async #mayChange(): Promise<boolean> {
    if (!(await this.mayLeave())) return false;
    // A browser may deny storage to a page. The game still plays, and its first autosave says so.
    await this.autosaves.refresh().catch(() => undefined);
    return true;
  }

  /** A game that has gone on under another key since it was listed is now the latest of its dungeon. */
  async #restore({ key, dungeonKey }: Autosave): Promise<Restored> {
    const { list } = this.autosaves;
    const save = list.find((other) => other.key === key) ?? list.find((other) => other.dungeonKey === dungeonKey);
    const [source] = save ? await readable([this.autosaves.sourceOf(save)]) : [];
    const [kept] = save && source ? await readable([this.autosaves.restore(save, source)]) : [];
    if (!kept) throw new EditError('That game is no longer stored, or what is stored is damaged.');
    return kept;
  }

  #show({ source, session, exchanges, notes }: Beginning, isTest: boolean): Play {
    const { brief, showDice } = this.shown?.session ?? session;
    const play = new Play(source, { ...session, brief, showDice }, exchanges, isTest);
    play.print([...describeOpening(session.game), ...notes]);
    const report = (error: unknown): void => this.services.user.report(error);
    play.onReply = (request) => {
      if (play === this.#game?.play) this.#game.autosaver.noteChange();
      if (request) this.#fulfil(play, request).catch(report);
    };
    this.services.placesOf(source).then((places) => (play.places = places), report);
    return (this.shown = play);
  }

  async #fulfil(play: Play, { type }: Request): Promise<unknown> {
    if (type === 'save') return this.#save(play);
    if (type === 'transcript') return saveTranscript(this.services, play, this.origin);
    const reason = (await this.flush()) ? KEPT : LOST;
    if (!play.isTest && !(await this.#offerFile(reason))) return;
    return type === 'load' ? this.#load(play) : this.owner.onQuit(play);
  }

  async #offerFile(reason: string): Promise<boolean> {
    const held = this.#game;
    if (!held) return true;
    const { game } = held.play.session;
    if (game === held.expendable || game.status !== 'playing') return true;
    if (!(await offerToSave(this.services.user, 'Save your game first?', reason, () => this.#save(held.play))))
      return false;
    held.expendable = game;
    return true;
  }

  async #save(play: Play): Promise<boolean> {
    const { game } = play.session;
    const isSaved = await saveGame(this.services, play);
    if (isSaved && play === this.#game?.play) this.#game.expendable = game;
    return isSaved;
  }

  async #load(play: Play): Promise<void> {
    const chosen = await chooseGame(this.services);
    const beginning = chosen && (await this.prepare(chosen.source, chosen));
    if (!beginning) return play.print([say('aside', 'Nothing was loaded.')]);
    const loaded = this.begin(beginning);
    if (this.#game && chosen.source.dungeon.game) this.#game.expendable = loaded.session.game;
    await this.owner.onLoad?.(loaded);
  }
}
