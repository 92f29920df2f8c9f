import { MAX_SEED } from '../combat/dice';
import { RANGES, type RuleSet } from '../combat/rules';
import { STATUSES, type Firing, type Foe, type Progress, type RoomChanges, type Visit } from '../dungeon/model';
import { UNPLAYED } from '../game/game';
import { checked, choice, flag, number, type Codec } from './codecs';
import { list, table } from './collections';
import { lockState } from './event-codec';
import { FORMAT_2, optional, record, type Fields } from './record';
import { folded, reference } from './reference-codecs';

const [item, monster, room] = [reference('items'), reference('monsters'), reference('rooms')];
const items = list(item);
const count = number(RANGES.value);
const tally = table(count, monster);

const dice = checked(list(number([-(2 ** 31), 2 ** 31 - 1])), (state) =>
  state.length === 4 && state.some(Boolean)
    ? undefined
    : '"dice" takes four numbers that are not all 0. Restore them, or put any four.',
);

const firing = record<Firing>(
  {
    times: { codec: count, about: 'How often it has fired since it was last reset.', required: true },
    turn: { codec: count, about: 'When it last fired.', required: true },
    fatal: { codec: flag, about: 'Its first firing killed the player before it could score.' },
  },
  { inline: true },
);

/** The `game` section of a saved game. */
export function progressCodec({ ranges }: RuleSet): Codec<Progress> {
  const foe = record<Foe>(
    {
      id: { codec: monster, about: 'The kind of monster.', required: true },
      health: { codec: number(ranges.health), about: 'The health that it has left.', required: true },
    },
    { inline: true },
  );
  const changes: Fields<RoomChanges> = {
    items: { codec: items, about: 'What lies here now, if that has changed.', keepsEmpty: true },
    monsters: { codec: list(foe), about: 'The residents still alive, if that has changed.', keepsEmpty: true },
  };
  const visit = record<Visit>(
    { walked: { codec: list(folded), about: 'The exits that the player has left by.' }, ...changes },
    { defaults: { walked: [] }, inline: true },
  );
  return record<Progress>(
    {
      seed: { codec: number([0, MAX_SEED]), about: 'The seed that the game began with.', required: true },
      turn: { codec: count, about: 'Turns taken.', required: true },
      status: { codec: choice(STATUSES), about: 'Whether the game goes on.', isFormat2: (status) => status === 'lost' },
      room: { codec: room, about: 'Where the player is.', required: true },
      health: { codec: number([0, ranges.health[1]]), about: "The player's health.", required: true },
      inventory: { codec: items, about: 'What the player has in hand.' },
      weapon: { codec: item, about: 'The current weapon.' },
      armor: { codec: item, about: 'The current armor.' },
      wanderer: { codec: optional(foe), about: 'A wandering monster in the room.' },
      defeated: { codec: tally, about: 'Residents destroyed, by kind.' },
      doors: { codec: table(lockState, reference('doors')), about: 'Doors that have changed.' },
      visited: { codec: table(visit, room), about: 'Rooms visited, with what has changed in each.' },
      unvisited: {
        codec: table(record<RoomChanges>(changes, { inline: true }), room),
        about: 'Rooms that events have changed before the first visit.',
        ...FORMAT_2,
      },
      contents: {
        codec: table(items, reference('containers')),
        about: 'What lies in each container that has changed.',
        ...FORMAT_2,
      },
      lids: { codec: table(lockState, reference('containers')), about: 'Lids that have changed.', ...FORMAT_2 },
      fired: { codec: table(firing, reference('events')), about: 'Events that have fired.', ...FORMAT_2 },
      placed: { codec: tally, about: 'Residents that events have placed, by kind.', ...FORMAT_2 },
      removed: { codec: tally, about: 'Residents that events have removed, by kind.', ...FORMAT_2 },
      dice: { codec: dice, about: 'The state of the random generator.', required: true },
    },
    { defaults: UNPLAYED },
  );
}
