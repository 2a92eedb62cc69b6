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
export { hostOfUrl } from './options/hosts.js';
export { OVERRIDE_RULES, STORED_RULES } from './options/schema.js';
export { compileOptions } from './options/settings.js';
export { modeOf } from './policy/context.js';
export { locationOf } from './policy/location.js';
export { bytesOfSpelling, doubtAbout } from './repair/garbled/by-chance.js';
export { mayBeGarbled } from './repair/garbled/signs.js';
export { inspect } from './repair/repair.js';
export { mayHaveFindings } from './repair/screen.js';
export { type Decoder, defineCharset, sourceOf, windows1252ByteOf } from './text/charset.js';
export {
  indexOrEnd,
  layoutOfUrl,
  type Part,
  partsOf,
  pathStartOf,
  replaceParts,
} from './text/layout.js';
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
