import { generateMaze, solveMaze, type Maze } from 'puzzle-elements/maze-solver/engine';

// A printed sheet names its seed, so that its answer can be printed again. These never change.

/** Rooms across and down, in the shape of a page. */
export const SIZES = { small: [8, 10], medium: [14, 18], large: [22, 28], huge: [34, 44] } as const;

/** `rank` picks among the candidates, from the shortest route to the longest. */
export const DIFFICULTIES = {
  easy: { generator: 'prim', braid: 0.3, rank: 0 },
  fair: { generator: 'kruskal', braid: 0, rank: 3 },
  hard: { generator: 'wilson', braid: 0, rank: 7 },
} as const;

const CANDIDATES = 8;

export interface SheetChoice {
  size: keyof typeof SIZES;
  difficulty: keyof typeof DIFFICULTIES;
  seed: string;
}

export function sheetMaze({ size, difficulty, seed }: SheetChoice, number: number): Maze {
  const [cols, rows] = SIZES[size].map((rooms) => 2 * rooms + 1);
  const { generator, braid, rank } = DIFFICULTIES[difficulty];
  const candidates = Array.from({ length: CANDIDATES }, (_, candidate) => {
    const maze = generateMaze({
      cols,
      rows,
      generator,
      braid,
      seed: `${seed}/${number}/${candidate}`,
    });
    return { maze, moves: solveMaze(maze)?.length ?? 0 };
  });
  return candidates.sort((a, b) => a.moves - b.moves)[rank].maze;
}
