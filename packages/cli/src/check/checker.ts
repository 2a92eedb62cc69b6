import { statSync } from 'node:fs';
import { basename } from 'node:path';
import type { RepairOptions } from '@percent-u/core';
import type {
  DocumentLink,
  DocumentOrigin,
  DocumentRepairer,
  LinkCollector,
  LinkListener,
  Note,
} from '@percent-u/documents';
import {
  createPrecheck,
  type Format,
  formatOfPath,
  mayHoldRawQuery,
  type OtherFormat,
  otherFormatOfPath,
  TOO_LARGE,
} from '@percent-u/documents';
import { causeOf, isOutput } from '@percent-u/io';
import { isUtf16, readContent, replaceFile, TEMPORARY_NAME } from './files.js';
import type { StopSignals } from './signals.js';
import type { FoundFile } from './walk.js';

/** A map from old links to new ones has to keep the old spelling to match it. */
const REDIRECT_MAP =
  /(?:redirect(?:ion)?(?:s|\.)|(?:redirect|rewrite)[-_ ]?map).*(?:json|[ct]sv|xml)$/i;
const SERVER_RULES = /^(?:_redirects|\.htaccess|web\.config)$|\.(?:conf|map)$/i;

/** What macOS puts beside each file on a foreign disk. It has the extension of that file. */
const RESOURCE_FORK = /^\._/;

const HAS_NUL = 'not checked: it has NUL bytes, so it is binary or UTF-16 with no byte order mark';

export interface CheckerSettings {
  readonly write?: boolean;
  readonly host?: readonly string[];
  readonly format?: Format;
}

export interface FileResult {
  readonly path: string;
  readonly links?: readonly DocumentLink[];
  readonly notes?: readonly Note[];
  readonly otherHosts?: ReadonlyMap<string, number>;
  readonly written?: boolean;
  /** Something to know about the file as a whole, which does not fail the check. */
  readonly warning?: string | undefined;
  /** Why the file could not be checked or written. It is as it was. */
  readonly error?: string;
  /** It could only have got notes, so it is no error that it was not read. */
  readonly isUnread?: boolean;
}

/** A file that may hold a finding. Its bytes are valid until the next file is read. */
export interface Suspect {
  readonly file: FoundFile;
  readonly bytes: Buffer;
}

/** Checks one file at a time, and repairs it if asked to. */
export class Checker {
  readonly #options: RepairOptions;
  readonly #settings: CheckerSettings;
  readonly #signals: StopSignals;
  readonly #mayHoldFinding: (text: string) => boolean;
  #settled: RepairOptions;
  #collectLinks: LinkCollector | undefined;
  #repairDocument: DocumentRepairer | undefined;

  constructor(options: RepairOptions, settings: CheckerSettings, signals: StopSignals) {
    this.#options = options;
    this.#settled = options;
    this.#settings = settings;
    this.#signals = signals;
    this.#mayHoldFinding = createPrecheck(options);
  }

  /** `undefined` means that the file is binary, or is the report that is being written. */
  read(file: FoundFile): Suspect | FileResult | undefined {
    const path = file.name;
    if (TEMPORARY_NAME.test(path)) {
      return { path, warning: 'a copy left by a run that was killed; it can be deleted' };
    }
    try {
      const shouldBeText = isMeantAsText(file);
      const { kind, bytes } = readContent(file.path, shouldBeText);
      if (kind === 'binary' && !shouldBeText) return undefined;
      if (kind !== 'text') return this.#unread(path, kind);
      const text = asciiOf(bytes);
      if (!this.#mayHoldFinding(text) && !this.#mayHoldRawQuery(path, bytes, text)) return { path };
      return isOutput(statSync(file.path, { bigint: true })) ? undefined : { file, bytes };
    } catch (error) {
      return { path, error: `not checked: ${causeOf(error)}` };
    }
  }

  /** Only tells the listener of a file's links. */
  async study({ file, bytes }: Suspect, onLink: LinkListener): Promise<void> {
    const { createLinkCollector } = await import('@percent-u/documents');
    this.#collectLinks ??= createLinkCollector(this.#options, this.#settings.host ?? []);
    const collectLinks = this.#collectLinks;
    await this.#signals.whileReading(bytes, () =>
      collectLinks(bytes, this.#originOf(file), onLink),
    );
  }

  /** Takes the options that the site's statistics gave, before any file is checked. */
  settle(options: RepairOptions): void {
    this.#settled = options;
  }

  async check({ file, bytes }: Suspect, onLink?: LinkListener): Promise<FileResult> {
    let result: FileResult = { path: file.name };
    try {
      const repair = await this.#repairer();
      const document = await this.#signals.whileReading(bytes, () =>
        repair(bytes, this.#originOf(file), onLink),
      );
      const { links, notes, otherHosts } = document;
      result = { ...result, links, notes, otherHosts };
      if (!this.#settings.write || links.every((link) => link.repaired === undefined))
        return result;

      const otherNames = replaceFile(file.path, bytes, document.bytes);
      const warning =
        otherNames > 0 ? 'it had other hard links, which keep the old content' : undefined;
      return { ...result, written: true, warning };
    } catch (error) {
      return { ...result, error: `not ${result.links ? 'written' : 'checked'}: ${causeOf(error)}` };
    }
  }

  /** A site with nothing to find never loads the parsers. */
  async #repairer(): Promise<DocumentRepairer> {
    const { createDocumentRepairer } = await import('@percent-u/documents');
    this.#repairDocument ??= createDocumentRepairer(
      this.#options,
      this.#settings.host ?? [],
      this.#settled,
    );
    return this.#repairDocument;
  }

  #unread(path: string, kind: 'binary' | 'too-large'): FileResult {
    const message = kind === 'binary' ? HAS_NUL : `not checked: ${TOO_LARGE}`;
    const canHoldLinks = (this.#settings.format ?? formatOfPath(path)) !== undefined;
    return canHoldLinks ? { path, error: message } : { path, warning: message, isUnread: true };
  }

  #mayHoldRawQuery(path: string, bytes: Buffer, text: string): boolean {
    const format = this.#settings.format ?? formatOfPath(path);
    return (
      (format === 'html' || format === 'css' || format === 'xml') && mayHoldRawQuery(bytes, text)
    );
  }

  #originOf({ name, path, folder }: FoundFile): DocumentOrigin {
    const place =
      folder === undefined ? undefined : { folder: urlPathOf(folder), path: String(path) };
    return { format: this.#formatOf(name), place, file: path };
  }

  #formatOf(path: string): Format | OtherFormat {
    if (this.#settings.format) return this.#settings.format;
    const name = basename(path);
    if (REDIRECT_MAP.test(name) || SERVER_RULES.test(name)) return 'redirects';
    return formatOfPath(path) ?? otherFormatOfPath(path);
  }
}

function isMeantAsText({ name, folder }: FoundFile): boolean {
  const isNamed = folder === undefined;
  return isNamed || (formatOfPath(name) !== undefined && !RESOURCE_FORK.test(basename(name)));
}

/** Text in which the ASCII is right, which is all that the precheck reads. */
function asciiOf(bytes: Buffer): string {
  if (!isUtf16(bytes)) return bytes.toString('latin1');
  return new TextDecoder(bytes[0] === 0xff ? 'utf-16le' : 'utf-16be').decode(bytes);
}

function urlPathOf(folder: string): string {
  return `/${encodeURI(folder).replace(/[?#]/g, encodeURIComponent)}`;
}
