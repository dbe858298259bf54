import { wayOf } from '../../runners/program.js';
import type { Exercise } from '../exercise.js';
import type { BrickExhibit } from './evidence.js';
import { checkGames, playedBy } from './judge.js';
import { texts } from './texts.js';

export const brick: Exercise<'brick', BrickExhibit> = {
  name: 'brick',
  tag: 'brick-ball',
  texts,
  files: {
    run: {
      names: ['main', 'solution', 'brickball'],
      untouched:
        /cells\);\s*\/\/ Play the rounds here, and call show after every move\.\s*[\w.]+\(.Final score/,
      tools: /^(Check|SelfCheck|CheckRunner)( ?\(\d+\)|-\d+)?\.java$/,
      ourCode: /puzzle-elements, MIT|a quick brick breaks and forms again/,
    },
  },
  usualLanguage: 'java',
  timeLimit: 4000,
  timeLimits: { java: 6000 },
  handout: { scripts: ['brick-ball', 'brick-check'] },
  judge:
    ({ seed }) =>
    (program) =>
      checkGames(seed, playedBy(wayOf(program, 'run'))),
  async replay(element, { game }) {
    Object.assign(element, { controls: 'timeline' });
    // It replays once it is in the page.
    await Promise.resolve();
    return (element as { replay(game: string): Promise<unknown> }).replay(game);
  },
};
