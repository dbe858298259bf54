import type { Draft } from '../draft.js';
import { WALL } from '../legend.js';

/** The shape of `ImageData`: red, green, blue and alpha for each pixel, top row first. */
export interface Pixels {
  readonly width: number;
  readonly height: number;
  readonly data: ArrayLike<number>;
}

/** A picture as it looks on white. */
export interface Tones {
  readonly width: number;
  readonly height: number;
  /** From 0 for white to 255 for black. */
  readonly darkness: Uint8Array;
  /** 0 for a grey, or else the hour on a colour wheel that has green at 4 and red at 12. */
  readonly hues: Uint8Array;
}

export const GREEN = 4;
export const RED = 12;

/** Anything darker is drawn, as a light grid line is. */
export const PAPER = 32;

const MOST_HUES = 3;
const LEAST_CHROMA = 56;
/** JPEG smears a colour over the black beside it, but leaves that dim. */
const LEAST_GLOW = 110;

export function tonesOf({ width, height, data }: Pixels): Tones {
  const darkness = new Uint8Array(width * height);
  const hues = new Uint8Array(width * height);
  for (let pixel = 0, at = 0; pixel < hues.length; pixel++, at += 4) {
    const red = data[at];
    const green = data[at + 1];
    const blue = data[at + 2];
    const alpha = data[at + 3];
    const brightness = 0.299 * red + 0.587 * green + 0.114 * blue;
    darkness[pixel] = Math.ceil(((255 - brightness) * alpha) / 255 - 0.5);
    const glow = Math.max(red, green, blue);
    const chroma = ((glow - Math.min(red, green, blue)) * alpha) / 255;
    if (chroma < LEAST_CHROMA || glow < LEAST_GLOW) continue;
    const angle = Math.atan2(Math.sqrt(3) * (green - blue), 2 * red - green - blue);
    hues[pixel] = Math.round((6 * angle) / Math.PI + 12) % 12 || RED;
  }
  return { width, height, darkness, hues };
}

export function areAlike(hue: number, other: number): boolean {
  return hue > 0 && other > 0 && (hue - other + 13) % 12 < 3;
}

export function histogramOf(values: Uint8Array): Uint32Array {
  const counts = new Uint32Array(256);
  for (let at = 0; at < values.length; at++) counts[values[at]]++;
  return counts;
}

/** The hues that the walls may have: grey, and then the colours that give the most darkness. */
export function wallHuesOf({ hues, darkness }: Tones): number[] {
  const weights = new Uint32Array(RED + 1);
  for (let at = 0; at < hues.length; at++) weights[hues[at]] += darkness[at];
  const common = [...weights.keys()]
    .filter((hue) => hue && weights[hue] > hues.length / 2)
    .sort((one, other) => weights[other] - weights[one]);
  return [0, ...common.slice(0, MOST_HUES)];
}

/** The level that lies midway between the mean of those below it and of those above it. */
function thresholdOf(levels: Uint8Array): number {
  const counts = histogramOf(levels);
  const mean = (from: number, to: number) => {
    const part = counts.subarray(from, to);
    const total = part.reduce((sum, count, at) => sum + count * (from + at), 0);
    return total / part.reduce((sum, count) => sum + count, 0);
  };
  let threshold = mean(0, 256);
  for (let round = 0; round < 10; round++) {
    const above = Math.floor(threshold) + 1;
    threshold = (mean(0, above) + mean(above, 256)) / 2;
  }
  return threshold;
}

/** A cell for each pixel, which is 0 if it is no wall. A colour unlike `hue` never is one. */
export function wallMask(
  { width, height, darkness, hues }: Tones,
  hue: number,
  areLight: boolean,
): Draft {
  const mask = new Uint8Array(hues.length);
  for (let at = 0; at < mask.length; at++) {
    if (!hues[at] || areAlike(hues[at], hue))
      mask[at] = areLight ? 255 - darkness[at] : darkness[at];
  }
  const threshold = Math.max(thresholdOf(mask), PAPER);
  for (let at = 0; at < mask.length; at++) mask[at] = mask[at] > threshold ? WALL : 0;
  return { width, height, cells: mask };
}
