import { isDirection } from '../dungeon/directions';
import { thing } from '../dungeon/model';
import { isBeatable, targetOf } from '../game/attack';
import { copyGame, fullHealth, residentsIn, type Game } from '../game/game';
import { obstacle } from '../game/perception';
import { rulingOn } from '../game/precedence';
import { fight, isBadlyHurt, rest } from '../game/repeats';
import { act, actWithoutChance, type Outcome } from '../game/turn';
import { WAIT, attacking, going, withItems, type Action } from '../grammar/action';
import { linesFor } from '../language/commands';
import type { Clock, Variable } from '../solver/model/facts';
import { opposite } from '../solver/model/formula';
import type { Edge } from '../solver/model/model';
import type { Move } from '../solver/model/move';
import { follow, type State } from '../solver/model/state';
import { firedIn, type Choice, type Space } from '../solver/search/space';
import { deadlineClocks, isRunning } from './deadlines';
import { Journal, type Wording } from './journal';

/** What sets one simulated player apart from another. */
export interface Manner {
  /** Plays with the game's dice. One that does not is never hurt, and destroys a monster at one blow. */
  readonly isMortal: boolean;
  /** Writes down what a person would type to do the same. */
  readonly records: boolean;
  /** Told of the game as it stands on each entry to a room, the first too. Returns whether to stop playing. */
  onEntry?(game: Game): boolean;
}

/** The player rests below this share of full health. */
const RESTS_BELOW = 0.8;

/** A step is worded at once, so that a long walk does not keep a game for each of its rooms. */
function wordingOf(game: Game, action: Action): Wording {
  return (
    (action.verb === 'go' && isDirection(String(action.operands[0])) && linesFor(game, action)) ||
    (() => linesFor(game, action))
  );
}

/** A simulated player's hands: it walks, fights, drinks and rests in the real game. What for is up to its caller. */
export class Player {
  /** What it has done, if it records. */
  readonly journal: Journal;
  /** Set when it can go on no longer: the game has refused what it meant to do. */
  isStuck: boolean;
  /** What may have changed since its caller last emptied this. */
  readonly changed = new Set<Variable>();
  /** How many moves have happened that were not harmless, and so may have closed a way. */
  setbacks = 0;
  /** What came of the last thing that it did. */
  latest: Pick<Outcome, 'events'> = { events: [] };
  #state: State;
  #view?: State;
  readonly #lastTurn: number;
  readonly #deadlines: readonly Clock[];

  constructor(
    readonly space: Space,
    game: Game,
    private readonly manner: Manner,
  ) {
    const { model } = space;
    this.#state = { game, strays: [] };
    this.journal = new Journal(game);
    this.isStuck = manner.onEntry?.(game) ?? false;
    this.#lastTurn = game.turn + 100_000 + model.roomIds.length * 100;
    this.#deadlines = deadlineClocks(space);
  }

  get game(): Game {
    return this.#state.game;
  }

  /** Its game as the solver sees it. */
  get state(): State {
    return (this.#view ??= { game: copyGame(this.space.model.dungeon, this.game), strays: this.#state.strays });
  }

  get isActive(): boolean {
    return this.game.status === 'playing' && !this.isStuck && this.game.turn < this.#lastTurn;
  }

  get room(): number {
    return this.space.model.numberOf(this.game.room);
  }

  /** Whether the clock of a deadline is running. */
  get isPressed(): boolean {
    return this.#deadlines.some((clock) => isRunning(this.game, clock));
  }

  /** Whether it can take a turn for its own ends here, with no clock running and no event lying in wait. */
  get isAtLeisure(): boolean {
    const { space, game } = this;
    const isThreat = (move: Move): boolean => !space.relevance.isHarmless(move) && space.allows(this.state, move);
    const wait: Move | undefined = space.model.restless.has(game.room)
      ? space.movesIn(space.model.areaOf(game.room)).find(({ kind }) => kind === 'wait')
      : undefined;
    return !this.isPressed && !(wait && space.stirredBy(wait).some(isThreat));
  }

  /** Whether a step would start the clock of a deadline. */
  startsDeadline(happened: readonly Move[]): boolean {
    return happened.some((move) => this.#deadlines.some(({ event }) => event !== undefined && event === move.event));
  }

  /** Whether no event would catch an action, and nothing that matters depends on the thing that it is about. */
  isInnocent(action: Action): boolean {
    const { model, relevance } = this.space;
    if (model.dungeon.events.size > 0) {
      const { fires, refuses } = rulingOn(this.game, action);
      if (fires || refuses !== undefined) return false;
    }
    const [subject] = action.operands;
    if (typeof subject !== 'object') return true;
    const variable = model.facts.whereabouts(subject);
    if (subject.section === 'items') {
      const [gained] =
        typeof variable.inHand === 'number'
          ? [action.verb === 'get' ? variable.inHand : opposite(variable.inHand)]
          : [];
      return gained === undefined || !relevance.wanted.has(opposite(gained));
    }
    const fights = model.giversOf(variable.gone as number).filter(({ kind }) => kind === 'fight');
    const fight = fights.find(({ room }) => room === this.game.room) ?? fights.at(0);
    return !fight || relevance.isHarmless(fight);
  }

  /** Plays one action. */
  perform(action: Action, move?: Move): void {
    this.#do(wordingOf(this.game, action), move, (game) =>
      this.manner.isMortal ? act(game, action) : actWithoutChance(game, action, (draft) => draft.turn++),
    );
  }

  /** Makes a move of the solver's, here. That may take many turns, as a fight does. */
  make({ move, action }: Omit<Choice, 'room'>): void {
    const { facts } = this.space.model;
    if (move.kind === 'fight' && move.subject) return this.fight(move.subject.id, move);
    if (move.kind === 'exit') this.#beatGuards(move.action);
    const due = move.kind === 'tick' ? move.effects.find((literal) => !facts.test(literal, this.state)) : undefined;
    do this.perform(action, move);
    while (due !== undefined && this.isActive && !facts.test(due, this.state) && this.space.allows(this.state, move));
  }

  /** Goes along an edge from this room, after beating its guards and resting. */
  cross({ exit, move }: Edge): void {
    const action = move?.action ?? going(exit?.ways[0] ?? '');
    if (exit) this.#beatGuards(action);
    this.#recover();
    if (this.isActive) this.perform(action, move);
  }

  /** Does all that has to come before a move and is no part of it. */
  prepareFor({ kind, action }: Move): void {
    if (kind === 'exit') this.#beatGuards(action);
    this.#recover();
  }

  /** Fights until one monster of a kind is destroyed. */
  fight(monster: string, move?: Move): void {
    const { room } = this.game;
    while (this.isActive && this.game.room === room && targetOf(this.game, monster)) {
      const potion = this.manner.isMortal && isBadlyHurt(this.game) ? this.#sparePotion() : undefined;
      if (potion !== undefined) this.perform(withItems('use', potion));
      else this.#strike(monster, move);
      if (this.latest.events.some(({ type }) => type === 'slew')) return;
    }
  }

  /** Whether it has a potion that it is free to drink. */
  get hasPotion(): boolean {
    return this.game.inventory.some((item) => this.game.dungeon.items.need(item).kind === 'potion');
  }

  #strike(monster: string, move: Move | undefined): void {
    const [{ game: before }, action] = [this, attacking(monster)];
    const asFight = (line: string, index: number): string => (index === 0 ? line.replace(/^\S+/, 'fight') : line);
    const isObvious = targetOf(before)?.id === monster;
    this.#do(isObvious ? ['fight'] : () => linesFor(before, action)?.map(asFight), move, (game) =>
      this.manner.isMortal ? fight(game, monster) : actWithoutChance(game, action, (draft) => draft.turn++),
    );
  }

  #beatGuards({ operands: [way] }: Action): void {
    const exit = this.game.dungeon.rooms.need(this.game.room).exits.find(({ ways }) => ways[0] === way);
    for (let room = this.game.room; exit?.guarded && this.isActive && this.game.room === room;) {
      const { reason, subject } = obstacle(this.game, room, exit) ?? {};
      if (reason !== 'guarded' || typeof subject !== 'object' || !isBeatable(this.game.dungeon, subject.id)) return;
      const weakest = targetOf(this.game)?.id ?? subject.id;
      this.fight(this.isInnocent(attacking(weakest)) ? weakest : subject.id);
    }
  }

  #do(wording: Wording, move: Move | undefined, play: (game: Game) => Outcome): void {
    const { space, game: before } = this;
    const outcome = this.isActive ? play(before) : undefined;
    if (!outcome || outcome.game === before) return void (this.isStuck = true);
    [this.#state, this.#view] = [follow(space.model.census, this.#state, outcome), undefined];
    this.latest = outcome;
    const happened = [
      ...(move ? [move] : []),
      ...(before.fired === outcome.game.fired ? [] : firedIn(space.model, before.room, outcome)),
    ];
    for (const variable of space.changedBy(happened)) this.changed.add(variable);
    for (const event of outcome.events) this.#notice(event);
    if (!happened.every((one) => space.relevance.isHarmless(one))) this.setbacks++;
    if (this.manner.records) this.journal.add(wording, outcome, space.model.census.delays);
  }

  #notice(event: Outcome['events'][number]): void {
    const { facts } = this.space.model;
    if (event.type === 'moved' && this.manner.onEntry?.(event.game)) this.isStuck = true;
    if (event.type === 'took') this.changed.add(facts.whereabouts(thing('items', event.item)));
    if (event.type !== 'slew') return;
    this.changed.add(facts.whereabouts(thing('monsters', event.monster)));
    for (const item of event.drops) this.changed.add(facts.whereabouts(thing('items', item)));
  }

  #sparePotion(): string | undefined {
    const { inventory, dungeon, health } = this.game;
    if (health >= fullHealth(dungeon)) return undefined;
    return inventory.find(
      (item) => dungeon.items.need(item).kind === 'potion' && this.isInnocent(withItems('use', item)),
    );
  }

  /** Rests to full health, beating what wanders in, unless that turns out to cost more than it heals. */
  #recover(): void {
    const [full, start] = [fullHealth(this.game.dungeon), this.game];
    if (start.health >= full * RESTS_BELOW || residentsIn(start).length > 0) return;
    const isWorthIt = ({ health, turn }: Game): boolean =>
      health < full && health > start.health * 0.75 && turn - start.turn < full * 40;
    while (this.isActive && isWorthIt(this.game) && this.game.room === start.room && this.isAtLeisure) {
      const { wanderer, dungeon } = this.game;
      if (!wanderer && this.isInnocent(WAIT)) this.#do(['rest'], undefined, rest);
      else if (wanderer && isBeatable(dungeon, wanderer.id) && !rulingOn(this.game, attacking()).fires)
        this.fight(wanderer.id);
      else return;
    }
  }
}
