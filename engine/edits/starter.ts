import { RULES } from '../combat/rules';
import { BARE_DUNGEON, type Dungeon, type Monster, type RuleName } from '../dungeon/model';
import { Table } from '../dungeon/table';

/** A weak wanderer, so that no new or imported dungeon has an empty list. */
function ratFor(rules: RuleName): Monster {
  const stats = RULES[rules].ranges.speed
    ? { health: 5, attack: 3, defense: 0, speed: 6 }
    : { health: 1, attack: 12, defense: 5 };
  return { description: 'Thin, bold and hungry.', aliases: [], drops: [], ...stats };
}

/** What a new dungeon starts as: no rooms, and one kind of wanderer. */
export function starterDungeon(rules: RuleName = 'classic'): Dungeon {
  return {
    ...BARE_DUNGEON,
    format: 1,
    rules,
    wandering: { ...BARE_DUNGEON.wandering, monsters: ['rat'] },
    monsters: Table.of([['rat', ratFor(rules)]]),
  };
}
