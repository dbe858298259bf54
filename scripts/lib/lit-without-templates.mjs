// Stands in for `lit` in a bundle that renders no templates. LitElement is ReactiveElement plus
// rendering, and a bundler cannot drop the template engine, since loading it has side effects.
export { css, ReactiveElement as LitElement } from '@lit/reactive-element';
