import { readFile } from 'node:fs/promises';
import type { MazeCases } from '../../../components/classroom/maze-checks.js';
import { decodeText } from '../../../components/common/engine/text.js';
import type { Executor } from '../../../components/maze-solver/judge/executor.js';
import { Listener } from '../../../components/maze-solver/judge/javascript/listener.js';
import { mazeSettings } from '../../../components/maze-solver/settings.js';
import type { ExerciseJudge } from '../exercise-judge.js';
import { Thread } from './thread.js';
import { WorkClock } from './work-clock.js';

/** Of what the judge allows, once a solution has run out. It keeps a runaway to seconds. */
const RUNAWAY_SHARE = 0.5;

/** Marks JavaScript solutions in QuickJS, with a thread for each student who is being marked. */
export async function javascriptJudge(cases: MazeCases): Promise<ExerciseJudge> {
  const wasm = await readFile(new URL('quickjs.wasm', import.meta.url));
  const quickJs = await WebAssembly.compile(wasm);
  const limit = mazeSettings.timeLimit(cases.assignment.timeLimit);
  const clock = new WorkClock();
  const idle: Thread[] = [];
  return {
    async mark({ main, files }, signal) {
      const thread = idle.pop() ?? new Thread(quickJs, clock);
      let hasRunOut = false;
      const execute: Executor = async (program, maze, dialect, share) => {
        const allowed = Math.ceil(limit * share * (hasRunOut ? RUNAWAY_SHARE : 1));
        const execution = await thread.run(new Listener(program, maze, dialect, allowed), signal);
        hasRunOut ||= execution.failure?.code === 'timeout';
        return execution;
      };
      try {
        return await cases.check(execute, decodeText(files.get(main) as Uint8Array));
      } finally {
        idle.push(thread);
      }
    },
    async close() {
      await Promise.all(idle.map((thread) => thread.close()));
    },
  };
}
