import type { Game } from '../game/game';
import type { Outcome } from '../game/turn';

/** The lines that play one action. Finding them takes the parser, so it can be put off. Nothing if there are none. */
export type Wording = readonly string[] | (() => readonly string[] | undefined);

/** Where a game stood just after a clock was started. */
export interface Checkpoint {
  readonly game: Game;
  /** How many actions had been played by then. */
  readonly played: number;
}

/** What a simulated player has done, to be put into words only if it turns out to be worth telling. */
export class Journal {
  /** The rooms that it passed through, in order. */
  readonly trail: string[];
  /** By event, or with none for the game's own clock: where its clock was last started. */
  readonly starts = new Map<string | undefined, Checkpoint>();
  readonly #wordings: (Wording | undefined)[] = [];

  constructor(game: Game) {
    this.trail = [game.room];
    this.starts.set(undefined, { game, played: 0 });
  }

  /** How many actions have been played. */
  get length(): number {
    return this.#wordings.length;
  }

  /** Notes one action and what came of it. `clocks` has the events whose time is counted. */
  add(wording: Wording, { game, events }: Outcome, clocks: ReadonlyMap<string | undefined, unknown>): void {
    this.#wordings.push(wording);
    for (const event of events) {
      if (event.type === 'moved' && event.room !== this.trail.at(-1)) this.trail.push(event.room);
      if (event.type === 'fired' && clocks.has(event.event))
        this.starts.set(event.event, { game, played: this.length });
    }
  }

  /** What a person would type for some of the actions. Nothing if the parser has no words for one. */
  commands(from = 0, to = this.length): string[] | undefined {
    const commands: string[] = [];
    for (let index = from; index < to; index++) {
      const wording = this.#wordings[index];
      const lines = (this.#wordings[index] = typeof wording === 'function' ? wording() : wording);
      if (!lines) return undefined;
      commands.push(...lines);
    }
    return commands;
  }
}
