import 'puzzle-elements';

function found<Found extends Element>(element: Found | null): Found {
  if (!element) throw new Error('index.html lacks an element that the script needs.');
  return element;
}

export const byId = (id: string) => found(document.getElementById(id));

/** Looked up on use, since class.html has none of them. */
export const games = {
  get treasure() {
    return found(document.querySelector('treasure-square'));
  },
  get maze() {
    return found(document.querySelector('maze-solver'));
  },
  get brick() {
    return found(document.querySelector('brick-ball'));
  },
};

export type GameName = keyof typeof games;

export const GAME_NAMES = ['treasure', 'maze', 'brick'] as const;

/** Calls `start` once, when `element` first comes near the screen. */
export function whenNear(element: Element, start: () => void): void {
  const observer = new IntersectionObserver(
    (entries) => {
      if (!entries.some((entry) => entry.isIntersecting)) return;
      observer.disconnect();
      start();
    },
    { rootMargin: '200px' },
  );
  observer.observe(element);
}
