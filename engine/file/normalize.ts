import type { Dungeon } from '../dungeon/model';
import { entriesOf, isList, spelt, type Plain } from './plain';
import { FileError, attempt, type OffsetDiagnostic } from './file-error';
import { SCHEMA } from './schema';
import type { Member, Node, Scalar } from './tree';

function scalarOf(value: string, style: Scalar['style']): Scalar {
  return { kind: 'scalar', start: 0, end: 0, value, style };
}

function nodeOf(plain: Plain): Node {
  const value = spelt(plain);
  if (value === null) return scalarOf('', 'plain');
  if (typeof value !== 'object') return scalarOf(String(value), 'quoted');
  const member = (key: string | undefined, child: Plain): Member => ({
    start: 0,
    lead: 0,
    key: key === undefined ? undefined : scalarOf(key, 'quoted'),
    value: nodeOf(child),
  });
  const members = isList(value)
    ? value.map((element) => member(undefined, element))
    : entriesOf(value).map(([key, child]) => member(key, child));
  return { kind: isList(value) ? 'list' : 'mapping', start: 0, end: 0, flow: true, members };
}

/**
 * A dungeon as the reader would give it from a faultless file, with its ids folded and its accents composed, and the
 * messages with which the reader would refuse it. No text is written or parsed, so no fault in those can hide here.
 */
export function normalize(dungeon: Dungeon): { dungeon: Dungeon | undefined; diagnostics: string[] } {
  const codec = SCHEMA[dungeon.rules];
  const diagnostics: OffsetDiagnostic[] = [];
  const read = attempt(() => codec.read(nodeOf(codec.write(dungeon)), 'the file', { text: '', diagnostics }));
  return {
    dungeon: read instanceof FileError ? undefined : read,
    diagnostics: diagnostics.map(({ message }) => message),
  };
}
