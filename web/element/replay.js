/** @import { Button } from './chrome.js' */
import { Mode } from './mode.js';

/** Steps through a game. */
export class Replay extends Mode {
  /** @returns {Button[]} */
  get buttons() {
    const { line } = this;
    const { ply, moves, atEnd } = line;
    return [
      { name: 'first', enabled: ply > 0, action: () => line.goTo(0) },
      { name: 'previous', enabled: ply > 0, action: () => line.goTo(ply - 1) },
      { name: 'next', enabled: !atEnd, action: () => line.goTo(ply + 1) },
      { name: 'last', enabled: !atEnd, action: () => line.goTo(moves.length) },
    ];
  }
}
