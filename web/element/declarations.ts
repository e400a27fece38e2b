// The types of `flipfive/element`. JSDoc cannot add to a global interface.
import type { FlipFive } from './flip-five.js';

export * from './index.js';

declare global {
  interface HTMLElementTagNameMap {
    'flip-five': FlipFive;
  }
}
