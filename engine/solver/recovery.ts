import type { Budget } from './budget';
import { Foray } from './foray';
import { missingFrom, type Literal } from './formula';
import type { Knowledge } from './knowledge';
import type { Move } from './move';
import type { Space } from './space';

/** How many moves that are not harmless a recovery may make in a row with nothing gained, such as pulls of a lever. */
const MOST_FLIPS = 2;

/** Where a recovery has got to. */
interface Footing {
  readonly known: Knowledge;
  readonly area: number;
  /** The moves that are not harmless since the last gain. */
  readonly flips: readonly Move[];
}

/** Tries to show, from what is certain alone, that the player can get back all that a move has cost, or else win. */
export class Recovery {
  /** The literals whose being uncertain stood in the way of the last attempt. */
  readonly missing = new Set<Literal>();
  /** By area: whether the game can be won from there whatever has happened before. */
  readonly #havens = new Map<number, boolean>();

  constructor(
    private readonly space: Space,
    private readonly budget: Budget,
  ) {}

  /** Whether the game can be won from an area by one who knows no more than `nothing` does. */
  isHaven(area: number, nothing: Knowledge): boolean {
    const isHaven = this.#havens.get(area) ?? this.succeeds(nothing, nothing, area, undefined);
    this.#havens.set(area, isHaven);
    return isHaven;
  }

  /** Whether the player can win from an area, or get to `home` with nothing lost. `before` is how things stood there. */
  succeeds(known: Knowledge, before: Knowledge, area: number, home: number | undefined): boolean {
    const { space, budget } = this;
    const { model } = space;
    this.missing.clear();
    let waiting: Footing[] = [{ known, area, flips: [] }];
    const visited = new Set<number>();
    for (let next = waiting.pop(); next; next = waiting.pop()) {
      if (this.#havens.get(next.area)) return true;
      if (next.flips.length === 0 && visited.has(next.area)) continue;
      budget.spend(4 + (next.known.size >> 2));
      const foray = new Foray(space, next.known.fork(), next.area, home, budget);
      const { zone } = foray;
      zone.grow();
      if (foray.isDone) return true;
      const hasGained = foray.known.size > next.known.size || [...zone.areas.keys()].some((one) => !visited.has(one));
      // What is gained after a flip is kept, so the other flips from before it need not be tried.
      if (hasGained && next.flips.length > 0) waiting = waiting.filter(({ flips }) => flips.length === 0);
      for (const inside of zone.areas.keys()) visited.add(inside);
      const missing = new Set([...foray.blocked].flatMap((needs) => missingFrom(needs, foray.known.has)));
      for (const literal of missing) this.missing.add(literal);
      for (const move of [...[...zone.areas.keys()].flatMap((inside) => space.movesIn(inside)), ...space.anywhere]) {
        const room = move.to === undefined || visited.has(model.areaOf(move.to)) ? undefined : zone.roomFor(move);
        if (room === undefined || move.to === undefined || !foray.canCross(move, room)) continue;
        if (foray.hasWon) return true;
        waiting.push({ known: foray.known, area: model.areaOf(move.to), flips: [] });
      }
      const flips = hasGained ? [] : next.flips;
      for (const move of flips.length < MOST_FLIPS ? this.#flipsIn(foray, missing, flips.at(-1)) : []) {
        const after = foray.known.fork();
        after.suffer(move, before);
        waiting.push({ known: after, area: model.areaOf(move.to ?? zone.roomFor(move) ?? ''), flips: [...flips, move] });
      }
    }
    return false;
  }

  /** The moves that are not harmless, can be made, and would bring what is missing or lost. The likeliest come last. */
  #flipsIn(foray: Foray, missing: ReadonlySet<Literal>, last: Move | undefined): Set<Move> {
    const { known, zone } = foray;
    const { model, relevance } = this.space;
    const isPossible = (move: Move): boolean => {
      const room = move.kind === 'automatic' || move.ending || (move.to === undefined && relevance.isHarmless(move)) ? undefined : zone.roomFor(move);
      if (room === undefined || !zone.has(room) || !foray.isSafe(move, room)) return false;
      // A lever that may be up already is as good as one that is pulled up now.
      const isSwitch = move.to === undefined && move.effects.every((literal) => model.facts.variableOf(literal).kind !== 'whereabouts');
      return known.must(move.needs) || (isSwitch && known.canEnsure(move) && known.lastingEffectsOf(move).length === move.sure.length);
    };
    const giving = (literals: Iterable<Literal>): Move[] =>
      [...literals].flatMap((literal) => model.giversOf(literal).filter(({ sure }) => sure.includes(literal)));
    const direct = giving([...missing, ...known.lost]);
    const enabling = giving(direct.flatMap(({ needs }) => missingFrom(needs, known.has)));
    const variables = last && this.space.changedBy([last]);
    const isRelated = (move: Move): boolean => !variables || this.space.changedBy([move]).some((one) => variables.includes(one));
    return new Set([...enabling, ...direct].filter((move) => isRelated(move) && isPossible(move)));
  }
}
