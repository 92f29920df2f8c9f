import type { Dungeon } from '../dungeon/model';
import { withProgress, type Game } from '../game/game';
import { patchText } from './patch';
import { renderDocument, type PlainMapping } from './plain';
import { treeOf, type Source } from './read';
import { SCHEMA } from './schema';

function toPlain(dungeon: Dungeon): PlainMapping {
  return SCHEMA[dungeon.rules].write(dungeon) as PlainMapping;
}

/**
 * The text of a dungeon. Given the source that it was edited from, only the lines that the edits concern differ
 * from that source.
 */
export function writeDungeon(dungeon: Dungeon, source?: Source): string {
  if (!source) return renderDocument(toPlain(dungeon));
  if (dungeon === source.dungeon) return source.text;
  return patchText(source.text, treeOf(source), toPlain(source.dungeon), toPlain(dungeon));
}

/** A source for a dungeon that has no file yet. */
export function sourceOf(dungeon: Dungeon): Source {
  return { text: writeDungeon(dungeon), dungeon };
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
