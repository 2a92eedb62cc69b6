import { statSync } from 'node:fs';
import { basename } from 'node:path';
import type { RepairOptions } from '@percent-u/core';
import {
  type Format,
  formatOfPath,
  type OtherFormat,
  otherFormatOfPath,
  TOO_LARGE,
} from '../documents/formats.js';
import type { Note } from '../documents/notes.js';
import { createPrecheck } from '../documents/precheck.js';
import type { DocumentRepairer, OldLink } from '../documents/repair.js';
import { causeOf } from '../failure.js';
import { isOutput } from '../output.js';
import { isUtf16, readContent, replaceFile, TEMPORARY_NAME } from './files.js';
import type { FoundFile } from './walk.js';

/** A map from old links to new ones has to keep the old spelling to match it. */
const REDIRECT_MAP =
  /(?:redirect(?:ion)?(?:s|\.)|(?:redirect|rewrite)[-_ ]?map).*(?:json|[ct]sv|xml)$/i;

const HAS_NUL = 'not checked: it has NUL bytes, so it is binary or UTF-16 with no byte order mark';

export interface CheckerSettings {
  readonly write?: boolean;
  readonly host?: readonly string[];
  readonly format?: Format;
}

export interface FileResult {
  readonly path: string;
  readonly links?: readonly OldLink[];
  readonly notes?: readonly Note[];
  readonly otherHosts?: ReadonlyMap<string, number>;
  readonly written?: boolean;
  /** Something to know about the file as a whole, which does not fail the check. */
  readonly warning?: string | undefined;
  /** Why the file could not be checked or written. It is as it was. */
  readonly error?: string;
}

/** Checks one file at a time, and repairs it if asked to. */
export class Checker {
  readonly #options: RepairOptions;
  readonly #settings: CheckerSettings;
  readonly #mayHoldFinding: (text: string) => boolean;
  #repairDocument: DocumentRepairer | undefined;

  constructor(options: RepairOptions, settings: CheckerSettings) {
    this.#options = options;
    this.#settings = settings;
    this.#mayHoldFinding = createPrecheck(options);
  }

  /** `undefined` means that the file is binary, or is the report that is being written. */
  async check(file: FoundFile): Promise<FileResult | undefined> {
    const path = file.name;
    if (TEMPORARY_NAME.test(path)) {
      return { path, warning: 'a copy left by a run that was killed; it can be deleted' };
    }
    try {
      const { kind, bytes } = readContent(file.path);
      if (kind === 'text') {
        if (!this.#mayHoldFinding(asciiOf(bytes))) return { path };
        if (isOutput(statSync(file.path, { bigint: true }))) return undefined;
        return await this.#parse(file, bytes);
      }
      const canHoldLinks = (this.#settings.format ?? formatOfPath(path)) !== undefined;
      if (kind === 'too-large') {
        const message = `not checked: ${TOO_LARGE}`;
        return canHoldLinks ? { path, error: message } : { path, warning: message };
      }
      if (formatOfPath(path) === undefined && file.folder !== undefined) return undefined;
      return { path, warning: HAS_NUL };
    } catch (error) {
      return { path, error: `not checked: ${causeOf(error)}` };
    }
  }

  async #parse(file: FoundFile, original: Buffer): Promise<FileResult> {
    if (!this.#repairDocument) {
      // A site with nothing to find never loads the parsers.
      const { createDocumentRepairer } = await import('../documents/repair.js');
      this.#repairDocument = createDocumentRepairer(this.#options, this.#settings.host ?? []);
    }
    const place =
      file.folder === undefined
        ? undefined
        : { folder: urlPathOf(file.folder), path: String(file.path) };
    const format = this.#formatOf(file.name);
    const document = this.#repairDocument(original, { format, place });
    const { links, notes, otherHosts } = document;
    const result = { path: file.name, links, notes, otherHosts };
    if (!this.#settings.write || links.every((link) => link.repaired === undefined)) return result;

    try {
      const otherNames = replaceFile(file.path, original, document.bytes);
      const warning =
        otherNames > 0 ? 'it had other hard links, which keep the old content' : undefined;
      return { ...result, written: true, warning };
    } catch (error) {
      return { ...result, error: `not written: ${causeOf(error)}` };
    }
  }

  #formatOf(path: string): Format | OtherFormat {
    if (this.#settings.format) return this.#settings.format;
    if (REDIRECT_MAP.test(basename(path))) return 'text';
    return formatOfPath(path) ?? otherFormatOfPath(path);
  }
}

/** Text in which the ASCII is right, which is all that the precheck reads. */
function asciiOf(bytes: Buffer): string {
  if (!isUtf16(bytes)) return bytes.toString('latin1');
  return new TextDecoder(bytes[0] === 0xff ? 'utf-16le' : 'utf-16be').decode(bytes);
}

function urlPathOf(folder: string): string {
  return `/${encodeURI(folder).replace(/[?#]/g, encodeURIComponent)}`;
}
