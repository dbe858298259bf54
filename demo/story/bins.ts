const MOST_BINS = 40;
/** Scores are multiples of this. */
const SCORE_STEP = 0.5;

export interface Bin {
  /** The lowest and highest score that it takes. */
  from: number;
  to: number;
  count: number;
}

/** Bins of equal width that cover the scores, and `mine` if given. Each takes as many possible scores. */
export function binScores(scores: readonly number[], mine = scores[0]): Bin[] {
  const lowest = Math.min(mine, ...scores);
  const span = Math.max(mine, ...scores) - lowest + SCORE_STEP;
  const width = Math.ceil(span / SCORE_STEP / MOST_BINS) * SCORE_STEP;
  const bins = Array.from({ length: Math.ceil(span / width) }, (_, index) => {
    const from = lowest + index * width;
    return { from, to: from + width - SCORE_STEP, count: 0 };
  });
  for (const score of scores) bins[Math.floor((score - lowest) / width)].count++;
  return bins;
}
