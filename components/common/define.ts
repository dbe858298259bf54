/** Defines a tag once, so that a page may load two bundles that both hold it. */
export function define(tag: keyof HTMLElementTagNameMap, element: CustomElementConstructor): void {
  if (!customElements.get(tag)) customElements.define(tag, element);
}
