import { judgeMessages } from '../../maze-solver/judge/messages.js';
import { mazeSettings } from '../../maze-solver/settings.js';
import { fa } from '../../maze-solver/translations/fa.js';
import type { Exercise } from '../exercise.js';
import { MazeJudge, type MazeReplay } from './judge.js';

export const maze: Exercise<'maze', MazeReplay> = {
  name: 'maze',
  tag: 'maze-solver',
  texts: { en: { ...judgeMessages, title: 'The maze' }, fa: { ...fa, title: 'هزارتو' } },
  files: {
    solution: {
      names: ['solution'],
      entryPoint: /function\s+solveMaze\b|\bsolveMaze\s*[=:]/,
      starterFile: /^(direction|point|maze|utility|index|main|script|style)\.(js|html|css)$/i,
    },
    run: { names: ['solution', 'main'] },
  },
  usualLanguage: 'javascript',
  timeLimit: mazeSettings.timeLimit(undefined),
  handout: {
    scripts: ['maze-solver', 'solution-editor'],
    editorFile: 'starter/javascript/solution.js',
    blanks: ({ dialect, shortest }) => ({
      flags: [dialect, shortest && 'shortest'],
      values: { call: dialect === 'starter' ? '' : '()' },
    }),
  },
  judge(terms) {
    const judge = new MazeJudge(terms);
    return (program) => judge.check(program);
  },
  async replay(element, { maze, route }) {
    Object.assign(element, { controls: 'timeline', maze });
    // It replays once it is in the page.
    await Promise.resolve();
    return (element as HTMLElement & { replay(route: string): Promise<unknown> }).replay(route);
  },
};
