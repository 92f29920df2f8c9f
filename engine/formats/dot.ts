import { COMPASS, BEARINGS, compassOf } from '../dungeon/directions';
import { startOf } from '../dungeon/model';
import { titleOf } from '../dungeon/names';
import type { Atlas } from '../map/atlas';
import { PALETTES, roomColors } from '../map/palette';
import type { DiagramStyle } from '../map/svg';
import { fitText } from '../map/text';
import { printable } from '../dungeon/escape';
import { obstaclesOf, passagesOf, roomLines, sideBySide, waysOf, type PassageEnd } from './graph';

/** A cell, in inches. */
const SPACING = [2.6, 1.7];

/** Graphviz reads backslash escapes and HTML entities inside a quoted string, so both are disarmed. */
function quoted(value: string | number): string {
  return `"${printable(String(value)).replace(/[\\"]/g, '\\$&').replaceAll('&', '&amp;').replaceAll('\n', '\\n')}"`;
}

function attributes(pairs: Record<string, string | number | false | undefined>): string {
  return `[${Object.entries(pairs)
    .flatMap(([name, value]) =>
      value === undefined || value === false || value === '' ? [] : `${name}=${quoted(value)}`,
    )
    .join(', ')}]`;
}

/** A map as Graphviz DOT, with each room pinned where the map has it and the levels side by side. */
export function writeDot(atlas: Atlas, style: DiagramStyle): string {
  const { dungeon } = atlas;
  const palette = PALETTES[style.palette];
  const [cellOf, start] = [sideBySide(atlas), startOf(dungeon)];
  const names = new Map(dungeon.rooms.ids().map((id, index) => [id, `room${index}`]));
  const nodes = dungeon.rooms.rows().map(([id, room]) => {
    const { fill, border } = roomColors(palette, { color: atlas.colorOf(room), dark: room.dark !== false });
    const [x, y] = cellOf(id);
    const label = roomLines(dungeon, id)
      .flatMap((line) => fitText(line, 140, 200, 11).lines)
      .join('\n');
    const pos = `${(x * SPACING[0]).toFixed(2)},${(-y * SPACING[1]).toFixed(2)}!`;
    return `${names.get(id)} ${attributes({ label, pos, fillcolor: fill, color: border, fontcolor: room.dark ? palette.darkInk : palette.ink, peripheries: id === start && 2 })}`;
  });
  const side = (end: PassageEnd): string | false => end.port % 2 === 0 && BEARINGS[COMPASS[end.port / 2]].short;
  const words = ({ exit }: PassageEnd): string | false =>
    exit !== undefined && (exit.ways.length > 1 || !compassOf(exit)) && waysOf(exit);
  const edges = passagesOf(atlas).map((passage, index) => {
    const { from, to } = passage;
    const shared = { label: obstaclesOf(dungeon, passage), tailport: side(from), taillabel: words(from) };
    if (to)
      return `${names.get(from.room)} -> ${names.get(to.room)} ${attributes({ ...shared, headport: side(to), headlabel: words(to), dir: to.exit && 'none', style: !compassOf(from.exit) && 'dashed' })}`;
    const [[x, y], angle] = [cellOf(from.room), (from.port * Math.PI) / 8];
    const pos = `${((x + Math.sin(angle) * 0.48) * SPACING[0]).toFixed(2)},${((Math.cos(angle) * 0.48 - y) * SPACING[1]).toFixed(2)}!`;
    return `stub${index} ${attributes({ shape: 'point', pos, color: palette.line })}\n  ${names.get(from.room)} -> stub${index} ${attributes({ ...shared, dir: 'none', style: 'dashed' })}`;
  });
  const defaults = [
    `graph ${attributes({ layout: 'neato', bgcolor: palette.paper, label: style.title && titleOf(dungeon), labelloc: 't', fontsize: 28, fontcolor: palette.ink, pad: 0.4 })}`,
    `node ${attributes({ shape: 'box', style: 'filled,rounded', width: 1.7, height: 0.8, fontname: 'Helvetica', fontsize: 11 })}`,
    `edge ${attributes({ color: palette.line, fontcolor: palette.soft, fontname: 'Helvetica', fontsize: 9 })}`,
  ];
  return `digraph dungeon {\n${[...defaults, ...nodes, ...edges].map((line) => `  ${line}\n`).join('')}}\n`;
}
