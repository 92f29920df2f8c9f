import type { Player } from './player';

/** A player is watched once it has made this many decisions with no new room, and given up on this often in one state. */
const LIMITS = { decisions: 30, returns: 5 };

/** Notices a simulated player that is going round in circles. */
export class Rut {
  readonly #returns = new Map<string, number>();
  #rooms = 0;
  #decisions = 0;

  constructor(private readonly player: Player) {}

  /** Asked once before each decision. */
  hasFormed(): boolean {
    const { game, space } = this.player;
    if (game.visited.size > this.#rooms) [this.#rooms, this.#decisions] = [game.visited.size, 0];
    if (++this.#decisions < LIMITS.decisions) return false;
    const key = `${game.room} ${game.inventory.length} ${game.defeated.size} ${space.keyOf(this.player.state)}`;
    const returns = (this.#returns.get(key) ?? 0) + 1;
    this.#returns.set(key, returns);
    return returns > LIMITS.returns;
  }
}
