import { isWalledRound, openingsOf } from '../border.js';
import type { Draft } from '../draft.js';
import { OPEN, WALL } from '../legend.js';
import {
  coloursOf,
  hasLines,
  isEven,
  isWide,
  narrowBandsHold,
  sample,
  type Bands,
} from './cells.js';
import { crop, floorBounds, framesOf, wallBounds } from './frame.js';
import { markEnds } from './marks.js';
import { edgesOf, rulingAt, rulingsOf, type Ruling } from './rulings.js';
import { histogramOf, PAPER, wallHuesOf, wallMask, type Tones } from './tones.js';

/** The part of a picture that may be the maze. */
interface Part {
  readonly mask: Draft;
  readonly hues: Draft;
  /** The pitch, if it is given. */
  readonly cellSize?: number;
}

interface Grid extends Draft {
  /** Its passages are lines, so it may be the negative of a maze. */
  readonly isThick?: boolean;
}

/** The widest grid lines, in pixels, that are told from thin walls of their own colour. */
const WIDEST_LINE = 2;
/** The smallest cells, in pixels, that have grid lines. */
const LEAST_LINED = 5;
/** Cells may be oblong, but twice as long is likelier two of them. */
const MOST_STRETCH = 1.9;
/** More gaps than this, and an outline is not an outer wall. */
const MOST_DOORS = 4;

/** Takes a pixel from the thickness of every line. */
function erode({ width, cells }: Draft): void {
  for (let at = 0; at < cells.length; at++) {
    cells[at] &= cells[at + 1] & cells[at + width] & cells[at + width + 1];
  }
}

/** A dark margin is one wall. Blocks may well be two deep, where a side is of even length. */
function dropDarkMargin(mask: Draft, bands: Bands, hasRooms: boolean): Bands {
  const floor = floorBounds(sample(mask, bands));
  const deepest = hasRooms ? 1 : 2;
  return bands.map((all, axis) => {
    const [from, to] = floor.slice(2 * axis);
    return all.slice(from > deepest ? from - 1 : 0, all.length - to > deepest ? to + 1 : undefined);
  });
}

/** Reads the cells, unless more of them are in doubt than a letter or two would explain. */
function readCells(
  { mask, hues, cellSize }: Part,
  all: Bands,
  hasRooms: boolean,
): Grid | undefined {
  const bands = dropDarkMargin(mask, all, hasRooms);
  const { doubt, ...draft } = sample(mask, bands, hasRooms);
  const { width, height, cells } = draft;
  if (width < 3 || height < 3) return undefined;
  const hasInnerWall = crop(draft, [1, width - 1, 1, height - 1]).cells.includes(WALL);
  const isClear = doubt < 1 + cells.length / 500 && hasInnerWall && cells.includes(OPEN);
  if (!isClear && !cellSize) return undefined;
  markEnds(draft, coloursOf(hues, bands));
  return { ...draft, unit: hasRooms ? 'rooms' : 'cells' };
}

function readPart(part: Part, erosions = 0): Grid | undefined {
  const { mask, cellSize } = part;
  const [columns, rows] = edgesOf(mask).map((edges) =>
    cellSize ? [rulingAt(edges, cellSize)] : rulingsOf(edges),
  );
  let isLined = false;
  for (const across of columns) {
    for (const down of rows) {
      if (Math.max(across.pitch / down.pitch, down.pitch / across.pitch) > MOST_STRETCH) continue;
      const rulings: Ruling[] = [across, down];
      const content = narrowBandsHold(mask, rulings);
      const hasRooms = content === 'walls';
      // Beside cells this small, a line is a passage or a wall.
      if (
        !hasRooms &&
        rulings.some((each) => each.pitch < LEAST_LINED && hasLines(each) && !isEven(each))
      )
        continue;
      const bands = rulings.map((ruling) =>
        ruling.bands.filter((band) => hasRooms || isEven(ruling) || isWide(band, ruling)),
      );
      const grid = readCells(part, bands, hasRooms);
      if (grid) return { ...grid, isThick: hasRooms && across.wallShare > 0.5 };
      isLined ||= content !== 'nothing';
    }
  }
  if (!isLined || erosions === WIDEST_LINE) return undefined;
  // Among lines that make no maze, the walls may be the thicker ones.
  erode(mask);
  return readPart(part, erosions + 1);
}

function isConvincing(grid: Grid): boolean {
  const isFramed = isWalledRound(grid) && openingsOf(grid).length <= MOST_DOORS;
  return isFramed && !grid.isThick && Math.min(grid.width, grid.height) > 4;
}

/** Tries dark walls and thin light ones, each in grey and then in colour. */
export function findGrid(tones: Tones, cellSize?: number): Draft | undefined {
  const hues = { ...tones, cells: tones.hues };
  const ink = wallBounds({
    ...tones,
    cells: tones.darkness.map((level) => (level > PAPER ? WALL : OPEN)),
  });
  const wallHues = wallHuesOf(tones);
  let fallback: Grid | undefined;
  const isMostlyDark =
    histogramOf(tones.darkness)
      .subarray(128)
      .reduce((sum, count) => sum + count) >
    0.7 * tones.hues.length;
  for (const areLight of [isMostlyDark, !isMostlyDark]) {
    for (const hue of wallHues) {
      const mask = wallMask(tones, hue, areLight);
      // A maze with no outer wall reaches as far as anything is drawn.
      for (const box of areLight ? framesOf(mask) : [...framesOf(mask), ink]) {
        const grid = readPart({ mask: crop(mask, box), hues: crop(hues, box), cellSize });
        if (grid && isConvincing(grid) && (grid.unit === 'rooms' || !areLight)) return grid;
        if (box === ink || (grid?.isThick && !areLight)) fallback ??= grid;
      }
    }
  }
  return fallback;
}
