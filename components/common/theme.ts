import { css } from '@lit/reactive-element';

/** Hidden from the eye, and still read by a screen reader. */
export const unseenStyles = css`
  .unseen {
    position: absolute;
    width: 1px;
    height: 1px;
    overflow: hidden;
    clip-path: inset(50%);
    white-space: nowrap;
  }
`;

/** Names that start with `--_` are private: they hold a public property or its default. */
const hostStyles = css`
  :host {
    --_accent: var(--puzzle-accent, light-dark(#0f6b6b, #62d0c5));
    --_radius: var(--puzzle-radius, 0.75rem);
    --_inner-radius: calc(var(--_radius) * 0.6);
    display: block;
  }

  :host([hidden]) {
    display: none !important;
  }

  :focus-visible,
  ::slotted(:focus-visible) {
    outline: 2px solid var(--_accent);
    outline-offset: 2px;
  }

  p {
    margin: 0;
  }

  [part~='error'] {
    padding: 0.5em 0.75em;
    border-inline-start: 4px solid;
    border-radius: calc(var(--_radius) / 2);
    color: var(--puzzle-error, light-dark(#a3202b, #ffb3b3));
    background: light-dark(#fdeeee, #3a1d21);
    overflow-wrap: anywhere;
  }
`;

export const theme = [hostStyles, unseenStyles];
