import { RULES } from '../combat/rules';
import { isFixed, thing, type Fighter } from '../dungeon/model';
import { isBeatable, targetOf } from '../game/attack';
import { foesOf, fullHealth, gainFrom, itemsIn, playerOf, residentsIn, slotOf, type Game } from '../game/game';
import { whyNotGet } from '../game/handling';
import { canSee } from '../game/perception';
import { attacking, withItems } from '../grammar/action';
import type { Edge } from '../solver/model/model';
import type { Pathfinder } from './pathfinder';
import type { Player } from './player';

/** What a player does for its own sake, beside what the puzzles ask. */
export interface Appetite {
  readonly takesGear: boolean;
  /** Fights only the monsters that it has to, and goes out of its way for nothing but gear. */
  readonly hurries: boolean;
  /** Asked before a fight that looks too hard. Returns whether it has done something better instead. */
  findsAnotherWay?(): boolean;
}

/** A fight that is likely to cost more than this share of full health is put off. */
const RISKY_SHARE = 0.7;

function meanDamage(game: Game, attacker: Fighter, defender: Fighter): number {
  return RULES[game.dungeon.rules]
    .damageOdds(attacker, defender)
    .reduce((mean, chance, damage) => mean + chance * damage, 0);
}

/** A player's sense of survival: the gear and potions that it takes, the fights that it picks, the ways that it avoids. */
export class Adventurer {
  /** Damage dealt and taken in an average turn, by kind of monster and gear. */
  readonly #exchanges = new Map<string, { dealt: number; taken: number }>();
  /** Rooms where it came for something, and found that an event or a puzzle had a say in it. */
  readonly #declined = new Set<number>();
  #haunts?: readonly string[];

  /** With no appetite, it only walks. */
  constructor(
    readonly player: Player,
    private readonly paths: Pathfinder,
    private readonly appetite?: Appetite,
  ) {}

  /** Whether it has business in any room that passes a test, which is quicker to ask than where the nearest is. */
  hasBusinessWhere(isWithin: (room: string) => boolean): boolean {
    const { model } = this.player.space;
    this.#haunts ??= this.appetite ? this.#findHaunts() : [];
    return this.#haunts.some((room) => isWithin(room) && this.hasBusinessIn(model.numberOf(room)));
  }

  /** Whether a room holds something that it wants, or a monster that it means to fight. */
  hasBusinessIn(room: number): boolean {
    const { game, space } = this.player;
    if (!this.appetite) return false;
    const id = space.model.roomIds[room];
    const { items, monsters } = game.dungeon.rooms.need(id);
    if ((items.length + monsters.length === 0 && game.dungeon.events.size === 0) || this.#declined.has(room))
      return false;
    return (
      residentsIn(game, id).some((foe) => this.#isQuarry(foe.id)) ||
      (itemsIn(game, id).some((item) => this.#seeks(item)) && canSee(game, id))
    );
  }

  /**
   * Walks to the nearest room that `isGoal` accepts, and takes and fights what it wants there. It keeps clear of the
   * monsters that it `knows` to be too strong for as long as there is any other goal. False if there is none at all.
   */
  visit(
    isGoal: (room: number) => boolean,
    canTake: (edge: Edge) => boolean,
    knows: (room: number) => boolean = () => true,
    variation = 0,
  ): boolean {
    const { player, paths, appetite } = this;
    const isSafe = (room: number): boolean => !knows(room) || !this.isRisky(room);
    const isSafeWay = (edge: Edge): boolean =>
      canTake(edge) && isSafe(edge.to) && (!this.#isGuarded(edge) || isSafe(edge.from));
    const safe = appetite && paths.find(player.room, (room) => isGoal(room) && isSafe(room), isSafeWay, variation);
    const path = safe ?? paths.find(player.room, isGoal, canTake, variation);
    if (!path) return false;
    if (!safe && appetite?.findsAnotherWay?.()) return true;
    for (const edge of path) {
      if (!player.isActive || player.room !== edge.from) return true;
      if (appetite?.hurries) this.#gather();
      player.cross(edge);
    }
    if (!appetite || !player.isActive) return true;
    const { room } = player;
    const putsOff = safe && this.isRisky(room);
    if (!putsOff) this.#hunt();
    this.#gather();
    if (!putsOff && this.hasBusinessIn(room)) this.#declined.add(room);
    return true;
  }

  /** The rooms in which what it wants now can ever turn up. It comes to want less, and never more. */
  #findHaunts(): string[] {
    const { dungeon, census } = this.player.space.model;
    const wanted = [
      ...dungeon.items.ids().flatMap((id) => (this.#seeks(id) ? thing('items', id) : [])),
      ...dungeon.monsters.ids().flatMap((id) => (this.#isQuarry(id) ? thing('monsters', id) : [])),
    ];
    const homes = wanted.flatMap((one) => census.homesOf(one));
    return [...new Set(homes.flatMap(({ section, id }) => (section === 'rooms' ? id : [])))];
  }

  #isGuarded({ from, exit }: Edge): boolean {
    const { game, space } = this.player;
    return game.dungeon.rooms
      .need(space.model.roomIds[from])
      .exits.some(({ ways, guarded }) => guarded && ways === exit?.ways);
  }

  #seeks(item: string): boolean {
    const { game } = this.player;
    if (slotOf(game.dungeon, item)) return this.appetite?.takesGear === true && gainFrom(game, item) > 0;
    const { kind } = game.dungeon.items.need(item);
    const isNewTool = (kind === 'key' || kind === 'light') && !game.inventory.includes(item);
    return !this.appetite?.hurries && (kind === 'potion' || isNewTool);
  }

  #isQuarry(monster: string): boolean {
    const { dungeon } = this.player.game;
    return (
      (!this.appetite?.hurries || dungeon.monsters.need(monster).drops.some((item) => this.#seeks(item))) &&
      isBeatable(dungeon, monster)
    );
  }

  /** Whether the residents of a room are likely to cost too much health. */
  isRisky(room: number): boolean {
    const { game, space } = this.player;
    const foes = residentsIn(game, space.model.roomIds[room]);
    let [turns, loss] = [0, 0];
    for (const { id, health } of foes) {
      const key = `${id}\n${game.weapon}\n${game.armor}`;
      const [player, monster] = [playerOf(game), game.dungeon.monsters.need(id)];
      const exchange = this.#exchanges.get(key) ?? {
        dealt: meanDamage(game, player, monster),
        taken: meanDamage(game, monster, player),
      };
      this.#exchanges.set(key, exchange);
      turns += exchange.dealt > 0 ? health / exchange.dealt : 1;
      loss += turns * exchange.taken;
    }
    return loss > fullHealth(game.dungeon) * RISKY_SHARE;
  }

  #hunt(): void {
    const { player } = this;
    // Only those that are here now, since an event may bring more without end.
    for (let left = foesOf(player.game).length; left > 0 && player.isActive && player.isAtLeisure; left--) {
      const foes = [targetOf(player.game) ?? [], foesOf(player.game)].flat();
      const foe = foes.find(({ id }) => this.#isQuarry(id) && player.isInnocent(attacking(id)));
      if (!foe) return;
      player.fight(foe.id);
    }
  }

  #gather(): void {
    const { player } = this;
    for (const id of itemsIn(player.game)) {
      const item = player.game.dungeon.items.need(id);
      const isWanted = !isFixed(item) && (this.#seeks(id) || (item.kind === 'potion' && !player.hasPotion));
      const action = withItems('get', id);
      if (isWanted && player.isActive && !whyNotGet(player.game, id) && player.isAtLeisure && player.isInnocent(action))
        player.perform(action);
    }
  }
}
