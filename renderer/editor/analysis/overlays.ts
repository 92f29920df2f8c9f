import type { Danger } from '../../../engine/check/dangers';
import { percent } from '../../../engine/combat/odds';
import { counted } from '../../../engine/dungeon/names';
import { BOX, overlaps, type Rect } from '../../../engine/map/metrics';
import { mix } from '../../../engine/map/palette';
import { paintHalo } from '../../map/decorations';
import type { Decoration } from '../../map/map-painter';
import { MAP_FONT } from '../../map/overview';
import type { Editor } from '../editor.svelte';

/** The inspector lists this many of a monster's rooms. */
const MOST_LAIRS = 12;

/** Green for a sure win, through amber, to red for a sure loss. The number is always written beside it. */
export function heatColor(chance: number): string {
  return chance > 0.6 ? mix('#d9a520', '#4c9a4a', (chance - 0.6) / 0.4) : mix('#d63b2f', '#d9a520', chance / 0.6);
}

/** The rooms whose fights the overlay or the inspector shows now. */
export function lairsInView({ dungeon, analysis, selection: { entry }, room, viewport }: Editor): string[] {
  const monster = entry?.section === 'monsters' ? entry.id : undefined;
  if (analysis.overlay !== 'heat' && monster === undefined)
    return room !== undefined && dungeon.rooms.need(room).monsters.length > 0 ? [room] : [];
  const lairs = dungeon.rooms.rows().filter(([, { monsters }]) => monsters.length > 0);
  const own = lairs
    .filter(([id, { monsters }]) => id === room || monsters.some((kind) => kind === monster))
    .slice(0, MOST_LAIRS);
  const onLevel = analysis.overlay === 'heat' ? lairs.filter(([, { level }]) => level === viewport.level) : [];
  return [...new Set([...own, ...onLevel].map(([id]) => id))];
}

/** What is written on a room's tab. A `note` goes in small type above the words. */
interface Tag {
  readonly color: string;
  readonly words: string;
  readonly note?: string;
}

const FONTS = { words: `600 15px ${MAP_FONT}`, note: `600 12px ${MAP_FONT}` };

function paintTab(context: CanvasRenderingContext2D, box: Rect, zoom: number, { words, note = '' }: Tag): void {
  const widthOf = (text: string, font: string): number => Object.assign(context, { font }).measureText(text).width;
  const width = Math.max(widthOf(words, FONTS.words), widthOf(note, FONTS.note));
  // A short tab keeps clear of the north exit. A long one must still not reach over the next room.
  const left = Math.max(box.left + BOX[0] / 2 - 14 - width, box.left - 12);
  paintHalo(context, { left, right: left + width, top: box.top - (note ? 40 : 27), bottom: box.top }, zoom, 4);
  Object.assign(context, { fillStyle: '#140f0a', textBaseline: 'middle', font: FONTS.words });
  context.fillText(words, left, box.top - 19);
  context.font = FONTS.note;
  context.fillText(note, left, box.top - 34);
}

/** A coloured rim around some rooms, with a few words on a tab above each. */
function tags({ atlas, viewport }: Editor, rooms: ReadonlyMap<string, Tag>): Decoration {
  const { spots } = atlas.indexOf(viewport.level);
  return (context, view, zoom) => {
    for (const [id, tag] of rooms) {
      const { box } = spots.get(id) ?? {};
      if (!box || !overlaps(box, view)) continue;
      context.fillStyle = tag.color;
      paintHalo(context, box, zoom, 8);
      if (zoom >= 0.3) paintTab(context, box, zoom, tag);
    }
  };
}

function route({ atlas, viewport, shell }: Editor, rooms: readonly string[]): Decoration {
  const { spots } = atlas.indexOf(viewport.level);
  const path = new Path2D();
  for (const [step, id] of rooms.entries()) {
    const at = spots.get(id)?.at;
    if (at && !spots.has(rooms[step - 1])) path.moveTo(...at);
    if (at) path.lineTo(...at);
  }
  return (context, _, zoom) => {
    Object.assign(context, {
      strokeStyle: shell.palette.accent,
      globalAlpha: 0.5,
      lineWidth: Math.max(22, 4 / zoom),
      lineCap: 'round',
      lineJoin: 'round',
    });
    context.stroke(path);
  };
}

/** The odds on first arrival, and those with the best gear where that adds a percentage point or more. */
export function dangerTag({ first, chance }: Danger): Tag {
  const note = chance - first.chance >= 0.01 ? `best ${percent(chance, 0)}` : undefined;
  return { color: heatColor(first.chance), words: percent(first.chance, 0), note };
}

/** Paints what the analysis has found, if the author has asked to see it. */
export function overlayOf(editor: Editor): Decoration[] {
  const { overlay, dangers, report, trial } = editor.analysis;
  if (overlay === 'route') {
    const { rooms = [] } = report.value?.walkthrough ?? {};
    const order = [...new Set(rooms)].map(
      (id, index) => [id, { color: heatColor(0.6), words: String(index + 1) }] as const,
    );
    return [route(editor, rooms), tags(editor, new Map(order))];
  }
  if (overlay === 'deaths')
    return [
      tags(
        editor,
        new Map(trial?.balance.deaths.map(([id, count]) => [id, { color: '#ef6f61', words: counted(count, 'death') }])),
      ),
    ];
  // The hardest fight of a room comes last, so it is the one that stays.
  const fights = overlay === 'heat' ? (dangers.value ?? []).toSorted((a, b) => b.first.chance - a.first.chance) : [];
  return [tags(editor, new Map(fights.map((fight) => [fight.room, dangerTag(fight)])))];
}
