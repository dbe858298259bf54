import type { Task } from '../../../common/engine/task.js';
import { asPart, eachRow, eachSpan, type Size } from './passes.js';

/** The shape of `ImageData`: red, green, blue and alpha for each pixel, top row first. */
export interface Pixels extends Size {
  readonly data: ArrayLike<number>;
}

/** A picture that is decoded a few rows at a time, from the top down. */
export interface Strips extends Size {
  readonly strips: Iterable<Pixels>;
}

/** A picture as it looks on white. */
export interface Tones extends Size {
  /** From 0 for white to 255 for black. */
  readonly darkness: Uint8Array;
  /** 0 for a grey, or else the hour on a colour wheel that has green at 4 and red at 12. */
  readonly hues: Uint8Array;
  /** How many pixels have each hue and darkness, at `hue * LEVELS + darkness`. */
  readonly counts: Uint32Array;
}

export const LEVELS = 256;
export const GREY = 0;
export const GREEN = 4;
export const RED = 12;
export const HUES = RED + 1;

const LEAST_CHROMA = 56;
/** JPEG smears a colour over the black beside it, but leaves that dim. */
const LEAST_GLOW = 110;

export function areAlike(hue: number, other: number): boolean {
  const hoursApart = Math.abs(hue - other);
  return hue !== GREY && other !== GREY && (hoursApart <= 1 || hoursApart === RED - 1);
}

function hueOf(red: number, green: number, blue: number, alpha: number): number {
  const glow = Math.max(red, green, blue);
  const chroma = glow - Math.min(red, green, blue);
  if (chroma * alpha < LEAST_CHROMA * 255 || glow < LEAST_GLOW) return GREY;
  let hour = 8 + (2 * (red - green)) / chroma;
  if (glow === red) hour = RED + (2 * (green - blue)) / chroma;
  else if (glow === green) hour = GREEN + (2 * (blue - red)) / chroma;
  return Math.round(hour) % RED || RED;
}

function blankTones({ width, height }: Size): Tones {
  const [darkness, hues] = [new Uint8Array(width * height), new Uint8Array(width * height)];
  return { width, height, darkness, hues, counts: new Uint32Array(HUES * LEVELS) };
}

function readSpan(
  { darkness, hues, counts }: Tones,
  first: number,
  data: ArrayLike<number>,
  from: number,
  to: number,
): void {
  for (let pixel = first + from, at = 4 * from; at < 4 * to; pixel++, at += 4) {
    const red = data[at];
    const green = data[at + 1];
    const blue = data[at + 2];
    const alpha = data[at + 3];
    const brightness = 0.299 * red + 0.587 * green + 0.114 * blue;
    // Exactly half dark is light.
    darkness[pixel] = Math.ceil(((255 - brightness) * alpha) / 255 - 0.5);
    hues[pixel] = red === green && green === blue ? GREY : hueOf(red, green, blue, alpha);
    counts[hues[pixel] * LEVELS + darkness[pixel]]++;
  }
}

export function* tonesOf(picture: Strips): Task<Tones> {
  const tones = blankTones(picture);
  let done = 0;
  for (const strip of picture.strips) {
    const [first, count] = [done, strip.width * strip.height];
    const shareOf = (own: number) => (first + own * count) / tones.hues.length;
    yield shareOf(0);
    yield* asPart(
      eachSpan(strip, (from, to) => readSpan(tones, first, strip.data, from, to)),
      shareOf,
    );
    done += count;
  }
  return tones;
}

/** The picture with a pixel for each square of `factor` pixels. */
export function* reduced(tones: Tones, factor: number): Task<Tones> {
  const [width, height] = [tones.width, tones.height].map((side) => Math.floor(side / factor));
  const small = blankTones({ width, height });
  const middle = (factor >> 1) * (tones.width + 1);
  yield* eachRow({ width: width * factor * factor, height }, (y) => {
    for (let x = 0, pixel = y * width; x < width; x++, pixel++) {
      const corner = (y * tones.width + x) * factor;
      let sum = 0;
      for (let down = 0, row = corner; down < factor; down++, row += tones.width) {
        for (let across = 0; across < factor; across++) sum += tones.darkness[row + across];
      }
      small.darkness[pixel] = sum / (factor * factor);
      small.hues[pixel] = tones.hues[corner + middle];
      small.counts[small.hues[pixel] * LEVELS + small.darkness[pixel]]++;
    }
  });
  return small;
}

/** The share of the picture that has one of its commonest tones. A photograph has little. */
export function shareOfCommonest({ counts, hues }: Tones, toneCount: number): number {
  const commonest = counts.toSorted().subarray(-toneCount);
  return commonest.reduce((sum, count) => sum + count) / hues.length;
}
