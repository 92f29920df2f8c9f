import { usualEntry } from '../../engine/edits/entries';
import type { Monster } from '../../engine/dungeon/model';
import type { Roster } from '../../engine/formats/roster';
import { picksRestored, picksWithout, type Removal } from './picks';

/** A roster in the arena, and the two monsters picked from it. Its monsters are copies, so no dungeon is changed here. */
export class Arena {
  #roster: Roster;
  /** The numbers of A and B. */
  picks = $state({ a: 0, b: 0 });
  /** Told of every change to the roster. */
  onChange?: () => void;
  /** The monster last removed, which can be put back. */
  removed = $state.raw<Removal & { monster: Monster }>();

  /** `label` names what the roster was taken from, while it has no file. */
  constructor(
    roster: Roster,
    readonly label: string,
  ) {
    this.#roster = $state.raw(roster);
    this.picks.b = Math.max(0, Math.min(1, roster.monsters.length - 1));
  }

  get roster(): Roster {
    return this.#roster;
  }

  set roster(roster: Roster) {
    this.#roster = roster;
    this.onChange?.();
  }

  /** Takes another roster whole, as when its file has changed. */
  replace(roster: Roster): void {
    this.#setRoster(roster);
  }

  /** Changes some fields of one monster. */
  change(index: number, changes: Partial<Monster>): void {
    this.#setMonsters(this.roster.monsters.with(index, { ...this.roster.monsters[index], ...changes }));
  }

  /** Adds a copy of a monster, or a new one, at the end. */
  add(original?: Monster): void {
    const name = original ? `${original.name} copy` : 'New monster';
    this.#setMonsters([...this.roster.monsters, { ...(original ?? usualEntry(this.roster, 'monsters')), name }]);
  }

  /** Takes a monster out. A and B stay who they are, unless it is one of them. */
  remove(index: number): void {
    const { monsters } = this.roster;
    this.removed = { ...picksWithout({ ...this.picks }, index, monsters.length - 1), monster: monsters[index] };
    this.picks = { ...this.removed.after };
    this.#setMonsters(monsters.toSpliced(index, 1));
  }

  /** Puts the last removed monster back, as A or B if it was. */
  restore(): void {
    const { removed } = this;
    if (!removed) return;
    this.removed = undefined;
    this.picks = { ...picksRestored(this.picks, removed) };
    this.#setMonsters(this.roster.monsters.toSpliced(removed.index, 0, removed.monster));
  }

  #setMonsters(monsters: readonly Monster[]): void {
    this.#setRoster({ ...this.roster, monsters });
  }

  #setRoster(roster: Roster): void {
    this.roster = roster;
    for (const side of ['a', 'b'] as const)
      this.picks[side] = Math.max(0, Math.min(this.picks[side], roster.monsters.length - 1));
  }
}
