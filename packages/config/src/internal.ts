/** What the command and the preload need. It is no public API, and `percent-u` does not export it. */

import { createRequire } from 'node:module';
import { type CharsetLoader, type ConfigOptions, optionsFrom } from './configuration.js';
import { readConfigFile } from './file.js';
import { readVariables, type Variables } from './typed-options.js';

export {
  type CharsetLoader,
  type CharsetSetting,
  type ConfigOptions,
  type Configuration,
  optionsFrom,
  reasonOf,
} from './configuration.js';
export { readConfigFile } from './file.js';
export {
  itemsOf,
  parseSwitch,
  readVariables,
  TYPED_OPTIONS,
  type TypedOption,
  type Variables,
  variableOf,
} from './typed-options.js';

/** A preload starts in every child process, and most configurations need no tables. */
function loadOnDemand(): ReturnType<CharsetLoader> {
  try {
    return createRequire(import.meta.url)('#charsets');
  } catch (cause) {
    const advice = 'if percent-u is bundled, mark it as external';
    throw new Error(`percent-u: cannot load the charset tables; ${advice}`, { cause });
  }
}

/** The options of the file in `PERCENT_U_CONFIG` and of the other variables, which win over it. */
export function optionsFromEnvironment(variables: Variables): ConfigOptions {
  const file = variables.PERCENT_U_CONFIG;
  const stored = file ? readConfigFile(file, loadOnDemand).configuration : {};
  return optionsFrom({ ...stored, ...readVariables(variables, loadOnDemand) }, loadOnDemand);
}
