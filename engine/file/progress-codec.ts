import { MAX_SEED } from '../combat/dice';
import { RANGES, type RuleSet } from '../combat/rules';
import { DOOR_STATES, STATUSES, type Foe, type Progress, type Visit } from '../dungeon/model';
import { Table } from '../dungeon/table';
import { list, record, table } from './collections';
import { checked, choice, number, optional, reference, type Codec } from './codecs';

const ids = list(reference);

const dice = checked(list(number([-(2 ** 31), 2 ** 31 - 1])), (state) =>
  state.length === 4 && state.some(Boolean)
    ? undefined
    : '"dice" takes four numbers that are not all 0. Restore them, or put any four.',
);

/** The `game` section of a saved game. */
export function progressCodec({ ranges }: RuleSet): Codec<Progress> {
  const foe = record<Foe>(
    {
      id: { codec: reference, about: 'The kind of monster.', required: true },
      health: { codec: number(ranges.health), about: 'The health that it has left.', required: true },
    },
    { inline: true },
  );
  const visit = record<Visit>(
    {
      walked: { codec: ids, about: 'The exits that the player has left by.' },
      items: { codec: ids, about: 'What lies here now, if that has changed.' },
      monsters: { codec: list(foe), about: 'The residents still alive, if any was hurt.' },
    },
    { defaults: { walked: [] }, inline: true },
  );
  return record<Progress>(
    {
      seed: { codec: number([0, MAX_SEED]), about: 'The seed that the game began with.', required: true },
      turn: { codec: number(RANGES.value), about: 'Turns taken.', required: true },
      status: { codec: choice(STATUSES), about: 'Whether the game goes on.' },
      room: { codec: reference, about: 'Where the player is.', required: true },
      health: { codec: number([0, ranges.health[1]]), about: "The player's health.", required: true },
      inventory: { codec: ids, about: 'What the player carries.' },
      weapon: { codec: reference, about: 'The current weapon.' },
      armor: { codec: reference, about: 'The current armor.' },
      wanderer: { codec: optional(foe), about: 'A wandering monster in the room.' },
      defeated: { codec: table(number(RANGES.value)), about: 'Residents destroyed, by kind.' },
      doors: { codec: table(choice(DOOR_STATES)), about: 'Doors that have changed.' },
      visited: { codec: table(visit), about: 'Rooms visited, with what has changed in each.' },
      dice: { codec: dice, about: 'The state of the random generator.', required: true },
    },
    { defaults: { status: 'playing', inventory: [], defeated: Table.of(), doors: Table.of(), visited: Table.of() } },
  );
}
