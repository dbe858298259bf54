const ARROW_KEYS = ['ArrowLeft', 'ArrowUp', 'ArrowRight', 'ArrowDown'];

/** Screen steps for left, up, right and down. */
export const SCREEN_STEPS = [
  { x: -1, y: 0 },
  { x: 0, y: -1 },
  { x: 1, y: 0 },
  { x: 0, y: 1 },
] as const;

/** 0 to 3 for left, up, right and down. Keys held with Alt, Ctrl or ⌘ are the browser's. */
export function arrowOf(event: KeyboardEvent): number | undefined {
  const arrow = ARROW_KEYS.indexOf(event.key);
  return arrow < 0 || event.altKey || event.ctrlKey || event.metaKey ? undefined : arrow;
}
