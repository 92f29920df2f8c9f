import { findUnfinished } from '../../engine/check/unfinished';
import { EditError } from '../../engine/edits/edit-error';
import type { Dungeon } from '../../engine/dungeon/model';
import { starterDungeon } from '../../engine/edits/starter';
import { decode } from '../../engine/file/decode';
import { Queue } from '../../engine/file/queue';
import { readDungeon, type Source } from '../../engine/file/read';
import { naming } from '../../engine/file/file-error';
import { revisionOf, withText, type Revision } from '../../engine/file/revision';
import { sourceOf } from '../../engine/file/write';
import { formatOf } from '../../engine/formats/detect';
import type { Roster } from '../../engine/formats/roster';
import type { Recipe } from '../../engine/generate/generate';
import type { OpenedFile } from '../host/contract';
import type { Play } from '../play/play.svelte';
import type { Autosave } from './autosaves.svelte';
import { Drafts, type Leftover, type Locks } from './drafts.svelte';
import { mendSave } from './game-files';
import { GameLink } from './game-link';
import { Games, type TestStart } from './games.svelte';
import { keepableDungeon, keepableRoster, type EditedRoster, type HasDocument } from './keepables';
import type { Keeper } from './keeper.svelte';
import { OpenWork, type Arrival } from './open-work.svelte';
import { rosterFromDraft, rosterFromDungeon, rosterFromFile, type ReadyRoster } from './rosters';
import type { Origin } from './origin';
import type { EditorServices } from './services';

/** What fills the window. */
export type View = 'start' | 'play' | 'edit' | 'arena';

/** All that the workspace needs from the program around it. */
export interface WorkspaceServices<Editor, Arena> extends EditorServices<Editor> {
  readonly locks: Locks;
  importMap(files: readonly OpenedFile[]): Promise<{ text: string; report: readonly string[] }>;
  generate(recipe: Recipe): Promise<string>;
  arenaFor(roster: Roster, label: string): Arena;
}

/**
 * What is open: one document, one roster and the games, and every move that replaces any of them. Its rule is that a
 * game or an unsaved edit is never replaced unless the user said so or can get it back. Each move first makes all
 * ready, then asks, and then changes everything at once.
 */
export class Workspace<Editor extends HasDocument = HasDocument, Arena extends EditedRoster = EditedRoster> {
  /** None until it has started. */
  view = $state<View>();
  readonly editor: OpenWork<Editor>;
  readonly arena: OpenWork<Arena>;
  readonly games: Games;
  readonly drafts: Drafts;
  readonly #link: GameLink<Editor>;
  /** The arena last filled from the document, and the monsters that the document had then. */
  #taken?: { arena: Arena | undefined; monsters: Dungeon['monsters'] | undefined };
  readonly #moves = new Queue();

  constructor(private readonly services: WorkspaceServices<Editor, Arena>) {
    const drafts = (this.drafts = new Drafts(services.host, services.locks));
    this.editor = new OpenWork(services, drafts, 'draft', ({ document }) => keepableDungeon(document, services));
    this.arena = new OpenWork<Arena>(services, drafts, 'roster-draft', keepableRoster);
    this.games = new Games(services, {
      onQuit: ({ isTest }) => {
        this.games.endTest();
        this.view = isTest ? 'edit' : 'start';
      },
      onLoad: (play) =>
        this.#moves.run(async () => {
          await this.#link.followGame(play.source, this.games.origin);
          this.#showGame(play);
        }),
      textNow: (file) => this.#link.textNow(file),
    });
    this.#link = new GameLink(services, this.editor, this.games);
  }

  /** What guards the work that is in view. */
  get keeper(): Keeper | undefined {
    return this.view === 'arena' ? this.arena.keeper : this.editor.keeper;
  }

  /** Whether a document or a roster has unsaved changes. */
  get isEdited(): boolean {
    return this.#keepers().some(({ isUnsaved }) => isUnsaved);
  }

  /** The dungeon that the header names, with where it came from. Throws an EditError if there is none that can be read. */
  inView(): { source: Source; origin: Origin } {
    const { games, editor } = this;
    const origin = editor.keeper?.origin ?? {};
    if (this.view === 'play' && games.shown)
      return { source: games.shown.source, origin: games.shown.isTest ? origin : games.origin };
    if (this.view === 'edit' && editor.current) return { source: editor.current.document.source(), origin };
    throw new EditError('Play or edit a dungeon first.');
  }

  /** Recovers what a crash left, and then opens the files that the program was started with. */
  async start(files: readonly OpenedFile[]): Promise<void> {
    const report = (error: unknown): void => this.services.user.report(error);
    try {
      await Promise.all([this.drafts.refresh().catch(report), this.games.load().catch(report)]);
      for (const wanted of ['roster-draft', 'draft']) {
        const leftover = this.drafts.leftovers.find(({ kind }) => kind === wanted);
        if (leftover) await this.recover(leftover).catch(report);
      }
      const isOpen = files.length === 1 && this.#keepers().some(({ file }) => file?.path === files[0].path);
      if (!isOpen) await this.openFiles(files);
    } finally {
      this.view ??= 'start';
    }
    for (const keeper of this.#keepers()) keeper.noticeOutsideEdit().catch(report);
  }

  /** Opens a draft that no window is working on. */
  recover(leftover: Leftover): Promise<void> {
    return this.#moves.run(async () => {
      const claimed = await this.drafts.claim(leftover);
      if (!claimed) return;
      const { draft, slot } = claimed;
      const arrival = { file: draft.file, importedFrom: draft.importedFrom, isUnsaved: true, slot };
      let isOpen = false;
      try {
        isOpen = await (leftover.kind === 'draft'
          ? this.#open(withText(undefined, draft.text), arrival, 'edit')
          : this.#openRoster(rosterFromDraft(draft), arrival));
      } finally {
        if (isOpen) this.services.user.say('Your unsaved changes have been recovered.');
        else this.drafts.giveBack(leftover, slot);
      }
    });
  }

  /** Opens a dungeon, a saved game, a roster or a map to import. One that cannot be played opens in the editor. */
  openFiles(files: readonly OpenedFile[]): Promise<unknown> {
    const view = this.view === 'edit' ? 'edit' : 'play';
    return this.#moves.run(async () => {
      const [file] = files;
      if (!file) return;
      const text = naming(file.name, () => decode(file.bytes));
      const format = files.length === 1 ? formatOf(file.name, text) : undefined;
      if (format === 'roster') return this.#openRoster(rosterFromFile(file));
      if (format === 'dungeon') return this.#open(withText(undefined, text), { file }, view);
      const imported = await this.services.importMap(files);
      const arrival = { isUnsaved: true, importedFrom: files.map(({ path }) => path) };
      if (await this.#open(revisionOf(readDungeon(imported.text)), arrival, 'edit'))
        void this.services.user.ask('Imported', imported.report.join('\n'), ['OK']);
    });
  }

  /** Plays a dungeon that has no file, such as a shipped one. */
  openSource(source: Source): Promise<unknown> {
    return this.#moves.run(() => this.#open(revisionOf(source), {}, 'play'));
  }

  /** Starts an empty dungeon in the editor. */
  createDungeon(): Promise<unknown> {
    return this.#moves.run(() => this.#open(revisionOf(sourceOf(starterDungeon())), {}, 'edit'));
  }

  /** Makes a random dungeon. One to play is kept with its game, and one to edit is unsaved work. */
  generate(recipe: Recipe, view: 'play' | 'edit'): Promise<unknown> {
    return this.#moves.run(async () => {
      const source = readDungeon(await this.services.generate(recipe));
      if ((await this.#open(revisionOf(source), { isUnsaved: view === 'edit' }, view)) && view === 'play')
        this.games.keepAtOnce();
    });
  }

  /** Goes on with a kept game. The editor gets its file as that is now, which may be newer than the game. */
  resume(save: Autosave): Promise<void> {
    return this.#moves.run(async () => {
      const beginning = await this.games.prepareKept(save);
      if (!beginning) return;
      await this.#link.followGame(beginning.source, beginning.origin);
      this.#showGame(this.games.begin(beginning));
    });
  }

  /** Switches view, making whatever the view needs. */
  async show(view: View): Promise<void> {
    if (view === 'play') {
      if (await this.#moves.run(() => this.#link.followDocument(this.view === 'edit'))) this.view = view;
      return;
    }
    if (view === 'arena' && this.#isArenaBehind()) return void (await this.takeMonsters());
    // A dungeon may be on its way, which a new one must not replace.
    if (view === 'edit' && !this.editor.current && !(await this.#moves.run(() => this.editor.current)))
      return void (await this.createDungeon());
    if (view === 'start') this.games.endTest();
    this.view = view;
    await this.lookOutside();
  }

  /** Plays the document as it stands. Nothing of it is autosaved. */
  testPlay(start: TestStart = {}): Play | undefined {
    const source = this.editor.current?.document.source();
    return source && this.#showGame(this.games.test(source, start));
  }

  /** Fills the arena with the document's monsters. */
  takeMonsters(): Promise<unknown> {
    return this.#moves.run(async () => {
      const dungeon = this.#dungeon();
      if (await this.#openRoster(rosterFromDungeon(dungeon)))
        this.#taken = { arena: this.arena.current, monsters: dungeon?.monsters };
    });
  }

  /** Fills the arena from a roster's or a dungeon's file. */
  openRoster(file: OpenedFile): Promise<unknown> {
    return this.#moves.run(() => this.#openRoster(rosterFromFile(file)));
  }

  /** Catches up with what other programs, and other tabs, have done to what is in view. */
  async lookOutside(): Promise<void> {
    const { games } = this;
    if (this.view === 'start') {
      await games.flush();
      return void (await Promise.allSettled([games.autosaves.refresh(), this.drafts.refresh()]));
    }
    await this.keeper?.noticeOutsideEdit();
    if (this.view === 'play') await this.#moves.run(() => games.shown && this.#link.followDocument(false));
  }

  /** Writes all that is due. The writes begin before this returns, so a page that is closing may call it. */
  flush(): Promise<unknown> {
    this.services.user.commitTyping();
    return Promise.all([this.games.flush(), ...this.#keepers().map((keeper) => keeper.keepDraft())]);
  }

  /** Asks about all that would be lost. Resolves to whether the window may close. */
  async mayClose(): Promise<boolean> {
    const keepers = this.#keepers();
    for (const keeper of keepers) if (!(await keeper.mayDiscard())) return false;
    if (!(await this.games.mayLeave())) return false;
    await Promise.all(keepers.map((keeper) => keeper.close()));
    return true;
  }

  #keepers(): Keeper[] {
    return [this.editor.keeper, this.arena.keeper].filter((keeper) => keeper !== undefined);
  }

  #dungeon(): Dungeon | undefined {
    return this.editor.current?.document.settle().dungeon;
  }

  /** Makes a revision the document, and plays it if that is wanted and it can be. False if the user would rather not. */
  async #open(revision: Revision, arrival: Arrival, view: 'play' | 'edit'): Promise<boolean> {
    const { games, editor, services } = this;
    const places = await services.placesIfLarge(revision.source);
    const source = view === 'play' && !revision.refused ? await mendSave(services.user, revision.source) : undefined;
    const isPlayed = source !== undefined && findUnfinished(source.dungeon).length === 0;
    const beginning = isPlayed ? await games.prepare(source, arrival) : undefined;
    const former = editor.keeper?.file;
    if ((isPlayed && !beginning) || !(await editor.mayReplace())) return false;
    const saved = await editor.rereadIfSavedOver(arrival, former);
    if (saved) return this.#open(withText(undefined, decode(saved.bytes)), { file: saved }, view);
    editor.replace(services.editorFor(revision, places), arrival);
    games.endTest();
    if (beginning) this.#showGame(games.begin(beginning));
    else this.view = 'edit';
    return true;
  }

  async #openRoster({ roster, label, origin }: ReadyRoster, arrival: Arrival = origin): Promise<boolean> {
    const former = this.arena.keeper?.file;
    if (!(await this.arena.mayReplace())) return false;
    const saved = await this.arena.rereadIfSavedOver(arrival, former);
    if (saved) return this.#openRoster(rosterFromFile(saved));
    this.arena.replace(this.services.arenaFor(roster, label), arrival);
    this.view = 'arena';
    return true;
  }

  #showGame(play: Play): Play {
    this.view = 'play';
    return this.#link.attach(play);
  }

  /** Whether the arena is empty, or shows an untouched copy of monsters that have changed since. */
  #isArenaBehind(): boolean {
    const { current, keeper } = this.arena;
    if (!keeper) return true;
    const isCopy = this.#taken?.arena === current && !keeper.file && !keeper.isUnsaved;
    return isCopy && this.#taken?.monsters !== this.#dungeon()?.monsters;
  }
}
