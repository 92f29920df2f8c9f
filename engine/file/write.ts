import { SECTIONS, type Dungeon } from '../dungeon/model';
import { withProgress, type Game } from '../game/game';
import { withFormat } from './format-line';
import { patchText } from './patch';
import { renderDocument, type PlainMapping } from './plain';
import { hasNullId, treeOf, type Source } from './read';
import { SCHEMA } from './schema';
import { Splicer } from './splicer';
import { parseTree, type Scalar } from './tree';

function toPlain(dungeon: Dungeon): PlainMapping {
  return SCHEMA[dungeon.rules].write(dungeon) as PlainMapping;
}

function patchSource(source: Source, dungeon: Dungeon): string {
  return patchText(source.text, treeOf(source), toPlain(source.dungeon), toPlain(dungeon));
}

/** A source in which every mention of the id `null` is quoted. */
function quotingNull(source: Source): Source {
  const { text, dungeon } = source;
  // The members of a list that is typed without brackets all have the span of the whole.
  const ends = new Map<number, number>();
  const onNullId = ({ start, end, style }: Scalar): void => {
    if (style === 'plain') ends.set(start, end);
  };
  SCHEMA[dungeon.rules].read(treeOf(source), 'the file', { text, diagnostics: [], nullIsId: true, onNullId });
  const splicer = new Splicer(text);
  for (const [start, end] of ends) splicer.splice(start, end, `'${text.slice(start, end).replaceAll("'", "''")}'`);
  return { text: splicer.result(), dungeon };
}

/**
 * The text of a dungeon. Given the source that it was edited from, only the lines that the edits concern differ
 * from that source, and the `format` line if they need a newer one.
 */
export function writeDungeon(edited: Dungeon, source?: Source): string {
  if (edited === source?.dungeon) return source.text;
  const dungeon = withFormat(edited, source?.dungeon);
  if (!source) return renderDocument(toPlain(dungeon));
  const text = patchSource(source, dungeon);
  const hadNullId = SECTIONS.some((section) => source.dungeon[section].has('null')) && hasNullId(treeOf(source));
  // Once no entry has a bare `null` for its id, the mentions that are left would read as nothing.
  return hadNullId && !hasNullId(parseTree(text)) ? patchSource(quotingNull(source), dungeon) : text;
}

/** A source for a dungeon that has no file yet. */
export function sourceOf(dungeon: Dungeon): Source {
  return { text: writeDungeon(dungeon), dungeon: withFormat(dungeon) };
}

/** A saved game: the dungeon's own text with `game` added or brought up to date. `source` is what is being played. */
export function writeSave(game: Game, source: Source): string {
  return writeDungeon(withProgress(game), source);
}

/** A source without its saved game, as it was before play. */
export function withoutGame(source: Source): Source {
  if (!source.dungeon.game) return source;
  const dungeon = { ...source.dungeon, game: undefined };
  return { text: writeDungeon(dungeon, source), dungeon };
}
