import { startHistogram, updateHistogram } from './experiments/histogram.js';
import { startRace } from './experiments/race.js';
import { startEditor } from './lab/solution-editor.js';
import { startLanguage } from './language.js';
import { startNotebook } from './notebook.js';
import { startSettings } from './settings/index.js';
import { startStory } from './story.js';
import { startTheme } from './theme.js';

startTheme();
startLanguage();

const syncSettings = startSettings(updateHistogram);
startStory(syncSettings);
startNotebook();
startRace();
startHistogram();
startEditor();
