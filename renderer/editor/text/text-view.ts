import { defaultKeymap, indentWithTab } from '@codemirror/commands';
import { yaml } from '@codemirror/lang-yaml';
import { HighlightStyle, syntaxHighlighting } from '@codemirror/language';
import { setDiagnostics, type Diagnostic as Underline } from '@codemirror/lint';
import { search, searchKeymap } from '@codemirror/search';
import { Annotation, type Text } from '@codemirror/state';
import { EditorView, drawSelection, highlightActiveLineGutter, keymap, lineNumbers } from '@codemirror/view';
import { tags } from '@lezer/highlight';
import { difference, withTyping } from '../../../engine/file/lines';
import type { Diagnostic, Position } from '../../../engine/file/file-error';
import { indentAfterKey } from './indentation';

/** Marks a change that came from the document, and so is not typing. */
const mirrored = Annotation.define<boolean>();

const colors = HighlightStyle.define([
  { tag: [tags.propertyName, tags.definition(tags.propertyName)], color: 'var(--accent)' },
  { tag: tags.string, color: 'var(--good)' },
  { tag: [tags.comment, tags.punctuation, tags.separator], color: 'var(--soft)' },
]);

const theme = EditorView.theme({
  '&': { height: '100%', backgroundColor: 'var(--field)' },
  '&.cm-focused': { outline: 'none' },
  '.cm-scroller': { font: '0.78125rem/1.55 var(--mono)' },
  '.cm-scroller::-webkit-scrollbar': { width: '0.625rem', height: '0.625rem' },
  '.cm-scroller::-webkit-scrollbar-thumb': {
    border: '2px solid transparent',
    borderRadius: '0.3125rem',
    background: 'var(--edge) padding-box',
  },
  '.cm-scroller::-webkit-scrollbar-corner': { background: 'none' },
  '.cm-cursor': { borderColor: 'var(--ink)' },
  '.cm-gutters, .cm-panels, .cm-tooltip': {
    backgroundColor: 'var(--panel)',
    borderColor: 'var(--rule)',
    color: 'var(--soft)',
  },
  '.cm-activeLineGutter': { backgroundColor: 'var(--wash)' },
  '.cm-selectionBackground, &.cm-focused > .cm-scroller > .cm-selectionLayer .cm-selectionBackground': {
    background: 'var(--wash)',
  },
  '.cm-button, .cm-textfield': { background: 'var(--raised)', borderColor: 'var(--rule)', color: 'var(--ink)' },
  '.cm-diagnostic': { maxWidth: '26.25rem', color: 'var(--ink)' },
});

/** CodeMirror shows a file with plain line breaks and no byte-order mark. */
function asShown(text: string): string {
  return text.replace(/^\ufeff/, '').replace(/\r\n?/g, '\n');
}

function offsetOf(doc: Text, { line, column }: Position): number {
  const { from, to } = doc.line(Math.min(line, doc.lines));
  return Math.min(from + column - 1, to);
}

/** A file's text in CodeMirror. It has no history of its own, because the document's covers it. */
export class TextView {
  readonly #view: EditorView;
  /** The file's text as last mirrored or read, and how that looks in the view. */
  #known = { text: '', shown: '' };

  /** `onType` is given a function that returns the file's whole text as typed. */
  constructor(parent: HTMLElement, onType: (text: () => string) => void) {
    // In a shadow root CodeMirror adopts its styles, which a strict content security policy allows.
    const root = parent.attachShadow({ mode: 'open' });
    const listener = EditorView.updateListener.of(({ docChanged, transactions }) => {
      if (docChanged && !transactions.every((transaction) => transaction.annotation(mirrored)))
        onType(() => this.#typedText());
    });
    const label = EditorView.contentAttributes.of({
      'aria-label': 'Dungeon text. Escape and then Tab leaves it.',
      tabindex: '0',
    });
    const keys = keymap.of([...searchKeymap, ...defaultKeymap.filter(({ key }) => key !== 'Mod-Enter'), indentWithTab]);
    const extensions = [
      lineNumbers(),
      highlightActiveLineGutter(),
      drawSelection(),
      yaml(),
      indentAfterKey,
      syntaxHighlighting(colors),
      search({ top: true }),
    ];
    this.#view = new EditorView({ parent: root, root, extensions: [...extensions, theme, keys, label, listener] });
  }

  /** Shows a text, changing only what differs, so that the caret and the scroll stay. */
  mirror(text: string): void {
    if (text === this.#known.text) return;
    const shown = asShown(text);
    const changes = difference(this.#known.shown, shown);
    const isUndoHere = this.#view.hasFocus && this.#known.text !== '';
    this.#known = { text, shown };
    this.#view.dispatch({
      changes,
      annotations: mirrored.of(true),
      ...(isUndoHere && { selection: { anchor: changes.from + changes.insert.length }, scrollIntoView: true }),
    });
  }

  /** Underlines from each place to the end of its line. */
  underline(found: readonly (Diagnostic & { severity?: Underline['severity'] })[]): void {
    const { state } = this.#view;
    const diagnostics = found.slice(0, 500).map(({ message, severity = 'error', ...position }): Underline => {
      const offset = offsetOf(state.doc, position);
      const line = state.doc.lineAt(offset);
      return { from: offset < line.to ? offset : line.from, to: line.to, message, severity };
    });
    this.#view.dispatch(setDiagnostics(state, diagnostics));
  }

  /** Moves the caret to a place and scrolls there. */
  goTo(position: Position): void {
    const anchor = offsetOf(this.#view.state.doc, position);
    this.#view.dispatch({
      selection: { anchor },
      effects: EditorView.scrollIntoView(anchor, { y: 'start', yMargin: 90 }),
    });
  }

  /** Takes the keyboard. */
  focus(): void {
    this.#view.focus();
  }

  /** Removes the view from the page. */
  destroy(): void {
    this.#view.destroy();
  }

  #typedText(): string {
    const shown = this.#view.state.doc.toString();
    this.#known = { text: withTyping(this.#known.text, difference(this.#known.shown, shown)), shown };
    return this.#known.text;
  }
}
