import assert from 'node:assert/strict';
import { assertPerfectCount, SEED } from '../grids.mjs';
import { race } from '../race.mjs';
import { duration, report } from '../report.mjs';
import { writers } from '../texts.mjs';

/** Each has ten times the cells of the one before. */
const SIZES = [317, 1001, 3165];

/** Reports the worse of the two tenfold steps. */
async function reportScaling(work, callFor, check) {
  const calls = Object.fromEntries(SIZES.map((size) => [size, callFor(size)]));
  const times = Object.values(await race(calls, { check, rounds: 5, turnMs: 80 }));
  const figure = Math.max(times[1] / times[0], times[2] / times[1]);
  report(work, { figure, detail: times.map(duration).join(', ') });
}

export default async function scaling({ formatMaze, generateMaze, GENERATORS, parseMaze }) {
  const generate = (size, options) =>
    generateMaze({ cols: size, rows: size, seed: SEED, ...options });

  for (const generator of GENERATORS) {
    await reportScaling(
      `generating by ${generator}`,
      (size) => () => generate(size, { generator }),
      (maze) => assertPerfectCount(maze.toCells(), maze.width),
    );
  }

  const mazes = Object.fromEntries(SIZES.map((size) => [size, generate(size)]));
  for (const [format, write] of Object.entries(writers)) {
    const reading = (size) => {
      const maze = mazes[size];
      const text = write(formatMaze(maze).replace(/[SE]/g, '.').trimEnd().split('\n'));
      return () => parseMaze(text, { start: maze.startPoint, end: maze.endPoint });
    };
    await reportScaling(`reading ${format}`, reading, (maze, size) =>
      assert.ok(maze.equals(mazes[size])),
    );
  }
}
