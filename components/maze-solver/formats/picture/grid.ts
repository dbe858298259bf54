// Reads the part of a picture that may be the maze, once it is known which pixels are wall.
import type { Task } from '../../../common/engine/task.js';
import { OPEN, WALL, type Cells } from '../floor-plan.js';
import { coloursOf, isEvenlyInked, sample, type Bands } from './cells.js';
import { crop, floorBounds, innerFloorBounds } from './outline.js';
import { isSubdivided } from './likeness.js';
import { cellBands, erode, linesIn } from './lines.js';
import { markEnds } from './marks.js';
import { edgesOf, rulingAt, rulingsOf, type Ruling } from './rulings.js';
import { STANDING, standingOf, type Grid } from './standing.js';
import { Tally, type Box, type Range } from './tally.js';
import type { Tones } from './tones.js';

export interface Part {
  /** The whole picture, and where in it the mask lies. */
  readonly tones: Tones;
  readonly box: Box;
  readonly mask: Cells;
  /** In pixels, if it is given. */
  readonly pitch?: number;
}

export interface JudgedGrid {
  readonly grid?: Grid;
  readonly standing: number;
}

/** The widest grid lines, in pixels, that are told from thin walls of their own colour. */
const WIDEST_GRID_LINE = 2;
/** Cells may be oblong, but twice as long is likelier two of them. */
const MOST_STRETCH = 1.9;
/** A letter or two explains one doubtful cell, and noise one more among this many. */
const CELLS_TO_A_DOUBT = 500;

const stretchOf = (across: Ruling, down: Ruling) =>
  Math.max(across.pitch / down.pitch, down.pitch / across.pitch);

const isCoarsest = (ruling: Ruling, all: readonly Ruling[]) =>
  all.every(({ pitch }) => pitch <= ruling.pitch);

/** A dark margin is one wall. Blocks may well be two deep, where a side is of even length. */
function withoutDarkMargin(tally: Tally, hasRooms: boolean): Box {
  const [floor, inner] = [floorBounds(tally), innerFloorBounds(tally)];
  const deepest = hasRooms ? 1 : 2;
  const within = (axis: keyof Box): Range => {
    const [[from, to], [, length]] = [floor[axis], tally.whole[axis]];
    // A door opens on to the margin, so its line is the outer wall already.
    const first = inner[axis][0] === from + 1 ? from : from - 1;
    const last = inner[axis][1] === to - 1 ? to : to + 1;
    return [from > deepest ? first : 0, length - to > deepest ? last : length];
  };
  return { columns: within('columns'), rows: within('rows') };
}

/** The bands that are kept, counted from the corner of the whole picture. */
function inPicture(bands: Bands, kept: Box, { box }: Part): Bands {
  const moved = (axis: keyof Box) => {
    const [offset] = box[axis];
    return bands[axis]
      .slice(...kept[axis])
      .map((band) => ({ ...band, from: band.from + offset, to: band.to + offset }));
  };
  return { columns: moved('columns'), rows: moved('rows') };
}

function* readCells(
  part: Part,
  bands: Bands,
  [across, down]: readonly Ruling[],
  hasRooms: boolean,
): Task<Grid | undefined> {
  const count = bands.columns.length * bands.rows.length;
  const mostDoubt = part.pitch ? Infinity : 1 + count / CELLS_TO_A_DOUBT;
  const { doubt, ...all } = yield* sample(part.mask, bands, { hasRooms, mostDoubt });
  if (doubt >= mostDoubt) return undefined;
  const kept = withoutDarkMargin(yield* Tally.of(all), hasRooms);
  const plan = yield* crop(all, kept);
  const { width, height, cells } = plan;
  if (width < 3 || height < 3) return undefined;
  const inside = yield* crop(plan, { columns: [1, width - 1], rows: [1, height - 1] });
  if (!part.pitch && !(inside.cells.includes(WALL) && cells.includes(OPEN))) return undefined;

  const placed = inPicture(bands, kept, part);
  yield* markEnds(plan, yield* coloursOf(part.tones, placed));
  return {
    ...plan,
    unit: hasRooms ? 'rooms' : 'cells',
    pitch: Math.min(across.pitch, down.pitch),
    stretch: stretchOf(across, down),
    fit: Math.min(across.fit, down.fit),
    doubt,
    isEvenlyInked: hasRooms || (yield* isEvenlyInked(part.tones, placed, plan)),
    hasThinPassages: hasRooms && across.wallShare > 0.5,
  };
}

/** The likeliest grid in which nearly every cell is plainly wall or plainly open. */
export function* gridIn(part: Part, erosions = 0): Task<JudgedGrid> {
  const { mask, pitch } = part;
  const [acrossAll, downAll] = (yield* edgesOf(mask)).map((edges) =>
    pitch ? [rulingAt(edges, pitch)] : rulingsOf(edges),
  );
  let isLined = false;
  for (const across of acrossAll) {
    for (const down of downAll) {
      if (stretchOf(across, down) > MOST_STRETCH) continue;
      const lines = yield* linesIn(mask, across, down);
      const bands = cellBands(across, down, lines);
      const grid = bands && (yield* readCells(part, bands, [across, down], lines === 'walls'));
      const hasCoarser = !isCoarsest(across, acrossAll) || !isCoarsest(down, downAll);
      if (grid && !(hasCoarser && (yield* isSubdivided(grid)))) {
        // A given pitch is the user's word that there is a maze.
        const least = pitch ? STANDING.field : STANDING.noMaze;
        return { grid, standing: Math.max(least, yield* standingOf(grid)) };
      }
      isLined ||= Boolean(bands) && lines !== 'nothing';
    }
  }
  if (!isLined || erosions === WIDEST_GRID_LINE) return { standing: STANDING.noMaze };
  // Among lines that make no maze, the walls may be the thicker ones.
  yield* erode(mask);
  return yield* gridIn(part, erosions + 1);
}
