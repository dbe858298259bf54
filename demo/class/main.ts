// The script of class.html.
import 'puzzle-elements';
import { ClassSheet } from 'puzzle-elements/classroom/page';
import '../site/index.js';
import { byId } from '../site/page.js';
import { ClassGrader } from './class-grader.js';
import { newSheet } from './class-marks.js';
import { loadSheet } from './class-store.js';

customElements.define('class-sheet', ClassSheet);
byId('classGrader').append(new ClassGrader((await loadSheet()) ?? newSheet()));
