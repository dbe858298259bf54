// The script of the sandbox's worker.
import type { RunRequest } from '../judge/javascript/protocol.js';
import { Run } from '../judge/javascript/runtime/index.js';
import { serve } from './serve.js';

serve((request: RunRequest, host) => new Run(request, host));
