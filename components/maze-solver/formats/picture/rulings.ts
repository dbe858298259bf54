// Finds, along one axis of a picture, the pitch at which its walls begin and end.
import type { Draft } from '../draft.js';

/** For each place along an axis, how much wall begins there, and how much ends. */
export type Edges = readonly [begins: Float64Array, ends: Float64Array];

/** A stretch of pixels, from the first to just past the last. */
export interface Band {
  readonly from: number;
  readonly to: number;
  /** It lies between where walls begin and where they end. */
  readonly isWallSide: boolean;
}

/** An axis cut into bands of two kinds, which take turns. */
export interface Ruling {
  readonly pitch: number;
  /** The share of the pitch that is on the wall's side. */
  readonly wallShare: number;
  readonly bands: readonly Band[];
}

const TURN = 2 * Math.PI;
/** An edge counts for more up to this length, so that letters and curves count for little. */
const LONG_EDGE = 12;
const MOST_RULINGS = 4;

/** The edges across the x axis and across the y axis. Outside the picture is floor. */
export function edgesOf({ width, height, cells }: Draft): Edges[] {
  const [across, down] = [width, height].map((length): Edges => [
    new Float64Array(length + 1),
    new Float64Array(length + 1),
  ]);
  const above = new Uint8Array(width + 1);
  const uprights = new Uint16Array(width + 1);
  for (let y = 0; y <= height; y++) {
    for (let x = 0, before = 0, level = 0; x <= width; x++) {
      const here = x < width && y < height ? cells[y * width + x] : 0;
      uprights[x] = here === before ? 0 : uprights[x] + 1;
      level = here === above[x] ? 0 : level + 1;
      if (uprights[x]) across[+!here][x] += Math.min(uprights[x], LONG_EDGE);
      if (level) down[+!here][y] += Math.min(level, LONG_EDGE);
      before = above[x] = here;
    }
  }
  return [across, down];
}

/** The Fourier coefficient of some edges: how well they keep a pitch, and where in it they lie. */
function waveOf(weights: Float64Array, frequency: number) {
  const [cos, sin] = [Math.cos(TURN * frequency), Math.sin(TURN * frequency)];
  let real = 0;
  let imaginary = 0;
  for (let at = weights.length - 1; at >= 0; at--) {
    const turned = real * cos - imaginary * sin;
    imaginary = real * sin + imaginary * cos;
    real = turned + weights[at];
  }
  return { strength: Math.hypot(real, imaginary), phase: Math.atan2(imaginary, real) / TURN };
}

/** The strongest edge within reach of a place, or else the place itself. */
function snap(weights: Float64Array, place: number, reach: number): number {
  let best = Math.round(place);
  for (let at = Math.ceil(place - reach); at <= place + reach; at++) {
    if (weights[at] > (weights[best] ?? 0)) best = at;
  }
  return best;
}

export function rulingAt(edges: Edges, pitch: number): Ruling {
  const length = edges[0].length - 1;
  const [begin, end] = edges.map((weights) => waveOf(weights, 1 / pitch).phase);
  const wallShare = (end - begin + 1) % 1;
  const reach = Math.max(0.9, pitch / 10);
  const bands: Band[] = [];
  const add = (from: number, to: number, isWallSide: boolean) => {
    const seen = { from: Math.max(from, 0), to: Math.min(to, length), isWallSide };
    // A sliver at the picture's side is margin.
    const isInside = from > 0 && to < length;
    if (isInside || seen.to - seen.from > Math.abs(to - from) / 4) bands.push(seen);
  };
  for (let place = (begin - 2) * pitch; place < length; place += pitch) {
    const middle = snap(edges[1], place + wallShare * pitch, reach);
    add(snap(edges[0], place, reach), middle, true);
    add(middle, snap(edges[0], place + pitch, reach), false);
  }
  return { pitch, wallShare, bands };
}

/** The rulings that the edges keep to, coarsest first. */
export function rulingsOf(edges: Edges): Ruling[] {
  const total = edges[0].reduce((sum, weight, at) => sum + weight + edges[1][at], 0);
  const span = edges[0].length;
  const fitAt = (frequency: number) =>
    (waveOf(edges[0], frequency).strength + waveOf(edges[1], frequency).strength) / total;
  const step = 1 / (4 * span);
  const fits = Array.from({ length: 2 * span + 2 }, (_, at) => fitAt(at * step));
  // Any edges keep a pitch that is as long as the picture.
  const peaks = [...fits.keys()].filter(
    (at) => at > 5 && fits[at] >= fits[at - 1] && fits[at] > fits[at + 1],
  );
  const enough = Math.max(0.4, ...peaks.map((at) => 0.7 * fits[at]));
  return peaks
    .filter((at) => fits[at] > enough)
    .slice(0, MOST_RULINGS)
    .map((at) => {
      let frequency = at * step;
      for (let nudge = step / 2; nudge > step / 100; nudge /= 2) {
        frequency += fitAt(frequency + nudge / 8) > fitAt(frequency - nudge / 8) ? nudge : -nudge;
      }
      return rulingAt(edges, 1 / frequency);
    });
}
