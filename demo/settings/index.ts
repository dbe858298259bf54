import { render } from 'lit';
import { drawInEachLanguage } from '../language.js';
import { byId } from '../page.js';
import { MazeSetup } from './maze-setup.js';
import { renderPanel } from './panel.js';
import { Setup } from './setup.js';

/** The events after which a game's settings may have changed from within. */
const CHANGES = ['treasure-load', 'maze-load', 'maze-change', 'maze-settings', 'brick-change'];

/** Starts the three panels. Returns the function to call after setting a game's properties. */
export function startSettings(onChange: () => void): () => void {
  const setups = [new Setup('treasure'), new MazeSetup(), new Setup('brick')];
  const initial = setups.map((setup) => setup.values);
  for (const setup of setups) setup.restore();

  const draw = () => {
    for (const setup of setups) render(renderPanel(setup, sync), byId(`${setup.name}Panel`));
  };
  const sync = () => {
    setups.forEach((setup, index) => setup.save(initial[index]));
    draw();
    onChange();
  };
  for (const { element } of setups)
    for (const type of CHANGES) element.addEventListener(type, sync);
  drawInEachLanguage(draw);
  return sync;
}
