import { judge, type Finding } from '../engine/attempt.js';
import type { Runner } from '../engine/grade.js';
import type { Program } from '../engine/program.js';
import { fewestMoves } from '../engine/solving.js';
import { runInSlices } from '../slices.js';
import { openFrame, unavailableError, type StartWorker } from './frame.js';
import { Observations } from './observations.js';
import { LONGEST_TEXT, type Assignment, type Report } from './protocol.js';

interface Ending {
  answer?: unknown;
  failure?: Finding;
  line?: number;
}

/** For a worker that neither starts nor fails. */
const START_LIMIT_MS = 15_000;

function endingOf(report: Report, { source }: Program): Ending | undefined {
  if (report.type === 'answer') return { answer: report.answer };
  if (report.type === 'no-function') return { failure: { code: 'no-function' } };
  if (report.type !== 'threw') return undefined;
  const error = report.text.slice(0, LONGEST_TEXT);
  if (!report.line) return { failure: { code: 'threw', params: { error } } };
  const line = Math.min(report.line, source.trimEnd().split('\n').length);
  return { line, failure: { code: 'threw-at', params: { error, line } } };
}

function runWorker(
  startWorker: StartWorker,
  assignment: Assignment,
  seen: Observations,
  { limit, signal }: { limit: number; signal: AbortSignal },
): Promise<Ending> {
  signal.throwIfAborted();
  const { promise, resolve, reject } = Promise.withResolvers<Ending>();
  const abort = () => reject(signal.reason);
  const giveUp = () => reject(unavailableError());
  let started = false;
  let timer = setTimeout(giveUp, START_LIMIT_MS);
  const stop = startWorker(assignment, (report) => {
    if (started) {
      seen.note(report);
      const ending = endingOf(report, assignment.program);
      if (ending) resolve(ending);
    } else if (report.type === 'started') {
      started = true;
      clearTimeout(timer);
      timer = setTimeout(resolve, limit, { failure: { code: 'timeout', params: { limit } } });
    } else giveUp();
  });
  signal.addEventListener('abort', abort);
  return promise.finally(() => {
    clearTimeout(timer);
    signal.removeEventListener('abort', abort);
    stop();
  });
}

/** Lends `use` a runner of the program. Each run has a new worker, and is judged out here. */
export async function withSandbox<Result>(
  program: Program,
  { limit, signal: outer }: { limit: number; signal: AbortSignal },
  use: (run: Runner) => Promise<Result>,
): Promise<Result> {
  const closing = new AbortController();
  const signal = AbortSignal.any([outer, closing.signal]);
  try {
    const startWorker = await openFrame(signal);
    return await use(async (maze, dialect) => {
      const { width, height, grid, startPoint: start, endPoint: end } = maze;
      const seen = new Observations(maze);
      const { mostProbes, logs, unlisted } = seen;
      const assignment = { program, dialect, width, height, start, end, mostProbes };
      const { answer, failure, line }: Ending = program.refusal
        ? { failure: program.refusal, line: Number(program.refusal.params?.line) }
        : await runWorker(startWorker, { ...assignment, walls: grid.walls }, seen, {
            limit,
            signal,
          });
      const shortest = await runInSlices(fewestMoves(maze), signal);
      const details = { dialect, shortest, logs, unlisted, probes: seen.probes };
      return judge({
        maze,
        answer,
        failure,
        trace: seen.trace(),
        details: { by: 'solution', ...details, ...(line && { line }) },
      });
    });
  } finally {
    closing.abort();
  }
}
