function found<Found extends Element>(element: Found | null): Found {
  if (!element) throw new Error('The page lacks an element that its script needs.');
  return element;
}

export const byId = (id: string) => found(document.getElementById(id));

export const byTag = <Tag extends keyof HTMLElementTagNameMap>(tag: Tag) =>
  found(document.querySelector(tag));

export const drawSeed = () => String(Math.floor(Math.random() * 1e6));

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
