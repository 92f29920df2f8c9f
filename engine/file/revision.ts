import { BARE_DUNGEON, type Dungeon } from '../dungeon/model';
import { readDungeon, type Source } from './read';
import { FileError, attempt, type Diagnostic } from './file-error';
import { withFormat } from './format-line';
import { rereadDungeon } from './reread';
import { writeDungeon } from './write';

/** One state of a document. An edit on the map changes only `dungeon`; the text is worked out when it is wanted. */
export interface Revision {
  /** The last text that could be read. */
  readonly source: Source;
  /** That text's dungeon, with the edits made since. */
  readonly dungeon: Dungeon;
  /** Text typed since that cannot be read. While there is any, it is the document's text. */
  readonly refused?: { readonly text: string; readonly diagnostics: readonly Diagnostic[] };
}

let latest: { revision: Revision; text: string } | undefined;

/** The text of a revision. */
export function textOf(revision: Revision): string {
  if (latest?.revision !== revision)
    latest = { revision, text: revision.refused?.text ?? writeDungeon(revision.dungeon, revision.source) };
  return latest.text;
}

/** The revision that a source begins as. */
export function revisionOf(source: Source): Revision {
  return { source, dungeon: source.dungeon };
}

/** The revision after its text was changed by hand, or with none, the first revision of a text. */
export function withText(revision: Revision | undefined, text: string): Revision {
  const isCurrent = revision && !revision.refused;
  const read = attempt(() =>
    isCurrent
      ? rereadDungeon({ text: textOf(revision), dungeon: withFormat(revision.dungeon, revision.source.dungeon) }, text)
      : readDungeon(text),
  );
  if (!(read instanceof FileError)) return revisionOf(read);
  return {
    ...(revision ?? revisionOf({ text: '', dungeon: BARE_DUNGEON })),
    refused: { text, diagnostics: read.diagnostics },
  };
}
