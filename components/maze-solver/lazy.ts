// The same element as index.ts defines, with each feature fetched on first use.
import { included, onDemand } from '../common/features.js';
import type { Languages } from '../common/language.js';
import { define } from '../common/puzzle-element.js';
import { readStoredMaze } from './formats/stored.js';
import { MazeElement } from './maze-element.js';
import { firstStrings } from './translations/en-first.js';
import type { MazeStrings } from './translations/en.js';

export type { CaseOutcome, GradeOptions, MazeSolverEvents, Outcome, Report } from './element.js';

/** What the page has reworded meanwhile stands. */
function fillIn(language: string, strings: MazeStrings): MazeStrings {
  MazeSolver.addLanguage(language, { ...strings, ...MazeSolver.strings[language] });
  return strings;
}

/** The rest of the English comes with whichever feature is first. */
function feature<Module>(importModule: () => Promise<Module>) {
  return onDemand(async () => {
    const [module, { en }] = await Promise.all([importModule(), import('./translations/en.js')]);
    fillIn('en', en);
    return module;
  });
}

export class MazeSolver extends MazeElement {
  static override readonly strings: Languages<Partial<MazeStrings>> = { en: firstStrings };
  /** @internal */
  static override readonly chunks = {
    readers: feature(() => import('./files/read-maze.js')),
    storedReader: included(readStoredMaze),
    editing: feature(() => import('./tools/editor.js')),
    walking: feature(() => import('./tools/walker.js')),
    solutions: feature(() => import('./controllers/solution-runner.js')),
    figures: feature(() => import('./figures/index.js')),
    persian: onDemand(async () => fillIn('fa', (await import('./translations/fa.js')).fa)),
  };
}

define('maze-solver', MazeSolver);
