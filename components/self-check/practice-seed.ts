/** It is no secret, and no class is marked on it. The same work always gets the same answer. */
export const PRACTICE_SEED = 'practice';
