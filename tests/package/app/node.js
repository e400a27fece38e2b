import { createEngine, createGame, readGames } from 'flipfive';

const [record] = await readGames('F5 D6', { variant: 'othello' });
const game = await createGame(record.variant, { moves: record.moves });
// Never closed: the process must end all the same.
const engine = await createEngine();
const { move, score } = await engine.search(game, { depth: 2 });
console.log(...game.moves, game.check(move).legal ? 'legal' : score.kind);

// @ts-expect-error A side has a type of its own.
export const isRed = game.turn === 'red';
