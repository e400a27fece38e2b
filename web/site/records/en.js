/** @import { RecordProblem } from '../../api/records.js' */

const count = (/** @type {number} */ number, /** @type {string} */ thing) =>
  `${number.toLocaleString('en')} ${thing}${number === 1 ? '' : 's'}`;

export default {
  paste: 'Paste moves, a position or a record',
  open: 'Open',
  chooseFiles: 'Choose files…',
  accepted: 'Or drop files here: PGN, GGF, WTHOR (with JOU and TRN for names), OBF, SGF, PSQ.',
  reading: (/** @type {number} */ games) =>
    games ? `Reading… ${count(games, 'game')}` : 'Reading…',
  cancel: 'Cancel',
  whichVariant: 'This fits more than one game. Which is it?',
  openLegalPart: (/** @type {number} */ moves) => `Open the legal part (${count(moves, 'move')})`,
  openOthers: 'Open something else',
  backToList: (/** @type {number} */ games) => `Back to the list of ${count(games, 'game')}`,

  games: 'Games',
  search: 'Player, event, date or opening',
  shown: (/** @type {number} */ shown, /** @type {number} */ all) =>
    shown === all ? count(all, 'game') : `${shown.toLocaleString('en')} of ${count(all, 'game')}`,
  onlyFaulty: (/** @type {number} */ games) => `Only the ${count(games, 'game')} with errors`,
  addNames: 'For the players’ names, open WTHOR.JOU and WTHOR.TRN too.',
  game: (/** @type {number} */ number) => `Game ${number}`,
  moves: (/** @type {number} */ moves) => count(moves, 'move'),
  legalPartOnly: 'Legal part only',

  place: (/** @type {RecordProblem} */ { game, move, point }) =>
    `Game ${game}${move ? `, move ${move}` : ''}${point ? ` (${point})` : ''}: `,
  /** @type {Record<string, string | undefined>} */
  reasons: {
    'off-board': 'the point is off the board.',
    occupied: 'the point is already taken.',
    'no-flips': 'the move flips no disc.',
    forbidden: 'the point is forbidden to Black.',
    'game-over': 'the game was already over.',
    'out-of-turn': 'it is the other side’s turn.',
    pass: 'a pass, although there is a legal move.',
    unreadable: 'this is not a move.',
    truncated: 'the record is cut short.',
    unsupported: 'this kind of game is not supported.',
    'bad-board': 'the position cannot be read.',
    empty: 'There is nothing to open.',
    unrecognised: 'No game was found in this.',
    'names-only': 'These files hold only names. Open a .wtb file as well.',
    'too-large': 'This is too large to open.',
    'too-deep': 'The variations nest too deeply.',
  },
  failed: 'That did not work.',

  format: 'Format',
  formats: {
    pgn: 'PGN',
    ggf: 'GGF',
    sgf: 'SGF',
    psq: 'PSQ',
    moves: 'Moves',
    position: 'Position',
    png: 'Picture',
  },
  withReview: 'Include the review’s comments',
  record: 'Game record',
  diagram: 'Diagram with move numbers',
  copy: 'Copy',
  copied: 'Copied',
  cannotCopy: 'The browser did not allow copying. Use Download instead.',
  download: 'Download',
  reviewed: (/** @type {string} */ verdict, /** @type {string} */ best) =>
    `${verdict}. ${best} was best.`,
  accuracy: (/** @type {string[]} */ sides) => `Accuracy: ${sides.join(', ')}`,
};
