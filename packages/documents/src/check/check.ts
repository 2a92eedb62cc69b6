import { basename } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import type { LinkPool } from '@percent-u/analysis';
import type { RepairOptions } from '@percent-u/core';
import { causeOf, isOutput, statsOf } from '@percent-u/io';
import { type Format, formatOfPath, otherFormatOfPath, TOO_LARGE } from '../formats.js';
import { detectsCharset } from '../options.js';
import type { DocumentOrigin } from '../page.js';
import type { DocumentRepairer, Findings, RepairedDocument } from '../repair.js';
import { createScreen, mayHoldFinding, type Screen } from '../screen.js';
import { readTextFile } from './read.js';
import { isRedirectMap } from './redirect-maps.js';
import { COPY_NAME, replaceFile } from './replace.js';
import { type FoundFile, type Unreadable, walk } from './walk.js';

const HAS_NUL = 'it has NUL bytes, so it is binary or UTF-16 with no byte order mark';
const LEFTOVER = 'a copy left by a run that was killed; it can be deleted';
const HARD_LINKS = 'it had other hard links, which keep the old content';

export interface CheckSettings {
  readonly options: RepairOptions;
  /** The site's own hosts, each from `parseHost`. */
  readonly hosts?: readonly string[] | undefined;
  /** Patterns as in `.gitignore`. */
  readonly exclude?: readonly string[] | undefined;
  readonly format?: Format | undefined;
  readonly write?: boolean | undefined;
  /** Takes the site's own links. With it, a detected charset is chosen by all of them together. */
  readonly pool?: LinkPool | undefined;
}

export interface FileResult extends Partial<Findings> {
  readonly path: string;
  readonly checked: boolean;
  readonly written?: boolean;
  /** Something to know about the file as a whole, which does not fail the check. */
  readonly warning?: string | undefined;
  /** Why the file could not be checked or written. It is as it was. */
  readonly error?: string;
}

/** A file that the screen could not clear. */
interface Suspect extends DocumentOrigin {
  readonly name: string;
  readonly file: Buffer;
  readonly bytes: Buffer;
}

type Entry = FoundFile | Unreadable;

/** Checks each text file in `paths`, and repairs it if asked to. One that fails stops no other. */
export async function* checkFiles(
  paths: readonly string[],
  { options, hosts = [], exclude = [], format, write, pool }: CheckSettings,
): AsyncGenerator<FileResult> {
  const screen = createScreen(options);
  // The parsers take longer to load than a small site with no old links takes to check.
  const loadRepairer = async (pooled?: RepairOptions): Promise<DocumentRepairer> =>
    (await import('../repair.js')).createDocumentRepairer(options, hosts, pooled);
  let repairer: DocumentRepairer | undefined;
  let entries: Iterable<Entry> = walk(paths, exclude);
  const poolsFirst = pool && detectsCharset(options);

  if (poolsFirst) {
    const remaining: Entry[] = [];
    for (const entry of entries) {
      const read = await readEntry(entry, format, screen);
      if (read && 'bytes' in read) {
        repairer ??= await loadRepairer();
        repairer.collectLinks(read.bytes, read, pool);
      }
      if (read && 'checked' in read && read.checked) yield read;
      else remaining.push(entry);
    }
    entries = remaining;
    repairer &&= await loadRepairer(pool.pooledOptions(options));
  }

  for (const entry of entries) {
    const read = await readEntry(entry, format, screen);
    if (!read) continue;
    if ('bytes' in read) {
      repairer ??= await loadRepairer();
      yield checkSuspect(read, repairer, poolsFirst ? undefined : pool, write);
    } else {
      yield read;
    }
  }
}

/** `undefined` means that the file is binary, or is the report that is being written. */
async function readEntry(
  entry: Entry,
  givenFormat: Format | undefined,
  screen: Screen,
): Promise<Suspect | FileResult | undefined> {
  // Files are read synchronously, which is faster. This pause lets timers and signals through.
  await setImmediate();
  const { name } = entry;
  const unchecked = { path: name, checked: false };
  if ('error' in entry) return { ...unchecked, error: entry.error };
  if (COPY_NAME.test(name)) return { ...unchecked, warning: LEFTOVER };
  const { path, folder } = entry;
  const knownFormat = givenFormat ?? formatOfPath(name);
  // On a foreign disk, macOS puts a binary `._a.html` beside `a.html`.
  const shouldBeText =
    folder === undefined || (formatOfPath(name) !== undefined && !basename(name).startsWith('._'));
  try {
    const bytes = readTextFile(path, shouldBeText);
    if (bytes === 'binary' && !shouldBeText) return undefined;
    if (typeof bytes === 'string') {
      const message = `not checked: ${bytes === 'binary' ? HAS_NUL : TOO_LARGE}`;
      // A file of an unknown format could only have got notes.
      return knownFormat ? { ...unchecked, error: message } : { ...unchecked, warning: message };
    }
    if (!mayHoldFinding(bytes, knownFormat, screen)) return { path: name, checked: true };
    if (isOutput(statsOf(path))) return undefined;
    const isMap = !givenFormat && isRedirectMap(name, bytes);
    const format = isMap ? 'redirects' : (knownFormat ?? otherFormatOfPath(name));
    return { name, bytes, format, file: path, folder };
  } catch (error) {
    return { ...unchecked, error: `not checked: ${causeOf(error)}` };
  }
}

function checkSuspect(
  suspect: Suspect,
  repairer: DocumentRepairer,
  pool: LinkPool | undefined,
  write: boolean | undefined,
): FileResult {
  const { name: path, file, bytes } = suspect;
  let document: RepairedDocument | undefined;
  try {
    document = repairer.repair(bytes, suspect, pool);
    const result = { path, checked: true, ...document.findings };
    if (!write || result.links.every((link) => link.repaired === undefined)) return result;
    const otherNames = replaceFile(file, bytes, document.repairedBytes());
    return { ...result, written: true, warning: otherNames > 0 ? HARD_LINKS : undefined };
  } catch (error) {
    const message = `not ${document ? 'written' : 'checked'}: ${causeOf(error)}`;
    return { path, checked: document !== undefined, ...document?.findings, error: message };
  }
}
