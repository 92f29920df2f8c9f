import type { Odds } from '../../engine/combat/odds';
import type { Point } from '../../engine/dungeon/model';
import type { Roster } from '../../engine/formats/roster';
import { Cancelled } from '../ui/shell.svelte';
import { WorkerClient } from '../work/worker-client';

/** The exact odds of some duels, worked out in a worker whenever they change. Call it while a component starts. */
export function watchOdds(subject: () => { roster: Roster; pairs: readonly Point[] }): {
  readonly odds: readonly Odds[] | undefined;
} {
  const worker = new WorkerClient();
  const watched = $state<{ odds: readonly Odds[] | undefined }>({ odds: undefined });
  $effect(() => {
    const { roster, pairs } = subject();
    watched.odds = undefined;
    worker
      .run((jobs) => jobs.odds(roster, pairs))
      .then(
        (odds) => (watched.odds = odds),
        (error: unknown) => error instanceof Cancelled || reportError(error),
      );
  });
  $effect(() => () => worker.end());
  return watched;
}
