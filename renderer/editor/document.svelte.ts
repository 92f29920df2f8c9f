import { EditError } from '../../engine/edits/edit-error';
import { requireWithinLimits } from '../../engine/edits/limits';
import { record, redo, undo, type History } from '../../engine/dungeon/history';
import type { Dungeon } from '../../engine/dungeon/model';
import type { Source } from '../../engine/file/read';
import { textOf, withText, type Revision } from '../../engine/file/revision';
import { NOTHING, surviving, type Selection } from './selection';

/** A revision with what was selected before and after the edit that made it, which undo and redo bring back. */
interface Step {
  readonly revision: Revision;
  readonly before: Selection;
  readonly after: Selection;
}

/** How an edit is recorded. */
export interface EditOptions {
  /** Edits with one name that follow each other closely are one step of undo. */
  readonly gesture?: string;
  readonly select?: Selection;
}

/** A pause this many milliseconds long ends a burst of typing. */
const BURST_GAP = 1500;
/** Typed text is read once the typing has paused for this long. */
const READ_DELAY = 120;

/** The dungeon being edited, with the one undo history that map, forms and text share. */
export class Document {
  #history: History<Step>;
  #selection = $state.raw(NOTHING);
  /** Gives the text that has been typed but not yet read. */
  #typed = $state.raw<() => string>();
  #readTimer?: ReturnType<typeof setTimeout>;
  #lastEditAt = 0;
  readonly revision: Revision;
  readonly dungeon: Dungeon;
  readonly selection: Selection;
  /** Told of every change to the text or the dungeon. */
  onChange?: () => void;

  constructor(first: Revision) {
    this.#history = $state.raw({ present: { revision: first, before: NOTHING, after: NOTHING } });
    this.revision = $derived(this.#history.present.revision);
    this.dungeon = $derived(this.revision.dungeon);
    this.selection = $derived(surviving(this.#selection, this.dungeon));
  }

  get canUndo(): boolean {
    return this.#history.past !== undefined || this.isTyping;
  }

  get canRedo(): boolean {
    return this.#history.future !== undefined;
  }

  /** Whether the text view is ahead of the revision. */
  get isTyping(): boolean {
    return this.#typed !== undefined;
  }

  /** The whole text, with what has been typed but not yet read. */
  get text(): string {
    return this.#typed?.() ?? textOf(this.revision);
  }

  /** The revision with everything typed so far. */
  settle(): Revision {
    const text = this.#typed?.();
    this.#typed = undefined;
    if (text !== undefined && text !== textOf(this.revision))
      this.#record(withText(this.revision, text), { gesture: 'text' });
    return this.revision;
  }

  /** The text and the dungeon that it says. Throws an EditError while the text cannot be read. */
  source(): Source {
    const revision = this.#readable();
    return { text: textOf(revision), dungeon: revision.dungeon };
  }

  /** Changes what is selected, which is no step of undo. */
  select(selection: Selection): void {
    this.#selection = selection;
  }

  /** Makes an edit. Throws an EditError past a limit, and while the text cannot be read, since writing it would lose that text. */
  edit(change: (dungeon: Dungeon) => Dungeon, options: EditOptions = {}): void {
    const revision = this.#readable();
    const dungeon = change(revision.dungeon);
    requireWithinLimits(revision.dungeon, dungeon, revision.source.text.length);
    if (dungeon !== revision.dungeon) this.#record({ source: revision.source, dungeon }, options);
    else if (options.select) this.select(options.select);
  }

  /** Notes that the text view has changed. `text` is called when the change is read. */
  type(text: () => string): void {
    this.#typed = text;
    clearTimeout(this.#readTimer);
    this.#readTimer = setTimeout(() => this.settle(), READ_DELAY);
    this.onChange?.();
  }

  /** Takes another text whole, as one step. */
  replaceText(text: string): void {
    this.#record(withText(this.settle(), text), {});
  }

  /** Lets the last gesture go on however long the pause was, as naming a room goes on from digging it. */
  prolongGesture(): void {
    this.#lastEditAt = performance.now();
  }

  /** One step back, to what was selected then. */
  undo(): void {
    this.settle();
    if (this.#history.past) this.#selection = this.#history.present.before;
    this.#history = undo(this.#history);
    this.onChange?.();
  }

  /** One step forward again. */
  redo(): void {
    this.settle();
    if (this.#history.future) this.#selection = this.#history.future.top.after;
    this.#history = redo(this.#history);
    this.onChange?.();
  }

  #readable(): Revision {
    const revision = this.settle();
    if (revision.refused)
      throw new EditError(`Mend the text first, or undo. Line ${revision.refused.diagnostics[0].line} cannot be read.`);
    return revision;
  }

  #record(revision: Revision, { gesture, select = this.selection }: EditOptions): void {
    const history =
      performance.now() - this.#lastEditAt > BURST_GAP ? { ...this.#history, gesture: undefined } : this.#history;
    const before = gesture !== undefined && gesture === history.gesture ? history.present.before : this.selection;
    this.#history = record(history, { revision, before, after: select }, gesture);
    this.#selection = select;
    this.#lastEditAt = performance.now();
    this.onChange?.();
  }
}
