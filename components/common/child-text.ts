import type { PuzzleElement } from './puzzle-element.js';

/** Returns a reader of the text in the first child that matches, and renders when it changes. */
export function watchChildText(
  host: HTMLElement & Pick<PuzzleElement, 'connection' | 'requestUpdate'>,
  selector: string,
): () => string | undefined {
  host.connection.observe(() => {
    const observer = new MutationObserver(() => host.requestUpdate());
    observer.observe(host, { childList: true, characterData: true, subtree: true });
    return observer;
  });
  return () => host.querySelector(`:scope > :is(${selector})`)?.textContent;
}
