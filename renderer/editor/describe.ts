import { wayName } from '../../engine/dungeon/directions';
import { findExit } from '../../engine/edits/exits';
import { startOf, type Dungeon, type Exit } from '../../engine/dungeon/model';
import { counted, nameOf } from '../../engine/dungeon/names';
import { levelName } from '../../engine/map/svg';
import type { Editor } from './editor.svelte';

/** An exit in words: its ways, where it leads and what is in the way. */
export function describeExit(dungeon: Dungeon, exit: Exit): string {
  const { ways, to, door, guarded } = exit;
  return [
    `${ways.map(wayName).join(' or ')} to ${to === undefined ? 'nowhere yet' : nameOf(dungeon, 'rooms', to)}`,
    door !== undefined && `through ${nameOf(dungeon, 'doors', door)}`,
    guarded && 'guarded',
    exit.if && (exit.else === undefined ? 'secret' : 'on a condition'),
  ]
    .filter(Boolean)
    .join(', ');
}

/** All that the map shows of a room, in words, for a screen reader. */
export function describeRoom(dungeon: Dungeon, id: string): string {
  const { level, dark, monsters, items, exits } = dungeon.rooms.need(id);
  return [
    nameOf(dungeon, 'rooms', id),
    levelName(level),
    id === startOf(dungeon) && 'start',
    dungeon.goal.reach?.includes(id) && 'goal',
    dark && (dark === true ? 'dark' : 'dark on a condition'),
    ...monsters.map((monster) => nameOf(dungeon, 'monsters', monster)),
    ...items.map((item) => nameOf(dungeon, 'items', item)),
    exits.length > 0 ? `exits: ${exits.map((exit) => describeExit(dungeon, exit)).join('; ')}` : 'no exits',
  ]
    .filter(Boolean)
    .join(', ');
}

/** What is selected on the map, in words. */
export function describeSelection({ dungeon, selection, room }: Editor): string {
  const exit = selection.exit && findExit(dungeon, selection.exit);
  if (exit) return `Exit ${describeExit(dungeon, exit)}`;
  if (room !== undefined) return describeRoom(dungeon, room);
  return selection.rooms.size > 0 ? `${counted(selection.rooms.size, 'room')} selected` : '';
}
