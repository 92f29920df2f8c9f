import type { Action, GameEvent } from '../game/events';
import type { Game } from '../game/game';
import { act, type Outcome } from '../game/turn';
import type { Thing } from './matching';
import { narrate, type Voice } from './narrate';
import { say, type Paragraph } from './paragraph';

/** Earlier games, latest first. A linked list, so that a turn costs the same however many came before. */
export interface Past {
  readonly game: Game;
  readonly command: string;
  readonly earlier?: Past;
}

/** A command that waits for the player to say which thing was meant. */
export interface Question {
  /** The command, with `choices` still to be settled for the phrase `about`. Empty choices ask for any noun. */
  readonly command: string;
  readonly about: string;
  readonly choices: readonly Thing[];
  readonly settled: ReadonlyMap<string, Thing>;
}

/** A game together with what the parser remembers between lines. Immutable. */
export interface Session extends Voice {
  readonly game: Game;
  readonly past?: Past;
  /** What `it` and `them` mean. */
  readonly mentioned: readonly Thing[];
  /** What `again` repeats. */
  readonly lastCommand?: string;
  /** What `oops` corrects. */
  readonly mistake?: { readonly command: string; readonly word: string };
  readonly question?: Question;
}

/** What only the program around the engine can do. `path` is whatever was typed after the verb. */
export interface Request {
  readonly type: 'save' | 'load' | 'quit' | 'transcript';
  readonly path: string;
}

/** The reply to one line while it is being put together. */
export class Conversation {
  readonly output: Paragraph[] = [];
  readonly events: GameEvent[] = [];
  request?: Request;
  /** Set when the rest of the line should not be run. */
  halted = false;

  constructor(public session: Session) {}

  get game(): Game {
    return this.session.game;
  }

  /** Changes what the parser remembers. */
  remember(changes: Partial<Session>): void {
    this.session = { ...this.session, ...changes };
  }

  /** Adds to the reply. */
  print(paragraphs: Paragraph | readonly Paragraph[]): void {
    for (const paragraph of [paragraphs].flat()) this.output.push(paragraph);
  }

  /** Says why a command cannot be run, and abandons the rest of the line. */
  decline(...parts: Paragraph['parts']): undefined {
    this.print(say('plain', ...parts));
    this.halted = true;
  }

  /** Takes an outcome as the game's new state. A refusal, the end of the game or a wanderer halts the line. */
  accept({ game, events }: Outcome, told: readonly Paragraph[]): void {
    this.remember({ game });
    this.print(told);
    for (const event of events) this.events.push(event);
    this.halted ||=
      game.status !== 'playing' || events.some(({ type }) => type === 'refused' || type === 'wandered-in');
  }

  /** Plays one action and tells of it. */
  play(action: Action): void {
    const outcome = act(this.game, action);
    this.accept(outcome, narrate(outcome, this.session));
  }
}
