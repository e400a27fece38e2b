// The types of `flipfive/element`. JSDoc cannot add to an interface.
import type { FlipFive } from './flip-five.js';
import type { FlipFiveEventMap } from './types.js';

export * from './index.js';

interface Listen<Options> {
  <Name extends keyof FlipFiveEventMap>(
    name: Name,
    listener: (event: FlipFiveEventMap[Name]) => void,
    options?: boolean | Options,
  ): void;
  (name: string, listener: EventListenerOrEventListenerObject, options?: boolean | Options): void;
}

declare module './flip-five.js' {
  interface FlipFive {
    addEventListener: Listen<AddEventListenerOptions>;
    removeEventListener: Listen<EventListenerOptions>;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'flip-five': FlipFive;
  }
}
