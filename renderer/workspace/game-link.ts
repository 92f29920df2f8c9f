import { asPlayable } from '../../engine/check/unfinished';
import type { Dungeon } from '../../engine/dungeon/model';
import { areVersions } from '../../engine/dungeon/versions';
import { decode } from '../../engine/file/decode';
import type { Source } from '../../engine/file/read';
import { attempt } from '../../engine/file/file-error';
import { revisionOf, withText } from '../../engine/file/revision';
import { withoutGame } from '../../engine/file/write';
import type { FileRef } from '../host/contract';
import type { Play } from '../play/play.svelte';
import { findMisfit, hasBeenThrough } from './carry-over';
import { mendSave } from './game-files';
import type { Games } from './games.svelte';
import type { HasDocument } from './keepables';
import type { OpenWork } from './open-work.svelte';
import type { FileText, Origin } from './origin';
import type { EditorServices } from './services';

/** Keeps the document and the game on one dungeon, as far as that loses nothing: each follows the other. */
export class GameLink<Editor extends HasDocument> {
  /** The document as it was when each game began. */
  readonly #documentOf = new WeakMap<Play, Dungeon | undefined>();

  constructor(
    private readonly services: EditorServices<Editor>,
    private readonly editor: OpenWork<Editor>,
    private readonly games: Games,
  ) {}

  /** Notes that a game goes with the document as it stands. */
  attach(play: Play, document = this.#dungeon()): Play {
    this.#documentOf.set(play, document);
    return play;
  }

  /** What a dungeon's file says now, with any unsaved edits that it has here. */
  async textNow(file: FileRef): Promise<FileText | undefined> {
    const { current, keeper } = this.editor;
    if (!current || !keeper?.isUnsaved || keeper.file?.path !== file.path) return this.#savedText(file);
    return { file: keeper.file, text: current.document.text };
  }

  /**
   * Gives the editor the dungeon of a game: its file as that is now, or else the game's own copy. The document stays if
   * it is unsaved, or is that dungeon already.
   */
  async followGame(played: Source, { file, importedFrom }: Origin): Promise<void> {
    const { editor, services } = this;
    const saved = file && (await this.#savedText(file));
    const revision = saved && saved.text !== played.text ? withText(undefined, saved.text) : revisionOf(played);
    const places = await services.placesIfLarge(revision.source);
    const isAtRisk = await editor.keeper?.isAtRisk();
    const [open, openFile] = [editor.current?.document, editor.keeper?.file];
    const isOpen = saved
      ? openFile?.path === saved.file.path && open?.text === saved.text
      : open && (open.text === played.text || (openFile && areVersions(open.revision.dungeon, played.dungeon)));
    if (!isAtRisk && !isOpen) editor.replace(services.editorFor(revision, places), { file: saved?.file, importedFrom });
  }

  /**
   * The game to show: the present one or, if the document has changed since that began, a game or a test of the
   * document. Unless `isAsked` from the editor, a game follows only where it can go on with no question.
   */
  async followDocument(isAsked: boolean): Promise<Play | undefined> {
    const { games, editor } = this;
    const { shown } = games;
    if (shown && (this.#documentOf.get(shown) === this.#dungeon() || !(isAsked || this.#fitsDocument(shown))))
      return shown;
    if (!editor.current || !editor.keeper) return undefined;
    const document = editor.current.document.source();
    if (shown?.isTest) return this.attach(games.test(document, {}));
    asPlayable(document.dungeon);
    // A save that the game has since gone on from is not loaded again.
    const isPassed = shown && document.dungeon.game && hasBeenThrough(shown.session, document.dungeon.game);
    const source = isPassed ? withoutGame(document) : await mendSave(this.services.user, document);
    const beginning = source && (await games.prepare(source, isPassed ? games.origin : editor.keeper.origin));
    return beginning && this.attach(games.begin(beginning), document.dungeon);
  }

  #dungeon(): Dungeon | undefined {
    return this.editor.current?.document.settle().dungeon;
  }

  #fitsDocument({ isTest, source, session: { game } }: Play): boolean {
    const revision = this.editor.current?.document.settle();
    if (isTest || game.status !== 'playing' || !revision || revision.refused || revision.dungeon.game) return false;
    return areVersions(source.dungeon, revision.dungeon) && !findMisfit(game, revision.dungeon);
  }

  async #savedText({ path }: FileRef): Promise<FileText | undefined> {
    const file = await this.services.host.reread(path).catch(() => undefined);
    const text = file && attempt(() => decode(file.bytes));
    return file && typeof text === 'string' ? { file, text } : undefined;
  }
}
