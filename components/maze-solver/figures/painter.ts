import { remembering } from '../../common/remembering.js';
import type { Painter } from '../board/board.js';
import { drawMarks } from '../board/marks.js';
import { INK, type Palette } from '../board/palette.js';
import type { Tint } from '../board/raster.js';
import type { Viewport } from '../board/viewport.js';
import { gridDistances } from '../engine/distances.js';
import type { Maze } from '../engine/maze.js';
import type { Look } from '../engine/svg.js';
import { LINE_WIDTH, thinLines } from '../engine/thin-lines.js';
import { drawGrid, drawLabels } from './labels.js';

/** Below this many pixels to a cell, a wall is as thin as a line already. */
const LEAST_LINED_SCALE = 4;

function blend(from: number, to: number, share: number): number {
  let pixel = 0;
  for (let shift = 0; shift < 32; shift += 8) {
    const [a, b] = [(from >>> shift) & 255, (to >>> shift) & 255];
    pixel |= (a + (b - a) * share) << shift;
  }
  return pixel;
}

/** Paints the board with thin walls, overlays or both. */
export function figurePainter(settings: {
  readonly look: Look;
  readonly overlay?: string;
}): Painter {
  const distancesOf = remembering(gridDistances);

  /** `heated` is the ink that the heat map takes the place of. */
  const tintOf = remembering(
    (maze: Maze, { pixels }: Palette, lined: boolean, heated?: number): Tint => {
      const moves = heated === undefined ? undefined : distancesOf(maze);
      const furthest = moves?.reduce((a, b) => Math.max(a, b), 1) ?? 1;
      const ramp = Int32Array.from({ length: 256 }, (_, index) =>
        blend(pixels[INK.near], pixels[INK.far], index / 255),
      );
      const inks = pixels.map((pixel, ink) =>
        lined && (ink === INK.wall || ink === INK.probed) ? 0 : pixel,
      );
      return (cell, ink) =>
        moves && ink === heated && moves[cell] >= 0
          ? ramp[((moves[cell] * 255) / furthest) | 0]
          : inks[ink];
    },
  );

  const wallsOf = remembering(({ grid }: Maze, { visible }: Viewport) => {
    const { lines, solids } = thinLines(grid, visible.from, visible.to);
    return [new Path2D(solids), new Path2D(lines)];
  });

  return (context, scene, viewport, palette, raster) => {
    const { maze, trace } = scene;
    const { scale, left, top } = viewport;
    const overlays = settings.overlay?.split(' ') ?? [];
    const lined = settings.look === 'lines' && scale >= LEAST_LINED_SCALE;
    // With no search to follow, the overlays cover all that can be reached.
    const reachedInk = trace ? INK.visited : INK.floor;
    const tint = tintOf(maze, palette, lined, overlays.includes('heat') ? reachedInk : undefined);

    // Between thin walls, each cell's colour spreads over the half of a wall that is no longer there.
    raster.draw(context, scene, viewport, palette, tint, lined ? scale / 2 : 0);
    context.save();
    context.setTransform(scale, 0, 0, scale, left + scale / 2, top + scale / 2);
    context.fillStyle = context.strokeStyle = palette.colours[INK.wall];
    if (overlays.includes('grid')) drawGrid(context, viewport);
    if (lined) {
      const [solids, lines] = wallsOf(maze, viewport);
      Object.assign(context, {
        lineWidth: Math.round(LINE_WIDTH * scale) / scale,
        lineCap: 'round',
      });
      context.fill(solids);
      context.stroke(lines);
    }
    context.restore();

    for (const layer of scene.layers ?? []) layer(context, viewport, palette);
    const [numbers, arrows] = ['numbers', 'arrows'].map((name) => overlays.includes(name));
    drawMarks(context, scene, viewport, palette, numbers || arrows);
    if (numbers || arrows)
      drawLabels(context, scene, viewport, {
        numbers,
        arrows,
        tint,
        reachedInk,
        moves: () => distancesOf(maze),
      });
  };
}
