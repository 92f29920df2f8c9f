import { decode } from '../../engine/file/decode';
import { Refusal, attempt } from '../../engine/file/refusal';
import type { FileDialog, FileRef, OpenedFile } from '../host/contract';
import { host } from '../host/host';
import type { Shell } from '../ui/shell.svelte';

/** Something that is edited in the app and saved as a text file. `State` is a value that any edit replaces. */
export interface Keepable<State> {
  /** Where its draft is kept. */
  readonly key: string;
  readonly dialog: FileDialog;
  /** The present state, with nothing pending. */
  settle(): State;
  isChanged(saved: State | undefined): boolean;
  textOf(state: State): string;
  /** A name for it while it has no file. */
  name(): string;
  /** Takes a text that was saved by another program. */
  reload(text: string): void;
}

/** Unsaved work as it is kept for after a crash: a line of JSON, and then the text itself. */
export interface Draft {
  readonly file?: FileRef;
  readonly text: string;
}

/** A draft is written this many milliseconds after the first edit that it lacks. */
const DRAFT_DELAY = 600;

/** The draft that a crash left under a key, if any. */
export async function recallDraft(key: string): Promise<Draft | undefined> {
  const kept = await host.recall(key);
  if (kept === undefined) return undefined;
  const end = kept.indexOf('\n');
  return { file: (JSON.parse(kept.slice(0, end)) as Draft).file, text: kept.slice(end + 1) };
}

/** Keeps edited work from being lost: saving, a draft for after a crash, and edits made outside the app. */
export class Keeper<State> {
  file = $state.raw<FileRef>();
  /** Paths that Save As must not replace. */
  spare: readonly string[] = [];
  #saved = $state.raw<State>();
  #draftTimer?: ReturnType<typeof setTimeout>;
  #turn: Promise<unknown> = Promise.resolve();
  /** The version on disk that the user has already chosen to ignore. */
  #ignored?: string;

  /** With no `saved` state, the work starts as unsaved. */
  constructor(
    private readonly shell: Shell,
    private readonly work: Keepable<State>,
    file: FileRef | undefined,
    saved: State | undefined,
  ) {
    this.file = file && { path: file.path, name: file.name, stamp: file.stamp };
    this.#saved = saved;
  }

  get isUnsaved(): boolean {
    return this.work.isChanged(this.#saved);
  }

  get name(): string {
    return this.file?.name ?? this.work.name();
  }

  /** To be called after every change. */
  scheduleDraft(): void {
    this.#draftTimer ??= setTimeout(() => {
      this.#writeDraft().catch((error: Error) => this.shell.say(`No recovery draft could be kept. ${error.message}`));
    }, DRAFT_DELAY);
  }

  /** Resolves to whether the work was saved. Only the state that was written counts as saved. */
  save(underNewName = false): Promise<boolean> {
    return this.#inTurn(() => this.#save(underNewName));
  }

  /** Asks before unsaved work is thrown away. Resolves to whether it may be. */
  async mayDiscard(): Promise<boolean> {
    await this.#turn;
    if (!this.isUnsaved) return true;
    return this.shell.mayDiscard(`Save the changes to ${this.name}?`, 'They will be lost if you do not.', () =>
      this.save(),
    );
  }

  /** Forgets the draft, once the work is really being thrown away. */
  async discard(): Promise<void> {
    this.#saved = this.work.settle();
    await this.#writeDraft();
  }

  /** Reloads if the file has changed on disk, asking first if there are edits here too. */
  noticeOutsideEdit(): Promise<void> {
    return this.#inTurn(async () => {
      const present = this.file && (await host.read(this.file.path).catch(() => undefined));
      if (!present || present.stamp === this.file?.stamp || present.stamp === this.#ignored) return;
      const text =
        'Another program has changed the file, and you have unsaved changes here. If you reload, Undo brings yours back.';
      const answer = this.isUnsaved
        ? await this.shell.ask(`${present.name} has changed`, text, ['Keep mine', 'Reload'])
        : 'Reload';
      this.#ignored = present.stamp;
      if (answer === 'Reload') this.#reload(present);
    });
  }

  /** One thing at a time, so that a save is never mistaken for an outside edit. */
  #inTurn<T>(task: () => Promise<T>): Promise<T> {
    const done = this.#turn.then(task);
    this.#turn = done.catch(() => undefined);
    return done;
  }

  #reload({ bytes, ...file }: OpenedFile): void {
    const refusal = attempt(() => this.work.reload(decode(bytes)));
    if (refusal instanceof Refusal)
      return this.shell.say(`${file.name} has changed, and was not reloaded. ${refusal.faults[0].message}`);
    [this.file, this.#saved] = [file, this.work.settle()];
    this.shell.say(`Reloaded ${file.name}, which was changed outside Dungeon.`);
  }

  async #save(underNewName: boolean): Promise<boolean> {
    const state = this.work.settle();
    const data = this.work.textOf(state);
    let file: FileRef | undefined;
    try {
      const name = this.name.replace(/\.\w+$/, '');
      if (this.file && !underNewName) file = await this.#saveOver(this.file, data);
      else file = await host.saveAs({ ...this.work.dialog, name, pieces: [{ suffix: '', data }], spare: this.spare });
    } catch (error) {
      const answer = await this.shell.ask('Not saved', `${(error as Error).message}\nYour changes are still here.`, [
        'Save As',
        'Cancel',
      ]);
      return answer === 'Save As' && this.#save(true);
    }
    if (file) [this.file, this.#saved] = [file, state];
    return file !== undefined;
  }

  async #saveOver(file: FileRef, text: string): Promise<FileRef | undefined> {
    const result = await host.save(file, text);
    if ('saved' in result) return result.saved;
    const answer = await this.shell.ask(
      `${file.name} has changed`,
      'Another program has changed the file. Saving will replace its changes with yours.',
      ['Cancel', 'Overwrite'],
    );
    return answer === 'Overwrite' ? this.#saveOver({ ...file, stamp: result.conflict.stamp }, text) : undefined;
  }

  async #writeDraft(): Promise<void> {
    clearTimeout(this.#draftTimer);
    const state = this.work.settle();
    this.#draftTimer = undefined;
    await host.keep(
      this.work.key,
      this.isUnsaved ? `${JSON.stringify({ format: 1, file: this.file })}\n${this.work.textOf(state)}` : undefined,
    );
  }
}
