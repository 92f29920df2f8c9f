import type { Danger } from '../../../engine/check/dangers';
import { percent } from '../../../engine/combat/odds';
import { counted } from '../../../engine/dungeon/names';
import { BOX, overlaps } from '../../../engine/map/metrics';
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

/** A coloured rim around some rooms, with a few words on a tab above each. */
function tags({ atlas, viewport }: Editor, rooms: ReadonlyMap<string, { color: string; words: string }>): Decoration {
  const { spots } = atlas.indexOf(viewport.level);
  return (context, view, zoom) => {
    Object.assign(context, { font: `600 15px ${MAP_FONT}`, textBaseline: 'middle' });
    for (const [id, { color, words }] of rooms) {
      const { box } = spots.get(id) ?? {};
      if (!box || !overlaps(box, view)) continue;
      context.fillStyle = color;
      paintHalo(context, box, zoom, 8);
      if (zoom < 0.3) continue;
      const width = context.measureText(words).width;
      // A short tab keeps clear of the north exit. A long one must still not reach over the next room.
      const right = Math.max(box.left + BOX[0] / 2 - 12, box.left - 8 + width);
      paintHalo(context, { left: right - width, right, top: box.top - 27, bottom: box.top }, zoom, 4);
      context.fillStyle = '#140f0a';
      context.fillText(words, right - width, box.top - 19);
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

/** The odds on first arrival, and those with the best gear where they read otherwise. */
function oddsOf({ first, chance }: Danger): string {
  const [atFirst, atBest] = [percent(first.chance, 0), percent(chance, 0)];
  return atFirst === atBest ? atFirst : `${atFirst} · best ${atBest}`;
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
  return [
    tags(
      editor,
      new Map(fights.map((fight) => [fight.room, { color: heatColor(fight.first.chance), words: oddsOf(fight) }])),
    ),
  ];
}
