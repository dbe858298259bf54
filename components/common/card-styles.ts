import { css } from 'lit';

/** The card and controls of the elements that have any. */
export const cardStyles = css`
  :host {
    --_surface: var(--puzzle-surface, light-dark(#fff, #1b2027));
    --_text: var(--puzzle-text, light-dark(#1d2530, #e9edf2));
    --_line: var(--puzzle-border, color-mix(in srgb, var(--_text) 18%, var(--_surface)));
    --_well: color-mix(in srgb, var(--_text) 5%, var(--_surface));
    --_muted: color-mix(in srgb, var(--_text) 72%, var(--_surface));
    display: flex;
    flex-direction: column;
    max-width: 100%;
    max-height: 100%;
  }

  /* The width that it takes where nothing gives it one. Unlike a least width, this one gives way. */
  :host::before {
    content: '';
    display: grid;
    grid-template-columns: minmax(0, 32em);
  }

  * {
    box-sizing: border-box;
  }

  [part~='card'] {
    position: relative;
    display: flex;
    flex: auto;
    flex-direction: column;
    gap: 0.75em;
    min-height: 0;
    padding: min(1em, 3%);
    overflow: auto;
    border: 1px solid var(--_line);
    border-radius: var(--_radius);
    color: var(--_text);
    background: var(--_surface);
    container-type: inline-size;
  }

  .bare {
    padding: 0;
    border: 0;
    background: none;
  }

  [part~='card'] > * {
    flex: none;
  }

  .row {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0.375em;
  }

  button,
  select,
  input:not([type='range']) {
    max-width: 100%;
    min-height: 2.5em;
    padding: 0 0.75em;
    border: 1px solid var(--_line);
    border-radius: var(--_inner-radius);
    color: inherit;
    background: var(--_surface);
    font: inherit;
    font-size: 0.9em;
  }

  button,
  select {
    cursor: pointer;
    touch-action: manipulation;
  }

  button:enabled:hover {
    border-color: var(--_accent);
  }

  :disabled {
    opacity: 0.45;
    cursor: default;
  }

  .primary {
    border-color: transparent;
    color: var(--puzzle-on-accent, light-dark(#fff, #0c2423));
    background: var(--_accent);
    font-weight: 600;
  }

  .icon {
    display: inline-grid;
    place-items: center;
    width: 2.5em;
    padding: 0;
  }

  svg {
    width: 1.25em;
    height: 1.25em;
    fill: none;
    stroke: currentColor;
    stroke-width: 2.2;
    stroke-linecap: round;
    stroke-linejoin: round;
  }

  .mirrored:dir(rtl) svg {
    scale: -1 1;
  }

  [type='range'] {
    flex: 6em;
    min-width: 0;
    height: 2em;
    margin: 0;
    accent-color: var(--_accent);
  }

  dl {
    display: flex;
    flex-wrap: wrap;
    gap: 0.25em 1.5em;
    margin: 0;
    font-variant-numeric: tabular-nums;
  }

  dt,
  .muted {
    color: var(--_muted);
    font-size: 0.8em;
  }

  dd {
    margin: 0;
    font-weight: 600;
  }

  .well {
    margin: 0;
    padding: 0.5em 0.75em;
    border-radius: var(--_inner-radius);
    background: var(--_well);
  }
`;
