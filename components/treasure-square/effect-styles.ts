import { css } from '@lit/reactive-element';

export const effectStyles = css`
  [part~='progress'] {
    --_gold: var(--treasure-gem, #f5b021);
    position: relative;
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: space-between;
    gap: 0.5em;
    max-width: var(--treasure-size, 256px);
    min-height: 2.5em;
    margin-top: 0.6em;
    font-size: 0.875em;
  }

  [part~='progress'][hidden],
  :not(.won) > button,
  :not(.resting) > .overlay > [part~='invitation'],
  .won .pips {
    display: none;
  }

  button {
    padding: 0 0.9em;
    border: 1px solid transparent;
    border-radius: var(--_inner-radius);
    color: var(--puzzle-on-accent, light-dark(#fff, #0c2423));
    background: var(--_accent);
    font: inherit;
    font-weight: 600;
    line-height: 2.3;
    cursor: pointer;
  }

  .pips {
    display: flex;
    gap: 0.2em;
    font-size: 1.3em;
  }

  /* A crown of facets above, and a fan of them below. */
  .gem {
    display: block;
    width: 1em;
    height: 1em;
    background:
      conic-gradient(at 50% 0, #0001 145deg, #fff9 0 215deg, #fff4 0) 0 0 / 100% 38% no-repeat,
      conic-gradient(at 50% 100%, #0000 19deg, #6305 0 180deg, #fff5 0 341deg, #0000 0) var(--_gold);
    clip-path: polygon(22% 6%, 78% 6%, 100% 38%, 50% 100%, 0 38%);
    forced-color-adjust: none;
  }

  .unfound {
    --_gold: #888;
    opacity: 0.35;
  }

  .overlay {
    position: absolute;
    overflow: clip;
    outline: 1px solid var(--_gold);
    outline-offset: -7px;
    transform-origin: 0 0;
    pointer-events: none;
    container-type: size;
    forced-color-adjust: none;
  }

  [part~='invitation'] {
    display: grid;
    place-content: center;
    justify-items: center;
    gap: 0.3em;
    height: 100%;
    padding: 0 1.5em;
    color: #fff;
    background: radial-gradient(circle at 50% 38%, #f5b02150, #f5b02114 30%, #0000 60%);
    font-size: 6cqw;
    line-height: 1.35;
    text-align: center;
  }

  [part~='invitation'] .gem {
    margin-bottom: 0.2em;
    font-size: 3.6em;
    animation: bob 1.1s 4 alternate ease-in-out;
  }

  b {
    font-size: 1.25em;
  }

  small {
    opacity: 0.8;
  }

  .find,
  .find > *,
  .find::before {
    position: absolute;
  }

  .find .gem {
    z-index: 1;
    margin: -0.5em;
    inset: 0;
    font-size: 28px;
    animation: pop 0.6s cubic-bezier(0.3, 2.4, 0.5, 1);
  }

  .find::before {
    content: '';
    inset: -56px;
    border: 7px dotted var(--_gold);
    border-radius: 50%;
    background: radial-gradient(closest-side, #fff, var(--_gold) 30%, #0000 75%);
    opacity: 0;
    animation: sparkle 0.9s ease-out;
  }

  .won .overlay {
    background:
      radial-gradient(#fff 10%, #fff0), repeating-conic-gradient(#f5b02138 0 10deg, #0000 0 20deg);
  }

  .won .trail {
    left: 0;
    margin-top: -1px;
    border-top: 2px dashed #a9701a;
    transform-origin: left;
    animation: pop 0.6s;
  }

  @keyframes bob {
    to {
      translate: 0 -6px;
    }
  }

  @keyframes pop {
    from {
      scale: 0;
    }
  }

  @keyframes sparkle {
    from {
      scale: 0.1;
      opacity: 1;
    }

    50% {
      opacity: 1;
    }
  }

  @media (prefers-reduced-motion: reduce) {
    *,
    ::before {
      animation: none !important;
    }
  }
`;
