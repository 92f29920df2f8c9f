import { addMonsters } from '../../engine/edits/entries';
import { counted } from '../../engine/dungeon/names';
import { openRoster } from '../../engine/formats/roster';
import { Arena } from '../arena/arena.svelte';
import { Editor } from '../editor/editor.svelte';
import type { OpenedFile } from '../host/contract';
import { host } from '../host/host';
import type { Play } from '../play/play.svelte';
import { Shell } from '../ui/shell.svelte';
import { BackgroundWork } from '../work/background-work';
import { WorkerClient } from '../work/worker-client';
import { Workspace, type View } from '../workspace/workspace.svelte';

/** What can be shown over a view. */
export type Dialog = 'settings' | 'palette' | 'export' | 'generate' | 'help' | 'shortcuts' | 'about';

const MAP_FILES = {
  title: 'Open',
  label: 'Dungeons and maps',
  extensions: ['dungeon', 'yaml', 'yml', 'trizbort', 'json', 'wld', 'txt'],
};
const ROSTER_FILES = { title: 'Open roster', label: 'Rosters and dungeons', extensions: ['txt', 'dungeon'] };

/** The whole app: the workspace, joined to the host, the workers and the views. */
export class App {
  readonly shell = new Shell();
  readonly workers = {
    checks: new WorkerClient(),
    dangers: new WorkerClient(),
    trials: new WorkerClient(),
    tasks: new WorkerClient(),
  };
  readonly workspace: Workspace<Editor, Arena>;
  dialog = $state<Dialog>();
  #started?: Promise<void>;

  constructor() {
    const { shell, workers } = this;
    const work = new BackgroundWork(shell, workers.tasks);
    this.workspace = new Workspace({
      host,
      user: shell,
      locks: navigator.locks,
      requireReadBack: (...check) => work.requireReadBack(...check),
      placesOf: (source) => work.placesOf(source),
      placesIfLarge: (source) => work.placesIfLarge(source),
      importMap: (files) => workers.tasks.runShown(shell, 'Importing', (jobs, report) => jobs.import(files, report)),
      generate: (recipe) => workers.tasks.runShown(shell, 'Digging', (jobs) => jobs.generate(recipe)),
      editorFor: (first, places) => new Editor(shell, workers, first, places),
      arenaFor: (roster, label) => new Arena(roster, label),
    });
  }

  get view(): View | undefined {
    return this.workspace.view;
  }

  get editor(): Editor | undefined {
    return this.workspace.editor.current;
  }

  get arena(): Arena | undefined {
    return this.workspace.arena.current;
  }

  /** The game that the play view shows. */
  get play(): Play | undefined {
    return this.workspace.games.shown;
  }

  /** Takes the host's settings, and opens what it was asked to. Later calls only wait for the first to end. */
  start(): Promise<void> {
    return (this.#started ??= this.#start().catch((error: unknown) => this.shell.report(error)));
  }

  /** Asks for a file, and opens it. */
  async open(): Promise<void> {
    await this.openFiles(await host.open(MAP_FILES, true));
  }

  /** Opens files that the host has already admitted. */
  async openPaths(paths: readonly string[]): Promise<void> {
    await this.openFiles(await Promise.all(paths.map((path) => host.read(path))));
  }

  /** Opens files that may come from outside while a dialog, which is about what was open before, is showing. */
  async openFiles(files: readonly OpenedFile[]): Promise<void> {
    this.dialog = undefined;
    await this.workspace.openFiles(files);
  }

  /** Test-plays the document by a list of commands, which the play view then steps through. */
  replay(commands: readonly string[], seed?: number): void {
    const play = this.workspace.testPlay({ seed });
    if (play) play.script = commands;
  }

  /** Asks for a roster, and opens it in the arena. */
  async openRoster(): Promise<void> {
    const [file] = await host.open(ROSTER_FILES, false);
    if (file) await this.workspace.openRoster(file);
  }

  /** Asks for a roster, and adds its monsters to the document. */
  async importRoster(): Promise<void> {
    const [file] = await host.open(ROSTER_FILES, false);
    if (!file) return;
    const { rules, monsters } = openRoster(file);
    this.editor?.document.edit((dungeon) => addMonsters(dungeon, rules, monsters));
    this.editor?.remark(`Added ${counted(monsters.length, 'monster')}.`);
  }

  async #start(): Promise<void> {
    const { settings, files, troubles } = await host.start();
    this.shell.settings = settings;
    for (const trouble of troubles) void this.shell.ask('A problem at start', trouble, ['OK']);
    await this.workspace.start(files);
  }
}
