import { startOf } from '../dungeon/model';
import { titleOf } from '../dungeon/names';
import type { Atlas } from '../map/atlas';
import { PALETTES, roomColors } from '../map/palette';
import { levelName, type DiagramStyle } from '../map/svg';
import { printable } from '../dungeon/escape';
import { obstaclesOf, passagesOf, roomLines, waysOf } from './graph';

/** Mermaid reads HTML, Markdown and its own marks inside a label, so all but the plainest characters become entities. */
function escaped(text: string): string {
  return printable(text)
    .replace(/\s+/g, ' ')
    .replace(/[^\p{L}\p{M}\p{N} ,]/gu, (char) => `#${char.codePointAt(0)};`);
}

/** A map as a Mermaid flowchart, with a subgraph for each level. Mermaid places the rooms itself, so lines name their ways. */
export function writeMermaid(atlas: Atlas, style: DiagramStyle): string {
  const { dungeon } = atlas;
  const palette = PALETTES[style.palette];
  const names = new Map(dungeon.rooms.ids().map((id, index) => [id, `room${index}`]));
  const start = startOf(dungeon);
  const levels = atlas.levels.map((level, index) => {
    const nodes = [...atlas.indexOf(level).spots.keys()].map((id) => {
      const label = `"${roomLines(dungeon, id).map(escaped).join('<br>')}"`;
      return `${names.get(id)}${id === start ? `([${label}])` : `[${label}]`}`;
    });
    return atlas.levels.length > 1
      ? [`subgraph level${index}["${escaped(levelName(level))}"]`, ...nodes.map((node) => `  ${node}`), 'end']
      : nodes;
  });
  const edges = passagesOf(atlas).map((passage, index) => {
    const { from, to } = passage;
    const label = [[waysOf(from.exit), waysOf(to?.exit)].filter(Boolean).join(' / '), obstaclesOf(dungeon, passage)]
      .filter(Boolean)
      .map(escaped)
      .join('<br>');
    return `${names.get(from.room)} ${!to ? '-.-' : to.exit ? '---' : '-->'}|"${label}"| ${to ? names.get(to.room) : `stub${index}(("#63;"))`}`;
  });
  const looks = new Map<string, string[]>();
  for (const [id, room] of dungeon.rooms) {
    const { fill, border } = roomColors(palette, { color: atlas.colorOf(room), dark: room.dark !== false });
    const look = `fill:${fill},stroke:${border},color:${room.dark ? palette.darkInk : palette.ink}`;
    if (!looks.get(look)?.push(names.get(id) ?? '')) looks.set(look, [names.get(id) ?? '']);
  }
  const classes = [...looks].flatMap(([look, nodes], index) => [
    `classDef look${index} ${look}`,
    `class ${nodes.join(',')} look${index}`,
  ]);
  // The title is YAML, in which a JSON string is text. Angle brackets and percent signs are kept from Mermaid's own passes.
  const title = JSON.stringify(printable(titleOf(dungeon))).replace(
    /[<>%#&]/g,
    (char) => `\\x${char.charCodeAt(0).toString(16)}`,
  );
  const head = [...(style.title ? ['---', `title: ${title}`, '---'] : []), 'flowchart TB'];
  return `${[...head, ...[...levels.flat(), ...edges, ...classes].map((line) => `  ${line}`)].join('\n')}\n`;
}
