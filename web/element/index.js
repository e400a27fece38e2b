// dist/flipfive.js, and `flipfive/element` in the package: defines <flip-five> and exports the API.
export * from '../api/index.js';
export { FlipFive } from './flip-five.js';
export { sharedEngine } from './shared-engine.js';
export * from './types.js';

/** @typedef {import('../board/types.js').Mark} Mark */
