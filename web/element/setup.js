// Turns attributes, or a saved line, into a game in the right mode.
/** @import { Mode, Table } from './mode.js' */
/** @import { SavedLine } from './types.js' */
import { checkOptionNames, wholeNumber } from '../api/arguments.js';
import { FlipfiveError } from '../api/errors.js';
import { createGame } from '../api/game.js';
import { Line } from './line.js';
import { Play } from './play.js';
import { badSetting } from './settings.js';

/** @param {Table} table */
export async function fromAttributes(table) {
  const { variant, position, moves, record, src } = table.element;
  const { mode, startAt } = table.settings();
  const read =
    record || src
      ? await (await import('./record.js')).readRecord({ record, src, variant })
      : undefined;
  if (read?.error && mode !== 'replay') throw new FlipfiveError('input', read.error.message);
  const game =
    read?.clone() ??
    (await createGame(variant || undefined, { position: position ?? '', moves: moves ?? '' }));
  const line = new Line(game);
  const { length } = line.moves;
  if ((startAt ?? 0) > length) throw badSetting('start-at', `at most ${length}`, startAt);
  if (mode === 'replay') {
    line.goTo(startAt ?? 0);
  } else {
    line.floor = startAt ?? length;
    line.replace(line.moves.slice(0, line.floor), line.floor);
  }
  return modeFor(table, line, read);
}

/**
 * @param {Table} table
 * @param {SavedLine} saved
 */
export async function fromSaved(table, saved) {
  checkOptionNames(saved, ['variant', 'position', 'moves', 'ply', 'resigned']);
  const { variant = table.element.variant || undefined, position, moves, ply, resigned } = saved;
  if (resigned && resigned !== 'black' && resigned !== 'white') {
    throw badSetting('resigned', 'black or white', resigned);
  }
  const line = new Line(await createGame(variant, { position, moves }));
  line.resigned = resigned || null;
  line.goTo(wholeNumber('ply', ply ?? line.ply, 0, line.moves.length));
  if (table.settings().mode === 'puzzle') line.floor = line.ply;
  return modeFor(table, line);
}

/**
 * @param {Table} table
 * @param {Line} line
 * @param {import('../api/records-game.js').GameRecord} [record]
 * @returns {Promise<Mode>}
 */
async function modeFor(table, line, record) {
  const { mode } = table.settings();
  if (mode === 'puzzle') return new (await import('./puzzle.js')).Puzzle(table, line);
  if (mode === 'replay') return new (await import('./replay.js')).Replay(table, line, record);
  return new Play(table, line);
}
