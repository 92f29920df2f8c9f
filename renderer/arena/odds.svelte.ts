import type { Odds } from '../../engine/combat/odds';
import type { Point } from '../../engine/dungeon/model';
import type { Roster } from '../../engine/formats/roster';
import { Cancelled } from '../ui/shell.svelte';
import { Helper } from '../work/helper';

/** The exact odds of some duels, worked out in a worker whenever they change. Call it while a component starts. */
export function watchOdds(subject: () => { roster: Roster; pairs: readonly Point[] }): {
  readonly odds: readonly Odds[] | undefined;
} {
  const helper = new Helper();
  const watched = $state<{ odds: readonly Odds[] | undefined }>({ odds: undefined });
  $effect(() => {
    const { roster, pairs } = subject();
    watched.odds = undefined;
    helper
      .run((jobs) => jobs.odds(roster, pairs))
      .then(
        (odds) => (watched.odds = odds),
        (error: unknown) => error instanceof Cancelled || reportError(error),
      );
  });
  $effect(() => () => helper.end());
  return watched;
}
