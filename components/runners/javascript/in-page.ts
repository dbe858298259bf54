import { Sandbox } from '../../common/sandbox/sandbox.js';
import { withLoopChecks } from '../../maze-solver/sandbox/loop-checks.js';
import type { Limits } from '../executors.js';
import type { Program } from '../program.js';
import workerScript from './page-worker.js?inline';
import { javascriptProgram } from './program.js';

/** Gives `use` a source as a program, in a browser's sandbox that is closed afterwards. */
export async function withJavascriptInPage<Result>(
  source: string,
  { timeLimit, signal }: Limits,
  use: (program: Program) => Promise<Result>,
): Promise<Result> {
  const sandbox = new Sandbox(workerScript, signal);
  const program = javascriptProgram(withLoopChecks(source), (job) => sandbox.run(job), timeLimit);
  return use(program).finally(() => sandbox.close());
}
