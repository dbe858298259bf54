import { render } from 'lit';
import { drawInEachLanguage } from '../language.js';
import { byId } from '../page.js';
import { MazeSetup } from './maze-setup.js';
import { renderPanel } from './panel.js';
import { Setup } from './setup.js';
import { TreasureSetup } from './treasure-setup.js';

/** The events after which a game's settings may have changed from within. */
const CHANGES = ['treasure-load', 'maze-load', 'maze-change', 'maze-settings', 'brick-change'];

/** Starts the three panels. Returns the function to call after setting a game's properties. */
export function startSettings(onChange: () => void): () => void {
  const setups = [new TreasureSetup(), new MazeSetup(), new Setup('brick')];
  const initial = setups.map((setup) => setup.shared);
  for (const setup of setups) setup.restore();

  const draw = () => {
    for (const setup of setups) render(renderPanel(setup, sync), byId(`${setup.name}Panel`));
  };
  const sync = () => {
    setups.forEach((setup, index) => setup.save(initial[index]));
    draw();
    onChange();
  };
  for (const setup of setups) {
    const element: HTMLElement = setup.element;
    for (const type of CHANGES) {
      element.addEventListener(type, () => {
        setup.problem = undefined;
        sync();
      });
    }
    element.addEventListener(`${setup.name}-error`, ({ detail }) => {
      setup.problem = detail.message;
      draw();
    });
  }
  drawInEachLanguage(draw);
  return sync;
}
