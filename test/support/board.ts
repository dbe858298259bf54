import { sendMouse } from '@web/test-runner-commands';
import { frames, moveMouse } from './elements.js';

export const canvasOf = (element) => element.shadowRoot.querySelector('canvas');

/** The middle of a cell of an unzoomed maze, in a box of the given size. */
function middleOf({ current }, { width, height }, x, y) {
  const scale = Math.min(width / current.width, height / current.height);
  return [
    width / 2 + (x + 0.5 - current.width / 2) * scale,
    height / 2 - (y + 0.5 - current.height / 2) * scale,
  ];
}

export function screenPointOf(element, x, y) {
  const box = canvasOf(element).getBoundingClientRect();
  const [left, top] = middleOf(element, box, x, y);
  return [box.left + left, box.top + top];
}

/** `r,g,b` at a cell's middle, or at `shift` cells up and to the right of it. */
export function colourAt(element, x, y, shift = 0) {
  const canvas = canvasOf(element);
  const [left, top] = middleOf(element, canvas, x + shift, y + shift);
  return canvas.getContext('2d').getImageData(left, top, 1, 1).data.slice(0, 3).join();
}

export const pictureOf = (element) => canvasOf(element).toDataURL();

/** Drags the real mouse through cells. */
export async function drag(element, first, ...rest) {
  await moveMouse(...screenPointOf(element, ...first));
  await sendMouse({ type: 'down' });
  for (const cell of rest) await moveMouse(...screenPointOf(element, ...cell));
  await sendMouse({ type: 'up' });
  await frames();
}

export const rowsOf = (element) => element.toText().trim().replaceAll('\n', '/');
