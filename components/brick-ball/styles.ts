import { css } from 'lit';

export const styles = css`
  .quick {
    --_kind: var(--brick-quick, #c8461b);
  }

  .tough {
    --_kind: var(--brick-tough, #59677a);
  }

  .magic {
    --_kind: var(--brick-magic, #8546cf);
  }

  .magnet {
    --_kind: var(--brick-magnet, #c22a66);
  }

  .fast {
    --_kind: var(--brick-fast, #1c8049);
  }

  .slow {
    --_kind: var(--brick-slow, #246fc4);
  }

  .brick {
    display: grid;
    flex: none;
    place-items: center;
    width: 2em;
    aspect-ratio: 1;
    border: 1px solid transparent;
    border-radius: 20%;
    color: #fff;
    background: linear-gradient(#fff2, #0001) var(--_kind);
  }

  .brick svg {
    width: 66%;
    height: 66%;
  }

  [part~='settings'] {
    align-items: end;
  }

  label {
    display: grid;
    flex: 4.5em;
  }

  input[name] {
    width: 100%;
  }

  [part~='result'] {
    font-weight: 700;
  }

  ul {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, max(11em, 30%)), 1fr));
    gap: 0.5em;
    margin: 0;
    padding: 0;
  }

  li {
    display: flex;
    align-items: center;
    gap: 0.5em;
    line-height: 1.3;
  }

  ol {
    height: 7.5em;
    overflow: auto;
    font-size: 0.9em;
  }

  ol .brick {
    width: 1.4em;
    margin-block: 0.1em;
  }

  .points {
    margin-left: auto;
    color: var(--_muted);
  }

  ol:dir(rtl) .points {
    margin: 0 auto 0 0;
  }
`;
