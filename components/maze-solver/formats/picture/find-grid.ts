// Tries each way in which a picture may be drawn, until one gives a maze.
import type { Task } from '../../../common/engine/task.js';
import type { Cells } from '../floor-plan.js';
import { crop, framesIn, isSameBox, outlineIn, wallBounds } from './outline.js';
import { gridIn, type JudgedGrid } from './grid.js';
import {
  anyInk,
  contrastingInks,
  coverOf,
  darkInk,
  flatInks,
  likeliestOf,
  maskOf,
  type Ink,
} from './inks.js';
import { hasMoat } from './likeness.js';
import { mend } from './mend.js';
import { asPart, PIXELS_BETWEEN_PAUSES } from './passes.js';
import { STANDING, type Grid } from './standing.js';
import { Tally, type Box } from './tally.js';
import type { Tones } from './tones.js';

/** A picture that is darker than this is likelier to have light walls. */
const MOSTLY_DARK = 0.7;
/** About half of the passes over a picture that one way takes. */
const USUAL_PASSES = 4;

/** One picture's search for its grid. */
export class GridSearch {
  readonly #tones: Tones;
  readonly #pitch?: number;
  #drawn?: { everything: Box; plot: Box };
  #best: JudgedGrid = { standing: STANDING.noMaze };

  constructor(tones: Tones, pitch?: number) {
    this.#tones = tones;
    this.#pitch = pitch;
  }

  /** The first grid that is surely a maze, or else the likeliest. A quick search has one ink. */
  *run({ isQuick = false } = {}): Task<Grid | undefined> {
    const ways = this.#ways(isQuick);
    const usualPauses = (USUAL_PASSES * this.#tones.hues.length) / PIXELS_BETWEEN_PAUSES;
    let pauses = 0;
    // Nobody knows how many ways it will take, so the progress slows as it nears the end.
    const progress = () => ++pauses / (pauses + usualPauses);
    for (const way of ways) {
      yield* asPart(way(), progress);
      if (this.#best.standing >= STANDING.maze) break;
    }
    return this.#best.grid;
  }

  #ways(isQuick: boolean): (() => Task<void>)[] {
    const tones = this.#tones;
    const isMostlyDark = coverOf(tones, darkInk()) > MOSTLY_DARK * tones.hues.length;
    const inksOf = (isLight: boolean) => {
      const inks = contrastingInks(tones, isLight);
      return isQuick ? likeliestOf(inks, tones) : inks;
    };
    const dark = inksOf(false).map((ink) => () => this.#tryDarkWalls(ink));
    const light = inksOf(true).map((ink) => () => this.#tryLightLines(ink));
    if (isQuick) return isMostlyDark ? light : dark;
    // A plot's obstacles are its rarer colour.
    const flat = flatInks(tones)
      .reverse()
      .map((ink) => () => this.#tryFlatWalls(ink));
    return isMostlyDark ? [...light, ...dark, ...flat] : [...dark, ...light, ...flat];
  }

  *#tryDarkWalls(ink: Ink): Task<void> {
    const mask = yield* maskOf(this.#tones, ink);
    const frames = framesIn(yield* Tally.of(mask));
    // A maze with no outer wall reaches as far as anything is drawn.
    const { everything } = yield* this.#whatIsDrawn();
    for (const box of [...frames.filter((each) => !isSameBox(each, everything)), everything]) {
      const { grid, standing } = yield* this.#read(mask, box);
      if (box === everything || standing > STANDING.field) this.#consider(grid, standing);
      if (standing === STANDING.mazeWithRoute) return;
    }
  }

  /** Light blocks are left for later, since the page round any dark maze is one. */
  *#tryLightLines(ink: Ink): Task<void> {
    const mask = yield* maskOf(this.#tones, ink);
    for (const box of framesIn(yield* Tally.of(mask))) {
      const { grid, standing } = yield* this.#read(mask, box);
      if (grid?.unit === 'rooms' && standing > STANDING.field) this.#consider(grid, standing);
    }
  }

  /** Walls of one exact colour, within a plot's axes or else within their own outline. */
  *#tryFlatWalls(ink: Ink): Task<void> {
    const mask = yield* maskOf(this.#tones, ink);
    const { everything, plot } = yield* this.#whatIsDrawn();
    const inPlot = yield* this.#read(mask, plot);
    const hasAxes = inPlot.standing === STANDING.field && !isSameBox(plot, everything);
    this.#consider(inPlot.grid, hasAxes ? STANDING.plottedField : inPlot.standing);

    const outline = outlineIn(yield* Tally.of(mask));
    if (isSameBox(outline, plot)) return;
    const { grid, standing } = yield* this.#read(mask, outline);
    // The page itself is a wall, with a moat, round whatever is drawn on it.
    const isPage = grid && standing < STANDING.mazeWithRoute && hasMoat(grid);
    if (standing > STANDING.field && !isPage) this.#consider(grid, standing);
  }

  *#whatIsDrawn(): Task<{ everything: Box; plot: Box }> {
    if (this.#drawn) return this.#drawn;
    const tally = yield* Tally.of(yield* maskOf(this.#tones, anyInk()));
    return (this.#drawn = { everything: wallBounds(tally), plot: outlineIn(tally) });
  }

  *#read(mask: Cells, box: Box): Task<JudgedGrid> {
    const part = { mask: yield* crop(mask, box), tones: this.#tones, box, pitch: this.#pitch };
    yield* mend(part.mask);
    return yield* gridIn(part);
  }

  #consider(grid: Grid | undefined, standing: number): void {
    if (standing > this.#best.standing) this.#best = { grid, standing };
  }
}
