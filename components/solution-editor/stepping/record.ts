// A solution is run twice: plainly, for the verdict, and then instrumented, for its steps. So
// nothing that recording costs, in time or in stack, can change a result.
import type { Terms } from '../../maze-solver/controllers/terms-reader.js';
import type { Maze } from '../../maze-solver/engine/maze.js';
import type { Attempt } from '../../maze-solver/judge/attempt.js';
import type { Execution } from '../../maze-solver/judge/solution.js';
import { readProgram } from '../../maze-solver/judge/javascript/program.js';
import { withSandboxedTrial } from '../../maze-solver/sandbox/sandboxed-trial.js';
import { instrument } from '../tracing/instrument.js';
import { Recording } from './recording.js';
import { TracedRun, tracingSandbox, type Subject } from './traced-run.js';

export interface Recorded {
  readonly attempt: Attempt;
  readonly recording: Recording;
  /** Whether the recording reaches the end of the run. */
  readonly isWhole: boolean;
  /** Whether the attempt's line is that of a loop which did not end. */
  readonly isEndless?: boolean;
  /** Absent if the code cannot run at all. */
  readonly subject?: Subject;
}

/** Instrumented code has this many times the time limit. */
const SLOWDOWN = 4;
/** Code that has timed out is watched for half the limit, and at least this long. */
const LEAST_PATIENCE_MS = 500;

/** It may not: a stack overflows sooner when it is instrumented, and code may go by the clock. */
function endsAlike({ outcome }: Attempt, { answer, failure, observations }: Execution): boolean {
  if (failure?.code === 'timeout' || observations?.probes !== outcome.probes) return false;
  const key = Array.isArray(answer) ? answer.join('') : '';
  return Boolean(failure) === (outcome.verdict === 'threw') && key.startsWith(outcome.key);
}

export async function record(
  source: string,
  maze: Maze,
  terms: Terms,
  signal: AbortSignal,
): Promise<Recorded> {
  const attempt = await withSandboxedTrial(source, terms, signal, (trial) =>
    trial.attemptInBestDialect(maze),
  );
  const { verdict, dialect } = attempt.outcome;
  const instrumented = instrument(readProgram(source, terms.dialect));
  if (!instrumented || !dialect) return { attempt, recording: new Recording(), isWhole: true };

  const { program, sites } = instrumented;
  const leisure = Math.max(terms.timeLimit / 2, LEAST_PATIENCE_MS);
  const subject = { program, maze, dialect, limit: leisure * 2 * SLOWDOWN };
  const patience = verdict === 'timeout' ? leisure : undefined;
  const run = new TracedRun(patience ? { ...subject, limit: patience * 2 } : subject, {
    kind: 'record',
    sites: sites.length,
    patience,
  });
  const sandbox = tracingSandbox(signal);
  const execution = await sandbox.run(run).finally(() => sandbox.close());
  const recording = new Recording(sites, run.batches);
  if (!patience) return { attempt, recording, subject, isWhole: endsAlike(attempt, execution) };

  const isEndless = run.loop !== undefined;
  const { line } = sites[run.loop ?? recording.read(recording.length - 1, 'site')] ?? {};
  const outcome = { ...attempt.outcome, ...(line && { line }) };
  const isWhole = !isEndless && run.signs.has('waiting');
  return { attempt: { ...attempt, outcome }, recording, subject, isWhole, isEndless };
}
