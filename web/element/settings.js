// What the attributes mean, with their defaults. The engine checks variants, positions and moves.
/** @import { Side } from '../api/types.js' */
/** @import { Mark } from '../board/types.js' */
/** @import { FlipFive } from './flip-five.js' */
/** @import { Controls, ModeName } from './types.js' */
import { FlipfiveError } from '../api/errors.js';
import { TONES } from '../board/palette.js';

/** @typedef {ReturnType<typeof readSettings>['settings']} Settings */

const MOST_MOVES = 26 * 26;
const MOST_MARKS = 4 * MOST_MOVES;

/**
 * @param {string} name
 * @param {string} expected
 * @param {unknown} value
 */
export function badSetting(name, expected, value) {
  const shown = JSON.stringify(String(value).slice(0, 40));
  return new FlipfiveError('input', `${name} must be ${expected}, but it is ${shown}`);
}

/**
 * A bad value gives way to the default, and the first is reported as `problem`.
 *
 * @param {FlipFive} element
 * @param {readonly string[]} [points] The board's, once it is known.
 */
export function readSettings(element, points) {
  /** @type {FlipfiveError | undefined} */
  let problem;

  /** @type {<T extends string>(name: keyof FlipFive, choices: T[]) => T | undefined} */
  const oneOf = (name, choices) => {
    const value = String(element[name] ?? '').trim();
    const choice = choices.find((choice) => choice === value.toLowerCase());
    if (value && !choice) problem ??= badSetting(name, `one of ${choices.join(', ')}`, value);
    return choice;
  };
  /** @type {(name: string, value: unknown, least: number, most: number) => number | null} */
  const whole = (name, value, least, most) => {
    if (value == null || value === '') return null;
    const number = typeof value === 'string' || typeof value === 'number' ? Number(value) : NaN;
    if (Number.isInteger(number) && number >= least && number <= most) return number;
    problem ??= badSetting(name, `a whole number from ${least} to ${most}`, value);
    return null;
  };

  /** @type {ModeName} */
  const mode =
    oneOf('mode', ['play', 'replay', 'puzzle', 'diagram']) ??
    (element.record || element.src ? 'replay' : 'play');
  const marks = marksOf(element.marks);
  if (!marks)
    problem ??= badSetting('marks', `at most ${MOST_MARKS} well-formed marks`, element.marks);
  // A script's marks may outlive their board for a moment, but an author's typo should show.
  const stray =
    typeof element.marks === 'string' &&
    points &&
    marks?.find(({ point }) => !points.includes(point));
  if (stray) problem ??= badSetting('each mark', 'a point on the board', stray.point);
  const settings = {
    mode,
    marks: marks ?? [],
    level: whole('level', element.level, 1, 10),
    goal: whole('goal', element.goal, 1, MOST_MOVES),
    startAt: whole('start-at', element.startAt, 0, MOST_MOVES),
    /** @type {Side} */
    color: oneOf('color', ['black', 'white']) ?? 'black',
    /** @type {Controls} */
    controls:
      oneOf('controls', ['full', 'status', 'none']) ?? (mode === 'diagram' ? 'none' : 'full'),
    confirm: oneOf('confirm', ['auto', 'always', 'never']) ?? /** @type {const} */ ('auto'),
  };
  return { settings, problem };
}

/**
 * @param {FlipFive['marks']} value Marks, or text such as `d3 c4=A`: a ring and a label.
 * @returns {readonly Mark[] | null} Null if they are malformed.
 */
function marksOf(value) {
  const marks =
    typeof value === 'string'
      ? value
          .split(/[\s,]+/, MOST_MARKS + 2)
          .filter(Boolean)
          .map((word) => word.split('='))
          .map(([point, label]) => ({ point: point.toLowerCase(), label, ring: !label }))
      : (value ?? []);
  const isList = Array.isArray(marks) && marks.length <= MOST_MARKS;
  return isList && marks.every(isMark) ? marks : null;
}

/** @param {Mark} mark */
const isMark = (mark) =>
  typeof mark?.point === 'string' &&
  Object.hasOwn(TONES, mark.tone ?? 'neutral') &&
  ['black', 'white'].includes(mark.ghost ?? 'black');
