import { asPlayable } from '../../engine/check/unfinished';
import { randomSeed } from '../../engine/combat/dice';
import type { Dungeon } from '../../engine/dungeon/model';
import type { Source } from '../../engine/file/read';
import { newGame } from '../../engine/game/game';
import { Autosaves } from '../play/autosaves.svelte';
import { Play, type Surroundings } from '../play/play.svelte';
import type { Shell } from '../ui/shell.svelte';

/** Where a test begins, and with which rolls. */
export interface TestStart {
  readonly room?: string;
  readonly seed?: number;
}

/** The player's game and the editor's test play, side by side, so that a test never disturbs the game. */
export class Games {
  readonly autosaves: Autosaves;
  readonly real: Play;
  /** The one that the play view shows. */
  current: Play;
  readonly #test: Play;
  /** The document as it was when each began. */
  readonly #documents = new Map<Play, Dungeon | undefined>();

  constructor(shell: Shell, surroundings: Surroundings) {
    const onQuit = (): void => {
      surroundings.onQuit();
      this.#documents.delete(this.#test);
    };
    this.autosaves = new Autosaves(shell);
    this.real = new Play(shell, this.autosaves, surroundings);
    this.#test = new Play(shell, this.autosaves, { ...surroundings, onQuit });
    this.current = $state.raw(this.real);
  }

  /** Makes a game the current one, and notes the document that it goes with. */
  attach(play: Play, document: Dungeon | undefined): void {
    this.#documents.delete(this.#test);
    this.#documents.set((this.current = play), document);
  }

  /** Goes back to the game that goes with a document, the test first. False if it has changed since either began. */
  returnTo(document: Dungeon): boolean {
    const play = [this.#test, this.real].find((candidate) => this.#documents.get(candidate) === document);
    this.current = play ?? this.current;
    return play !== undefined;
  }

  /** Begins a test of a document. Declined if it cannot be played. */
  async test(source: Source, { room, seed = randomSeed() }: TestStart): Promise<void> {
    const dungeon = asPlayable(source.dungeon);
    await this.#test.begin(source, { test: newGame({ ...dungeon, start: room ?? dungeon.start }, seed) });
    this.attach(this.#test, source.dungeon);
  }
}
