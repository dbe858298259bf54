// Which of a picture's tones may be its walls.
import type { Task } from '../../../common/engine/task.js';
import { OPEN, WALL, type Cells } from '../floor-plan.js';
import { eachSpan } from './passes.js';
import { areAlike, GREY, HUES, LEVELS, type Tones } from './tones.js';

/** For each tone, in the order of a picture's `counts`, whether it is a wall or open. */
export type Ink = Uint8Array;

/** Anything darker is drawn, as a light grid line is. */
const PAPER = 32;
const MOST_HUES = 3;
/** A plot has a colour for walls, for floor, and perhaps for a route. */
const MOST_FLAT_COLOURS = 3;
const LEAST_OF_MAIN_INK = 0.25;
/** How far in darkness JPEG takes a flat colour. */
const SPREAD = 14;

const hueOf = (tone: number) => Math.floor(tone / LEVELS);

function inkOf(isWall: (hue: number, darkness: number) => boolean): Ink {
  const kindOf = (tone: number) => (isWall(hueOf(tone), tone % LEVELS) ? WALL : OPEN);
  return Uint8Array.from({ length: HUES * LEVELS }, (_, tone) => kindOf(tone));
}

export const darkInk = () => inkOf((_, darkness) => darkness >= LEVELS / 2);

export const anyInk = () => inkOf((_, darkness) => darkness > PAPER);

/** Dark in grey or in one hue. Any other colour is a trail or a mark. */
export const darkInkOf = (wallHue: number) =>
  inkOf((hue, darkness) => darkness >= LEVELS / 2 && (hue === GREY || areAlike(hue, wallHue)));

/** How many pixels an ink covers. */
export function coverOf({ counts }: Tones, ink: Ink): number {
  return counts.reduce((sum, count, tone) => sum + count * ink[tone], 0);
}

/** Each hue, with the sum of `weightOf` over its pixels, the heaviest first. */
function huesByWeight({ counts }: Tones, weightOf: (darkness: number) => number) {
  const hues = Array.from({ length: HUES }, (_, hue) => ({ hue, weight: 0 }));
  counts.forEach((count, tone) => (hues[hueOf(tone)].weight += count * weightOf(tone % LEVELS)));
  return hues.sort((one, other) => other.weight - one.weight);
}

export function commonestDarkHue(tones: Tones): number {
  return huesByWeight(tones, (darkness) => Number(darkness >= LEVELS / 2))[0].hue;
}

/** The level that lies midway between the mean of those below it and of those above it. */
function thresholdOf(counts: Uint32Array): number {
  const mean = (from: number, to: number) => {
    const part = counts.subarray(from, to);
    const total = part.reduce((sum, count, at) => sum + count * (from + at), 0);
    return total / part.reduce((sum, count) => sum + count, 0);
  };
  let threshold = mean(0, LEVELS);
  for (let round = 0; round < 10; round++) {
    const above = Math.floor(threshold) + 1;
    threshold = (mean(0, above) + mean(above, LEVELS)) / 2;
  }
  return threshold;
}

/** What stands out from the ground, in grey or in one hue. */
function contrastingInk({ counts }: Tones, wallHue: number, isLight: boolean): Ink {
  const strengthOf = (hue: number, darkness: number) => {
    if (hue !== GREY && !areAlike(hue, wallHue)) return 0;
    return isLight ? LEVELS - 1 - darkness : darkness;
  };
  const strengths = new Uint32Array(LEVELS);
  counts.forEach((count, tone) => (strengths[strengthOf(hueOf(tone), tone % LEVELS)] += count));
  const threshold = Math.max(thresholdOf(strengths), PAPER);
  return inkOf((hue, darkness) => strengthOf(hue, darkness) > threshold);
}

/** Dark or light walls: grey, and then in the colours that give the picture the most darkness. */
export function contrastingInks(tones: Tones, isLight: boolean): Ink[] {
  const colours = huesByWeight(tones, (darkness) => darkness)
    .filter(({ hue, weight }) => hue !== GREY && weight > tones.hues.length / 2)
    .slice(0, MOST_HUES);
  const inks = [{ hue: GREY }, ...colours].map(({ hue }) => contrastingInk(tones, hue, isLight));
  // A colour that adds no pixel to the grey is not worth another try.
  const covers = inks.map((ink) => coverOf(tones, ink));
  return inks.filter((_, at) => covers[at] > 0 && covers.indexOf(covers[at]) === at);
}

/** Of some contrasting inks, the grey one, unless it is far outdone by a colour. */
export function likeliestOf(inks: readonly Ink[], tones: Tones): Ink[] {
  const covers = inks.map((ink) => coverOf(tones, ink));
  const isMain = (_: Ink, at: number) => covers[at] > LEAST_OF_MAIN_INK * Math.max(...covers);
  return inks.filter(isMain).slice(0, 1);
}

/** The commonest colours, each alone. In a colour-mapped plot, any of them may be the wall. */
export function flatInks(tones: Tones): Ink[] {
  const left = tones.counts.slice();
  const inks: Ink[] = [];
  // One more, since the page is one of them.
  while (inks.length <= MOST_FLAT_COLOURS) {
    const commonest = left.indexOf(Math.max(...left));
    if (left[commonest] < tones.hues.length / 100) break;
    const [flatHue, level] = [hueOf(commonest), commonest % LEVELS];
    const ink = inkOf(
      (hue, darkness) =>
        (hue === flatHue || areAlike(hue, flatHue)) && Math.abs(darkness - level) <= SPREAD,
    );
    ink.forEach((kind, tone) => kind === WALL && (left[tone] = 0));
    inks.push(ink);
  }
  return inks;
}

function inkSpan({ darkness, hues }: Tones, ink: Ink, cells: Uint8Array, from: number, to: number) {
  for (let at = from; at < to; at++) cells[at] = ink[hues[at] * LEVELS + darkness[at]];
}

/** A cell for each pixel, which is a wall where the ink is. */
export function* maskOf(tones: Tones, ink: Ink): Task<Cells> {
  const cells = new Uint8Array(tones.hues.length);
  yield* eachSpan(tones, (from, to) => inkSpan(tones, ink, cells, from, to));
  return { width: tones.width, height: tones.height, cells };
}
