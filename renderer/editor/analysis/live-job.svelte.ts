import { textOf, type Revision } from '../../../engine/file/revision';
import { Cancelled } from '../../ui/shell.svelte';
import type { WorkerClient, Jobs } from '../../work/worker-client';

/** A job is cancelled for a newer one only after this many milliseconds: a new thread would have to read the file anew. */
const PATIENCE = 2500;

/** A worker's answer about a document that keeps changing. */
export class LiveJob<T> {
  /** The latest answer, and the revision that it is about, which may be a moment behind. */
  value = $state.raw<T>();
  revision = $state.raw<Revision>();
  #timer?: ReturnType<typeof setTimeout>;
  #runningSince?: number;

  /** A job starts once there has been no newer one for `delay` milliseconds. */
  constructor(
    private readonly worker: WorkerClient,
    private readonly delay: number,
  ) {}

  /** Asks about a revision, in place of any question not yet begun. */
  schedule(revision: Revision, job: (jobs: Jobs, text: string) => Promise<T>): void {
    clearTimeout(this.#timer);
    if (revision.refused) return;
    this.#timer = setTimeout(() => {
      if (performance.now() - (this.#runningSince ?? -Infinity) < PATIENCE) this.schedule(revision, job);
      else this.#run(revision, job).catch((error: unknown) => error instanceof Cancelled || reportError(error));
    }, this.delay);
  }

  async #run(revision: Revision, job: (jobs: Jobs, text: string) => Promise<T>): Promise<void> {
    this.#runningSince = performance.now();
    [this.value, this.revision] = [await this.worker.run((jobs) => job(jobs, textOf(revision))), revision];
    this.#runningSince = undefined;
  }
}
