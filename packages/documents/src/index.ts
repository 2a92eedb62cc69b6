/** `checkFiles` is the `check` command, and `fixUrls` and `fixFile` are `fix`, without their output. */

export { checkFiles, type FileResult } from './check/check.js';
export { fixFile } from './fix/file.js';
export { type FixEntry, type Fixed, fixUrls } from './fix/url.js';
export { FORMATS, type Format, formatOfPath } from './formats.js';
export { parseHost } from './hosts.js';
export type { Note } from './notes.js';
export type { DocumentLink } from './repair.js';
export { detectsCharset } from './settings.js';
