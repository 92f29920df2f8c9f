import { indentService, syntaxTree } from '@codemirror/language';

/** A key with no value yet. The group is what stands before it, with the dashes of any list that it begins. */
const OPEN_KEY = /^( *(?:- +)*)(?:"[^"]*"|'[^']*'|[^\s#"'[{](?:(?!: | #).)*):(?: +#.*| *)$/;

/** What may run on from an earlier line: a text, in which a colon opens nothing, or brackets, which set the depth. */
const NOT_A_BLOCK = /^(BlockLiteral|QuotedLiteral|Flow)/;

/** Indents the line after `key:`, which the YAML mode leaves level with it. Entries already there set the depth. */
export const indentAfterKey = indentService.of((context, position) => {
  const { state, simulatedBreak, unit } = context;
  const line = state.doc.lineAt(position);
  const lead = simulatedBreak === position ? OPEN_KEY.exec(line.text.slice(0, position - line.from))?.[1] : undefined;
  if (lead === undefined) return undefined;
  const key = syntaxTree(state).cursorAt(line.from + lead.length, 1);
  do if (key.from < line.from && NOT_A_BLOCK.test(key.name)) return undefined;
  while (key.parent());
  const next = line.number < state.doc.lines ? state.doc.line(line.number + 1).text.search(/\S/) : 0;
  return next > lead.length ? next : lead.length + unit;
});
