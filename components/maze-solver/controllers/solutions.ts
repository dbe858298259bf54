// The feature that runs and grades a student's code: the judge, over the browser's sandbox.
import { runInSlices } from '../../common/time-slicing.js';
import type { Trial } from '../judge/executor.js';
import { readProgram } from '../judge/javascript/program.js';
import type { Dialect } from '../judge/outcome.js';
import { Sandbox } from '../sandbox/sandbox.js';

export { casesFor } from '../judge/cases.js';
export { gradeCases, runInBestDialect } from '../judge/grading.js';
export { markOf, reportOf } from '../judge/report.js';
export { renderReport } from '../panels/report.js';

export interface Solution {
  readonly source: string;
  readonly dialect: Dialect | 'auto';
  /** Milliseconds for each maze. */
  readonly limit: number;
}

/** Gives `use` a solution in a sandbox of its own, which is closed afterwards. */
export async function inSandbox<Result>(
  { source, dialect, limit }: Solution,
  signal: AbortSignal,
  use: (trial: Trial) => Promise<Result>,
): Promise<Result> {
  const sandbox = new Sandbox({ limit, signal });
  const program = readProgram(source, dialect);
  try {
    return await use({
      program,
      execute: sandbox.execute,
      perform: (task) => runInSlices(task, signal),
    });
  } finally {
    sandbox.close();
  }
}
