/** What the charsets, the configuration and the commands need. It is no public API. */

export type { AdapterOptions, AdapterOverride } from './options/adapter-options.js';
export {
  checkOptions,
  describe,
  isListOfStrings,
  type KeyPath,
  optionError,
  type Rule,
} from './options/check.js';
export type { Override } from './options/repair-options.js';
export { OVERRIDE_RULES, STORED_RULES } from './options/rules.js';
export { settingsFrom } from './options/settings.js';
export { locationOf } from './policy/location.js';
export { bytesOfSpelling, doubtAbout } from './repair/garbled/by-chance.js';
export { mayBeGarbled } from './repair/garbled/signs.js';
export { inspect } from './repair/inspect.js';
export {
  indexOrEnd,
  layoutOfUrl,
  type Part,
  partsOf,
  pathStartOf,
  replaceParts,
} from './repair/layout.js';
export { adapterSettingsOf, hostOfUrl } from './repair/lookup.js';
export { mayHaveFindings } from './repair/screen.js';
export { type Decoder, defineCharset, sourceOf, windows1252ByteOf } from './text/charset.js';
export {
  ESCAPE,
  HIGH_BYTE,
  hasEscape,
  hasHighByte,
  hasStrayPercent,
  UTF8_CHARACTER,
} from './text/patterns.js';
export { escapeUnit } from './text/quote.js';
export { decodeUtf8, encodeByte, highBytesAreUtf8, respell } from './text/utf8.js';
