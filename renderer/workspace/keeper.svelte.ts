import { decode } from '../../engine/file/decode';
import { Queue } from '../../engine/file/queue';
import { FileError, attempt } from '../../engine/file/file-error';
import type { FileDialog, FileRef, OpenedFile } from '../host/contract';
import type { DraftSlot } from './drafts.svelte';
import { refOf, type Origin } from './origin';
import type { Services } from './services';
import { offerToSave } from './user';

/** Something that is edited in the app and saved as a text file. A state is a value that any edit replaces. */
export interface Keepable<State = unknown> {
  readonly dialog: FileDialog;
  /** Whether its Undo takes a reload back. */
  readonly hasUndo: boolean;
  /** What to call it while it has no file, and the name to offer for one. */
  name(): string;
  fileName(): string;
  /** The present state, with nothing pending. */
  settle(): State;
  isAt(state: State): boolean;
  /** All of the work as it stands, as a text that it can be recovered from. */
  draftText(): string;
  /** The text for its file, and the state that this holds. Nothing if the user calls the save off. */
  prepareSave(isReplacing: boolean): Promise<{ text: string; state: State } | undefined>;
  /** Takes a text that was saved by another program. */
  reload(text: string): void;
  /** Asks to be told of every change. */
  listen(listener: () => void): void;
}

/** A draft follows an edit by this many milliseconds: longer for a long text, whose draft takes part of a frame. */
const DRAFT_DELAY = { short: 100, long: 600 };
const LONG_TEXT = 200_000;

/** Keeps one piece of edited work from being lost: its file, its draft, and what other programs do to the file. */
export class Keeper {
  file = $state.raw<FileRef>();
  /** Paths that Save As must not replace. */
  readonly importedFrom: readonly string[];
  /** The state that the file holds, or that the work began in. None while the work exists nowhere else. */
  #saved = $state.raw<{ state: unknown }>();
  #isFileGone = $state(false);
  /** The version on disk that the user has already chosen to ignore. */
  #ignored?: string;
  #draftTimer?: ReturnType<typeof setTimeout>;
  #draftDelay = DRAFT_DELAY.short;
  #isClosed = false;
  /** One thing at a time, so that a save is never mistaken for an outside edit. */
  readonly #queue = new Queue();

  /** `isUnsaved` is for work that exists nowhere else as it begins, such as an import. */
  constructor(
    private readonly services: Services,
    private readonly work: Keepable,
    private readonly slot: DraftSlot,
    { file, importedFrom = [] }: Origin,
    isUnsaved: boolean,
  ) {
    [this.file, this.importedFrom] = [file && refOf(file), importedFrom];
    this.#saved = isUnsaved ? undefined : { state: work.settle() };
    work.listen(() => this.#scheduleDraft());
    if (isUnsaved) void this.keepDraft();
  }

  /** Whether closing it now would lose anything. */
  get isUnsaved(): boolean {
    return this.#isFileGone || !this.#saved || !this.work.isAt(this.#saved.state);
  }

  get origin(): Origin {
    return { file: this.file, importedFrom: this.importedFrom };
  }

  get name(): string {
    return this.file?.name ?? this.work.name();
  }

  /** Resolves to whether the work was saved. Only the state that was written counts as saved. */
  save(underNewName = false): Promise<boolean> {
    this.services.user.commitTyping();
    return this.#queue.run(() => this.#save(underNewName));
  }

  /** Whether closing it now would lose anything, after any save in progress and a fresh look at the file. */
  async isAtRisk(): Promise<boolean> {
    await this.#queue.run(() => this.#lookAtFile());
    this.services.user.commitTyping();
    return this.isUnsaved;
  }

  /** Asks before unsaved work is thrown away. Resolves to the answer, which holds only until the next edit. */
  async mayDiscard(): Promise<boolean> {
    await this.isAtRisk();
    // What is typed while a save is under way is unsaved again, and is asked about again.
    for (let wasSaved = true; wasSaved && this.isUnsaved;) {
      wasSaved = false;
      const text = this.#isFileGone
        ? 'Another program has deleted or moved the file, so this is the last copy.'
        : 'They will be lost if you do not.';
      const title = this.#isFileGone ? `Save ${this.name} again?` : `Save the changes to ${this.name}?`;
      if (!(await offerToSave(this.services.user, title, text, async () => (wasSaved = await this.save()))))
        return false;
      this.services.user.commitTyping();
    }
    return true;
  }

  /** Forgets the draft, once the work is really being thrown away. */
  async close(): Promise<void> {
    this.#isClosed = true;
    await this.keepDraft();
    this.slot.release();
  }

  /** Reloads if the file has changed on disk, asking first if there are edits here too. */
  noticeOutsideEdit(): Promise<void> {
    return this.#queue.run(async () => {
      const present = await this.#lookAtFile();
      if (this.#isClosed || !present || present.stamp === this.file?.stamp || present.stamp === this.#ignored) return;
      this.services.user.commitTyping();
      const isSame = attempt(() => decode(present.bytes)) === this.work.draftText();
      if (isSame) return this.#markSaved(present, this.work.settle());
      const outcome = this.work.hasUndo ? 'Undo brings yours back' : 'yours are lost';
      const text = `Another program has changed the file, and you have unsaved changes here. If you reload, ${outcome}.`;
      const answer = this.isUnsaved
        ? await this.services.user.ask(`${present.name} has changed`, text, ['Keep mine', 'Reload'])
        : 'Reload';
      this.#ignored = present.stamp;
      if (answer === 'Reload') this.#reload(present);
    });
  }

  /** Brings the draft up to date now. The write begins before this returns, so a page that is closing may call it. */
  async keepDraft(): Promise<void> {
    clearTimeout(this.#draftTimer);
    this.#draftTimer = undefined;
    try {
      const text = this.isUnsaved && !this.#isClosed ? this.work.draftText() : undefined;
      if (text !== undefined) this.#draftDelay = text.length < LONG_TEXT ? DRAFT_DELAY.short : DRAFT_DELAY.long;
      await this.slot.write(text === undefined ? undefined : { ...this.origin, name: this.name, text });
    } catch (error) {
      this.services.user.say(`No recovery draft could be kept. ${(error as Error).message}`);
    }
  }

  #scheduleDraft(): void {
    if (!this.#isClosed) this.#draftTimer ??= setTimeout(() => void this.keepDraft(), this.#draftDelay);
  }

  #markSaved(file: FileRef, state: unknown): void {
    [this.file, this.#saved, this.#isFileGone] = [refOf(file), { state }, false];
    void this.keepDraft();
  }

  /** The file as it is now. Nothing if it is gone, which is noted, or if the host cannot tell. */
  async #lookAtFile(): Promise<OpenedFile | undefined> {
    const present = this.file ? await this.services.host.reread(this.file.path).catch(() => null) : null;
    if (present !== null && this.#isFileGone !== !present) {
      this.#isFileGone = !present;
      void this.keepDraft();
    }
    return present ?? undefined;
  }

  #reload(file: OpenedFile): void {
    const { user } = this.services;
    const refusal = attempt(() => this.work.reload(decode(file.bytes)));
    if (refusal instanceof FileError)
      return user.say(`${file.name} has changed, and was not reloaded. ${refusal.diagnostics[0].message}`);
    this.#markSaved(file, this.work.settle());
    user.say(`Reloaded ${file.name}, which has changed on the disk.`);
  }

  async #save(underNewName: boolean): Promise<boolean> {
    const { host, user } = this.services;
    const prepared = await this.work.prepareSave(this.file !== undefined && !underNewName);
    if (!prepared) return false;
    let file: FileRef | undefined;
    try {
      const name = this.file?.name.replace(/\.\w+$/, '') ?? this.work.fileName();
      const pieces = [{ suffix: '', data: prepared.text }];
      if (this.file && !underNewName) file = await this.#saveOver(this.file, prepared.text);
      else file = await host.saveAs({ ...this.work.dialog, name, pieces, spare: this.importedFrom });
    } catch (error) {
      const text = `${(error as Error).message}\nYour changes are still here.`;
      return (await user.ask('Not saved', text, ['Save As', 'Cancel'])) === 'Save As' && this.#save(true);
    }
    if (file) this.#markSaved(file, prepared.state);
    return file !== undefined;
  }

  async #saveOver(file: FileRef, text: string): Promise<FileRef | undefined> {
    const result = await this.services.host.save(file, text);
    if ('saved' in result) return result.saved;
    const answer = await this.services.user.ask(
      `${file.name} has changed`,
      'Another program has changed the file. Saving will replace its changes with yours.',
      ['Cancel', 'Overwrite'],
    );
    return answer === 'Overwrite' ? this.#saveOver({ ...file, stamp: result.conflict.stamp }, text) : undefined;
  }
}
