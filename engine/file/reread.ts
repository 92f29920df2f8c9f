import type { Section } from '../dungeon/model';
import { FileError, attempt, type Position } from './file-error';
import { difference, lineEnd, lineStart } from './lines';
import { readDungeon, type Source } from './read';
import { indentedSection } from './unparsed';

/** The lines of the one room of a block-style file that holds an offset, told by indentation alone. */
function roomAround(text: string, offset: number): { from: number; to: number } | undefined {
  const section = indentedSection(text, 'rooms');
  if (!section || section.outer > 0) return undefined;
  const { first, inner } = section;
  const sectionEnd = /^[^\s#]/gm;
  sectionEnd.lastIndex = first;
  if (offset < first || offset >= (sectionEnd.exec(text)?.index ?? Infinity)) return undefined;
  const startsEntry = new RegExp(` {0,${inner}}[^\\s#]`, 'y');
  const isBoundary = (start: number): boolean => {
    startsEntry.lastIndex = start;
    return startsEntry.test(text);
  };
  let [from, to] = [lineStart(text, offset), lineEnd(text, offset) + 1];
  while (from > first && !isBoundary(from)) from = lineStart(text, from - 1);
  while (to < text.length && !isBoundary(to)) to = lineEnd(text, to) + 1;
  return { from, to: Math.min(to, text.length) };
}

/**
 * Reads a text that was typed over a source. A change inside one room reads only that room, so that typing keeps up
 * in a file of any size; the result is the same as reading the whole.
 */
export function rereadDungeon(source: Source, text: string): Source {
  const { from, to, insert } = difference(source.text, text);
  const span = roomAround(source.text, from);
  if (!span || to >= span.to || from <= lineEnd(source.text, span.from)) return readDungeon(text);
  const lines = text.slice(span.from, span.to + insert.length - (to - from));
  // An unindented line leaves the section, a key after a `?` has its value on a line that looks like the next room's,
  // and whether a bare `null` is an id depends on the rest of the file.
  const piece = /^[^\s#]|^ *\?|null/im.test(lines)
    ? undefined
    : attempt(() => readDungeon(`rooms:\n${lines}`).dungeon.rooms);
  if (!piece || piece instanceof FileError || piece.size !== 1) return readDungeon(text);
  const [[id, room]] = piece.rows();
  return { text, dungeon: { ...source.dungeon, rooms: source.dungeon.rooms.set(id, room) } };
}

/** Where an entry's key first starts a line under its section. A guess that needs no parsing, for scrolling to it. */
export function findEntry(text: string, section: Section, id: string): Position | undefined {
  const from = text.search(new RegExp(`^\\ufeff?\\s?\\s?"?${section}"?:`, 'im'));
  const indent = /\n( +)[^\s#]/.exec(text.slice(Math.max(0, from), from + 2000))?.[1];
  if (from < 0 || !id || !indent) return undefined;
  const key = new RegExp(`^${indent}["']?${id.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&')}["']?:`, 'gim');
  key.lastIndex = from;
  const found = key.exec(text);
  return found ? { line: text.slice(0, found.index).split('\n').length, column: indent.length + 1 } : undefined;
}
