import { css } from '@lit/reactive-element';

// The host is never positioned or contained: a page may place its own square against the page.
export const styles = css`
  [part~='square'],
  ::slotted([slot='square']) {
    width: var(--treasure-size, 256px);
    height: var(--treasure-size, 256px);
    background-color: #000;
    cursor: crosshair;
    touch-action: none;
    forced-color-adjust: none;
    transition: none !important;
  }

  /* No radius: the mouse cannot hit the pixels that a round corner cuts off. */
  [part~='square'] {
    box-shadow:
      0 0 0 1px #8889,
      0 6px 20px #0003;
  }

  [part~='level'] {
    margin-bottom: 0.5em;
    font-size: 1.15em;
    font-weight: 700;
  }

  p {
    margin-top: 0.75em;
  }

  p:empty {
    display: none;
  }
`;
