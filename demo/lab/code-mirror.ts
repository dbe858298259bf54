import { javascript } from '@codemirror/lang-javascript';
import { HighlightStyle, syntaxHighlighting } from '@codemirror/language';
import { tags } from '@lezer/highlight';
import { basicSetup, EditorView } from 'codemirror';

const tint = (percent: number) => `color-mix(in srgb, var(--accent) ${percent}%, transparent)`;

const theme = EditorView.theme({
  '&': { height: '100%' },
  '&.cm-focused': { outline: 'none' },
  '.cm-scroller': { fontFamily: 'inherit', lineHeight: 'inherit' },
  '.cm-cursor': { borderColor: 'var(--ink)' },
  '.cm-gutters': { border: 'none', color: 'var(--muted)', background: 'var(--paper)' },
  '.cm-activeLine, .cm-activeLineGutter': { background: tint(6) },
  '.cm-selectionBackground': { background: `${tint(28)} !important` },
  '.cm-tooltip, .cm-panels': { color: 'var(--ink)', background: 'var(--card)' },
});

const colours = HighlightStyle.define([
  { tag: tags.keyword, color: 'light-dark(#8a2c9e, #dba4f0)' },
  { tag: [tags.string, tags.number, tags.bool], color: 'var(--brass)' },
  { tag: tags.comment, color: 'var(--muted)' },
  {
    tag: [tags.function(tags.propertyName), tags.function(tags.variableName)],
    color: 'var(--accent)',
  },
]);

/** `replace` can be undone with Ctrl+Z, so opening a file loses no work. */
export function mountEditor(parent: Element, text: string, onEdit: (text: string) => void) {
  const view = new EditorView({
    parent,
    // Left to itself it would take the slot's shadow root, whose styles do not reach it.
    root: document,
    doc: text,
    extensions: [
      basicSetup,
      javascript(),
      theme,
      syntaxHighlighting(colours),
      EditorView.contentAttributes.of({ 'aria-label': 'solution.js', tabindex: '0' }),
      EditorView.updateListener.of(({ docChanged, state }) => {
        if (docChanged) onEdit(state.doc.toString());
      }),
    ],
  });
  return {
    focus: () => view.focus(),
    replace: (insert: string) =>
      view.dispatch({ changes: { from: 0, to: view.state.doc.length, insert } }),
  };
}
