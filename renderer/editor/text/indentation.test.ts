import { insertNewlineAndIndent } from '@codemirror/commands';
import { yaml } from '@codemirror/lang-yaml';
import { EditorState } from '@codemirror/state';
import { expect, test } from 'vitest';
import { indentAfterKey } from './indentation';

/** The column of the caret after Enter at the `^`, or else at the end. */
function columnAfterEnter(text) {
  const selection = { anchor: text.includes('^') ? text.indexOf('^') : text.length };
  let state = EditorState.create({ doc: text.replace('^', ''), selection, extensions: [yaml(), indentAfterKey] });
  insertNewlineAndIndent({ state, dispatch: (transaction) => (state = transaction.state) });
  const { head } = state.selection.main;
  return head - state.doc.lineAt(head).from;
}

test.each([
  ['events:', 2],
  ['events:\n  kick:', 4],
  ['events:\n  kick: ', 4],
  ['events:\n  kick: # the door', 4],
  ['events:\n  "a: b":', 4],
  ['events:\n  kick:^\nrooms:', 4],
  ['events:^\n    kick:', 4],
  ['events:\n  kick:^ { say: Ow }', 4],
  ['ending:\n  - if:', 6],
  ['events:\n  kick:\n    command: kick door', 4],
  ['events:\n  kick:\n    say: |', 6],
  ['events:\n  kick:\n    say: |\n      It reads:', 6],
  ['events:\n  # to do:', 2],
  ['title: Well # or:', 0],
])('Enter in %j indents by %i', (text, column) => expect(columnAfterEnter(text)).toBe(column));
