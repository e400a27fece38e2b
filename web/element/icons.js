/** Strokes on a grid of 24, by the name of their button. */
export const ICONS = {
  undo: 'M9 5 4 10l5 5M4 10h11a4.5 4.5 0 0 1 0 9h-3',
  redo: 'm15 5 5 5-5 5m5-5H9a4.5 4.5 0 0 0 0 9h3',
  resign: 'M6 21V4m0 1h13l-3 4.5 3 4.5H6',
  newGame: 'M12 5v14M5 12h14',
  first: 'M7 6v12M17 6l-6 6 6 6',
  previous: 'm15 6-6 6 6 6',
  next: 'm9 6 6 6-6 6',
  last: 'M17 6v12M7 6l6 6-6 6',
  showMove: 'M9.5 20h5M9 16c0-2-3-3-3-7a6 6 0 0 1 12 0c0 4-3 5-3 7z',
  startAgain: 'M5 4v5h5M5 9a7.5 7.5 0 1 1-.3 5',
};
