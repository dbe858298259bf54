import type { Draft } from '../draft.js';
import { END, START, WALL } from '../legend.js';
import { areAlike, GREEN, RED } from './tones.js';

/** The hue of each cell of a draft, and how many of its pixels have that hue. */
export interface Colours {
  readonly hues: Uint8Array;
  readonly amounts: ArrayLike<number>;
}

/** A mark may spill into the cells round it. What reaches further is a trail. */
const WIDEST_MARK = 3;

interface Patch {
  readonly hue: number;
  /** The cell that has the most of it. */
  readonly heart: number;
  readonly isSmall: boolean;
}

/** Each group of open cells of one colour that touch. */
function* patchesOf({ width, cells }: Draft, { hues, amounts }: Colours): Generator<Patch> {
  const unseen = hues.map((hue, cell) => (cells[cell] < WALL ? hue : 0));
  for (let first = 0; first < unseen.length; first++) {
    const hue = unseen[first];
    if (!hue) continue;
    let heart = first;
    let isSmall = true;
    unseen[first] = 0;
    for (const waiting = [first]; waiting.length;) {
      const cell = waiting.pop() as number;
      const x = cell % width;
      if (amounts[cell] > amounts[heart]) heart = cell;
      isSmall &&=
        Math.max(Math.abs(x - (first % width)), (cell - first) / width - 0.5) < WIDEST_MARK;
      const beside = [x ? cell - 1 : -1, x < width - 1 ? cell + 1 : -1, cell - width, cell + width];
      for (const next of beside) {
        if (!areAlike(unseen[next], hue)) continue;
        unseen[next] = 0;
        waiting.push(next);
      }
    }
    yield { hue, heart, isSmall };
  }
}

/** Makes ends of the coloured marks, if there are just two. Green starts and red ends. */
export function markEnds(draft: Draft, colours: Colours): void {
  const weights = new Uint32Array(RED + 1);
  const patches: Patch[] = [];
  for (const patch of patchesOf(draft, colours)) {
    // A colour that has many dots, or a long stretch, is a trail or the floor.
    weights[patch.hue] += patch.isSmall ? 1 : 3;
    if (weights[patch.hue] < 3) patches.push(patch);
  }
  const marks = patches.filter(
    ({ hue }) =>
      weights.reduce((sum, weight, each) => sum + (areAlike(each, hue) ? weight : 0)) < 3,
  );
  if (marks.length !== 2) return;
  const lateness = ({ hue }: Patch) => +areAlike(hue, RED) - +areAlike(hue, GREEN);
  marks.sort((one, other) => lateness(one) - lateness(other) || one.heart - other.heart);
  draft.cells[marks[0].heart] = START;
  draft.cells[marks[1].heart] = END;
}
