import { css } from 'lit';

export const styles = css`
  [part~='card'] {
    /* A card that scrolled would keep the stage from sticking. */
    overflow: visible;
    scroll-margin: 1em;
  }

  [data-standing='passed'] {
    --_tone: light-dark(#1b7040, #7fd6a0);
  }

  [data-standing='failed'] {
    --_tone: light-dark(#a3202b, #ffb3b3);
  }

  [data-standing='unseen'] {
    --_tone: var(--_muted);
  }

  .drop {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: center;
    gap: 0.5em 0.75em;
    padding: 1.25em 1em;
    border: 2px dashed var(--_line);
    border-radius: var(--_inner-radius);
    color: var(--_muted);
    text-align: center;
  }

  .drop.over {
    border-color: var(--_accent);
    background: color-mix(in srgb, var(--_accent) 12%, var(--_surface));
  }

  summary {
    width: fit-content;
    color: var(--_accent);
    cursor: pointer;
  }

  textarea {
    display: block;
    width: 100%;
    margin-block: 0.5em;
    padding: 0.6em 0.9em;
    border: 1px solid var(--_line);
    border-radius: var(--_inner-radius);
    color: inherit;
    background: var(--_well);
    font:
      0.875em/1.5 ui-monospace,
      monospace;
    resize: vertical;
  }

  .summary {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    align-items: center;
    row-gap: 0.5em;
    overflow-wrap: anywhere;
  }

  .headline {
    font-size: 1.2em;
    font-weight: 600;
  }

  [data-phase='waiting'] .headline {
    color: var(--_muted);
    font-size: 1em;
    font-weight: normal;
  }

  .note {
    margin-block-start: 0.5em;
  }

  .strip {
    display: flex;
    grid-column: 1 / -1;
    gap: 3px;
  }

  .strip i {
    flex: 1;
    height: 0.4em;
    border-radius: 1em;
    background: var(--_tone);
  }

  .strip [data-standing='unseen'] {
    background: var(--_line);
  }

  .columns {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 24em), 1fr));
    align-items: start;
    gap: 1em 1.5em;
  }

  .checks {
    margin: 0;
    padding: 0;
    list-style: none;
  }

  li {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr) auto;
    align-items: center;
    gap: 0.25em 0.6em;
    padding: 0.45em 0.5em;
  }

  li + li {
    border-block-start: 1px solid var(--_line);
  }

  li[aria-current='true'] {
    background: var(--_well);
  }

  li > :is(.message, button) {
    grid-column: 2 / -1;
  }

  li > button {
    justify-self: start;
  }

  .tick {
    display: grid;
    place-items: center;
    width: 1.5em;
    height: 1.5em;
    border-radius: 50%;
    color: var(--_tone);
    background: color-mix(in srgb, var(--_tone) 14%, transparent);
  }

  .name {
    font-weight: 500;
  }

  .verdict {
    color: var(--_tone);
    font-size: 0.85em;
  }

  .message {
    font-size: 0.9em;
    white-space: pre-line;
    overflow-wrap: anywhere;
  }

  .stage {
    position: sticky;
    top: 1em;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.4em;
    margin: 0;
    scroll-margin: 1em;
  }

  /* In one column, the page that is being played stays above the list. */
  @container (width < 49.5em) {
    .stage {
      position: static;
    }

    [data-phase='checking'] .stage {
      order: -1;
    }
  }

  /* It sees part of one game, and may find that legal where the check has not. */
  brick-ball::part(ruling) {
    display: none;
  }

  .screen {
    position: relative;
    display: grid;
    place-items: center;
    aspect-ratio: 4 / 3;
    overflow: clip;
    outline: 1px solid var(--_line);
    border-radius: var(--_inner-radius);
    background: var(--_well);
  }

  /* The real mouse must not disturb the game. */
  .viewport {
    position: absolute;
    top: 0;
    left: 0;
    transform-origin: 0 0;
    pointer-events: none;
  }

  .viewport iframe {
    display: block;
    border: 0;
    background: #fff;
    color-scheme: light;
  }

  .mouse {
    position: absolute;
    top: -4px;
    left: -6px;
    width: 36px;
    height: 36px;
    fill: #ffcf4a;
    stroke: #1d2530;
    stroke-width: 1.4;
  }

  @media (prefers-reduced-motion: no-preference) {
    .mouse {
      transition: translate 80ms;
    }
  }
`;
