import { mkdir } from 'node:fs/promises';
import path from 'node:path';
import { decode } from '../engine/file/decode';
import { Queue } from '../engine/file/queue';
import { naming } from '../engine/file/file-error';
import { FIRST_CONFIGURATION, changeSettings, readSettings, type Settings } from '../engine/file/settings';
import { ifPresent, readBytes, writeSafely } from './disk';

/** The hand-editable configuration file. One that is broken is refused and never written to. */
export class Configuration {
  readonly #changes = new Queue();

  constructor(private readonly file: string) {}

  /** Makes the file if there is none. `dungeon` comes back as a full path. */
  async read(): Promise<Settings> {
    const text = await this.#text();
    const settings = naming(this.file, () => readSettings(text));
    return { ...settings, dungeon: settings.dungeon && path.resolve(path.dirname(this.file), settings.dungeon) };
  }

  /** Reads the file afresh for each change, one change at a time, so that none undoes another or a hand edit. */
  change(changes: Partial<Settings>): Promise<void> {
    return this.#changes.run(async () => {
      const text = await this.#text();
      const changed = naming(this.file, () => changeSettings(text, changes));
      readSettings(changed);
      await writeSafely(this.file, changed);
    });
  }

  async #text(): Promise<string> {
    const bytes = await ifPresent(readBytes(this.file));
    if (bytes) return naming(this.file, () => decode(bytes));
    await mkdir(path.dirname(this.file), { recursive: true });
    await writeSafely(this.file, FIRST_CONFIGURATION);
    return FIRST_CONFIGURATION;
  }
}
