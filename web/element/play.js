/** @import { SearchOptions } from '../api/types.js' */
/** @import { Button } from './chrome.js' */
/** @import { Question } from './thinker.js' */
import { prefersStillness } from '../board/animation.js';
import { Mode } from './mode.js';

/** The computer's reply waits for the visitor's own move to come to rest. */
const PAUSE_MS = 450;

/** A game against the computer, or between two people at one screen. */
export class Play extends Mode {
  get interactive() {
    return this.table.settings().mode !== 'diagram';
  }

  get visitor() {
    const { level, color } = this.table.settings();
    return level && this.interactive ? color : null;
  }

  /** @returns {SearchOptions} */
  get strength() {
    return { level: this.table.settings().level ?? undefined };
  }

  /** @returns {Question | undefined} */
  get question() {
    const { line, strength } = this;
    if (this.visitorsTurn || !line.atEnd || line.result) return undefined;
    const game = line.game.clone();
    return {
      about: [line.version, strength.level],
      ask: async (engine, signal) => {
        const pause = new Promise((end) => setTimeout(end, prefersStillness() ? 0 : PAUSE_MS));
        const { move } = await engine.search(game, { ...strength, signal });
        await pause;
        return () => line.play(move, 'computer');
      },
    };
  }

  get status() {
    const { game, result } = this.line;
    if (!this.visitor || result || game.dead) return super.status;
    const text = this.table.text();
    if (this.visitorsTurn) return text.yourMove;
    return this.table.element.thinking ? text.thinking : super.status;
  }

  /** @returns {Button[]} */
  get buttons() {
    if (!this.interactive) return [];
    const { element } = this.table;
    const { moves, floor, result, resigned } = this.line;
    const begun = moves.length > floor;
    return [
      { name: 'undo', enabled: element.canUndo, action: () => element.undo() },
      { name: 'redo', enabled: element.canRedo, action: () => element.redo() },
      { name: 'resign', enabled: begun && !result, action: () => element.resign() },
      { name: 'newGame', enabled: begun || Boolean(resigned), action: () => element.newGame() },
    ];
  }
}
