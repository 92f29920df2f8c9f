import { EditError } from '../../engine/edits/edit-error';
import { startOf, type Dungeon, type Path } from '../../engine/dungeon/model';
import type { Position } from '../../engine/file/file-error';
import { locator } from '../../engine/file/read';
import type { Revision } from '../../engine/file/revision';
import { Atlas } from '../../engine/map/atlas';
import { rectOfMark } from '../../engine/map/drawing';
import type { Places } from '../../engine/map/layout/layout';
import { union, type Rect } from '../../engine/map/metrics';
import { drawNote } from '../../engine/map/room-drawing';
import { fitted, viewOf } from '../map/camera';
import { Viewport } from '../map/viewport.svelte';
import type { Shell } from '../ui/shell.svelte';
import type { WorkerClient } from '../work/worker-client';
import { Analysis } from './analysis/analysis.svelte';
import { Document, type EditOptions } from './document.svelte';
import { NOTHING, levelsOf, type Selection } from './selection';

/** The threads that an editor works with. They outlive it, so that each document finds them warm. */
export interface Workers {
  readonly checks: WorkerClient;
  readonly dangers: WorkerClient;
  readonly trials: WorkerClient;
  readonly tasks: WorkerClient;
}

/** One document in the editor, with its map and how it is being looked at. */
export class Editor {
  readonly document: Document;
  readonly analysis: Analysis;
  readonly viewport = new Viewport();
  /** The dungeon as a drag in progress would leave it. Only the map shows it. */
  preview = $state.raw<Dungeon>();
  /** The room whose name is being typed on the map. A new room takes its id from that name. */
  naming = $state.raw<{ id: string; isNew: boolean }>();
  showsText = $state(false);
  /** A line for the text view to go to. */
  textTarget = $state.raw<Position>();
  snaps = $state(true);
  #atlas?: Atlas;

  /** `places` has cells for the rooms that have none, if they have been found already. */
  constructor(
    readonly shell: Shell,
    readonly workers: Workers,
    first: Revision,
    private readonly places: Places | undefined,
  ) {
    this.document = new Document(first);
    this.viewport.rescale(shell.scale);
    this.analysis = new Analysis(workers);
    this.showsText = first.refused !== undefined;
    this.textTarget = first.refused?.diagnostics[0];
  }

  get dungeon(): Dungeon {
    return this.document.dungeon;
  }

  get selection(): Selection {
    return this.document.selection;
  }

  /** The one room selected, if that is what the selection is. */
  get room(): string | undefined {
    const { rooms, notes } = this.selection;
    return rooms.size === 1 && notes.size === 0 ? [...rooms][0] : undefined;
  }

  /** The map's geometry, brought up to date. It is not built until it is first wanted. */
  get atlas(): Atlas {
    const dungeon = this.preview ?? this.dungeon;
    this.#atlas ??= new Atlas(dungeon, this.places);
    this.#atlas.update(dungeon);
    return this.#atlas;
  }

  /** Runs something that may be declined, and tells the author why if it is. Returns whether it ran. */
  attempt(action: () => void): boolean {
    try {
      action();
      return true;
    } catch (error) {
      if (!(error instanceof EditError)) throw error;
      this.shell.say(error.message);
      return false;
    }
  }

  /** Makes an edit, or tells the author why not. */
  edit(change: (dungeon: Dungeon) => Dungeon, options?: EditOptions): boolean {
    return this.attempt(() => this.document.edit(change, options));
  }

  /** Tells what the last edit did, until the next change, an undo or a change of view makes that stale. */
  remark(text: string): void {
    const { document, showsText } = this;
    const { revision } = document;
    this.shell.say(text, () => document.revision === revision && !document.isTyping && this.showsText === showsText);
  }

  /** Selects something and brings it into view, on its level. */
  show(selection: Selection = this.selection): void {
    this.document.select(selection);
    const rooms = [...this.selection.rooms];
    const isOnLevel = (id: string): boolean => this.dungeon.rooms.need(id).level === this.viewport.level;
    const room = rooms.find(isOnLevel) ?? rooms.at(0) ?? selection.exit?.room;
    const [index] = this.selection.notes;
    const note = index === undefined ? undefined : this.dungeon.notes[index];
    const rect = this.atlas.spotOf(room)?.box ?? (note && rectOfMark(drawNote(note)));
    if (!rect) return;
    this.viewport.level = this.dungeon.rooms.get(room)?.level ?? note?.level ?? 0;
    this.viewport.reveal(rect);
  }

  /** Opens the text, with the caret at a position or at a part of the dungeon. */
  showInText(place: Position | Path): void {
    this.showsText = true;
    this.attempt(() => (this.textTarget = 'line' in place ? place : locator(this.document.source())(place)));
  }

  /** Whether a command may change the selection. If all of it is on other levels, it is brought into view instead. */
  requireShownSelection(): boolean {
    if (!this.#isSelectionHidden()) return true;
    this.show();
    this.shell.say('The selection was on another level, so nothing was changed. Here it is.');
    return false;
  }

  /** Undoes or redoes, and shows where that happened if it was on another level. */
  travel(direction: 'undo' | 'redo'): void {
    this.naming = undefined;
    this.document[direction]();
    const hasRoom = this.selection.rooms.size > 0 || this.selection.exit !== undefined;
    if (this.#isSelectionHidden() || (hasRoom && this.viewport.camera.zoom >= 0.4)) this.show();
  }

  /** The rectangle around everything on the level in view. */
  bounds(): Rect | undefined {
    const { level } = this.viewport;
    const notes = this.dungeon.notes.filter((note) => note.level === level).map((note) => rectOfMark(drawNote(note)));
    return notes.reduce<Rect | undefined>(union, this.atlas.indexOf(level).bounds);
  }

  /** The first view of a map: all of its starting level if that can be read, and otherwise the start. */
  lookAtStart(): void {
    const start = this.atlas.spotOf(startOf(this.dungeon));
    this.viewport.level = this.dungeon.rooms.get(start?.id)?.level ?? 0;
    const bounds = this.bounds();
    this.viewport.move((camera) => {
      const { scale } = this.shell;
      const whole = bounds ? fitted(camera, bounds, 48, scale) : { ...camera, zoom: scale };
      return whole.zoom >= 0.45 * scale || !start ? whole : { ...camera, centre: start.at, zoom: 0.75 * scale };
    });
  }

  /** Shows another level, moving only if nothing of it would be in view. A selection left behind is dropped. */
  showLevel(level: number): void {
    this.viewport.level = level;
    if (this.#isSelectionHidden()) this.document.select(NOTHING);
    const { spots } = this.atlas.indexOf(level);
    if (spots.size > 0 && this.atlas.indexOf(level).within(viewOf(this.viewport.camera)).length === 0)
      this.viewport.fit(this.bounds());
  }

  #isSelectionHidden(): boolean {
    const levels = levelsOf(this.selection, this.dungeon);
    return levels.size > 0 && !levels.has(this.viewport.level);
  }
}
