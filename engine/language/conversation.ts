import type { Thing } from '../dungeon/model';
import type { GameEvent } from '../game/game-events';
import type { Game } from '../game/game';
import { act, type Outcome } from '../game/turn';
import type { Action } from '../grammar/action';
import { ANY_COMMAND, catchesAnything } from './caught';
import { narrate, type Voice } from './narrate';
import { say, type Paragraph } from './paragraph';
import type { Mentioned } from './pronouns';

/** Earlier games, latest first. A linked list, so that a turn costs the same however many came before. */
export interface Past {
  readonly game: Game;
  readonly command: string;
  readonly earlier?: Past;
}

/** A command that waits for the player to say which thing was meant. */
export interface Question {
  /** The command, with `choices` still to be settled for the phrase `about`. With none, the answer is added to it. */
  readonly command: string;
  readonly about: string;
  readonly choices: readonly Thing[];
  readonly settled: ReadonlyMap<string, Thing>;
}

/** A game together with what the parser remembers between lines. Immutable. */
export interface Session extends Voice {
  readonly game: Game;
  readonly past?: Past;
  readonly mentioned: Mentioned;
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
  /** What the line was taken to mean, whether or not the game allowed it. */
  readonly actions: Action[] = [];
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

  /** Declines a command about the world that came to nothing, unless an event on `anything` catches it. */
  fumble(...parts: Paragraph['parts']): void {
    if (catchesAnything(this.game)) this.play(ANY_COMMAND);
    else this.decline(...parts);
  }

  /** Plays one action and tells of it. `otherwise` answers one that neither the rules nor an event know. */
  play(action: Action, otherwise?: () => void): void {
    this.actions.push(action);
    const outcome = act(this.game, action);
    const [first] = outcome.events;
    if (otherwise && first.type === 'refused' && first.reason === 'no-effect') otherwise();
    else this.accept(outcome, narrate(this.game, outcome, this.session));
    // The commands that follow a move were meant for the room beyond.
    this.halted ||= action.verb === 'go' && !outcome.events.some(({ type }) => type === 'moved');
  }
}
