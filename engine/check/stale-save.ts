import { RULES } from '../combat/rules';
import { hasLid, isUnique, type Dungeon, type Foe, type Path, type Progress } from '../dungeon/model';
import { quote } from '../file/file-error';
import { listReferences } from '../file/references';
import { fullHealth } from '../game/game';
import { insideThemselves } from './nesting';
import type { Fix, Problem } from './problem';

const DISCARD_GAME: Fix = { type: 'discard-game', label: 'Discard the saved game' };

/** A problem that restarting would mend. `cause` follows "The saved game". */
export function staleSave(cause: string, ...path: Path): Problem {
  const message = `The saved game ${cause}. Restart the game.`;
  return { severity: 'error', code: 'stale-save', message, path, fix: DISCARD_GAME };
}

function* inPlayer(dungeon: Dungeon, game: Progress): Generator<Problem> {
  const { items } = dungeon;
  if (game.health > fullHealth(dungeon)) yield staleSave('gives the player more than full health', 'game', 'health');
  if ((game.health === 0) !== (game.status === 'dead'))
    yield staleSave('has a health and a status that disagree', 'game', 'health');
  for (const slot of ['weapon', 'armor'] as const) {
    const id = game[slot];
    if (id !== undefined && items.has(id) && (items.need(id).kind !== slot || !game.inventory.includes(id)))
      yield staleSave(`has ${quote(id)} as its ${slot}, which is no ${slot} that the player carries`, 'game', slot);
  }
}

/** The kinds of monster that some `defeat` asks about. */
function huntedKinds(dungeon: Dungeon): Set<string> {
  const mentions = listReferences(
    { ...dungeon, game: undefined },
    (_, { role, sorts }) => role === 'logic' && sorts.length === 1 && sorts[0] === 'monsters',
    'monsters',
  );
  return new Set(mentions.map(({ id }) => id));
}

function* inMonsters(dungeon: Dungeon, game: Progress): Generator<Problem> {
  const isTooHealthy = ({ id, health }: Foe): boolean => health > (dungeon.monsters.get(id)?.health ?? Infinity);
  if (game.wanderer && isTooHealthy(game.wanderer))
    yield staleSave('gives the wanderer more than its full health', 'game', 'wanderer');
  /** How many more of each kind live now than at the start. */
  const growth = new Map<string, number>();
  for (const table of ['visited', 'unvisited'] as const) {
    for (const [room, { monsters }] of game[table]) {
      if (!monsters) continue;
      if (monsters.some(isTooHealthy) || monsters.length > RULES[dungeon.rules].monstersPerRoom)
        yield staleSave('has more monsters in a room, or healthier ones, than there can be', 'game', table, room);
      for (const id of dungeon.rooms.get(room)?.monsters ?? []) growth.set(id, (growth.get(id) ?? 0) - 1);
      for (const { id } of monsters) growth.set(id, (growth.get(id) ?? 0) + 1);
    }
  }
  for (const id of huntedKinds(dungeon)) {
    const [placed, defeated, removed] = [game.placed, game.defeated, game.removed].map((tally) => tally.get(id) ?? 0);
    if ((growth.get(id) ?? 0) !== placed - defeated - removed)
      yield staleSave(`was played with another number of ${quote(id)} than the dungeon has now`, 'game', 'defeated');
  }
}

/** The containers and people that are in more than one of some places. */
function repeatedIn({ items }: Dungeon, places: readonly (readonly string[])[]): Set<string> {
  const [seen, repeated] = [new Set<string>(), new Set<string>()];
  for (const id of places.flat()) {
    const item = items.get(id);
    if (item && isUnique(item)) (seen.has(id) ? repeated : seen).add(id);
  }
  return repeated;
}

function* inContainers(dungeon: Dungeon, game: Progress): Generator<Problem> {
  for (const id of game.lids.ids()) {
    const item = dungeon.items.get(id);
    if (item?.holds && !hasLid(item))
      yield staleSave(`has a lid on ${quote(id)}, which no longer has one`, 'game', 'lids', id);
  }
  const unique = dungeon.items.rows().filter(([, item]) => isUnique(item));
  if (unique.length === 0) return;
  const contents = unique.map(([id, { holds = [] }]) => [id, game.contents.get(id) ?? holds] as const);
  const floors = dungeon.rooms
    .rows()
    .map(([id, { items }]) => (game.visited.get(id) ?? game.unvisited.get(id))?.items ?? items);
  for (const id of repeatedIn(dungeon, [game.inventory, ...floors, ...contents.map(([, items]) => items)]))
    yield staleSave(`has ${quote(id)} in two places, and there is only one`, 'game');
  for (const id of insideThemselves(contents)) yield staleSave(`has ${quote(id)} inside itself`, 'game', 'contents');
}

function* inHistory(_: Dungeon, game: Progress): Generator<Problem> {
  for (const room of game.unvisited.ids())
    if (game.visited.has(room))
      yield staleSave(`has ${quote(room)} as both visited and not`, 'game', 'unvisited', room);
  for (const [id, { turn }] of game.fired)
    if (turn > game.turn) yield staleSave(`has ${quote(id)} firing on a turn that has not come`, 'game', 'fired', id);
}

/** What a dungeon's saved game says that no play of that dungeon could have led to. */
export function contradictionsInSave(dungeon: Dungeon): Problem[] {
  const { game } = dungeon;
  return game ? [inPlayer, inMonsters, inContainers, inHistory].flatMap((find) => [...find(dungeon, game)]) : [];
}
