import { css } from 'lit';

/** The field is laid out here, from the numbers that `placeField` sets. */
export const fieldStyles = css`
  [part~='field'] {
    --_inset: 0.5rem;
    --_view: calc(100cqw - 2 * var(--_inset));
    --_least: max(var(--brick-cell-size, 1.5rem), 100cqw / 32);
    --_cell: clamp(var(--_least), var(--_view) / var(--_length), max(var(--_least), 5.5rem));
    --_spare: calc(var(--_view) - var(--_length) * var(--_cell));
    --_motion: calc(var(--_glide) * 1s) linear;
    position: relative;
    padding: 2em var(--_inset) 0.6em;
    overflow: hidden;
    border-radius: calc(var(--_radius) * 0.6);
    background: var(--brick-field, var(--_well));
  }

  /* Centres a short field, and slides a long one to follow the ball. */
  .strip {
    --_follow: calc(var(--_view) / 2 - (var(--_ball) + 0.5) * var(--_cell));
    position: relative;
    translate: max(var(--_spare) / 2, 0px) 0;
    left: clamp(min(var(--_spare), 0px), var(--_follow), 0px);
    transition: left var(--_motion);
  }

  .cells {
    display: flex;
    translate: calc(var(--_first) * var(--_cell)) 0;
  }

  .cell {
    position: relative;
    flex: none;
    width: var(--_cell);
    padding-top: var(--_cell);
    text-align: center;
  }

  .cell small {
    display: flex;
    justify-content: center;
    margin: 2px;
    border-top: 3px solid var(--_line);
    color: var(--_muted);
    font-size: 0.7em;
  }

  .cell > :is(.brick, svg) {
    position: absolute;
    top: 0;
    left: 2px;
    width: calc(100% - 4px);
    height: auto;
  }

  .cell > svg.cannon {
    top: calc(var(--_cell) * 0.1);
    left: 0;
    width: 80%;
    fill: var(--brick-cannon, var(--_text));
    stroke: var(--_well);
    stroke-width: 1;
  }

  [part~='count'] {
    position: absolute;
    top: -0.7em;
    right: -0.2em;
    z-index: 2;
    width: 1.5em;
    border-radius: 50%;
    color: var(--_surface);
    background: var(--_text);
    font-size: 0.8em;
    line-height: 1.5;
  }

  [part~='ball'] {
    --_size: calc(var(--_cell) * 0.4);
    position: absolute;
    top: calc(var(--_cell) * 0.3 - 1px);
    left: calc((var(--_ball) + 0.3) * var(--_cell));
    width: var(--_size);
    height: var(--_size);
    border: 2px solid var(--_surface);
    border-radius: 50%;
    background: radial-gradient(at 35% 30%, #fff9, #0000 60%) var(--brick-ball, #e39a0c);
    transition: left var(--_motion);
    forced-color-adjust: none;
  }

  .loaded {
    translate: 75%;
    scale: 0.7;
  }

  /* The tail shows direction and speed. */
  [part~='ball']::before {
    content: '';
    position: absolute;
    z-index: -1;
    inset: 15% 50% 15% -160%;
    border-radius: 50% 0 0 50%;
    background: linear-gradient(90deg, #0000, var(--brick-ball, #e39a0c));
    opacity: 0.5;
    transform-origin: right;
    scale: var(--_tail, 0) 1;
  }

  [data-motion='1'] {
    --_tail: 1;
  }

  [data-motion='2'] {
    --_tail: 2;
  }

  [data-motion='-1'] {
    --_tail: -1;
  }

  [data-motion='-2'] {
    --_tail: -2;
  }

  [data-hit] {
    --_tail: 0;
    box-shadow: 0 0 0 3px var(--_kind);
  }

  [data-hit] span {
    position: absolute;
    right: -0.5em;
    bottom: calc(var(--_cell) * 0.7 + 0.5em);
    padding: 0 0.5em;
    border-radius: 1em;
    color: #fff;
    background: var(--_kind);
    font-size: 0.75em;
    line-height: 1.5;
    white-space: nowrap;
  }

  /* The whole field in small. It has a height only when the field does not fit. */
  .overview {
    --_share: calc(100% / var(--_length));
    height: clamp(0px, -1px - 9 * var(--_spare), 8px);
    border-radius: 4px;
    background:
      linear-gradient(var(--brick-ball, #e39a0c) 0 0) calc(var(--_ball) * var(--_share)) / 8px
        no-repeat,
      linear-gradient(var(--_muted) 0 0) 100% / max(4px, 100% - var(--_front) * var(--_share))
        no-repeat var(--_line);
    forced-color-adjust: none;
  }

  @media (prefers-reduced-motion: reduce) {
    * {
      transition: none !important;
    }
  }

  @media (forced-colors: active) {
    .cell > svg.cannon {
      fill: CanvasText;
    }
  }
`;
