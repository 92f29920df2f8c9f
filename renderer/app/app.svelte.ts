import { findUnfinished } from '../../engine/check/unfinished';
import { addMonsters } from '../../engine/dungeon/edits/entries';
import { counted } from '../../engine/dungeon/names';
import { starterDungeon } from '../../engine/dungeon/starter';
import { decode } from '../../engine/file/decode';
import { readDungeon, type Source } from '../../engine/file/read';
import { attempt, naming } from '../../engine/file/refusal';
import { revisionOf, textOf, withText, type Revision } from '../../engine/file/revision';
import { sourceOf } from '../../engine/file/write';
import { openRoster } from '../../engine/formats/roster';
import { formatOf } from '../../engine/formats/detect';
import type { Recipe } from '../../engine/generate/generate';
import { layOut, type Places } from '../../engine/map/layout/layout';
import { ROSTER_DRAFT_KEY, type Arena } from '../arena/arena.svelte';
import { DRAFT_KEY, Editor, type Origin } from '../editor/editor.svelte';
import type { OpenedFile } from '../host/contract';
import { host } from '../host/host';
import type { Autosave } from '../play/autosaves.svelte';
import type { Play } from '../play/play.svelte';
import { Shell } from '../ui/shell.svelte';
import { Helper } from '../work/helper';
import { Arenas } from './arenas.svelte';
import { Games, type TestStart } from './games.svelte';
import { recallDraft } from './keeper.svelte';

/** What fills the window. */
export type View = 'start' | 'play' | 'edit' | 'arena';
/** What can be shown over it. */
export type Dialog = 'settings' | 'palette' | 'export' | 'generate' | 'help' | 'shortcuts' | 'about';

const MAP_FILES = {
  title: 'Open',
  label: 'Dungeons and maps',
  extensions: ['dungeon', 'yaml', 'yml', 'trizbort', 'json', 'wld', 'txt'],
};
const ROSTER_FILES = { title: 'Open roster', label: 'Rosters and dungeons', extensions: ['txt', 'dungeon'] };
/** Up to this many rooms are laid out quicker than a worker could be asked. */
const FEW_ROOMS = 400;

/** The whole app: one document, one game and one roster, and the moves between them. */
export class App {
  readonly shell = new Shell();
  readonly helpers = { checks: new Helper(), dangers: new Helper(), trials: new Helper(), tasks: new Helper() };
  readonly games = new Games(this.shell, {
    placesOf: async (source) => (await this.#placesOf(source)) ?? layOut(source.dungeon),
    onQuit: () => (this.view = this.play.isTest ? 'edit' : 'start'),
    onLoad: (source) => this.#followGame(this.play, revisionOf(source)),
  });
  readonly arenas = new Arenas(this.shell, () => (this.view = 'arena'));
  /** None until the app has started. */
  view = $state<View>();
  dialog = $state<Dialog>();
  editor = $state.raw<Editor>();
  #placing?: { text: string; places: Promise<Places> };

  /** The game that the play view shows. */
  get play(): Play {
    return this.games.current;
  }

  get arena(): Arena | undefined {
    return this.arenas.current;
  }

  /** Recovers what a crash left, and then opens what was asked for. */
  async start(): Promise<void> {
    const recalled = Promise.all([
      recallDraft(DRAFT_KEY),
      recallDraft(ROSTER_DRAFT_KEY),
      this.games.autosaves.load().catch(reportError),
    ]);
    try {
      const { settings, files, troubles } = await host.start();
      this.shell.settings = settings;
      for (const trouble of troubles) void this.shell.ask('A problem at start', trouble, ['OK']);
      const [draft, roster] = await recalled;
      if (roster) this.arenas.recover(roster);
      if (draft)
        this.editor = new Editor(this.shell, this.helpers, withText(undefined, draft.text), {
          file: draft.file,
          isUnsaved: true,
        });
      if (draft ?? roster) {
        this.view = draft ? 'edit' : 'arena';
        this.shell.say('Your unsaved changes have been recovered.');
      }
      if (files.length > 1 || files[0]?.path !== draft?.file?.path) await this.openFiles(files);
    } finally {
      this.view ??= 'start';
    }
  }

  /** Asks for a file, and opens it. */
  async open(): Promise<void> {
    await this.openFiles(await host.open(MAP_FILES, true));
  }

  /** Opens files that the host has already admitted. */
  async openPaths(paths: readonly string[]): Promise<void> {
    await this.openFiles(await Promise.all(paths.map((path) => host.read(path))));
  }

  /** Opens a dungeon, a saved game, a roster or a map to import. One that cannot be played opens in the editor. */
  async openFiles(files: readonly OpenedFile[]): Promise<void> {
    const [file] = files;
    if (!file) return;
    const text = naming(file.name, () => decode(file.bytes));
    const format = files.length === 1 ? formatOf(file.name, text) : undefined;
    if (format === 'roster') return this.arenas.open(file);
    if (format === 'dungeon') return this.#openRevision(withText(undefined, text), { file });
    const imported = await this.helpers.tasks.runShown(this.shell, 'Importing', (jobs, onProgress) =>
      jobs.import(files, onProgress),
    );
    const origin = { isUnsaved: true, importedFrom: files.map(({ path }) => path) };
    if (!(await this.#setDocument(revisionOf(readDungeon(imported.text)), origin))) return;
    this.view = 'edit';
    void this.shell.ask('Imported', imported.report.join('\n'), ['OK']);
  }

  /** Opens a dungeon that has no file, such as a shipped one. */
  openSource(source: Source): Promise<void> {
    return this.#openRevision(revisionOf(source), {});
  }

  /** Goes on with an autosaved game. The editor gets its file as that is now, which may be newer than the game. */
  async resume({ slot, file }: Autosave): Promise<void> {
    const source = await this.games.autosaves.dungeonOf(slot);
    const present = file && (await host.read(file.path).catch(() => undefined));
    const text = present && attempt(() => decode(present.bytes));
    await this.games.real.begin(source, { file });
    if (typeof text !== 'string') this.#followGame(this.games.real, revisionOf(source));
    else
      this.#followGame(this.games.real, text === source.text ? revisionOf(source) : withText(undefined, text), present);
    this.view = 'play';
  }

  /** Starts an empty dungeon in the editor. */
  async createDungeon(): Promise<void> {
    if (await this.#setDocument(revisionOf(sourceOf(starterDungeon())), {})) this.view = 'edit';
  }

  /** Switches view, making whatever the view needs. */
  async show(view: View): Promise<void> {
    const dungeon = this.editor?.document.settle().dungeon;
    if (view === 'edit' && !dungeon) return this.createDungeon();
    if (view === 'play' && dungeon && !this.games.returnTo(dungeon)) return this.testPlay();
    if (view === 'arena' && this.arenas.isBehind(dungeon)) return this.takeMonsters();
    this.view = view;
  }

  /** Plays the document as it stands. Nothing of it is autosaved. */
  async testPlay(start: TestStart = {}): Promise<void> {
    if (!this.editor) return;
    await this.games.test(this.editor.document.source(), start);
    this.view = 'play';
  }

  /** Test-plays the document by a list of commands, which the play view then steps through. */
  async replay(commands: readonly string[], seed?: number): Promise<void> {
    await this.testPlay({ seed });
    this.play.script = commands;
  }

  /** Makes a random dungeon, and shows it in a view. */
  async generate(recipe: Recipe, view: 'play' | 'edit'): Promise<void> {
    const text = await this.helpers.tasks.runShown(this.shell, 'Digging', (jobs) => jobs.generate(recipe));
    await this.#openRevision(revisionOf(readDungeon(text)), {}, view === 'edit');
  }

  /** Fills the arena with the document's monsters. */
  takeMonsters(): Promise<void> {
    return this.arenas.take(this.editor?.document.settle().dungeon);
  }

  /** Asks for a roster, and opens it in the arena. */
  async openRoster(): Promise<void> {
    const [file] = await host.open(ROSTER_FILES, false);
    if (file) await this.arenas.open(file);
  }

  /** Asks for a roster, and adds its monsters to the document. */
  async importRoster(): Promise<void> {
    const [file] = await host.open(ROSTER_FILES, false);
    if (!file) return;
    const { rules, monsters } = openRoster(file);
    this.editor?.document.edit((dungeon) => addMonsters(dungeon, rules, monsters));
    this.shell.say(`Added ${counted(monsters.length, 'monster')}.`);
  }

  /** Asks about all unsaved work. Resolves to whether the window may close. */
  async mayClose(): Promise<boolean> {
    const keepers = [this.editor, this.arena].flatMap((work) => work?.keeper ?? []);
    for (const keeper of keepers) if (!(await keeper.mayDiscard())) return false;
    await Promise.allSettled([...keepers.map((keeper) => keeper.discard()), this.games.autosaves.flush()]);
    return true;
  }

  async #openRevision(revision: Revision, origin: Origin, staysInEditor = this.view === 'edit'): Promise<void> {
    if (!(await this.#setDocument(revision, origin))) return;
    const source = revision.refused || staysInEditor ? undefined : await this.play.mendSave(revision.source);
    if (!source || findUnfinished(source.dungeon).length > 0) return void (this.view = 'edit');
    await this.games.real.begin(source, { file: origin.file });
    this.games.attach(this.games.real, revision.dungeon);
    this.view = 'play';
  }

  /** Resolves to false if the user would rather keep the document that is open. */
  async #setDocument(revision: Revision, origin: Origin): Promise<boolean> {
    if (this.editor && !(await this.editor.keeper.mayDiscard())) return false;
    const places = await this.#placesOf(revision.source);
    if (this.editor?.keeper.isUnsaved) await this.editor.keeper.discard();
    this.editor = new Editor(this.shell, this.helpers, revision, { ...origin, places });
    return true;
  }

  /** Shows the dungeon of a game in the editor too, unless that would replace unsaved work. */
  #followGame(play: Play, revision: Revision, file?: OpenedFile): void {
    const open = this.editor?.document.settle();
    if (!open || (!this.editor?.keeper.isUnsaved && textOf(open) !== textOf(revision))) {
      this.editor = new Editor(this.shell, this.helpers, revision, { file });
    }
    this.games.attach(play, this.editor?.dungeon);
  }

  /** Lays a large map out in a worker, once for both the editor and the player's map. Nothing for a small one. */
  async #placesOf({ text, dungeon }: Source): Promise<Places | undefined> {
    if (dungeon.rooms.rows().filter(([, { at }]) => !at).length <= FEW_ROOMS) return undefined;
    if (this.#placing?.text !== text) {
      const places = this.helpers.tasks.runShown(this.shell, 'Laying out the map', (jobs) => jobs.place(text));
      this.#placing = { text, places };
      places.catch(() => (this.#placing = undefined));
    }
    return new Map(await this.#placing.places);
  }
}
