import type { Budget } from '../budget';
import { missingFrom, opposite, type Literal } from '../model/formula';
import type { Move } from '../model/move';
import type { Space } from '../search/space';
import { Foray } from './foray';
import type { Knowledge } from './knowledge';

/** How many settings of levers and the like a recovery tries in a row, with nothing gained, before it gives up. */
const MOST_FLIPS = 24;

/** Where a recovery has got to. */
interface Footing {
  readonly known: Knowledge;
  readonly area: number;
  /** Nothing else goes on from the same knowledge, so it need not be copied. */
  readonly isAlone: boolean;
}

/** A move that is not harmless, to be made from where a foray ended. */
interface Flip {
  readonly from: Foray;
  readonly move: Move;
}

/** Tries to show, from what is certain alone, that the player can get back all that a move has cost, or else win. */
export class Recovery {
  /** The literals whose being uncertain stood in the way of the last attempt. */
  readonly missing = new Set<Literal>();
  /** By area: whether the game can be won from there whatever has happened before. */
  readonly #havens = new Map<number, boolean>();

  constructor(private readonly space: Space) {}

  /** Whether the game can be won from an area by one who knows no more than holds there in every play. */
  isHaven(area: number, findCertain: () => Knowledge, budget: Budget): boolean {
    let isHaven = this.#havens.get(area);
    if (isHaven === undefined) {
      const certain = findCertain();
      this.#havens.set(area, (isHaven = this.succeeds(certain, certain, area, undefined, budget)));
    }
    return isHaven;
  }

  /** Whether the player can win from an area, or get to `home` with nothing lost. `before` is how things stood there. */
  succeeds(known: Knowledge, before: Knowledge, area: number, home: number | undefined, budget: Budget): boolean {
    const { space } = this;
    this.missing.clear();
    const onward: Footing[] = [{ known, area, isAlone: false }];
    const [visited, tried, made] = [new Set<number>(), new Set<string>(), new Set<Move>()];
    let [flips, fruitless] = [[] as Flip[], 0];
    // A lever is tried before a way that may have no way back, and one never pulled before one that has been.
    const nextFlip = (): Footing | undefined => {
      while (flips.length > 0 && fruitless++ < MOST_FLIPS) {
        const fresh = flips.findIndex(({ move }) => !made.has(move));
        const [{ from, move }] = flips.splice(Math.max(0, fresh), 1);
        const [after, to] = [from.known.fork(), space.model.areaOf(move.to ?? from.zone.roomFor(move) ?? '')];
        budget.spend(after.size >> 2);
        after.suffer(move, before);
        made.add(move);
        const key = `${to} ${after.fingerprint}`;
        if (!tried.has(key) && tried.add(key)) return { known: after, area: to, isAlone: true };
      }
    };
    const nextWayOn = (): Footing | undefined => {
      for (let next; (next = onward.pop());) if (!visited.has(next.area)) return next;
    };
    const isHaven = (one: number): boolean => this.#havens.get(one) === true;
    for (let next; (next = nextFlip() ?? nextWayOn());) {
      const { size } = next.known;
      budget.spend(4 + (next.isAlone ? 0 : size >> 2));
      const foray = new Foray(space, next.isAlone ? next.known : next.known.fork(), next.area, home, isHaven, budget);
      const areas = [...foray.zone.grow().areas.keys()];
      if (foray.isDone) return true;
      if (foray.known.size > size || areas.some((one) => !visited.has(one))) [flips, fruitless] = [[], 0];
      for (const inside of areas) visited.add(inside);
      const ways = this.#waysOn(foray, visited);
      if (foray.hasWon) return true;
      const { missing } = foray;
      for (const literal of missing) this.missing.add(literal);
      for (const move of this.#flipsIn(foray, missing)) flips.push({ from: foray, move });
      const isAlone = ways.length === 1 && flips.length === 0;
      for (const to of ways) onward.push({ known: foray.known, area: to, isAlone });
    }
    return false;
  }

  /** The new areas that can be gone on to, with no promise of a way back. */
  #waysOn(foray: Foray, visited: ReadonlySet<number>): number[] {
    const { space } = this;
    const { zone } = foray;
    return [...[...zone.areas.keys()].flatMap((inside) => space.movesIn(inside)), ...space.anywhere].flatMap((move) => {
      const to = move.to === undefined ? undefined : space.model.areaOf(move.to);
      const room = to === undefined || visited.has(to) ? undefined : zone.roomFor(move);
      return to !== undefined && room !== undefined && foray.canCross(move, room) ? to : [];
    });
  }

  /** The moves that are not harmless, can be made, and would bring what is lost or missing, or let another do so. */
  #flipsIn(foray: Foray, missing: ReadonlySet<Literal>): Set<Move> {
    const { known, zone } = foray;
    const { model, relevance } = this.space;
    const isPossible = (move: Move): boolean => {
      const isPointless =
        move.kind === 'automatic' || move.ending || (move.to === undefined && relevance.isHarmless(move));
      const room = isPointless ? undefined : zone.roomFor(move);
      if (room === undefined || !zone.has(room) || !foray.isSafe(move, room)) return false;
      if (move.kind === 'fight') return move.source !== undefined && known.canEnsure(move);
      // A lever that may be up already is as good as one that is pulled up now.
      const isSwitch =
        move.to === undefined &&
        move.effects.every((literal) => model.facts.variableOf(literal).kind !== 'whereabouts');
      return (
        known.must(move.needs) ||
        (isSwitch && known.canEnsure(move) && known.lastingEffectsOf(move).length === move.sure.length)
      );
    };
    const giving = (literals: Iterable<Literal>): Move[] =>
      [...literals].flatMap((literal) =>
        [...model.giversOf(literal), ...relevance.giversOf(literal)].filter(
          ({ sure, kind, source }) => sure.includes(literal) || (kind === 'fight' && source === opposite(literal)),
        ),
      );
    const direct = [...new Set(giving([...known.lost, ...missing]))].filter(
      (move) => move.to !== undefined || !relevance.isHarmless(move),
    );
    const enabling = giving(direct.flatMap(({ needs }) => missingFrom(needs, known.has)));
    return new Set([...direct, ...enabling].filter(isPossible));
  }
}
