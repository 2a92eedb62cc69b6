import { describe } from '@percent-u/core/for-tools';
import { type ConfigOptions, type Configuration, optionsFrom } from './configuration.js';
import { readConfigFile } from './file.js';

/**
 * Reads a JSON configuration file, or takes the same settings as an object. It returns options that
 * any adapter takes, and so does `createNormalizer`.
 *
 * @throws {Error} If the file cannot be read or a setting is not valid. The message names the file,
 * and the line and column at fault.
 * @example app.use(percentU(loadConfig('percent-u.json')));
 * @example app.use(percentU(loadConfig({ charset: ['shift_jis', 'euc-jp'] })));
 */
export function loadConfig(source: string | URL | Configuration): ConfigOptions {
  if (typeof source === 'string' || source instanceof URL) return readConfigFile(source).options;
  // A promise or a Map has no keys, and would pass for settings that set nothing.
  if (Object.prototype.toString.call(source) === '[object Object]') return optionsFrom(source);
  throw new TypeError(
    `percent-u: loadConfig takes the path of a file, or the settings as a plain object; got ${describe(source)}`,
  );
}
