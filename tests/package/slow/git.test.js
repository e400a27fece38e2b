// Installs the last commit, which npm clones and builds from nothing.
import { pathToFileURL } from 'node:url';
import { root, run, testInstalledFrom } from '../installed.js';

testInstalledFrom(async () => {
  const commit = (await run(root, 'git', 'rev-parse', 'HEAD')).trim();
  return [`git+${pathToFileURL(root).href.replace(/\/$/, '')}#${commit}`];
});
