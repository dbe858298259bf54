import type { RunRequest } from '../../maze-solver/judge/javascript/protocol.js';
import { Run, type RunHost } from '../../maze-solver/judge/javascript/runtime/index.js';
import { ConsoleRun, type ConsoleRequest } from './console-run.js';

export type Request = RunRequest | ConsoleRequest;

/** Inside a worker, of a browser or of QuickJS: the run that a job asks for. */
export function createRun(request: Request, host: RunHost): Run | ConsoleRun {
  return 'input' in request ? new ConsoleRun(request, host) : new Run(request, host);
}
