import { css } from 'lit';

export const studentStyles = css`
  .students {
    padding: 0;
    overflow: clip;
    list-style: none;
  }

  .student + .student {
    border-top: 1px solid var(--_border);
  }

  .line {
    display: grid;
    grid-template-columns: 0.5rem minmax(0, 15rem) 6rem 8.5rem minmax(0, 1fr);
    align-items: center;
    gap: 0.15rem 0.9rem;
    width: 100%;
    min-height: 2.75rem;
    padding: 0.4rem 1.25rem;
  }

  .line:is(:hover, [aria-expanded='true']) {
    background: var(--_wash);
  }

  .line::before {
    content: '';
    width: 0.4rem;
    height: 0.4rem;
    border: solid var(--_muted);
    border-width: 0 1.5px 1.5px 0;
    rotate: 45deg;
  }

  .line[aria-expanded='true']::before {
    rotate: 225deg;
  }

  .who {
    display: flex;
    flex-wrap: wrap;
    align-items: baseline;
    column-gap: 0.5rem;
    font-weight: 550;
    overflow-wrap: anywhere;
  }

  .mark {
    text-align: end;
    white-space: nowrap;
  }

  .full,
  .passed .tick {
    color: var(--_accent);
  }

  .failed .tick {
    color: var(--_bad);
  }

  .badge {
    padding: 0.15rem 0.55rem;
    border-radius: 1rem;
    color: var(--_warning);
    background: color-mix(in srgb, #e9b44c 20%, transparent);
    font-size: 0.8rem;
    font-weight: 600;
  }

  .badge.waiting {
    color: var(--_muted);
    background: var(--_wash);
  }

  .strip {
    display: flex;
    align-items: center;
    gap: min(2px, 1%);
  }

  /* A failure is taller too, so that colour is not the only sign. */
  .strip i {
    flex: 1;
    height: 0.55rem;
    border-radius: 2px;
    background: var(--_soft-good);
  }

  .strip .failed {
    height: 1rem;
    background: var(--_soft-bad);
  }

  .remark {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  .details {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.6rem;
    padding: 0.9rem 1.25rem 1.1rem;
    overflow-wrap: anywhere;
  }

  .note {
    padding-inline-start: 0.75rem;
    border-inline-start: 3px solid var(--_warning);
  }

  code {
    padding: 0.1rem 0.35rem;
    border-radius: 0.25rem;
    background: var(--_wash);
    font-size: 0.95em;
    direction: ltr;
    unicode-bidi: isolate;
  }

  .cases {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 24rem), 1fr));
    align-items: start;
    gap: 1rem 1.5rem;
  }

  .cases:not(:has(li)) {
    display: none;
  }

  ol {
    padding: 0;
    font-size: 0.9rem;
    list-style: none;
  }

  ol li {
    display: grid;
    grid-template-columns: 1rem minmax(0, 1fr) auto;
    align-items: baseline;
    gap: 0.5rem;
    padding: 0.35rem 0.6rem;
    border-radius: 0.45rem;
  }

  ol .shown {
    background: color-mix(in srgb, var(--_soft-bad) 11%, transparent);
  }

  ol b {
    font-weight: 600;
  }

  .message {
    color: var(--_muted);
  }

  .failed .message {
    display: block;
    color: inherit;
    white-space: pre-wrap;
  }

  ol button {
    position: relative;
    padding: 0.2rem 0.7rem;
    border: 1px solid var(--_border);
    border-radius: 0.45rem;
    background: var(--_surface);
    font-size: 0.85rem;
  }

  ol button:is(:hover, [aria-pressed='true']) {
    border-color: var(--_accent);
  }

  .replay {
    --maze-max-height: 22rem;
    position: sticky;
    top: 4rem;
  }

  /* The verdict stands beside the board, and a route alone does not tell why there was no more. */
  maze-solver::part(result) {
    display: none;
  }

  @container (max-width: 46rem) {
    .line {
      grid-template-columns: 0.5rem minmax(0, 1fr) auto;
      padding-inline: 0.9rem;
    }

    .strip,
    .remark {
      grid-column: 2 / -1;
    }

    .strip:not(:has(i)),
    .remark:empty {
      display: none;
    }

    .details {
      padding-inline: 0.6rem;
    }
  }
`;
