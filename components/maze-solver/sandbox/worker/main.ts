// Runs one solution on one maze, in a worker that is thrown away afterwards.
import type { RunRequest, RunMessage } from '../../judge/javascript/protocol.js';
import { importUrl, loadSolution, programUrl, scriptUrl } from './load.js';
import { Witness, show } from '../../judge/javascript/witness.js';
import { starterClasses } from '../../judge/javascript/starter.js';

const send = self.postMessage.bind(self) as (message: RunMessage) => void;

/** A copy that can be posted. A route longer than the maze has gone wrong before the cut. */
function portable(answer: unknown, cells: number): unknown {
  if (!Array.isArray(answer))
    return answer === null || answer === undefined ? answer : show(answer);
  const length = Math.min(answer.length, cells + 1);
  return Array.from({ length }, (_, step) => show(answer[step]).slice(0, 50));
}

async function run(request: RunRequest): Promise<void> {
  const { program, width, height } = request;
  const witness = new Witness(send, request.mostProbes);
  const classes = starterClasses(request, witness);
  const url = programUrl(program);
  const finish = (message: RunMessage) => {
    witness.flush();
    send(message);
  };
  const fail = (error: unknown, fallbackLine?: number) => {
    const stack = String((error as Error | null)?.stack);
    const line = parseInt(stack.split(`${url}:`)[1]) || fallbackLine;
    // How the source was loaded is of no use to its author.
    const text = show(error).replace(/Failed to execute 'importScripts'[^:]*: |'blob:\S+ /, '');
    finish({ type: 'threw', text, line });
  };

  addEventListener('error', (event) => {
    event.preventDefault();
    fail(event.error ?? event.message, event.filename === url ? event.lineno : undefined);
  });
  // Without these, a solution can neither flood the page with messages nor start more threads.
  Object.assign(self, classes, { __starter: classes, postMessage: undefined, Worker: undefined });
  for (const method of ['log', 'info', 'warn', 'error', 'debug', 'table', 'dir'] as const) {
    console[method] = witness.log;
  }

  send({ type: 'started' });
  try {
    const solve = await loadSolution(url, program.isModule);
    const answer = portable(await solve?.(new classes.Maze()), width * height);
    finish(solve ? { type: 'answer', answer } : { type: 'no-function' });
  } catch (error) {
    // A syntax error has no stack, but reporting it makes the browser name its line.
    if (error instanceof SyntaxError) reportError(error);
    else fail(error);
  }
}

addEventListener(
  'message',
  ({ data }: MessageEvent<RunRequest>) => {
    // The page's own policy may forbid scripts from blobs, and that is no fault of the student's.
    importUrl(scriptUrl('')).then(
      () => run(data),
      () => send({ type: 'unavailable' }),
    );
  },
  { once: true },
);
