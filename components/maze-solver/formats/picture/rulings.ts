// Finds, along one axis of a picture, the pitch at which its walls begin and end.
import { fft } from 'fourier-transform';
import type { Task } from '../../../common/engine/task.js';
import { OPEN, type Cells } from '../floor-plan.js';
import { eachRow } from './passes.js';

/** For each place along an axis, how much wall begins there, and how much ends. */
export interface Edges {
  readonly begins: Float64Array;
  readonly ends: Float64Array;
}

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
  /** How closely the edges keep to it, from 0 to 1. */
  readonly fit: number;
  /** The share of the pitch that is on the wall's side. */
  readonly wallShare: number;
  readonly bands: readonly Band[];
}

const TURN = 2 * Math.PI;
/** An edge counts for more up to this length, so that letters and curves count for little. */
const LONG_EDGE = 12;
const MOST_RULINGS = 4;
/** Any edges keep a pitch that is nearly as long as the picture. */
const FEWEST_REPEATS = 1.5;
/** The share of the edges that a pitch must explain. */
const LEAST_FIT = 0.4;
/** How well a pitch must fit beside the best one, to be tried at all and to be tried first. */
const OF_BEST = { least: 0.7, near: 0.93 };

/** What is known of the rows above, while edges are traced down a picture. */
interface Tracing {
  readonly across: Edges;
  readonly down: Edges;
  /** How long the upright edge at each x has been. */
  readonly lengths: Uint16Array;
}

function traceUprights({ across, lengths }: Tracing, row: Uint8Array): void {
  for (let x = 0, before = OPEN; x <= row.length; x++) {
    const here = x < row.length ? row[x] : OPEN;
    if (here === before) lengths[x] = 0;
    else (here ? across.begins : across.ends)[x] += Math.min(++lengths[x], LONG_EDGE);
    before = here;
  }
}

function traceLevels({ down }: Tracing, y: number, above: Uint8Array, row: Uint8Array): void {
  for (let x = 0, length = 0; x < row.length; x++) {
    if (row[x] === above[x]) length = 0;
    else (row[x] ? down.begins : down.ends)[y] += Math.min(++length, LONG_EDGE);
  }
}

/** The edges across the x axis and across the y axis. Outside the picture is floor. */
export function* edgesOf({ width, height, cells }: Cells): Task<Edges[]> {
  const [across, down] = [width, height].map((length) => ({
    begins: new Float64Array(length + 1),
    ends: new Float64Array(length + 1),
  }));
  const tracing = { across, down, lengths: new Uint16Array(width + 1) };
  const outside = new Uint8Array(width).fill(OPEN);
  const rowAt = (y: number) =>
    y < 0 || y === height ? outside : cells.subarray(y * width, (y + 1) * width);
  yield* eachRow({ width, height: height + 1 }, (y) => {
    traceUprights(tracing, rowAt(y));
    traceLevels(tracing, y, rowAt(y - 1), rowAt(y));
  });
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

/** The strength of the wave at every multiple of 1 / `length`, up to a half. */
function spectrumOf(weights: Float64Array, length: number): Float64Array {
  const padded = new Float64Array(length);
  padded.set(weights);
  const [real, imaginary] = fft(padded);
  return real.map((part, at) => Math.hypot(part, imaginary[at]));
}

/** Climbs to the top of a peak that lies within `step` of a frequency. */
function refined({ begins, ends }: Edges, rough: number, step: number): number {
  const fitAt = (at: number) => waveOf(begins, at).strength + waveOf(ends, at).strength;
  let frequency = rough;
  for (let nudge = step / 2; nudge > step / 100; nudge /= 2) {
    frequency += fitAt(frequency + nudge / 8) > fitAt(frequency - nudge / 8) ? nudge : -nudge;
  }
  return frequency;
}

/** The strongest edge within reach of a place, or else the place itself. */
function snap(weights: Float64Array, place: number, reach: number): number {
  let best = Math.round(place);
  for (let at = Math.ceil(place - reach); at <= place + reach; at++) {
    if (weights[at] > (weights[best] ?? 0)) best = at;
  }
  return best;
}

const totalOf = ({ begins, ends }: Edges) =>
  begins.reduce((sum, weight, at) => sum + weight + ends[at], 0);

export function rulingAt(edges: Edges, pitch: number): Ruling {
  const { begins, ends } = edges;
  const length = begins.length - 1;
  const waves = [begins, ends].map((weights) => waveOf(weights, 1 / pitch));
  const fit = (waves[0].strength + waves[1].strength) / totalOf(edges);
  const [begin, end] = waves.map(({ phase }) => phase);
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
    const middle = snap(ends, place + wallShare * pitch, reach);
    add(snap(begins, place, reach), middle, true);
    add(middle, snap(begins, place + pitch, reach), false);
  }
  return { pitch, fit, wallShare, bands };
}

/** The rulings that the edges keep to: the closest, coarsest first, and then the others. */
export function rulingsOf(edges: Edges): Ruling[] {
  const span = edges.begins.length;
  const total = totalOf(edges);
  // Four samples to the width of a peak, so that none is stepped over.
  const length = 2 ** Math.ceil(Math.log2(4 * span));
  const [ofBegins, ofEnds] = [edges.begins, edges.ends].map((each) => spectrumOf(each, length));
  const fits = ofBegins.map((strength, at) => (strength + ofEnds[at]) / total);
  const isPeak = (at: number) => fits[at] >= fits[at - 1] && fits[at] > (fits.at(at + 1) ?? 0);
  const peaks = [...fits.keys()].filter(
    (at) => (at / length) * span >= FEWEST_REPEATS && isPeak(at),
  );
  const best = Math.max(...peaks.map((at) => fits[at]));
  const good = peaks.filter((at) => fits[at] > Math.max(LEAST_FIT, OF_BEST.least * best));
  const isNearBest = (at: number) => fits[at] >= OF_BEST.near * best;
  return [...good.filter(isNearBest), ...good.filter((at) => !isNearBest(at))]
    .slice(0, MOST_RULINGS)
    .map((at) => rulingAt(edges, 1 / refined(edges, at / length, 1 / length)));
}
