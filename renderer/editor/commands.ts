import Copy from '@lucide/svelte/icons/copy';
import FileText from '@lucide/svelte/icons/file-text';
import Flame from '@lucide/svelte/icons/flame';
import Route from '@lucide/svelte/icons/route';
import Magnet from '@lucide/svelte/icons/magnet';
import Maximize from '@lucide/svelte/icons/maximize';
import Redo from '@lucide/svelte/icons/redo-2';
import SquarePlus from '@lucide/svelte/icons/square-plus';
import StickyNote from '@lucide/svelte/icons/sticky-note';
import Trash from '@lucide/svelte/icons/trash-2';
import Undo from '@lucide/svelte/icons/undo-2';
import Wand from '@lucide/svelte/icons/wand-sparkles';
import ZoomIn from '@lucide/svelte/icons/zoom-in';
import ZoomOut from '@lucide/svelte/icons/zoom-out';
import ChevronDown from '@lucide/svelte/icons/chevron-down';
import ChevronUp from '@lucide/svelte/icons/chevron-up';
import { DIRECTIONS } from '../../engine/dungeon/directions';
import { addWayBack, findWayBack, reverseExit } from '../../engine/edits/exits';
import type { Point } from '../../engine/dungeon/model';
import type { Command } from '../ui/command';
import type { Overlay } from './analysis/analysis.svelte';
import { Group, copySelection, paste, tidy } from './arranging';
import { addNote, addRoom, deleteSelection, stepSelection } from './building';
import { DIG_KEYS, digByKey } from './canvas/dig-keys';
import type { Editor } from './editor.svelte';
import { rename } from './naming';
import { NOTHING, ofRooms } from './selection';

/** A command that works on the editor, and is off while the editor is not in view. */
export interface EditorCommand extends Omit<Command, 'run' | 'isEnabled' | 'isOn'> {
  isEnabled?(editor: Editor): boolean;
  isOn?(editor: Editor): boolean;
  run(editor: Editor): unknown;
}

const ARROWS: Record<string, Point> = { Left: [-1, 0], Right: [1, 0], Up: [0, -1], Down: [0, 1] };

const hasRoom = ({ room }: Editor): boolean => room !== undefined;
const hasGroup = ({ selection }: Editor): boolean => selection.rooms.size + selection.notes.size > 0;
const hasExit = ({ selection }: Editor): boolean => selection.exit !== undefined;

function onRoom(action: (editor: Editor, room: string) => unknown): Pick<EditorCommand, 'isEnabled' | 'run'> {
  return { isEnabled: hasRoom, run: (editor) => editor.room !== undefined && action(editor, editor.room) };
}

function overlay(name: Overlay): Pick<EditorCommand, 'isOn' | 'run'> {
  return { isOn: ({ analysis }) => analysis.overlay === name, run: ({ analysis }) => analysis.toggle(name) };
}

function reverse(editor: Editor): void {
  const { exit } = editor.selection;
  const reversed = exit && reverseExit(editor.dungeon, exit);
  if (reversed) editor.document.edit(() => reversed.dungeon, { select: { ...NOTHING, exit: reversed.exit } });
}

function makeTwoWay({ document, selection: { exit } }: Editor): void {
  if (exit) document.edit((dungeon) => addWayBack(dungeon, exit));
}

/** A goal of several rooms gains one more, since the forms could not bring the others back. */
function makeGoal(editor: Editor, room: string): void {
  editor.edit((dungeon) => {
    const { reach = [] } = dungeon.goal;
    return { ...dungeon, goal: { ...dungeon.goal, reach: reach.length > 1 ? [...new Set([...reach, room])] : [room] } };
  });
}

function climb(editor: Editor, levels: number): void {
  if (!editor.requireShownSelection()) return;
  new Group(editor).drop([0, 0], levels);
  editor.show();
}

function renameInView(editor: Editor, room: string): void {
  if (!editor.requireShownSelection()) return;
  editor.show();
  rename(editor, room);
}

const digging = DIRECTIONS.flatMap((way): [string, EditorCommand][] => {
  const keys = DIG_KEYS[way];
  return [
    [
      `dig-${way}`,
      {
        label: `Dig ${way}`,
        shortcuts: keys,
        onMap: true,
        ...onRoom((editor, room) => digByKey(editor, room, way, false)),
      },
    ],
    [
      `dig-${way}-one-way`,
      {
        label: `Dig ${way}, one way`,
        shortcuts: keys.map((key) => `Shift+${key}`),
        onMap: true,
        ...onRoom((editor, room) => digByKey(editor, room, way, true)),
      },
    ],
  ];
});

const stepping = Object.entries(ARROWS).flatMap(([key, step]): [string, EditorCommand][] => {
  const way = key.toLowerCase();
  const nudge = (editor: Editor): void => {
    if (!editor.requireShownSelection()) return;
    new Group(editor).drop(step, 0, 'nudge');
    editor.show();
  };
  return [
    [
      `select-${way}`,
      {
        label: `Select the next room ${way}`,
        shortcuts: [key],
        onMap: true,
        run: (editor) => stepSelection(editor, step),
      },
    ],
    [
      `nudge-${way}`,
      { label: `Move the selection ${way}`, shortcuts: [`Shift+${key}`], onMap: true, isEnabled: hasGroup, run: nudge },
    ],
  ];
});

/** The editor's part of the table of commands. */
export const EDITOR_COMMANDS: Record<string, EditorCommand> = {
  undo: {
    label: 'Undo',
    icon: Undo,
    shortcuts: ['Mod+Z'],
    isEnabled: ({ document }) => document.canUndo,
    run: (editor) => editor.travel('undo'),
  },
  redo: {
    label: 'Redo',
    icon: Redo,
    shortcuts: ['Mod+Shift+Z', 'Mod+Y'],
    isEnabled: ({ document }) => document.canRedo,
    run: (editor) => editor.travel('redo'),
  },
  'add-room': {
    label: 'New room',
    icon: SquarePlus,
    once: true,
    shortcuts: ['N'],
    onMap: true,
    run: (editor) => addRoom(editor),
  },
  'add-note': {
    label: 'New note',
    icon: StickyNote,
    once: true,
    shortcuts: ['T'],
    onMap: true,
    run: (editor) => addNote(editor),
  },
  rename: {
    label: 'Rename room',
    shortcuts: ['Enter', 'F2'],
    onMap: true,
    ...onRoom(renameInView),
  },
  'make-start': {
    label: 'Start here',
    ...onRoom((editor, start) => editor.edit((dungeon) => ({ ...dungeon, start }))),
  },
  'make-goal': {
    label: 'Make this the goal',
    ...onRoom(makeGoal),
  },
  duplicate: {
    label: 'Duplicate',
    icon: Copy,
    once: true,
    shortcuts: ['Mod+D'],
    onMap: true,
    isEnabled: hasGroup,
    run: (editor) => editor.requireShownSelection() && paste(editor, copySelection(editor) ?? ''),
  },
  delete: {
    label: 'Delete',
    icon: Trash,
    once: true,
    shortcuts: ['Delete', 'Backspace'],
    onMap: true,
    isEnabled: ({ selection: { rooms, notes, exit, entry } }) => Boolean(rooms.size || notes.size || exit || entry),
    run: deleteSelection,
  },
  'select-all': {
    label: 'Select all on this level',
    shortcuts: ['Mod+A'],
    onMap: true,
    run: ({ document, atlas, viewport }) => document.select(ofRooms(atlas.indexOf(viewport.level).spots.keys())),
  },
  deselect: {
    label: 'Select nothing',
    shortcuts: ['Escape'],
    onMap: true,
    run: ({ document }) => document.select(NOTHING),
  },
  reverse: { label: 'Reverse exit', isEnabled: hasExit, run: reverse },
  'two-way': {
    label: 'Add the way back',
    isEnabled: ({ dungeon, selection: { exit } }) => exit !== undefined && !findWayBack(dungeon, exit),
    run: makeTwoWay,
  },
  raise: {
    label: 'Move up a level',
    shortcuts: ['Shift+PageUp'],
    onMap: true,
    isEnabled: hasGroup,
    run: (editor) => climb(editor, 1),
  },
  lower: {
    label: 'Move down a level',
    shortcuts: ['Shift+PageDown'],
    onMap: true,
    isEnabled: hasGroup,
    run: (editor) => climb(editor, -1),
  },
  tidy: {
    label: 'Tidy',
    icon: Wand,
    once: true,
    shortcuts: ['Mod+Shift+L'],
    isEnabled: ({ dungeon }) => dungeon.rooms.size > 0,
    run: tidy,
  },
  snap: {
    label: 'Snap to the grid',
    icon: Magnet,
    isOn: ({ snaps }) => snaps,
    run: (editor) => (editor.snaps = !editor.snaps),
  },
  text: {
    label: 'Text beside the map',
    icon: FileText,
    shortcuts: ['Mod+T'],
    isOn: ({ showsText }) => showsText,
    run: (editor) => (editor.showsText = !editor.showsText),
  },
  heat: { label: 'Show the chance to win each fight', icon: Flame, ...overlay('heat') },
  route: { label: 'Show the winning route', icon: Route, ...overlay('route') },
  'zoom-in': {
    label: 'Zoom in',
    icon: ZoomIn,
    shortcuts: ['+', '='],
    onMap: true,
    run: ({ viewport }) => viewport.zoom(1.3),
  },
  'zoom-out': {
    label: 'Zoom out',
    icon: ZoomOut,
    shortcuts: ['-'],
    onMap: true,
    run: ({ viewport }) => viewport.zoom(1 / 1.3),
  },
  fit: {
    label: 'Fit the level',
    icon: Maximize,
    shortcuts: ['0', 'Numpad0', 'Home'],
    onMap: true,
    run: (editor) => editor.viewport.fit(editor.bounds()),
  },
  'level-up': {
    label: 'Show the level above',
    icon: ChevronUp,
    shortcuts: ['PageUp'],
    onMap: true,
    run: (editor) => editor.showLevel(editor.viewport.level + 1),
  },
  'level-down': {
    label: 'Show the level below',
    icon: ChevronDown,
    shortcuts: ['PageDown'],
    onMap: true,
    run: (editor) => editor.showLevel(editor.viewport.level - 1),
  },
  find: {
    label: 'Search the dungeon',
    shortcuts: ['Mod+F'],
    run: () => document.querySelector<HTMLInputElement>('#search')?.select(),
  },
  ...Object.fromEntries([...digging, ...stepping]),
};
