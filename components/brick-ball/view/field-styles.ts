import { css } from 'lit';

/** The field is laid out here, from the numbers that `placeField` sets. */
export const fieldStyles = css`
  [part~='field'] {
    --_view: calc(100cqw - 2rem);
    --_least: max(var(--brick-cell-size, 1.5rem), 100cqw / 32);
    --_cell: clamp(var(--_least), var(--_view) / var(--_length), max(var(--_least), 5.5rem));
    --_tall: max(var(--_cell), 2.5rem);
    --_cannon: min(var(--_tall), var(--_cell) * 0.8 + 0.75rem);
    --_spare: calc(var(--_view) - var(--_length) * var(--_cell));
    --_motion: calc(var(--_glide) * 1s) linear;
    --_place: var(--_next);
    --_base: var(--brick-field, var(--_surface));
    --_gold: var(--brick-ball, #f0a010);
    padding: 9.5em 1rem 0;
    overflow: hidden;
    border-radius: var(--_inner-radius);
    /* Two hills and the sky. All are tints, so they suit any colour beneath. */
    background:
      radial-gradient(55% 55% at 20% 100%, #2ba58a26 99%, #0000 99.5%),
      radial-gradient(55% 44% at 80% 100%, #2ba58a26 99%, #0000 99.5%),
      linear-gradient(#28f4, #4cf1) var(--_base);
  }

  /* Centres a short field, and slides a long one to follow the ball. */
  .strip {
    --_follow: calc(var(--_view) / 2 - (var(--_place) + 0.5) * var(--_cell));
    position: relative;
    translate: max(var(--_spare) / 2, 0px) 0;
    left: clamp(min(var(--_spare), 0px), var(--_follow), 0px);
    transition: left var(--_motion);
  }

  .cells {
    display: flex;
    translate: calc(var(--_first) * var(--_cell)) 0;
  }

  /* The ground. */
  .cells::before {
    content: '';
    position: absolute;
    inset: var(--_tall) -300cqw 0;
    background: color-mix(in srgb, #2ba58a 42%, var(--_base));
  }

  .cell {
    position: relative;
    flex: none;
    width: var(--_cell);
    height: calc(var(--_tall) + 2.25em);
    padding-top: var(--_tall);
    text-align: center;
  }

  .cell small {
    display: flex;
    justify-content: center;
    margin: 0 2px;
    border-top: 3px solid #2b8f78;
    font-size: 0.7em;
  }

  .cell > :is(.brick, svg) {
    position: absolute;
    top: 0;
    left: 2px;
    width: calc(100% - 4px);
    height: var(--_tall);
  }

  /* The cracks. */
  .cell > svg {
    stroke: #10151c;
    stroke-width: 1.1;
    filter: drop-shadow(1px 0 #fff8);
  }

  .cannon {
    position: absolute;
    top: calc(var(--_tall) - var(--_cannon));
    left: calc(var(--_cell) * 0.8 - var(--_cannon));
    width: var(--_cannon);
    height: var(--_cannon);
    fill: var(--brick-cannon, currentColor);
    stroke: none;
  }

  [part~='count'] {
    position: absolute;
    top: -0.7em;
    right: -0.2em;
    width: 1.5em;
    border-radius: 50%;
    color: var(--_surface);
    background: var(--_text);
    font-size: 0.8em;
    line-height: 1.5;
  }

  [part~='ball'] {
    position: absolute;
    top: calc(var(--_tall) - var(--_cannon) * 0.56 - var(--_cell) * 0.2);
    left: calc((var(--_place) + 0.3) * var(--_cell));
    width: calc(var(--_cell) * 0.4);
    aspect-ratio: 1;
    border-radius: 50%;
    background: radial-gradient(at 35% 30%, #fff9, #0000 60%) var(--_gold);
    box-shadow: 0 0 0 1px #0006;
    transition: left var(--_motion);
    forced-color-adjust: none;
  }

  /* The tail shows the direction, and is a long trail at speed 2. */
  [part~='ball']::before {
    content: '';
    position: absolute;
    z-index: -1;
    inset: 10% 50% 10% -80%;
    border-radius: 50% 0 0 50%;
    background: linear-gradient(90deg, #0000, var(--_gold));
    transform-origin: right;
    scale: var(--_tail) 1;
  }

  /* It ages from 0 to 1 as the ball leaves it behind. */
  .impact {
    --_age: calc((var(--_hit) - var(--_ball)) / min(var(--_length), 20));
    position: absolute;
    top: 0;
    left: calc(var(--_hit) * var(--_cell));
    width: var(--_cell);
    height: var(--_tall);
  }

  /* A ring of its kind's own pattern. It spreads, but a magnet's closes in while it holds. */
  .impact::before {
    content: '';
    position: absolute;
    z-index: -1;
    inset: -50% calc(50% - var(--_tall));
    background: var(--_pattern);
    mask: radial-gradient(closest-side, #0000 30%, #000 50% 80%, #0000);
    scale: calc(1 + var(--_age) * 2 + var(--_hold) / 8);
    opacity: calc(1 - var(--_age) * 3);
  }

  .impact p {
    position: absolute;
    right: 0;
    bottom: calc(130% + 0.3em);
    display: grid;
    justify-items: center;
    min-width: 100%;
    translate: 0 calc(var(--_age) * -3em);
    opacity: calc(3 - var(--_age) * 4);
  }

  .impact p,
  .impact::before {
    transition: var(--_motion);
    animation: impact var(--_motion);
  }

  .impact .points {
    font-size: 1.4em;
    font-weight: 700;
    line-height: 1.2;
  }

  .impact b {
    padding: 0 0.5em;
    border-radius: 1em;
    color: #fff;
    background: var(--_kind);
    font-size: 0.75em;
    white-space: nowrap;
  }

  @keyframes impact {
    from {
      scale: 0.4;
    }
  }

  /* The whole field in small. It has a height only when the field does not fit. */
  .overview {
    --_share: calc(100% / var(--_length));
    --_height: clamp(0px, -1px - 9 * var(--_spare), 6px);
    height: 6px;
    margin: -12px 0 6px;
    background:
      linear-gradient(var(--_gold) 0 0) calc(var(--_ball) * var(--_share)) / 8px no-repeat,
      linear-gradient(var(--_muted) 0 0) 100% / max(4px, 100% - var(--_front) * var(--_share))
        no-repeat var(--_surface);
    clip-path: inset(calc(6px - var(--_height)) 0 0 round 3px);
    forced-color-adjust: none;
  }

  @media (prefers-reduced-motion: reduce) {
    [part~='field'] {
      --_motion: 0s;
      --_place: var(--_now);
    }
  }
`;
