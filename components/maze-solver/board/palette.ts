/** The place of each colour in a palette. Numbers, since a frame looks up a million of them. */
export const INK = {
  floor: 0,
  wall: 1,
  visited: 2,
  frontier: 3,
  probed: 4,
  route: 5,
  start: 6,
  end: 7,
  fault: 8,
  near: 9,
  far: 10,
} as const;

export const INK_NAMES = Object.keys(INK);

export interface Palette {
  /** For drawing shapes. */
  readonly colours: readonly string[];
  /** The same, as `ImageData` pixels. */
  readonly pixels: Int32Array;
}

export function contextOf(canvas: HTMLCanvasElement = document.createElement('canvas')) {
  return canvas.getContext('2d') as CanvasRenderingContext2D;
}

/** Reads the colours that the styles gave the swatches, one for each ink. */
export function readPalette(swatches: Iterable<Element>): Palette {
  const colours = Array.from(swatches, (swatch) => getComputedStyle(swatch).color);
  // Only a canvas can turn every form of CSS colour into bytes.
  const context = contextOf();
  colours.forEach((colour, ink) => {
    context.fillStyle = colour;
    context.fillRect(ink, 0, 1, 1);
  });
  const { data } = context.getImageData(0, 0, INK_NAMES.length, 1);
  return { colours, pixels: new Int32Array(data.buffer) };
}
