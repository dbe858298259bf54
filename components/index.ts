export * from './brick-ball/index.js';
export * from './maze-solver/index.js';
export * from './treasure-square/index.js';
