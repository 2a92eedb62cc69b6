import { basename } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import { causeOf, isOutput, statsOf } from '@percent-u/io';
import { type Format, formatOfPath, otherFormatOfPath, TOO_LARGE } from '../formats.js';
import type { createDocumentRepairer, Findings } from '../repair.js';
import { createScreen, mayHoldFinding } from '../screen.js';
import { detectsCharset, type SiteSettings } from '../settings.js';
import { readTextFile } from './read.js';
import { isRedirectMap } from './redirect-maps.js';
import { COPY_NAME, replaceFile } from './replace.js';
import { type FoundFile, type WalkEntry, walk } from './walk.js';

const HAS_NUL = 'it has NUL bytes, so it is binary or UTF-16 with no byte order mark';
const LEFTOVER = 'a copy left by a run that was killed; it can be deleted';
const HARD_LINKS = 'it had other hard links, which keep the old content';

interface CheckSettings extends SiteSettings {
  /** Patterns as in `.gitignore`. */
  readonly exclude?: readonly string[] | undefined;
  readonly format?: Format | undefined;
  readonly write?: boolean | undefined;
}

export interface FileResult {
  readonly path: string;
  /** Absent if the file could not be checked. */
  readonly findings?: Findings | undefined;
  readonly written?: boolean;
  /** Something to know about the file as a whole, which does not fail the check. */
  readonly warning?: string | undefined;
  /** Why the file could not be checked or written. It is as it was. */
  readonly error?: string;
}

const NO_FINDINGS: Findings = { links: [], notes: [], otherHosts: new Map() };

/** Checks each text file in `paths`, and repairs it if asked to. One that fails stops no other. */
export async function* checkFiles(
  paths: readonly string[],
  settings: CheckSettings,
): AsyncGenerator<FileResult> {
  const { options, pool, exclude = [] } = settings;
  let entries: Iterable<WalkEntry> = walk(paths, exclude);
  let check = createChecker(settings);
  if (pool && detectsCharset(options)) {
    // A first pass pools the links, since the charset of each depends on all the others.
    const collect = createChecker({ ...settings, write: false });
    const withFindings: WalkEntry[] = [];
    for (const entry of entries) {
      const result = await collect(entry);
      if (result?.findings === NO_FINDINGS) yield result;
      else withFindings.push(entry);
    }
    entries = withFindings;
    check = createChecker({ ...settings, pool: undefined, pooled: pool.pooledOptions(options) });
  }
  for (const entry of entries) {
    const result = await check(entry);
    if (result) yield result;
  }
}

/** It resolves with `undefined` for a binary file, and for the report that is being written. */
function createChecker(settings: CheckSettings) {
  const screen = createScreen(settings.options);
  let repair: ReturnType<typeof createDocumentRepairer> | undefined;

  async function checkFile({ name, path, folder }: FoundFile): Promise<FileResult | undefined> {
    if (COPY_NAME.test(name)) return { path: name, warning: LEFTOVER };
    const ownFormat = formatOfPath(name);
    const knownFormat = settings.format ?? ownFormat;
    // On a foreign disk, macOS puts a binary `._a.html` beside `a.html`.
    const shouldBeText = folder === undefined || (!!ownFormat && !basename(name).startsWith('._'));
    const bytes = readTextFile(path, shouldBeText);
    if (bytes === 'binary' && !shouldBeText) return undefined;
    if (typeof bytes === 'string') {
      const message = `not checked: ${bytes === 'binary' ? HAS_NUL : TOO_LARGE}`;
      // A file of an unknown format could only have got notes.
      return knownFormat ? { path: name, error: message } : { path: name, warning: message };
    }
    if (!mayHoldFinding(bytes, knownFormat, screen)) return { path: name, findings: NO_FINDINGS };
    if (isOutput(statsOf(path))) return undefined;

    // The parsers take longer to load than a small site with no old links takes to check.
    repair ??= (await import('../repair.js')).createDocumentRepairer(settings);
    const isMap = !settings.format && isRedirectMap(name, bytes);
    const format = isMap ? 'redirects' : (knownFormat ?? otherFormatOfPath(name));
    const { findings, repairedBytes } = repair(bytes, { format, file: path, folder });
    const result = { path: name, findings };
    if (!settings.write || findings.links.every((link) => link.reason)) return result;
    try {
      const otherNames = replaceFile(path, bytes, repairedBytes());
      return { ...result, written: true, warning: otherNames > 0 ? HARD_LINKS : undefined };
    } catch (error) {
      return { ...result, error: `not written: ${causeOf(error)}` };
    }
  }

  return async (entry: WalkEntry): Promise<FileResult | undefined> => {
    // Files are read synchronously, which is faster. This pause lets timers and signals through.
    await setImmediate();
    const path = entry.name;
    if ('error' in entry) return { path, error: entry.error };
    return checkFile(entry).catch((error) => ({ path, error: `not checked: ${causeOf(error)}` }));
  };
}
