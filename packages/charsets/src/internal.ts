/** What the other workspace packages need. The published package does not export this entry. */

export { charset, declaredOnly } from './charset.js';
export { lookUp } from './decoder.js';
export { CATALOG, DETECTABLE } from './detect/catalog.js';
export { detect } from './detect/detect.js';
export { type CharsetChoice, plausibleCharsets } from './detect/plausible.js';
export { isNonsense, scoreCharsets } from './detect/probability.js';
export { hashSequences } from './scorer/sequences.js';
