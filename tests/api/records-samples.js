// Seeded games and the files that hold them, for tests and benchmarks.
import { createGame } from 'flipfive';

export async function randomGames(variant, count, plies = 60) {
  const games = [];
  for (let state = 1; games.length < count; ) {
    const game = await createGame(variant);
    for (let ply = 0; ply < plies && !game.result; ply++) {
      const moves = game.legalMoves();
      state = (state * 48271) % 2147483647;
      game.play(moves[state % moves.length]);
    }
    games.push(game);
  }
  return games;
}

function wthorFile(size, games, names) {
  const bytes = Buffer.alloc(16 + size);
  bytes.set([20, 24, 5, 1]);
  bytes.writeUInt32LE(games, 4);
  bytes.writeUInt16LE(names, 8);
  if (games) bytes.writeUInt16LE(2024, 10);
  return bytes;
}

/** `count` games taken from `games` in turn. Game n is between players n and n + 1 of `players`. */
export function wtb(games, count, players = 1) {
  const bytes = wthorFile(68 * count, count, 0);
  const codes = games.map(({ moves }) => moves.map((m) => 10 * m[1] + m.charCodeAt(0) - 96));
  const scores = games.map((game) => game.counts.black);
  for (let index = 0; index < count; index++) {
    const at = 16 + 68 * index;
    bytes.writeUInt16LE(index % players, at + 2);
    bytes.writeUInt16LE((index + 1) % players, at + 4);
    bytes[at + 6] = scores[index % games.length];
    bytes.set(codes[index % games.length], at + 8);
  }
  return bytes;
}

export function jou(names) {
  const bytes = wthorFile(20 * names.length, 0, names.length);
  for (const [index, name] of names.entries()) bytes.write(name, 16 + 20 * index, 'latin1');
  return bytes;
}
