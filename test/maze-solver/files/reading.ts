import { finish } from '../../../components/common/engine/task.js';
import * as pictures from '../../../components/maze-solver/files/pictures.js';
import { fetchMaze } from '../../../components/maze-solver/files/read-maze.js';

/** Reads in one piece, with every feature at hand. */
export const AT_ONCE = {
  signal: new AbortController().signal,
  perform: async (task) => finish(task),
  loadPictures: async () => pictures,
};

/** Reads a file as `src` does. */
export async function readMazeFile(bytes, options = {}) {
  const url = URL.createObjectURL(new Blob([bytes]));
  try {
    return (await fetchMaze(url, options, AT_ONCE)).maze;
  } finally {
    URL.revokeObjectURL(url);
  }
}
