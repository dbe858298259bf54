import { html } from 'lit';
import { button, iconButton, stats } from '../../common/controls.js';
import { DIRECTIONS } from '../engine/direction.js';
import { ZOOM_IN, ZOOM_OUT, ZOOM_TO_FIT, type Panner } from '../input/panner.js';
import type { Walker } from '../input/walker.js';
import type { MazeSource } from '../maze-source.js';
import type { T } from '../wording.js';

const ARROW_ICONS = [
  'M19 12H5l6-6m0 12l-6-6',
  'M12 19V5l-6 6m12 0l-6-6',
  'M5 12h14l-6-6m0 12l6-6',
  'M12 5v14l-6-6m12 0l-6 6',
];

export function renderZoomButtons(panner: Panner, t: T) {
  const zooms = [
    ['zoom-in', ZOOM_IN, 'M5 12h14M12 5v14'],
    ['zoom-out', ZOOM_OUT, 'M5 12h14'],
    ['zoom-fit', ZOOM_TO_FIT, 'M4 9V4h5m6 0h5v5m0 6v5h-5m-6 0H4v-5'],
  ] as const;
  return html`<div part="zoom" class="row">
    ${zooms.map(([name, factor, path]) =>
      iconButton({ label: t(name), path, action: () => panner.zoom(factor) }),
    )}
  </div>`;
}

export function renderEditBar(source: MazeSource, t: T) {
  const { canUndo, canRedo } = source.history;
  const choose = ({ target }: Event) =>
    (target as Element).parentElement?.querySelector('input')?.click();
  const open = ({ target }: Event) => {
    const picker = target as HTMLInputElement;
    const file = picker.files?.item(0);
    if (file) source.open(file);
    // Choosing the same file again must count as a change.
    picker.value = '';
  };
  return html`<div class="row">
    ${button({ label: t('undo'), disabled: !canUndo, action: () => source.travel('undo') })}
    ${button({ label: t('redo'), disabled: !canRedo, action: () => source.travel('redo') })}
    ${button({ label: t('open'), action: choose })}
    <input type="file" hidden aria-label=${t('open')} @change=${open} />
  </div>`;
}

export function renderWalkBar(walker: Walker, restart: () => void, t: T) {
  const { arrived, moves } = walker.walk;
  return html`<div class="row spread">
    <div class="row" dir="ltr">
      ${DIRECTIONS.map((way, index) =>
        iconButton({ label: t(way), path: ARROW_ICONS[index], action: () => walker.go(way) }),
      )}
    </div>
    ${arrived ? '' : stats([[t('moves'), t.number(moves)]])}
    ${button({ label: t('restart'), action: restart })}
  </div>`;
}

export function renderProgress(share: number | undefined, t: T) {
  return share === undefined
    ? html`<progress part="progress" aria-label=${t('working')}></progress>`
    : html`<progress part="progress" aria-label=${t('working')} value=${share}></progress>`;
}
