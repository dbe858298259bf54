import { clamp } from '../../common/engine/numbers.js';
import type { Point } from '../engine/point.js';
import { LEAST_USABLE_CELL, type Board } from './board.js';

/** How far to pan so that a place lies in the middle half of a side. */
function shift(place: number, side: number): number {
  return clamp(place, side / 4, side * 0.75) - place;
}

/** Brings a cell and a little of what is around it into view, at a size at which it can be followed. */
export function reveal(board: Board, { x, y }: Point): void {
  board.adjust((before) => {
    const growth = (LEAST_USABLE_CELL * devicePixelRatio) / before.scale;
    const view = before.zoomed(growth > 2 ? growth * 2 : 1);
    const { left, top, scale, maze, canvas } = view;
    return view.panned(
      shift(left + (x + 0.5) * scale, canvas.width),
      shift(top + (maze.height - y - 0.5) * scale, canvas.height),
    );
  });
}
