/**
 * The shapes of the JavaScript interface's arguments and answers.
 *
 * @typedef {'black' | 'white'} Side
 * @typedef {string | { row: number, col: number }} Point A name such as `d3`, or a place counted
 *   from 0 at the top left.
 * @typedef {'off-board' | 'occupied' | 'no-flips' | 'forbidden' | 'game-over'} Refusal
 * @typedef {{ legal: true, flips: string[] } | { legal: false, reason: Refusal }} Check
 */

/**
 * @typedef {object} GameResult
 * @property {Side | null} winner Null in a draw.
 * @property {{ black: number, white: number }} [discs] Othello: the discs on the board.
 * @property {string[]} [line] The other games: every winning stone.
 */

/**
 * @typedef {object} Score For the side to move.
 * @property {'estimate' | 'exact' | 'win' | 'loss'} kind
 * @property {number} value Discs in Othello, 200 times the log odds of winning in the other games,
 *   and plies to the end for `win` and `loss`.
 */

/**
 * @typedef {object} Line
 * @property {string} move
 * @property {Score} score
 * @property {number} chance The mover's expected result, from 0 (lost) to 1 (won).
 * @property {string[]} line The expected play, beginning with `move`.
 * @property {number} depth
 */

/** @typedef {Line & { nodes: number, timeMs: number, lines: Line[] }} SearchResult */

/**
 * @typedef {object} SearchOptions The search ends at the first limit met; with none it is level 10.
 * @property {number} [timeMs]
 * @property {number} [depth]
 * @property {number} [nodes]
 * @property {number} [level] From 1 to 10.
 * @property {boolean} [exact] Search until the score is proved.
 * @property {number} [seed] Makes any search that is not limited by time repeatable.
 * @property {number | 'all'} [lines] How many of the best moves get an entry in `lines`.
 * @property {Point[]} [moves] Consider only these moves.
 * @property {AbortSignal} [signal]
 * @property {(result: SearchResult) => void} [onProgress]
 */

/**
 * Why a move is good. `count` is given where the list shows N.
 *
 * - Any game: `only-move`, `holds-draw`, `best-chance` (nothing plainer to say).
 * - Othello: `wins-by` (N discs), `loses-least` (by N discs), `corner`, `gains-corner` (next move),
 *   `denies-corner`, `forces-pass`, `leaves-moves` (N for the opponent), `stays-compact`.
 * - K in a row: `completes-line` (of N), `wins-in` (N of the mover's own moves), `resists` (for N of
 *   the opponent's moves), `blocks-line` (of N stones, one short of a win), `forces-forbidden`,
 *   `double-threat`, `makes-open` (an open N), `makes-line` (of N, one short of a win),
 *   `blocks-open` (an open N), `builds`.
 *
 * @typedef {{ code: string, count?: number }} Reason
 */

/** @typedef {Line & { reasons: Reason[] }} Hint The weightiest reason comes first. */

/** @typedef {'best' | 'good' | 'inaccuracy' | 'mistake' | 'blunder' | 'missed-win'} Verdict */

/**
 * @typedef {object} MoveReview
 * @property {number} ply How many moves came before this one.
 * @property {Side} side
 * @property {string} move
 * @property {Score} score What the move played is worth to its player.
 * @property {string[]} line The expected play, beginning with `move`.
 * @property {Hint} best
 * @property {number} loss Discs in Othello; points of winning chance, out of 100, in the others.
 * @property {Verdict} verdict
 * @property {number} accuracy From 0 to 100.
 * @property {number} advantage After the move, for a graph: from -1 (White wins) to 1 (Black wins).
 */

/**
 * One entry per move. A side that made no move has no accuracy.
 *
 * @typedef {MoveReview[] & { accuracy: Record<Side, number | null> }} Review
 */

/**
 * @typedef {object} ReviewOptions
 * @property {AbortSignal} [signal]
 * @property {(progress: { done: number, total: number, entry: MoveReview }) => void} [onProgress]
 *   Entries arrive last move first.
 */

export {};
