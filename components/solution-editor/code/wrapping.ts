import { Decoration, EditorView, type Text } from './library.js';

const TAB_WIDTH = 4;
/** In characters: how far the rest of a long line lies inside its start, and the most in all. */
const HANG = 3;
const DEEPEST = 20;

function hangingIndents(doc: Text) {
  const indents = Array.from({ length: doc.lines }, (_, index) => {
    const { from, text } = doc.line(index + 1);
    const indent = text.replaceAll('\t', ' '.repeat(TAB_WIDTH)).search(/\S|$/);
    const style = `--_hang: ${Math.min(indent + HANG, DEEPEST)}ch`;
    return Decoration.line({ attributes: { style } }).range(from);
  });
  return Decoration.set(indents);
}

/** Long lines wrap, since the box is narrow, and keep their indent, so that blocks stay plain. */
export const wrapping = [
  EditorView.lineWrapping,
  EditorView.decorations.compute(['doc'], ({ doc }) => hangingIndents(doc)),
];
