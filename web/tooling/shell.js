// Runs the project's tools from its root. Uses nothing that needs installing.
import { spawnSync } from 'node:child_process';
import { accessSync, constants } from 'node:fs';
import { delimiter, join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const root = fileURLToPath(new URL('../..', import.meta.url));

/**
 * @param {string} message
 * @returns {never}
 */
export function fail(message) {
  console.error(message);
  process.exit(1);
}

/**
 * Ends this process if the command fails.
 *
 * @param {string} command
 * @param {string[]} args
 * @param {NodeJS.ProcessEnv} [env]
 */
export function run(command, args, env = process.env) {
  // To standard error, because `npm pack --json` and its like own standard output.
  const { status, error } = spawnSync(command, args, { cwd: root, env, stdio: [0, 2, 2] });
  if (status !== 0) fail(`${[command, ...args.slice(0, 3)].join(' ')} failed. ${error ?? ''}`);
}

/**
 * What a command prints, or nothing if it cannot run.
 *
 * @param {string} command
 * @param {string[]} args
 * @param {NodeJS.ProcessEnv} [env]
 */
export const output = (command, args, env = process.env) =>
  spawnSync(command, args, { cwd: root, env, encoding: 'utf8' }).stdout ?? '';

/** @param {string} command */
export function findOnPath(command) {
  const places = (process.env.PATH ?? '').split(delimiter).map((folder) => join(folder, command));
  return places.find((place) => {
    try {
      accessSync(place, constants.X_OK);
      return true;
    } catch {
      return false;
    }
  });
}
