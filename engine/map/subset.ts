import { startOf, type Dungeon, type Room } from '../dungeon/model';
import { Table } from '../dungeon/table';
import { newGame } from '../game/game';
import { visibleExits } from '../game/perception';
import { cellIn, type Places } from './layout/layout';

/** Some of a dungeon's rooms, each at its cell. Exits to the others lead nowhere, so they are drawn as stubs. */
export function keepRooms(dungeon: Dungeon, places: Places, wanted: (room: Room, id: string) => boolean): Dungeon {
  const rows = dungeon.rooms.rows().filter(([id, room]) => wanted(room, id));
  return {
    ...dungeon,
    start: startOf(dungeon),
    rooms: Table.of(rows.map(([id, room]) => [id, { ...room, at: cellIn(dungeon, places, id) }])),
  };
}

/** A playable dungeon without the exits that are secret as it begins, or the rooms that no other exit leads to. */
export function withoutSecrets(dungeon: Dungeon): Dungeon {
  const game = newGame(dungeon, 0);
  const reached = new Set([game.room]);
  for (const id of reached) for (const { to } of visibleExits(game, id)) reached.add(to);
  const rows = dungeon.rooms.rows().filter(([id]) => reached.has(id));
  return { ...dungeon, rooms: Table.of(rows.map(([id, room]) => [id, { ...room, exits: visibleExits(game, id) }])) };
}
