import { charset, declaredOnly, detect } from '@percent-u/charsets/internal';
import { describe } from '@percent-u/core/internal';
import type { ConfigOptions } from './configuration.js';
import { readConfigFile } from './file.js';

/**
 * Reads a JSON configuration file, and returns options that any adapter takes.
 *
 * @throws {Error} If the file cannot be read or is not valid. The message names the file, and the
 * line and column at fault.
 * @example app.use(percentU(loadConfig('percent-u.json')));
 */
export function loadConfig(file: string | URL): ConfigOptions {
  if (typeof file !== 'string' && !(file instanceof URL)) {
    throw new TypeError(`percent-u: loadConfig takes the path of a file; got ${describe(file)}`);
  }
  // Imported and not loaded on demand, so that a bundler of the user's can follow it.
  return readConfigFile(file, () => ({ charset, declaredOnly, detect })).options;
}
