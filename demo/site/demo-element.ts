import { LitElement } from 'lit';
import { LANGUAGE_CHANGE } from './language.js';

/** A part of a page. It has no shadow root, so it takes the page's styles and its ids are found. */
export abstract class DemoElement extends LitElement {
  #removal = new AbortController();

  override connectedCallback(): void {
    super.connectedCallback();
    this.#removal = new AbortController();
    this.renderOn(document, LANGUAGE_CHANGE);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#removal.abort();
  }

  /** Aborts when the element leaves the page. */
  protected get signal(): AbortSignal {
    return this.#removal.signal;
  }

  protected renderOn(target: EventTarget, type = 'change'): void {
    target.addEventListener(type, () => this.requestUpdate(), { signal: this.signal });
  }

  protected override createRenderRoot(): HTMLElement {
    return this;
  }
}
