/** Each lesson's title and text. */
export default {
  flip: [
    'Trap and flip',
    'Place a disc so that a straight line of the other colour lies between it and one of yours. Those discs turn over. Try one of the marked squares. A player with no such move passes.',
  ],
  corner: [
    'Corners are safe',
    'A disc in a corner can never be flipped, so think twice before you play next to an empty one. White did not: take a1.',
  ],
  count: [
    'Most discs wins',
    'The game ends when neither side can move, usually on a full board. Here it can end at once: play c5.',
  ],
  line: [
    'Make a line',
    'Take turns to place a stone on any empty point. The first to get five in a row, across, down or diagonally, wins; in a custom game you choose how many. Win with f4.',
  ],
  threat: [
    'Watch for open threes',
    'Three in a row with room at both ends must be blocked at once. White did not. Play f4, then try to stop Black: both ends cannot be blocked.',
  ],
  exact: [
    'Exactly five',
    'In Standard Gomoku, six or more in a row does not win. Play h8 and see the game go on.',
  ],
  forbidden: [
    'Black’s forbidden points',
    'Black moves first, so Renju forbids Black to make two open threes, two fours, or six or more in a row, unless the move also makes exactly five. Such points are crossed out: try h8. White may play anywhere.',
  ],
  keys: 'By keyboard: Tab to the board, move with the arrow keys, and play with Enter or Space.',
};
