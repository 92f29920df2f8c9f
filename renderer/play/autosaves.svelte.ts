import { findUnfinished } from '../../engine/check/unfinished';
import { BARE_DUNGEON } from '../../engine/dungeon/model';
import { nameOf, titleOf } from '../../engine/dungeon/names';
import { readDungeon, type Source } from '../../engine/file/read';
import { Refusal, attempt } from '../../engine/file/refusal';
import { writeDungeon } from '../../engine/file/write';
import { resumeGame, withProgress, type Game } from '../../engine/game/game';
import type { FileRef } from '../host/contract';
import { host } from '../host/host';
import type { Shell } from '../ui/shell.svelte';

/** What the start screen says of a game in progress. */
export interface Autosave {
  readonly slot: string;
  readonly title: string;
  readonly room: string;
  readonly turn: number;
  /** The file that the dungeon came from, if it did. */
  readonly file?: FileRef;
}

const INDEX = 'games';

/** A dungeon's slot: a 64-bit FNV-style digest of its text, so that its saved games share the slot. */
export function slotOf({ text }: Source): string {
  let [low, high] = [0x811c9dc5, 0x1b873593];
  for (let index = 0; index < text.length; index++) {
    low = Math.imul(low ^ text.charCodeAt(index), 0x01000193);
    high = Math.imul(high ^ (low >>> 7), 0x85ebca6b);
  }
  return `${(low >>> 0).toString(36)}-${(high >>> 0).toString(36)}`;
}

/**
 * The games in progress, one for each dungeon. A slot keeps the dungeon's text once and its `game` section apart,
 * both in the dungeon format, so that a turn never writes the dungeon again.
 */
export class Autosaves {
  /** Latest first. */
  list = $state.raw<readonly Autosave[]>([]);
  /** The latest game of each slot that has yet to be written. */
  readonly #pending = new Map<string, () => Promise<void>>();
  #writing: Promise<void> = Promise.resolve();

  constructor(private readonly shell: Shell) {}

  /** Reads the list. */
  async load(): Promise<void> {
    this.list = JSON.parse((await host.recall(INDEX)) ?? '[]') as Autosave[];
  }

  /** Keeps a game once its turn has been painted, or forgets one that is won. A death leaves the turn before it. */
  keep(slot: string, source: Source, game: Game, file: FileRef | undefined): void {
    if (game.status === 'dead') return;
    this.#pending.set(slot, () => (game.status === 'won' ? this.forget(slot) : this.#write(slot, source, game, file)));
    requestAnimationFrame(() => setTimeout(() => void this.flush()));
  }

  /** Resolves when every turn so far has been written. */
  flush(): Promise<void> {
    return (this.#writing = this.#writing.then(async () => {
      for (const [slot, write] of this.#pending) {
        this.#pending.delete(slot);
        await write().catch((error: Error) => this.shell.say(`The game could not be autosaved. ${error.message}`));
      }
    }));
  }

  /** The dungeon of a slot. */
  async dungeonOf(slot: string): Promise<Source> {
    const text = await host.recall(`dungeon-${slot}`);
    if (text === undefined) throw new Error('The dungeon of this game is no longer stored. Open its file to go on.');
    return readDungeon(text);
  }

  /** The game kept for a dungeon, if there is a sound one. */
  async gameOf(slot: string, { dungeon }: Source): Promise<Game | undefined> {
    await this.flush();
    const text = this.list.some((save) => save.slot === slot) ? await host.recall(`game-${slot}`) : undefined;
    const kept = attempt(() => readDungeon(text ?? '').dungeon.game);
    if (!kept || kept instanceof Refusal || findUnfinished({ ...dungeon, game: kept }).length > 0) return undefined;
    return { ...resumeGame({ ...dungeon, game: kept }, kept.seed), dungeon };
  }

  /** Deletes a slot. */
  async forget(slot: string): Promise<void> {
    await this.#changeList(slot, []);
    await Promise.all([host.keep(`game-${slot}`, undefined), host.keep(`dungeon-${slot}`, undefined)]);
  }

  async #write(slot: string, source: Source, game: Game, file: FileRef | undefined): Promise<void> {
    const { dungeon, room, turn } = game;
    const known = this.list.find((save) => save.slot === slot);
    if (!known) await host.keep(`dungeon-${slot}`, source.text);
    await host.keep(
      `game-${slot}`,
      writeDungeon({ ...BARE_DUNGEON, format: 1, rules: dungeon.rules, game: withProgress(game).game }),
    );
    await this.#changeList(slot, [
      { slot, title: titleOf(dungeon), room: nameOf(dungeon, 'rooms', room), turn, file: file ?? known?.file },
    ]);
    // A game of an earlier version of the same file is the same dungeon's slot.
    const earlier = this.list.filter(
      (save) => save.slot !== slot && file && host.isDesktop && save.file?.path === file.path,
    );
    for (const save of earlier) await this.forget(save.slot);
  }

  /** Starts from what is stored, since several tabs of a browser share the list. */
  async #changeList(slot: string, first: Autosave[]): Promise<void> {
    await this.load().catch(reportError);
    this.list = [...first, ...this.list.filter((save) => save.slot !== slot)];
    await host.keep(INDEX, JSON.stringify(this.list));
  }
}
