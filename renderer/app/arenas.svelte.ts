import type { Dungeon } from '../../engine/dungeon/model';
import { titleOf } from '../../engine/dungeon/names';
import { starterDungeon } from '../../engine/dungeon/starter';
import { readRoster, rosterOf } from '../../engine/formats/roster';
import { Arena } from '../arena/arena.svelte';
import type { OpenedFile } from '../host/contract';
import type { Shell } from '../ui/shell.svelte';
import type { Draft } from './keeper.svelte';

/** Holds the roster that is in the arena, and asks before another replaces unsaved changes to it. */
export class Arenas {
  current = $state.raw<Arena>();
  /** The arena last filled from a dungeon, and the monsters that the dungeon had then. */
  #taken?: { arena: Arena; monsters: Dungeon['monsters'] | undefined };

  /** `onChange` is told when another roster has come into the arena. */
  constructor(
    private readonly shell: Shell,
    private readonly onChange: () => void,
  ) {}

  /** Whether the arena is empty, or shows an untouched copy of monsters that have changed since. */
  isBehind(dungeon: Dungeon | undefined): boolean {
    const { current } = this;
    if (!current) return true;
    return (
      this.#taken?.arena === current &&
      this.#taken.monsters !== dungeon?.monsters &&
      !current.keeper.file &&
      !current.keeper.isUnsaved
    );
  }

  /** Fills the arena with a dungeon's monsters. */
  take(dungeon: Dungeon | undefined): Promise<void> {
    const origin = `The monsters of ${dungeon ? titleOf(dungeon) : 'a new dungeon'}`;
    this.#taken = {
      arena: new Arena(this.shell, rosterOf(dungeon ?? starterDungeon('skirmish')), origin),
      monsters: dungeon?.monsters,
    };
    return this.#replace(this.#taken.arena);
  }

  /** Fills the arena from a file. */
  open(file: OpenedFile): Promise<void> {
    return this.#replace(Arena.of(this.shell, file));
  }

  /** Brings back the roster that a crash left. */
  recover({ text, file }: Draft): void {
    this.current = new Arena(
      this.shell,
      { rules: 'skirmish', monsters: readRoster(text) },
      'A recovered roster',
      file,
      true,
    );
  }

  async #replace(arena: Arena): Promise<void> {
    if (this.current && !(await this.current.keeper.mayDiscard())) return;
    await this.current?.keeper.discard();
    this.current = arena;
    this.onChange();
  }
}
