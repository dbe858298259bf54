import type { Rule } from '../../../components/brick-ball/engine/index.js';

/** Each check's name, and what some game must show for it to pass. */
export const CHECKS = {
  movement: { name: 'Movement', needs: 'a whole round' },
  quick: { name: 'Quick brick', needs: 'a round with a hit on a quick brick' },
  tough: { name: 'Tough brick', needs: 'a round in which a tough brick breaks' },
  magic: { name: 'Magic brick', needs: 'a round with a hit on a magic brick' },
  magnet: { name: 'Magnet', needs: 'a round with a hit on a magnet' },
  fast: { name: 'Fast brick', needs: 'a round with a hit on a fast brick' },
  slow: { name: 'Slow brick', needs: 'a round in which a fast ball hits a slow brick' },
  score: { name: 'Score', needs: 'a round that scores' },
  finished: { name: 'Ends after the last round', needs: 'the end of its last round' },
  blocked: { name: 'Ends when blocked', needs: 'a brick forming in cell 1' },
  chances: { name: 'Equal chances', needs: 'enough bricks changing their kind' },
} satisfies Partial<Record<Rule | 'chances', { name: string; needs: string }>>;

export type CheckId = keyof typeof CHECKS;

export const CHECK_IDS = Object.keys(CHECKS) as CheckId[];
