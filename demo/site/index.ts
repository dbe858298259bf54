// What every page starts with.
import { startLanguage } from './language.js';
import './site-header.js';
import { startTheme } from './theme.js';

startTheme();
startLanguage();
