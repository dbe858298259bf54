// The script of a page's worker, which can run a whole program as well as a solveMaze.
import { serve } from '../../maze-solver/sandbox/serve.js';
import { createRun } from './create-run.js';

serve(createRun);
