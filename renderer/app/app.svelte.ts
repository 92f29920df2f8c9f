import { findUnfinished } from '../../engine/check/unfinished';
import { randomSeed } from '../../engine/combat/dice';
import { Declined } from '../../engine/dungeon/edits/declined';
import { addMonsters } from '../../engine/dungeon/edits/entries';
import type { Dungeon } from '../../engine/dungeon/model';
import { counted, titleOf } from '../../engine/dungeon/names';
import { starterDungeon } from '../../engine/dungeon/starter';
import { decode } from '../../engine/file/decode';
import { readDungeon, type Source } from '../../engine/file/read';
import { naming } from '../../engine/file/refusal';
import { revisionOf, withText, type Revision } from '../../engine/file/revision';
import { sourceOf } from '../../engine/file/write';
import { openRoster, readRoster, rosterOf } from '../../engine/formats/roster';
import { formatOf } from '../../engine/formats/detect';
import { newGame } from '../../engine/game/game';
import type { Recipe } from '../../engine/generate/generate';
import { layOut, type Places } from '../../engine/map/layout/layout';
import { Arena, ROSTER_DRAFT_KEY } from '../arena/arena.svelte';
import { DRAFT_KEY, Editor, type Origin } from '../editor/editor.svelte';
import type { OpenedFile } from '../host/contract';
import { host } from '../host/host';
import type { Autosave } from '../play/autosaves.svelte';
import { Play } from '../play/play.svelte';
import { Shell } from '../ui/shell.svelte';
import { Helper } from '../work/helper';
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
  readonly play = new Play(this.shell, {
    placesOf: async (source) => (await this.#placesOf(source)) ?? layOut(source.dungeon),
    onQuit: () => (this.view = this.play.isTest ? 'edit' : 'start'),
    onLoad: (source) => this.#followGame(source),
  });
  /** None until the app has started. */
  view = $state<View>();
  dialog = $state<Dialog>();
  editor = $state.raw<Editor>();
  arena = $state.raw<Arena>();
  /** The document as it was when the game began. Once it differs, Play starts a test of the new one. */
  #played?: Dungeon;
  /** An arena that shows the document's monsters follows them, until it is edited itself. */
  #taken?: { arena: Arena; monsters: Dungeon['monsters'] | undefined };
  #placing?: { text: string; places: Promise<Places> };

  /** Recovers what a crash left, and then opens what was asked for. */
  async start(): Promise<void> {
    const recalled = Promise.all([
      recallDraft(DRAFT_KEY),
      recallDraft(ROSTER_DRAFT_KEY),
      this.play.autosaves.load().catch(reportError),
    ]);
    try {
      const { settings, files, troubles } = await host.start();
      this.shell.settings = settings;
      for (const trouble of troubles) void this.shell.ask('A problem at start', trouble, ['OK']);
      const [draft, roster] = await recalled;
      if (roster)
        this.arena = new Arena(
          this.shell,
          { rules: 'skirmish', monsters: readRoster(roster.text) },
          'A recovered roster',
          roster.file,
          true,
        );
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
    if (format === 'roster') return this.#setArena(Arena.of(this.shell, file));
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

  /** Goes on with an autosaved game. The document is left alone if it has unsaved changes. */
  async resume({ slot, file }: Autosave): Promise<void> {
    const source = await this.play.autosaves.dungeonOf(slot);
    await this.play.begin(source, { file });
    this.#followGame(source, { file });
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
    if (view === 'play' && dungeon && (dungeon !== this.#played || !this.play.session)) return this.testPlay();
    const isBehind = this.#taken && this.#taken.arena === this.arena && this.#taken.monsters !== dungeon?.monsters;
    if (view === 'arena' && (!this.arena || (isBehind && !this.arena.keeper.file && !this.arena.keeper.isUnsaved)))
      return this.takeMonsters();
    this.view = view;
  }

  /** Plays the document as it stands, from its start or from a room. Nothing of it is autosaved. */
  async testPlay({ room, seed = randomSeed() }: { room?: string; seed?: number } = {}): Promise<void> {
    if (!this.editor) return;
    const source = this.editor.document.source();
    const dungeon = { ...source.dungeon, game: undefined };
    const [problem] = findUnfinished(dungeon);
    if (problem) throw new Declined(`It cannot be played yet. ${problem.message}`);
    await this.play.begin(source, { test: newGame({ ...dungeon, start: room ?? dungeon.start }, seed) });
    [this.#played, this.view] = [source.dungeon, 'play'];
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
    const dungeon = this.editor?.document.settle().dungeon;
    const roster = rosterOf(dungeon ?? starterDungeon('skirmish'));
    const arena = new Arena(this.shell, roster, `The monsters of ${dungeon ? titleOf(dungeon) : 'a new dungeon'}`);
    this.#taken = { arena, monsters: dungeon?.monsters };
    return this.#setArena(arena);
  }

  /** Asks for a roster, and opens it in the arena. */
  async openRoster(): Promise<void> {
    const [file] = await host.open(ROSTER_FILES, false);
    if (file) await this.#setArena(Arena.of(this.shell, file));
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
    await Promise.allSettled([...keepers.map((keeper) => keeper.discard()), this.play.autosaves.flush()]);
    return true;
  }

  async #openRevision(revision: Revision, origin: Origin, staysInEditor = this.view === 'edit'): Promise<void> {
    if (!(await this.#setDocument(revision, origin))) return;
    const source = revision.refused || staysInEditor ? undefined : await this.play.mendSave(revision.source);
    if (!source || findUnfinished(source.dungeon).length > 0) return void (this.view = 'edit');
    await this.play.begin(source, { file: origin.file });
    [this.#played, this.view] = [revision.dungeon, 'play'];
  }

  /** Resolves to false if the user would rather keep the document that is open. */
  async #setDocument(revision: Revision, origin: Origin): Promise<boolean> {
    if (this.editor && !(await this.editor.keeper.mayDiscard())) return false;
    const places = await this.#placesOf(revision.source);
    if (this.editor?.keeper.isUnsaved) await this.editor.keeper.discard();
    this.editor = new Editor(this.shell, this.helpers, revision, { ...origin, places });
    return true;
  }

  /** Shows the dungeon of a loaded game in the editor too, unless that would replace other work. */
  #followGame(source: Source, origin: Origin = {}): void {
    const isOpen = this.editor?.document.revision.source.text === source.text;
    if (!isOpen && !this.editor?.keeper.isUnsaved)
      this.editor = new Editor(this.shell, this.helpers, revisionOf(source), origin);
    this.#played = this.editor?.dungeon;
  }

  async #setArena(arena: Arena): Promise<void> {
    if (this.arena && !(await this.arena.keeper.mayDiscard())) return;
    await this.arena?.keeper.discard();
    [this.arena, this.view] = [arena, 'arena'];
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
