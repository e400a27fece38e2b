import { loadAsset } from '../api/loader.js';
import { readGames } from '../api/records.js';
import { badSetting } from './settings.js';

/**
 * The first game of an element's `record` or `src`.
 *
 * @param {Pick<import('./flip-five.js').FlipFive, 'record' | 'src' | 'variant'>} source
 */
export async function readRecord({ record, src, variant }) {
  const input = record || (await download(src ?? ''));
  const [first] = await readGames(input, variant ? { variant } : {});
  return first;
}

/** @param {string} src */
function download(src) {
  const url = URL.parse(src, document.baseURI);
  if (!url) throw badSetting('src', 'a URL', src);
  return loadAsset(url, (bytes) => bytes);
}
