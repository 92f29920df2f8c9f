import type { Dungeon } from '../../engine/dungeon/model';
import { packDungeon } from '../../engine/dungeon/packing';
import type { Source } from '../../engine/file/read';
import { UnsafeToSave, requireReadBack } from '../../engine/file/read-back';
import { layOut, type Places } from '../../engine/map/layout/layout';
import type { Shell } from '../ui/shell.svelte';
import { WorkerClient } from './worker-client';

/** Up to this many rooms are laid out, and this many characters read, quicker than a worker could be asked. */
const FEW_ROOMS = 400;
const SHORT_TEXT = 50_000;

/** Work on a whole dungeon, which leaves the UI thread where the dungeon is large. */
export class BackgroundWork {
  /** A thread of its own, so that no other job cancels the check of a save. */
  readonly #reader = new WorkerClient();
  #placing?: { text: string; places: Promise<Places> };

  constructor(
    private readonly shell: Shell,
    private readonly tasks: WorkerClient,
  ) {}

  /** Cells for the rooms that have none. */
  async placesOf(source: Source): Promise<Places> {
    return (await this.placesIfLarge(source)) ?? layOut(source.dungeon);
  }

  /** Lays a large map out once for both the editor and the player's map. Nothing for a small one. */
  async placesIfLarge({ text, dungeon }: Source): Promise<Places | undefined> {
    if (dungeon.rooms.rows().filter(([, { at }]) => !at).length <= FEW_ROOMS) return undefined;
    if (this.#placing?.text !== text) {
      const places = this.tasks.runShown(this.shell, 'Laying out the map', (jobs) => jobs.place(text));
      this.#placing = { text, places };
      places.catch(() => (this.#placing = undefined));
    }
    return new Map(await this.#placing.places);
  }

  /** Rejects unless a text reads back as this dungeon. */
  async requireReadBack(text: string, dungeon: Dungeon): Promise<void> {
    if (text.length <= SHORT_TEXT) return requireReadBack(text, dungeon);
    const fault = await this.#reader.runShown(this.shell, 'Saving', (jobs) =>
      jobs.readBack(text, packDungeon(dungeon)),
    );
    if (fault !== undefined) throw new UnsafeToSave(fault);
  }
}
