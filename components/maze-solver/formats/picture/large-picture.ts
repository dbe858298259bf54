// Trying every way of drawing on many megapixels takes seconds, so most are tried on a smaller copy.
import type { Task } from '../../../common/engine/task.js';
import type { FloorPlan } from '../floor-plan.js';
import { GridSearch } from './find-grid.js';
import { asPart } from './passes.js';
import { reduced, shareOfCommonest, type Tones } from './tones.js';

/**
 * The share of its pixels that a picture has in its commonest tones. A drawing has most, a dense one
 * in JPEG some, and a photograph few.
 */
const COMMON = { tones: 16, ofDrawing: 0.8, ofJpeg: 0.5 };
/** A drawing of up to this many pixels is searched as it is. */
const MOST_DRAWN_PIXELS = 4_500_000;
/** The copy has about this many pixels, and is believed for cells of this many or more. */
const COPY = { pixels: 750_000, pitch: 5 };

const factorFor = ({ hues }: Tones) => Math.round(Math.sqrt(hues.length / COPY.pixels));

export function isLargePhotograph(tones: Tones): boolean {
  return factorFor(tones) > 1 && shareOfCommonest(tones, COMMON.tones) < COMMON.ofDrawing;
}

export function* findGrid(tones: Tones, pitch?: number): Task<FloorPlan | undefined> {
  const isLarge = isLargePhotograph(tones) || tones.hues.length > MOST_DRAWN_PIXELS;
  if (!isLarge || pitch) return yield* new GridSearch(tones, pitch).run();
  // Fine lines would be lost in the copy.
  if (shareOfCommonest(tones, COMMON.tones) >= COMMON.ofJpeg) {
    const sharp = yield* asPart(
      new GridSearch(tones).run({ isQuick: true }),
      (share) => 0.6 * share,
    );
    if (sharp) return sharp;
  }
  const copy = yield* asPart(reduced(tones, factorFor(tones)), (share) => 0.6 + 0.1 * share);
  const grid = yield* asPart(new GridSearch(copy).run(), (share) => 0.7 + 0.3 * share);
  return grid && grid.pitch >= COPY.pitch ? grid : undefined;
}
