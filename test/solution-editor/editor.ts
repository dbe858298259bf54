import '../../components/solution-editor/index.js';
import { frames, mount, partOf, textOf } from '../support/elements.js';

export const ROOM = 'S..../.#.#./...../.#.#./....E';

afterEach(() => localStorage.clear());

export async function mountEditor({ maze = `maze="${ROOM}"`, editor = '', child = '' } = {}) {
  const host = await mount(
    `<maze-solver ${maze} time-limit="30000">
      <solution-editor slot="solution" ${editor}>${child}</solution-editor>
    </maze-solver>`,
  );
  return { maze: host, editor: host.querySelector('solution-editor') };
}

export async function debugged(source, settings = {}) {
  const { maze, editor } = await mountEditor();
  Object.assign(maze, settings);
  editor.value = source;
  const outcome = await editor.debug();
  await frames();
  return { maze, editor, outcome };
}

/** The line at each position. */
export function linesOf({ maze, editor }) {
  return Array.from({ length: maze.duration }, (_, position) => {
    maze.seek(position);
    return editor.line;
  });
}

export const contentOf = (editor) => editor.shadowRoot.querySelector('.cm-content');

export const shown = (editor, part) => textOf(partOf(editor, part));
