import type { Danger } from '../../../engine/check/dangers';
import type { Balance } from '../../../engine/check/simulate';
import { asPlayable } from '../../../engine/check/unfinished';
import type { Dungeon } from '../../../engine/dungeon/model';
import type { Source } from '../../../engine/file/read';
import type { Revision } from '../../../engine/file/revision';
import type { Shell } from '../../ui/shell.svelte';
import type { Report } from '../../work/jobs';
import type { Workers } from '../editor.svelte';
import { LiveJob } from './live-job.svelte';

/** What can be painted on the map. */
export type Overlay = 'heat' | 'route' | 'deaths';

/** What the workers have found out about a document: its problems, its fights, and how simulated games went. */
export class Analysis {
  readonly report: LiveJob<Report>;
  readonly dangers: LiveJob<readonly Danger[]>;
  /** The last simulation, and the dungeon that it played. */
  trial = $state.raw<{ balance: Balance; dungeon: Dungeon; takesGear: boolean }>();
  overlay = $state<Overlay>();

  constructor(private readonly workers: Workers) {
    this.report = new LiveJob(workers.checks, 250);
    this.dangers = new LiveJob(workers.dangers, 60);
  }

  /** To be called with each new revision. */
  check(revision: Revision): void {
    this.report.schedule(revision, (jobs, text) => jobs.check(text));
  }

  /** To be called with each new revision, and whenever other rooms' fights are wanted. */
  weigh(revision: Revision, rooms: readonly string[]): void {
    if (rooms.length > 0) this.dangers.schedule(revision, (jobs, text) => jobs.dangers(text, rooms));
  }

  /** Shows an overlay in place of any other, or hides it if it is showing. */
  toggle(overlay: Overlay): void {
    this.overlay = this.overlay === overlay ? undefined : overlay;
  }

  /** Plays 1,000 games, and shows where they ended badly. */
  async simulate(shell: Shell, { text, dungeon }: Source, takesGear: boolean): Promise<void> {
    asPlayable(dungeon);
    const balance = await this.workers.trials.runShown(shell, 'Playing 1,000 games', (jobs, onProgress) =>
      jobs.simulate(text, takesGear, onProgress),
    );
    this.trial = { balance, dungeon, takesGear };
    if (balance.died > 0) this.overlay = 'deaths';
  }
}
