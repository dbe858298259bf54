import { html } from 'lit';
import { iconButton, select } from '../controls.js';
import type { Translate } from '../language.js';
import type { Player } from './player.js';
import type { playbackStrings } from '../translations/en.js';

const PACES = [0.25, 1, 4, 16];

const icons = {
  play: 'M8 5l11 7-11 7z',
  pause: 'M8 5v14M16 5v14',
  rewind: 'M6 5v14M19 5l-9 7 9 7z',
  back: 'M15 5l-7 7 7 7',
  forward: 'M9 5l7 7-7 7',
};

export function renderTimeline(player: Player, t: Translate<typeof playbackStrings>) {
  const { position, duration, playing } = player;
  const disabled = duration === 0;
  const where = t('position', { position, duration });
  const scrub = (event: Event) => {
    const target = Number((event.target as HTMLInputElement).value);
    player.pause();
    player.seek(target);
  };
  const toggle = playing
    ? { label: t('pause'), path: icons.pause, action: () => player.pause() }
    : { label: t('play'), path: icons.play, action: () => player.play() };
  const moves = [
    { label: t('rewind'), path: icons.rewind, action: () => player.reset() },
    { label: t('step-back'), path: icons.back, action: () => player.step(-1) },
    { label: t('step-forward'), path: icons.forward, action: () => player.step(1) },
  ];
  return html`
    <div part="timeline" class="row" role="group" aria-label=${t('timeline')}>
      ${iconButton({ ...toggle, disabled, look: 'primary' })}
      ${moves.map((move) => iconButton({ ...move, disabled, look: 'mirrored' }))}
      ${select({
        label: t('pace'),
        value: player.pace,
        options: PACES.map((pace) => [pace, `${t.number(pace)}×`]),
        onChange: (pace) => (player.pace = pace),
      })}
      <input
        part="scrubber"
        type="range"
        aria-label=${t('timeline')}
        aria-valuetext=${where}
        max=${duration}
        .value=${String(position)}
        ?disabled=${disabled}
        @input=${scrub}
      />
    </div>
  `;
}
