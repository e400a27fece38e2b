/** @import { Motion } from './point.js' */
/** @import { BoardView } from './types.js' */
import { EMPTY } from './sides.js';

const ARRIVE_MS = 110;
const FLIP_MS = 280;
/** Flips ripple outwards from the move. */
const RIPPLE_MS = 40;
/** A larger change is another position, not a move and its reply. */
const MOST_MOVES = 2;

export const prefersStillness = () => matchMedia('(prefers-reduced-motion: reduce)').matches;

/** The pieces that are on their way from one view to the next. */
export class Animation {
  /** @type {Map<number, { flips: boolean, start: number }>} */
  #moving = new Map();

  /** The points in motion. */
  get points() {
    return [...this.#moving.keys()];
  }

  stop() {
    this.#moving.clear();
  }

  /**
   * @param {string} before The cells until now.
   * @param {BoardView} view
   * @param {number} now
   */
  begin(before, { cells, width }, now) {
    const changed = [...cells].flatMap((cell, index) => (cell === before[index] ? [] : [index]));
    const moves = changed.filter((index) => before[index] === EMPTY || cells[index] === EMPTY);
    if (moves.length > MOST_MOVES || prefersStillness()) return this.stop();
    for (const index of changed) {
      const origin = moves[0] ?? index;
      const distance = Math.max(
        Math.abs((index % width) - (origin % width)),
        Math.abs(Math.floor(index / width) - Math.floor(origin / width)),
      );
      const flips = !moves.includes(index);
      this.#moving.set(index, { flips, start: flips ? now + distance * RIPPLE_MS : now });
    }
  }

  /**
   * @param {number} index
   * @param {number} now
   * @returns {Motion | undefined} Nothing once the piece has come to rest.
   */
  motionAt(index, now) {
    const moving = this.#moving.get(index);
    if (!moving) return;
    const progress = Math.max(0, now - moving.start) / (moving.flips ? FLIP_MS : ARRIVE_MS);
    if (progress < 1) return { flips: moving.flips, progress };
    this.#moving.delete(index);
  }
}
