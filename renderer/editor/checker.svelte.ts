import { textOf, type Revision } from '../../engine/file/revision';
import { Cancelled } from '../ui/shell.svelte';
import type { Helper } from '../work/helper';
import type { JOBS } from '../work/jobs';

/** A check starts once editing has paused for this many milliseconds. */
const DELAY = 250;

/** Keeps the problems of a document up to date, in a worker. */
export class Checker {
  /** The result for the last revision checked, which may be a moment behind. */
  report = $state.raw<ReturnType<typeof JOBS.check> & { revision: Revision }>();
  #timer?: ReturnType<typeof setTimeout>;
  #next?: Revision;
  #isRunning = false;

  constructor(private readonly helper: Helper) {}

  /** To be called with each new revision. */
  schedule(revision: Revision): void {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => {
      this.#next = revision;
      if (!this.#isRunning) void this.#run();
    }, DELAY);
  }

  /** A check under way is left to finish: its thread has the file read already, and a new one would not. */
  async #run(): Promise<void> {
    this.#isRunning = true;
    try {
      for (let revision = this.#next; revision; revision = this.#next) {
        this.#next = undefined;
        const text = textOf(revision);
        if (!revision.refused) this.report = { ...(await this.helper.run((jobs) => jobs.check(text))), revision };
      }
    } catch (error) {
      if (!(error instanceof Cancelled)) throw error;
    } finally {
      this.#isRunning = false;
    }
  }
}
