import { XmlElement, XmlError, parseXml } from '@rgrove/parse-xml';
import type { Item } from '../dungeon/model';
import { FileError, positionsIn, quote } from '../file/file-error';
import { isColor } from '../dungeon/colors';
import { importDrawing, type DrawnEnd, type DrawnLine, type DrawnRoom } from './drawn-map';
import { tidyText, type Imported } from './importer';

/** Trizbort's names for the sixteen ports. */
export const PORT_NAMES = 'n nne ne ene e ese se sse s ssw sw wsw w wnw nw nnw'.split(' ');

function childrenOf(parent: XmlElement | undefined, name?: string): XmlElement[] {
  return (parent?.children ?? []).filter(
    (child): child is XmlElement => child instanceof XmlElement && (name === undefined || child.name === name),
  );
}

function parse(text: string): XmlElement {
  let root: XmlElement | null;
  try {
    // This parser reads no DTD, so an entity that one defines is an error and is never expanded.
    root = parseXml(text, { includeOffsets: true }).root;
  } catch (error) {
    if (error instanceof RangeError) throw FileError.at(1, 'This XML is nested far too deeply to be a Trizbort map.');
    if (!(error instanceof XmlError)) throw error;
    const cause = error.message.replace(/ \(line \d+[^]*/, '');
    const isCutOff = text.includes('<trizbort') && !/<\/trizbort>\s*$/.test(text);
    const message = isCutOff
      ? 'The file ends before </trizbort>, so it has been cut short. Use a complete copy.'
      : `This is not valid XML (${cause}). Save the map again from Trizbort.`;
    throw FileError.in(text, [{ offset: isCutOff ? text.length : error.pos, message }]);
  }
  if (root?.name !== 'trizbort')
    throw FileError.at(1, `This XML file holds <${root?.name}>, not <trizbort>. Open a map saved by Trizbort.`);
  return root;
}

function thingsIn(objects = ''): Item[] {
  return objects.split(/(?<!\\)\||\r?\n/).flatMap((entry): Item[] => {
    const [, name, letters = ''] = /^(.*?)(?:\[([\w!]*)\])?$/s.exec(entry.replaceAll('\\|', '|').trim()) ?? [];
    return name.trim()
      ? [{ name: tidyText(name), kind: /[sfmp]/.test(letters) ? 'scenery' : 'thing', aliases: [] }]
      : [];
  });
}

/** Reads a `.trizbort` file. */
export function importTrizbort(text: string): Imported {
  const root = parse(text);
  const refuse = (element: XmlElement, message: string): never => {
    throw new FileError([{ ...positionsIn(text)(element.start), message }]);
  };
  const numberOf = (element: XmlElement, name: string, usual = 0): number => {
    const typed = element.attributes[name];
    const value = typed === undefined ? usual : Number(typed.replace(',', '.'));
    return Number.isFinite(value)
      ? value
      : refuse(element, `The ${name} of this ${element.name} is ${quote(typed)}, which is not a number. Correct it.`);
  };
  const isYes = (element: XmlElement, name: string): boolean => /^(yes|true)$/i.test(element.attributes[name] ?? '');
  const [[info], [map = refuse(root, 'This file has no <map>. Open a map saved by Trizbort.')], [settings]] = [
    'info',
    'map',
    'settings',
  ].map((name) => childrenOf(root, name));

  const seen = new Set<string>();
  const rooms = childrenOf(map, 'room').map((room, index): DrawnRoom => {
    const {
      id: key = `#${index}`,
      dungeonId: id,
      name,
      subtitle,
      description,
      region,
      referenceRoom,
    } = room.attributes;
    if (seen.has(key)) refuse(room, `Two rooms have the id ${quote(key)}. Give one another.`);
    seen.add(key);
    return {
      ...{ key, id, name, subtitle, description },
      middle: [numberOf(room, 'x') + numberOf(room, 'w', 96) / 2, numberOf(room, 'y') + numberOf(room, 'h', 64) / 2],
      region: region && region !== 'NoRegion' ? region : undefined,
      dark: isYes(room, 'isDark'),
      isStart: isYes(room, 'isStartRoom'),
      isEnd: isYes(room, 'isEndRoom'),
      things: thingsIn(childrenOf(room, 'objects').at(0)?.text),
      standsFor: referenceRoom && referenceRoom !== '-1' ? referenceRoom : undefined,
    };
  });
  const endOf = (vertex: XmlElement | undefined, words: string | undefined): DrawnEnd => {
    if (vertex?.name !== 'dock') return { port: 0 };
    const { id: room, port: name = '' } = vertex.attributes;
    const port = PORT_NAMES.indexOf(name.toLowerCase());
    // A line to the middle of a room has no side, and leads in.
    return port < 0 ? { room, port: 0, text: words || 'in' } : { room, port, text: words };
  };
  const lines = childrenOf(map, 'line').map((line): DrawnLine => {
    const vertices = [...childrenOf(line, 'dock'), ...childrenOf(line, 'point')].sort(
      (a, b) => numberOf(a, 'index') - numberOf(b, 'index'),
    );
    const { startText, endText, midText, name, flow, style } = line.attributes;
    return {
      ends: [endOf(vertices.at(0), startText), endOf(vertices.slice(1).at(-1), endText)],
      oneWay: flow?.toLowerCase() === 'oneway',
      conditional: style === 'dashed',
      label: midText || name,
      door: !isYes(line, 'door')
        ? undefined
        : isYes(line, 'locked')
          ? 'locked'
          : isYes(line, 'open')
            ? 'open'
            : 'closed',
    };
  });
  const colors = childrenOf(childrenOf(settings, 'regions').at(0)).map((region) => {
    const color = region.text
      .trim()
      .toLowerCase()
      .replace(/^#\w\w(\w{6})$/, '#$1');
    return [region.attributes.Name ?? region.name, isColor(color) ? color : undefined] as const;
  });
  const [title, author, description] = ['title', 'author', 'description'].map(
    (name) => childrenOf(info, name).at(0)?.text,
  );
  const cell = [numberOf(map, 'cellWidth'), numberOf(map, 'cellHeight')] as const;
  return importDrawing({
    title,
    author,
    description,
    rooms,
    lines,
    notes: [],
    colors: new Map(colors),
    cell: cell[0] > 0 && cell[1] > 0 ? cell : undefined,
  });
}
