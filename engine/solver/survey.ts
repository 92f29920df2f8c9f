import { UNLIMITED, ifDecided, type Budget } from './budget';
import type { Model } from './model';
import type { Move } from './move';
import { Relaxation } from './relaxation';
import { Relevance } from './relevance';
import { Search } from './search';
import { Space, type Step } from './space';

/** A round that has found something ends after this many steps that find nothing more. */
const PATIENCE = 300;

/** The rooms that no play enters and the events that no play fires, as far as that was proved. */
export interface Survey {
  readonly unreachable: ReadonlySet<string>;
  readonly dead: ReadonlySet<string>;
  /** False if there are others that it could neither reach nor rule out. */
  readonly isComplete: boolean;
}

/** Looks for plays that enter some rooms and fire some events, all at once for as long as that goes well. */
export function survey(model: Model, rooms: readonly string[], events: readonly string[], budget: Budget): Survey {
  const areas = new Set(rooms.map((room) => model.areaOf(room)));
  const unfired = new Set(events);
  areas.delete(model.areaOf(model.start.game.room));
  const isPending = ({ event, to }: Move): boolean =>
    (event !== undefined && unfired.has(event)) || (to !== undefined && areas.has(model.areaOf(to)));
  const left = (): number => areas.size + unfired.size;
  const note = ({ events: happened }: Step): void => {
    for (const event of happened) {
      if (event.type === 'fired') unfired.delete(event.event);
      else if (event.type === 'moved') areas.delete(model.areaOf(event.room));
    }
  };
  const spaceFor = (targets: Move[]): Space => new Space(new Relevance(model, targets, false));
  const pending = (): Move[] => [...model.walks, ...model.events].filter(isPending);

  // The fewer the targets, the fewer the moves that get in each other's way, so each round begins afresh with less.
  let isExhausted = false;
  for (let before = Infinity; !isExhausted && left() > 0 && left() < before;) {
    before = left();
    const space = spaceFor(pending());
    let steps = 0;
    const isMet = (step: Step): boolean => {
      const earlier = left();
      note(step);
      steps = left() < earlier ? 0 : steps + 1;
      return left() === 0 || (left() < before && steps > PATIENCE);
    };
    const search = new Search(space, { isPending, isMet, isFree: (move) => space.relevance.isHarmless(move) });
    isExhausted = ifDecided(() => search.find(model.start, budget.share(0.5)) === undefined) ?? false;
  }
  const possible =
    isExhausted || left() === 0 ? undefined : Relaxation.from(spaceFor(pending()), model.start, UNLIMITED).oneWay();
  const couldFire = new Set([...(possible?.moves.keys() ?? [])].map(({ event }) => event));
  const outOfReach = [...areas].filter((area) => !possible?.areas.has(area));
  const dead = [...unfired].filter((event) => !couldFire.has(event));
  return {
    unreachable: new Set(outOfReach.flatMap((area) => model.areas[area])),
    dead: new Set(dead),
    isComplete: outOfReach.length + dead.length === left(),
  };
}
