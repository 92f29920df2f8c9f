import type { Dungeon } from '../dungeon/model';
import { containersOf, copiesWithin } from './containment';
import { perDungeon } from './dungeon-cache';
import { targetsOf } from './effects';
import { contentsOf, countResidents, type Game } from './game';

const keepersOf = perDungeon((dungeon) => [...containersOf(dungeon)].filter((id) => dungeon.items.need(id).keeps));

function worth({ items }: Dungeon, ids: readonly string[]): number {
  return ids.reduce((sum, id) => sum + (items.need(id).value ?? 0), 0);
}

/** Treasure carried or kept, residents destroyed, and what events have scored. */
export function scoreOf(game: Game): number {
  const { dungeon, inventory, defeated, fired } = game;
  // A set, since a container that keeps may be carried, or lie in another.
  const counted = new Set(
    copiesWithin(game, [...inventory, ...keepersOf(dungeon)], 'any').flatMap(({ container }) => container ?? []),
  );
  let score = worth(dungeon, inventory);
  for (const container of counted) score += worth(dungeon, contentsOf(game, container));
  for (const [id, count] of defeated) score += count * (dungeon.monsters.need(id).value ?? 0);
  for (const [id, { fatal }] of fired) if (!fatal) score += dungeon.events.need(id).score ?? 0;
  return score;
}

/** The score of a player who has every treasure, destroys every resident and fires every event once. */
export const bestScore = perDungeon((dungeon): number => {
  const bounty = (id: string): number => {
    const { value = 0, drops } = dungeon.monsters.need(id);
    return value + worth(dungeon, drops);
  };
  let best = worth(dungeon, dungeon.player.items);
  for (const [, room] of dungeon.rooms) best += worth(dungeon, room.items);
  for (const [, { holds = [] }] of dungeon.items) best += worth(dungeon, holds);
  for (const [id, count] of countResidents(dungeon)) best += count * bounty(id);
  for (const [, { score = 0, give = [], place, remove = [] }] of dungeon.events) {
    // What an event removes and brings back is the same treasure in another place.
    const isNew = (id: string): boolean => !remove.some(({ things }) => things.includes(id));
    best += score + worth(dungeon, give.filter(isNew));
    for (const { subject } of targetsOf(dungeon, place))
      if (isNew(subject.id)) best += subject.section === 'items' ? worth(dungeon, [subject.id]) : bounty(subject.id);
  }
  return best;
});
