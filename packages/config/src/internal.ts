/** What the command and the preload need. It is no public API, and `percent-u` does not export it. */

import { type ConfigOptions, optionsFrom } from './configuration.js';
import { readConfigFile } from './file.js';
import { readVariables, type Variables } from './typed-options.js';

export {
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

/** The options of the file in `PERCENT_U_CONFIG` and of the other variables, which win over it. */
export function optionsFromEnvironment(variables: Variables): ConfigOptions {
  const file = variables.PERCENT_U_CONFIG;
  const stored = file ? readConfigFile(file).configuration : {};
  return optionsFrom({ ...stored, ...readVariables(variables) });
}
