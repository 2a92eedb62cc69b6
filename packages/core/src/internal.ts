/** What the other workspace packages need. The published package does not export this entry. */

export type { AdapterOptions } from './options/adapter-options.js';
export { describe } from './options/check.js';
export * from './policy/index.js';
export { indexOrEnd, layoutOfUrl, pathStartOf } from './repair/parts.js';
export { type CharsetSource, type Decoder, defineCharset } from './text/charset.js';
export { escapeUnit } from './text/quote.js';
export { holdsEscape, holdsStrayPercent } from './text/read.js';
export { highBytesAreUtf8 } from './text/utf8.js';
