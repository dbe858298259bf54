import type { CSSResult, CSSResultOrNative } from 'lit';

/**
 * Gives a shadow root sheets that were made in its present document. A sheet serves only the
 * document that made it, so a move into an iframe drops those that Lit shares among elements.
 */
export function adoptStylesAnew(root: ShadowRoot, styles: readonly CSSResultOrNative[]): void {
  const view = root.ownerDocument.defaultView;
  if (!view) return;
  root.adoptedStyleSheets = styles.map((style) => {
    const sheet = new view.CSSStyleSheet();
    const rules: Iterable<CSSRule | CSSResult> = 'cssText' in style ? [style] : style.cssRules;
    sheet.replaceSync(Array.from(rules, ({ cssText }) => cssText).join(''));
    return sheet;
  });
}
