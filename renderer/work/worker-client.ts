import { proxy, wrap, type Remote } from 'comlink';
import { Cancelled, type Shell } from '../ui/shell.svelte';
import type { JOBS, OnProgress } from './jobs';

/** The jobs as the window calls them. */
export type Jobs = Remote<typeof JOBS>;

/** Work shorter than this many milliseconds ends before a progress bar could be read. */
const QUIET_TIME = 200;

/** A worker that does one job at a time. A new job cancels one that is still running. */
export class WorkerClient {
  #worker?: { thread: Worker; jobs: Jobs };
  #abandon?: (reason: Error) => void;

  /** Starts the thread ahead of its first job. */
  warm(): Jobs {
    if (!this.#worker) {
      const thread = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
      this.#worker = { thread, jobs: wrap<typeof JOBS>(thread) };
    }
    return this.#worker.jobs;
  }

  /** Rejects with {@link Cancelled} if the job is cancelled. */
  async run<T>(job: (jobs: Jobs) => Promise<T>): Promise<T> {
    this.cancel();
    return new Promise<T>((resolve, reject) => {
      this.#abandon = reject;
      const settled = (): void => void (this.#abandon === reject && (this.#abandon = undefined));
      job(this.warm()).finally(settled).then(resolve, reject);
    });
  }

  /** Runs a job behind a progress bar with a Cancel button. */
  async runShown<T>(shell: Shell, label: string, job: (jobs: Jobs, onProgress: OnProgress) => Promise<T>): Promise<T> {
    const cancel = (): void => this.cancel();
    const timer = setTimeout(() => (shell.activity = { label, cancel }), QUIET_TIME);
    const onProgress = (progress: number): void =>
      void (shell.activity?.cancel === cancel && (shell.activity = { label, cancel, progress }));
    try {
      return await this.run((jobs) => job(jobs, proxy(onProgress)));
    } finally {
      clearTimeout(timer);
      if (shell.activity?.cancel === cancel) shell.activity = undefined;
    }
  }

  /** A running job cannot be interrupted, so its thread is ended. */
  cancel(): void {
    if (this.#abandon) this.end();
  }

  /** Ends the thread. A later job starts another. */
  end(): void {
    this.#worker?.thread.terminate();
    this.#abandon?.(new Cancelled());
    this.#worker = this.#abandon = undefined;
  }
}
