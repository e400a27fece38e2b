// Links, version 1. The game is in the fragment, so it never reaches the host.
import { Unreadable } from './storage/format.js';

const VERSION = 1;
const FIELDS = ['v', 'variant', 'position', 'moves', 'ply'];

/**
 * @typedef {object} Linked
 * @property {string} variant
 * @property {string} position Empty for the usual start.
 * @property {string} moves
 * @property {number} [ply] Opens the analysis after this many moves.
 */

/** @param {Linked} game Its text comes from the engine, and is safe in a fragment as it is. */
export function linkTo({ variant, position, moves, ply }) {
  const fields = { v: VERSION, variant, position: position.replace(' ', '+'), moves, ply };
  const given = Object.entries(fields).filter(([, value]) => value !== '' && value !== undefined);
  return new URL(`#${given.map((field) => field.join('=')).join('&')}`, location.href).href;
}

/**
 * @param {string} hash
 * @returns {Linked | null} Null if it is an ordinary anchor.
 */
export function readLink(hash) {
  if (!hash.includes('=')) return null;
  const fields = new URLSearchParams(hash.slice(1));
  const version = Number(fields.get('v') ?? VERSION);
  if (version > VERSION) throw new Unreadable('newer');
  if (version !== VERSION) throw new Error(`v must be ${VERSION}`);
  const unknown = [...fields.keys()].find((name) => !FIELDS.includes(name));
  if (unknown !== undefined) {
    throw new Error(`unknown field "${unknown.slice(0, 20)}": use ${FIELDS.join(', ')}`);
  }
  const ply = fields.get('ply');
  return {
    variant: fields.get('variant') ?? 'othello',
    position: fields.get('position') ?? '',
    moves: fields.get('moves') ?? '',
    ply: ply === null ? undefined : Number(ply),
  };
}
