import { MediaQuery } from 'svelte/reactivity';
import { EditError } from '../../engine/edits/edit-error';
import { USUAL_SETTINGS, type Settings } from '../../engine/file/settings';
import { PALETTES, type Palette } from '../../engine/map/palette';
import { host } from '../host/host';
import { commitTyping } from './typing';

/** A message that waits for one of its answers. The first is the default; Escape gives none. */
export interface Question {
  readonly title: string;
  readonly text: string;
  readonly answers: readonly string[];
  settle(answer: string | undefined): void;
}

/** Long work in progress. */
export interface Activity {
  readonly label: string;
  /** From 0 to 1, where it is known. */
  readonly progress?: number;
  cancel(): void;
}

/** A passing message. */
export interface Toast {
  readonly text: string;
  /** For one about what is in view: it goes as soon as this fails, or the view changes. */
  readonly isCurrent?: () => boolean;
}

/** Thrown in place of a result when the user has cancelled long work. It is not reported. */
export class Cancelled extends Error {}

const TOAST_TIME = 5000;

/** What every view shares: settings, and the ways to tell or ask the user something. */
export class Shell {
  settings = $state.raw(USUAL_SETTINGS);
  toast = $state.raw<Toast>();
  questions = $state.raw<readonly Question[]>([]);
  activity = $state.raw<Activity>();
  /** How much larger than usual the controls and maps are drawn. */
  scale = $state(1);
  readonly #systemIsLight = new MediaQuery('prefers-color-scheme: light');
  readonly #systemIsStill = new MediaQuery('prefers-reduced-motion: reduce');

  get theme(): 'dark' | 'light' {
    const { theme } = this.settings;
    return theme === 'system' ? (this.#systemIsLight.current ? 'light' : 'dark') : theme;
  }

  get palette(): Palette {
    return PALETTES[this.theme];
  }

  /** Whether animation is off, by the setting or by the system's. */
  get isStill(): boolean {
    return this.settings.reducedMotion || this.#systemIsStill.current;
  }

  /** Applies settings at once, and stores them. */
  changeSettings(changes: Partial<Omit<Settings, 'dungeon'>>): void {
    this.settings = { ...this.settings, ...changes };
    host
      .changeSettings(changes)
      .catch((error: Error) => this.say(`This setting lasts only until you quit. ${error.message}`));
  }

  /** Shows a passing message. */
  say(text: string, isCurrent?: Toast['isCurrent']): void {
    const toast = (this.toast = { text, isCurrent });
    setTimeout(() => this.toast === toast && (this.toast = undefined), TOAST_TIME + text.length * 30);
  }

  /** Takes down a message that was about what is in view. Any other is left to run its time. */
  withdrawRemark(): void {
    if (this.toast?.isCurrent) this.toast = undefined;
  }

  /** Questions asked together are shown one after another. */
  ask<const Answer extends string>(
    title: string,
    text: string,
    answers: readonly Answer[],
  ): Promise<Answer | undefined> {
    return new Promise((resolve) => {
      const question: Question = {
        title,
        text,
        answers,
        settle: (answer) => {
          this.questions = this.questions.filter((other) => other !== question);
          resolve(answer as Answer | undefined);
        },
      };
      this.questions = [...this.questions, question];
    });
  }

  /** Hands whatever is half typed in a box to its owner. */
  commitTyping(): void {
    commitTyping();
  }

  /** Runs something that the user asked for, and tells them if it fails. */
  attempt(work: () => unknown): void {
    (async () => work())().catch((error: unknown) => this.report(error));
  }

  /** Tells the user why something failed, unless they cancelled it. */
  report(error: unknown): void {
    if (error instanceof EditError) this.say(error.message);
    else if (!(error instanceof Cancelled)) void this.ask('That did not work', (error as Error).message, ['OK']);
  }
}
