export { detectsCharsets, namesCharset } from './charsets.js';
export { createLinkCollector, type LinkCollector } from './collect.js';
export {
  FORMATS,
  type Format,
  formatOfPath,
  MAX_DOCUMENT_BYTES,
  type OtherFormat,
  otherFormatOfPath,
  TOO_LARGE,
} from './formats.js';
export { ALL_HOSTS, hostOf } from './hosts.js';
export { MalformedDocument } from './malformed.js';
export type { Note } from './notes.js';
export type { DocumentOrigin, LinkListener } from './page.js';
export { createLocator } from './positions.js';
export { createPrecheck, mayHoldRawQuery } from './precheck.js';
export { csvSeparatorOf, endOfWholeRows } from './readers/table.js';
export { createDocumentRepairer, type DocumentLink, type DocumentRepairer } from './repair.js';
