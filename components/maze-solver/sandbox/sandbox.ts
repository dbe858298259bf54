import { judge, type Finding } from '../engine/attempt.js';
import type { Dialect } from '../engine/dialect.js';
import type { Runner } from '../engine/grade.js';
import type { Maze } from '../engine/maze.js';
import type { Program } from '../engine/program.js';
import { fewestMoves } from '../engine/solving.js';
import { runInSlices } from '../slices.js';
import { openFrame, unavailableError, type StartWorker } from './frame.js';
import { Observations } from './observations.js';
import { LONGEST_TEXT, type Assignment, type Report } from './protocol.js';

interface Ending {
  answer?: unknown;
  failure?: Finding;
}

interface Limits {
  /** Milliseconds for each maze. */
  limit: number;
  signal: AbortSignal;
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
  return { failure: { code: 'threw-at', params: { error, line } } };
}

function runWorker(
  startWorker: StartWorker,
  assignment: Assignment,
  seen: Observations,
  { limit, signal }: Limits,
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

/** Runs a program on mazes, each in a new worker, and judges it out here. */
export class Sandbox {
  readonly #program: Program;
  readonly #limits: Limits;
  #frame?: { closing: AbortController; ready: Promise<StartWorker> };

  constructor(program: Program, limits: Limits) {
    this.#program = program;
    this.#limits = limits;
  }

  readonly run: Runner = async (maze, dialect) => {
    const seen = new Observations(maze);
    const { answer, failure } = await this.#execute(maze, dialect, seen);
    // A solution that ran out of time may also have run out of memory, and killed the frame.
    if (failure?.code === 'timeout') this.close();
    const shortest = await runInSlices(fewestMoves(maze), this.#limits.signal);
    const { logs, unlisted, probes } = seen;
    const line = failure?.params?.line;
    const details = {
      dialect,
      shortest,
      logs,
      unlisted,
      probes,
      ...(line && { line: Number(line) }),
    };
    return judge({
      maze,
      answer,
      failure,
      trace: seen.trace(),
      details: { by: 'solution', ...details },
    });
  };

  readonly close = (): void => {
    this.#frame?.closing.abort();
    this.#frame = undefined;
  };

  async #execute(maze: Maze, dialect: Dialect, seen: Observations): Promise<Ending> {
    const program = this.#program;
    if (program.refusal) return { failure: program.refusal };
    if (!this.#frame) {
      const closing = new AbortController();
      const ready = openFrame(AbortSignal.any([this.#limits.signal, closing.signal]));
      this.#frame = { closing, ready };
    }
    const { width, height, grid, startPoint: start, endPoint: end } = maze;
    const { mostProbes } = seen;
    const assignment = {
      program,
      dialect,
      width,
      height,
      walls: grid.walls,
      start,
      end,
      mostProbes,
    };
    return runWorker(await this.#frame.ready, assignment, seen, this.#limits);
  }
}
