import { localPoint } from '../common/local-point.js';
import type { Spot } from './engine/game.js';

interface Options {
  /** Every event on the square passes through it, whether the square is built in or slotted. */
  root: Node;
  square(): HTMLElement;
  /** Called without a spot when the pointer is outside the square. */
  onMove(spot?: Spot): void;
  signal: AbortSignal;
}

/** Follows a mouse, real or synthetic, a finger or a pen. */
export function followPointer(options: Options): void {
  const { root, signal } = options;
  let pointerType = 'mouse';

  const move = (event: MouseEvent) => {
    const square = options.square();
    const spot = localPoint(square, event);
    const { x, y } = spot;
    const within = x >= 0 && y >= 0 && x < square.offsetWidth && y < square.offsetHeight;
    options.onMove(within ? spot : undefined);
  };
  const isOnSquare = (event: Event) => event.composedPath().includes(options.square());

  const mouseMove = (event: MouseEvent) => {
    // A script aims by coordinates, and may dispatch on any node.
    if (!event.isTrusted) move(event);
    // Browsers follow a tap or a pen with a mouse event, which would count as a second movement.
    else if (pointerType !== 'mouse') return;
    else if (isOnSquare(event)) move(event);
    else options.onMove();
  };
  const pointerMove = (event: PointerEvent) => {
    pointerType = event.pointerType || 'mouse';
    if (pointerType !== 'mouse' && isOnSquare(event)) move(event);
  };
  const leave = (event: MouseEvent) => {
    const square = options.square();
    const stays = square.contains(event.relatedTarget as Node | null);
    if (event.target === square && !stays) options.onMove();
  };

  // Capturing also hears bare events, which do not bubble.
  const listen = (target: Node | null, type: string, listener: (event: PointerEvent) => void) =>
    target?.addEventListener(type, listener as EventListener, { capture: true, signal });

  listen(root, 'mousemove', mouseMove);
  listen(root.ownerDocument, 'mousemove', (event) => {
    if (!event.composedPath().includes(root)) mouseMove(event);
  });
  for (const type of ['pointerdown', 'pointermove']) listen(root, type, pointerMove);
  for (const type of ['mouseleave', 'mouseout', 'pointerleave']) listen(root, type, leave);
}
