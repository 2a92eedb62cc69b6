import { basename, extname } from 'node:path';
import type { Note } from '@percent-u/documents';
import type { FileResult } from './checker.js';

/** The links in notes that one `--format` would read. */
interface FormatAdvice {
  links: number;
  readonly extensions: Set<string>;
}

interface NotedLinks {
  old: number;
  garbled: number;
  inLegacyCharset: number;
  readonly byFormat: Map<string, FormatAdvice>;
}

/** The totals of a run. Its fields are those of `summary` in the JSON report. */
export class CheckSummary {
  files = 0;
  filesWithLinks = 0;
  filesWritten = 0;
  /** The site's own old links. */
  links = 0;
  repairable = 0;
  repaired = 0;
  notes = 0;
  errors = 0;
  readonly #otherHosts = new Map<string, number>();
  readonly #noted: NotedLinks = { old: 0, garbled: 0, inLegacyCharset: 0, byFormat: new Map() };
  #isComplete = true;

  add(result: FileResult): void {
    const { links = [], notes = [], otherHosts = new Map(), written, error, isUnread } = result;
    const repairable = links.filter((link) => link.repaired !== undefined).length;
    if (isUnread || error !== undefined) this.#isComplete = false;
    if (result.links || (error === undefined && !isUnread)) this.files++;
    this.links += links.length;
    this.repairable += repairable;
    this.notes += notes.length;
    if (links.length > 0) this.filesWithLinks++;
    if (error !== undefined) this.errors++;
    if (written) {
      this.filesWritten++;
      this.repaired += repairable;
    }
    for (const note of notes) this.#addNote(note, result.path);
    for (const [host, count] of otherHosts) {
      this.#otherHosts.set(host, (this.#otherHosts.get(host) ?? 0) + count);
    }
  }

  #addNote({ kind, url, reason, format }: Note, path: string): void {
    if (url === undefined) return;
    // The reason names the flag that is missing. With that flag, it is an old link like any other.
    const needsFlag = kind === 'garbled' && reason !== undefined;
    this.#noted[needsFlag ? 'garbled' : 'old']++;
    if (kind === 'legacy-charset') this.#noted.inLegacyCharset++;
    if (!format || needsFlag) return;
    const advice = this.#noted.byFormat.get(format) ?? { links: 0, extensions: new Set() };
    advice.links++;
    advice.extensions.add(extname(path).toLowerCase() || basename(path));
    this.#noted.byFormat.set(format, advice);
  }

  addInterruption(): void {
    this.#isComplete = false;
  }

  /** Whether every file that could hold a link was read. */
  get isComplete(): boolean {
    return this.#isComplete;
  }

  get notedLinks(): Readonly<NotedLinks> {
    return this.#noted;
  }

  get hasFailed(): boolean {
    return this.errors > 0 || this.repaired < this.links;
  }

  /** With the most links first. */
  get otherHosts(): { host: string; links: number }[] {
    const hosts = [...this.#otherHosts].map(([host, links]) => ({ host, links }));
    return hosts.sort((a, b) => b.links - a.links);
  }
}
