/** @import { Side } from '../api/types.js' */

const sides = { black: 'Black', white: 'White' };

export default {
  sides,
  variants: {
    othello: 'Othello',
    five: 'Five in a row',
    gomoku: 'Gomoku',
    'gomoku-standard': 'Standard Gomoku',
    renju: 'Renju',
  },
  verdicts: {
    best: 'Best move',
    good: 'Good move',
    inaccuracy: 'Inaccuracy',
    mistake: 'Mistake',
    blunder: 'Blunder',
    'missed-win': 'Missed win',
  },

  board: (/** @type {number} */ width, /** @type {number} */ height) =>
    `Board, ${width} by ${height}`,
  cell: {
    black: 'black',
    white: 'white',
    empty: 'empty',
    legal: 'legal move',
    forbidden: 'forbidden',
    last: 'last move',
    line: 'winning line',
    marked: 'marked',
  },
  moveNumber: (/** @type {number} */ number) => `move ${number}`,
  tapAgain: (/** @type {string} */ point) => `Tap ${point} again to play`,

  you: 'You',
  level: (/** @type {number} */ level) => `Level ${level}`,
  loading: 'Loading…',
  yourMove: 'Your move',
  thinking: 'Thinking…',
  toMove: (/** @type {Side} */ side) => `${sides[side]} to move`,
  wins: (/** @type {Side} */ side) => `${sides[side]} wins`,
  draw: 'Draw',
  resigned: (/** @type {Side} */ side) => `${sides[side]} resigned`,
  dead: 'Neither side can make a line any more',
  passes: (/** @type {Side} */ side) => `${sides[side]} has no move and passes`,
  played: (/** @type {Side} */ side, /** @type {string} */ point) => `${sides[side]} ${point}`,
  flipped: (/** @type {string[]} */ points) => `flips ${points.join(', ')}`,
  atStart: 'Start of the game',
  /** @type {Record<import('../api/types.js').Refusal | 'not-your-turn', (point: string) => string>} */
  refusals: {
    'off-board': (point) => `${point} is off the board`,
    occupied: (point) => `${point} is taken`,
    'no-flips': (point) => `${point} flips nothing: trap a line of discs between two of yours`,
    forbidden: (point) => `${point} is forbidden to Black: a double three, double four or overline`,
    'game-over': () => 'The game is over',
    'not-your-turn': () => 'It is the computer’s turn',
  },
  sentences: (/** @type {string[]} */ parts) => parts.join('. '),

  undo: 'Undo',
  redo: 'Redo',
  newGame: 'New game',
  resign: 'Resign',
  retry: 'Retry',
  cannotShow: 'This board cannot be shown.',
  engineFailed: 'The computer could not move. Your game is kept.',

  first: 'First move',
  previous: 'Previous move',
  next: 'Next move',
  last: 'Last move',
  comments: 'Comments',
  cutShort: 'Only the legal part of this game is shown:',
  variations: 'Variations',
  mainLine: 'Main line',

  findBest: (/** @type {Side} */ side) => `Find the best move for ${sides[side]}`,
  keepGoing: 'Right. Keep going',
  worksToo: 'That works too. Keep going',
  tryAnother: (/** @type {string} */ point) => `${point} is not it. Try another move`,
  solved: 'Solved',
  showMove: 'Show the move',
  startAgain: 'Start again',
};
