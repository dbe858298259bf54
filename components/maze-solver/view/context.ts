export function contextOf(canvas: HTMLCanvasElement = document.createElement('canvas')) {
  return canvas.getContext('2d') as CanvasRenderingContext2D;
}
