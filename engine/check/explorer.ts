import { seedDice } from '../combat/dice';
import type { Dungeon } from '../dungeon/model';
import { hasGoal } from '../dungeon/puzzles';
import { newGame } from '../game/game';
import { WAIT } from '../grammar/action';
import { Budget, ifDecided } from '../solver/budget';
import { listUnder } from '../solver/lists';
import { Model, type Edge } from '../solver/model/model';
import type { Move } from '../solver/model/move';
import { planTo, type Leg } from '../solver/search/plan';
import { Search } from '../solver/search/search';
import { WinSearch } from '../solver/search/win';
import { Adventurer } from './adventurer';
import { Guide } from './guide';
import { Pathfinder } from './pathfinder';
import { Player, type Manner } from './player';
import { Rut } from './rut';
import { hiddenGear } from './walkthrough';

/** How hard the player thinks when it has run out of things to try, in the solver's steps. */
const THOUGHT = 300_000;

/** How one game is played. */
export interface Outing extends Omit<Manner, 'records'> {
  readonly seed: number;
  readonly takesGear: boolean;
}

/** Plays a dungeon as a newcomer would: it explores, solves each puzzle as it comes to it, and thinks only when stuck. */
export class Explorer {
  readonly #winning: Search;
  readonly #paths: Pathfinder;
  /** The harmless moves that gain something, by room. */
  readonly #gains = new Map<string | undefined, Move[]>();
  /** What to do next, by the state in which the player was stuck. */
  readonly #advice = new Map<string, Leg | undefined>();

  constructor(
    private readonly dungeon: Dungeon,
    takesGear = true,
  ) {
    const model = new Model(newGame(dungeon, 0));
    this.#winning = new WinSearch(model, { extras: takesGear ? hiddenGear(model) : [] });
    this.#paths = new Pathfinder(model);
    const { relevance } = this.#winning.space;
    for (const move of relevance.moves)
      if (
        ['take', 'fight', 'open', 'command'].includes(move.kind) &&
        move.to === undefined &&
        relevance.isHarmless(move)
      )
        listUnder(this.#gains, move.room, move);
  }

  /** Plays one game. `hasSeenAll` is set if the player lived and had nothing left to do. */
  play({ seed, takesGear, ...manner }: Outing): { player: Player; hasSeenAll: boolean } {
    const { space, aim } = this.#winning;
    const { model } = space;
    const player = new Player(space, newGame(this.dungeon, seed), { ...manner, records: false });
    const thinker = new Adventurer(player, this.#paths, { takesGear, hurries: true });
    const findsAnotherWay = (): boolean => this.dungeon.events.size > 0 && this.#think(thinker, true);
    const adventurer = new Adventurer(player, this.#paths, { takesGear, hurries: false, findsAnotherWay });
    const whims = seedDice(~seed);
    const goals = model.movesOf(undefined);
    const knows = (room: number): boolean => player.game.visited.has(model.roomIds[room]);
    const spent = new Set<Move>();
    const isReady = (move: Move): boolean =>
      !spent.has(move) && space.allows(player.state, move, false) && space.promises(player.state, move, true);
    const gainIn = (room: string | undefined): Move | undefined =>
      this.#gains.get(room)?.find((move) => !move.except?.has(player.game.room) && isReady(move));
    let [open, setbacks] = [new Set<Move>(), 0];
    const canTake = ({ from, move }: Edge): boolean => {
      if (!move || open.has(move)) return true;
      const isOpen =
        space.canCross(player.state, move, model.roomIds[from], aim.isFree) || this.#winsBy(player, move, from);
      if (isOpen) open.add(move);
      return isOpen;
    };
    const finished = new Uint8Array(model.roomIds.length);
    const isUnfinished = (room: number): boolean => {
      const id = model.roomIds[room];
      if (finished[room]) return false;
      if (!knows(room) || adventurer.hasBusinessIn(room) || gainIn(id)) return true;
      // A dark room may have more to give once there is a light, and any room once an event has fired.
      finished[room] = Number(
        !this.#gains.has(id) && this.dungeon.events.size === 0 && !this.dungeon.rooms.need(id).dark,
      );
      return false;
    };
    for (const rut = new Rut(player); player.isActive && !rut.hasFormed();) {
      if (setbacks !== player.setbacks) [open, setbacks] = [new Set(), player.setbacks];
      const before = player.game;
      const goal = goals.find(
        (move) =>
          (move.room === undefined || knows(model.numberOf(move.room))) && space.allows(player.state, move, false),
      );
      const isHome = (room: number): boolean => (goal?.room ?? player.game.room) === model.roomIds[room];
      const gain = gainIn(player.game.room) ?? gainIn(undefined);
      if (goal && adventurer.visit(isHome, canTake, knows)) {
        if (player.game === before) player.perform(WAIT);
      } else if (player.isPressed) player.isStuck ||= !this.#think(thinker);
      else if (gain && gain.kind !== 'fight') this.#make(player, gain, spent);
      else if (adventurer.visit(isUnfinished, canTake, knows, whims.roll(0, 839))) {
        const fight = player.game === before ? gainIn(player.game.room) : undefined;
        if (fight) this.#make(player, fight, spent);
      } else if (!hasGoal(this.dungeon) || !this.#think(adventurer)) return { player, hasSeenAll: true };
    }
    return { player, hasSeenAll: false };
  }

  /** A move that can be repeated is given up once it has changed nothing. */
  #make(player: Player, move: Move, spent: Set<Move>): void {
    const { space } = this.#winning;
    const before = player.state;
    player.make({ move, action: move.action });
    if (move.kind === 'command' && !space.differ(before, player.state, space.changedBy([move]), 1)) spent.add(move);
  }

  #winsBy({ state }: Player, move: Move, from: number): boolean {
    const { space } = this.#winning;
    if (!space.stirredBy(move).some(({ ending }) => ending === 'won') || !space.allows(state, move)) return false;
    return (
      space.play(state, { move, room: space.model.roomIds[from], action: move.action })?.state.game.status === 'won'
    );
  }

  /** Asks the solver for a way on, if `isWary` with no fight that looks too hard, and goes as far as its next step. */
  #think(adventurer: Adventurer, isWary = false): boolean {
    const { player } = adventurer;
    const { space, aim } = this.#winning;
    const { model } = space;
    const isFeared = ({ kind, room }: Move): boolean =>
      kind === 'fight' && room !== undefined && adventurer.isRisky(model.numberOf(room));
    const feared = isWary ? [...space.relevance.moves].filter(isFeared) : [];
    if (isWary && feared.length === 0) return false;
    const key = `${model.areaOf(player.game.room)} ${space.keyOf(player.state)} ${feared.map(({ room }) => room)}`;
    if (!this.#advice.has(key)) {
      const search = isWary ? new Search(space, { ...aim, isBanned: (move) => feared.includes(move) }) : this.#winning;
      const won = ifDecided(() => search.find(player.state, new Budget(THOUGHT)));
      this.#advice.set(key, won?.last && planTo(space, won, won.last, () => false)[0]);
    }
    const leg = this.#advice.get(key);
    if (!leg) return false;
    if (new Guide(adventurer, aim.isFree).prepare(leg)) player.make(leg.step);
    else player.isStuck = true;
    return true;
  }
}
