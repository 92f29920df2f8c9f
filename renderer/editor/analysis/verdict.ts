import { counted } from '../../../engine/dungeon/names';
import type { Report } from '../../work/jobs';

/** A report in a few words, with the class that colours them. */
export interface Headline {
  readonly tone: 'good' | 'bad' | 'soft';
  readonly words: string;
}

type Answer = Pick<Report, 'winnable' | 'summary' | 'walkthrough' | 'deadlines' | 'isComplete'>;

/** Whether a dungeon can be won. Of several deadlines, it gives the tightest. */
export function headlineOf({ winnable, summary, walkthrough, deadlines = [], isComplete }: Answer): Headline {
  if (winnable === null) return { tone: 'soft', words: summary.replace(/^(Undecided).*/, '$1') };
  if (!winnable) return { tone: 'bad', words: 'Cannot be won' };
  const spares = deadlines.map(({ spare }) => spare);
  const clauses = [
    'Can be won',
    !walkthrough && 'if anyone survives',
    spares.length > 0 && `with ${counted(Math.min(...spares), 'turn')} to spare`,
    !isComplete && 'but not fully checked',
  ];
  return { tone: 'good', words: clauses.filter(Boolean).join(', ') };
}

/** What the list of problems says after its rows, if anything. An empty list is an all-clear only if every search ended. */
export function footnoteOf({ isComplete, findings }: Pick<Report, 'isComplete' | 'findings'>): string | undefined {
  if (isComplete) return findings.length === 0 ? 'No problems.' : undefined;
  if (findings.length === 0) return 'No problems were found, but the check could not be finished.';
  return findings[0].severity === 'error' ? undefined : 'The check could not be finished, so there may be more.';
}
