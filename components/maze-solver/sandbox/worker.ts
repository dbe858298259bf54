// The script of the sandbox's worker.
import { Run } from '../judge/javascript/runtime/index.js';
import { serve } from './serve.js';

serve((request, host) => new Run(request, host));
