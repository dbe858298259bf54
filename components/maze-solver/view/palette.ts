import { contextOf } from './context.js';

export const INKS = [
  'floor',
  'wall',
  'visited',
  'frontier',
  'probed',
  'route',
  'start',
  'end',
  'fault',
] as const;

export type Ink = (typeof INKS)[number];

/** Each colour as CSS, for drawing shapes, and as one `ImageData` pixel. */
export type Palette = Readonly<Record<Ink, { css: string; pixel: number }>>;

/** Reads the colours that the styles gave the swatches, which are in the order of `INKS`. */
export function readPalette(swatches: Iterable<Element>): Palette {
  const colours = Array.from(swatches, (swatch) => getComputedStyle(swatch).color);
  // Only a canvas can turn every form of CSS colour into bytes.
  const context = contextOf();
  colours.forEach((colour, index) => {
    context.fillStyle = colour;
    context.fillRect(index, 0, 1, 1);
  });
  const pixels = new Int32Array(context.getImageData(0, 0, INKS.length, 1).data.buffer);
  const entries = INKS.map((ink, index) => [ink, { css: colours[index], pixel: pixels[index] }]);
  return Object.fromEntries(entries) as Palette;
}
