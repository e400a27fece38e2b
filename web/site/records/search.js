/** @import { GameRecord } from '../../api/records.js' */

const OPENING = /^(?:[a-z]\d{1,2}){2,}$/;

/** Without case, accents or full-width forms. */
const plain = (/** @type {string} */ text) =>
  text
    .normalize('NFKD')
    .replace(/[\u0300-\u036f]/g, '')
    .toLowerCase();

/**
 * The games that match every word of the query: in a name, the event or the date, as the game's
 * number, or as the moves that it begins with.
 *
 * @param {GameRecord[]} games
 * @param {string} query
 */
export function search(games, query) {
  const terms = plain(query).split(/\s+/).filter(Boolean);
  return terms.reduce((found, term) => found.filter(matcher(term)), games);
}

/** @param {string} term */
function matcher(term) {
  // A database repeats a few thousand names, so each is looked at once.
  /** @type {Map<string, boolean>} */
  const seen = new Map();
  const holds = (/** @type {string} */ text) => {
    let found = seen.get(text);
    if (found === undefined) {
      found = plain(text).includes(term);
      seen.set(text, found);
    }
    return found;
  };
  const opening = OPENING.test(term) ? term.match(/[a-z]\d+/g) : null;
  const opens = (/** @type {string[]} */ moves) => opening?.every((move, at) => move === moves[at]);
  const number = Number(term.replace('#', ''));
  return (/** @type {GameRecord} */ game) =>
    game.number === number ||
    holds(game.black) ||
    holds(game.white) ||
    holds(game.event) ||
    holds(game.date) ||
    (opening && opens(game.moves));
}
