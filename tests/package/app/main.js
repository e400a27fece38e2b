import 'flipfive/element';

const board = document.createElement('flip-five');
board.level = 1;
board.addEventListener('move', ({ detail }) => {
  document.title = detail.flips.join(' ');
  // @ts-expect-error Each event's detail has a type of its own.
  return detail.winner;
});
/** @param {import('flipfive/element').FlipFiveEventMap['gameover']} event */
const finish = (event) => board.notify(event.detail.winner ?? 'draw');
board.removeEventListener('gameover', finish);
document.body.prepend(board);
