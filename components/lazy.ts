export * from './brick-ball/index.js';
export * from './maze-solver/lazy.js';
export * from './treasure-square/index.js';
